import type { Pin } from "../../config/pins.ts";
import { fillTemplate } from "../../config/template.ts";
import { UserError } from "../../errors.ts";
import { type FileEdit, lineAt } from "../../files.ts";
import { VERSION_PATTERN } from "../../model/version.ts";

type Read = (file: string) => string | undefined;

const PLACEHOLDER = /(\{(?:version|minor|minorNumber)\})/;
const PATTERNS: Record<string, string> = {
  "{version}": VERSION_PATTERN,
  "{minor}": String.raw`\d+\.\d+`,
  "{minorNumber}": String.raw`\d+`,
};

/** The pinned version, or just the minor where that is all the first pin holds. Checks the other pins on the way. */
export function readPinned(pins: Pin[], read: Read): string {
  const [first = []] = pins.map((pin) => findMatches(pin, read(pin.file)));
  const held = first.map(({ values }) => values.get("{version}") ?? values.get("{minor}"));
  const [pinned, other] = new Set(held);
  if (!pinned)
    throw new UserError(`The first pin tells the current version, so "${pins[0]?.match}" needs {version} or {minor}.`);
  if (other)
    throw new UserError(`"${pins[0]?.file}" pins both ${pinned} and ${other}. Make them agree, or narrow \`match\`.`);
  return pinned;
}

export function movePins(pins: Pin[], version: string, read: Read): FileEdit[] {
  const moved = new Map<string, string>();
  for (const pin of pins) {
    const text = moved.get(pin.file) ?? read(pin.file) ?? "";
    const placeholders = pin.match.split(PLACEHOLDER);
    // The text around the placeholders is taken from the file, which keeps its line endings.
    const rewrite = (_match: string, ...parts: string[]) =>
      placeholders.map((part, index) => (index % 2 ? fillTemplate(part, { version }) : parts[index])).join("");
    findMatches(pin, text);
    moved.set(pin.file, text.replace(patternOf(pin), rewrite));
  }
  return [...moved].map(([path, content]) => ({ path, content }));
}

/** One group per piece of the match: text at even places, placeholders at odd ones. */
function patternOf(pin: Pin): RegExp {
  const groups = pin.match.split(PLACEHOLDER).map((part) => {
    const pattern = PATTERNS[part];
    return `(${pattern ?? part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n")})`;
  });
  // A match may not begin or end inside a number: {minor} is not the 1.36 of 1.36.2.
  const start = /^\{/.test(pin.match) ? String.raw`(?<!\d\.?)` : "";
  const end = /\}$/.test(pin.match) ? String.raw`(?!\.?\d)` : "";
  return new RegExp(start + groups.join("") + end, "g");
}

function findMatches(pin: Pin, text: string | undefined): { values: Map<string, string | undefined> }[] {
  if (text === undefined) throw new UserError(`The pinned file "${pin.file}" does not exist.`);
  const matches = [...text.matchAll(patternOf(pin))];
  if (matches.length === 0) {
    const legend =
      "{version} stands for a version like 1.36.0, {minor} for one like 1.36; the rest is compared as written";
    throw new UserError(`The pin "${pin.match}" matches nothing in "${pin.file}". ${legend}.`);
  }
  if (matches.length > 1 && !pin.all) {
    const lines = matches.map(({ index }) => lineAt(text, index)).join(", ");
    const advice = "Add text around it to single one out, or set `all: true` to move them all";
    throw new UserError(`The pin "${pin.match}" is ambiguous: it matches lines ${lines} of "${pin.file}". ${advice}.`);
  }
  const parts = pin.match.split(PLACEHOLDER);
  return matches.map((match) => ({ values: new Map(parts.map((part, index) => [part, match[index + 1]])) }));
}
