import path from "node:path";
import { parse as parseToml } from "smol-toml";
import { parseAllDocuments } from "yaml";
import type { Pin } from "../config/pins.ts";
import { messageOf, UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { isNewer } from "../model/version.ts";
import { listsIn, newestOf } from "./entries.ts";
import { asBytes } from "./files.ts";
import { linesOf } from "./layout.ts";
import { findMatches, type PinnedFile } from "./pattern.ts";

type Parser = (text: string) => unknown;

/** JSON.parse lets a key stand twice, so JSON is read as YAML too. */
const PARSERS: Record<string, Parser[]> = {
  ".json": [JSON.parse, parseYaml],
  ".toml": [parseToml],
  ".yaml": [parseYaml],
  ".yml": [parseYaml],
};

const DIGEST = /(?<![a-z\d])[a-f\d]{32,}(?![a-z\d])|\b(?:sha\d+-|h1:)[\w+/]{40}/i;
const DIGEST_LABEL = /sha-?\d|sha\b|md5|sum|digest|hash|integrity/i;
const A_VERSION = /\d\.\d/;
/** How many lines a checksum may stand from its version, as in a Dockerfile or a build rule. */
const NEARBY = [1, -1, 2, -2];

/** The digests and checksums beside the versions that a pin has moved. No release list can tell the new ones. */
export function staleDigests({ file, text: after, matches }: PinnedFile, before: string): Finding[] {
  const unchanged = new Set(before.split(/\r?\n/));
  const lines = after.split(/\r?\n/);
  const moved = matches
    .flatMap(({ slots }) => slots.filter(({ name }) => name !== "own"))
    .map(({ start }) => lineAt(after, start) - 1)
    .filter((index) => !unchanged.has(lines[index] ?? ""));
  // A nearby line with a version of its own has its own digest.
  const isChecksum = (line = "") => DIGEST.test(line) && DIGEST_LABEL.test(line) && !A_VERSION.test(line);
  const digests = moved.flatMap((index) =>
    DIGEST.test(lines[index] ?? "")
      ? index
      : (NEARBY.map((distance) => index + distance).find((near) => isChecksum(lines[near])) ?? []),
  );
  const text = "Update the digest or checksum: the version beside it has moved, and it still names the old one.";
  return [...new Set(digests)].map((index) => ({ text, file, line: index + 1 }));
}

/** New entries are copies, so whatever the pin does not match in them still speaks of the minor they were copied from. */
export function staleCopies(pin: Pin, place: PinnedFile, before: string, major: string): Finding[] {
  const { file, text } = place;
  const listed = listsIn(pin, { file, text: before, matches: findMatches(pin.match, before) }, major).flat();
  const { minor: model } = newestOf(listed);
  const spelled = new RegExp(String.raw`(?<![\d.])${model.replace(".", "[._-]")}(?!\d)`, "g");
  return listsIn(pin, place, major).flatMap((entries) =>
    entries
      .filter(({ minor }) => isNewer(minor, model))
      .flatMap((entry) => {
        const { start, end } = linesOf({ text, entries }, entry) ?? entry;
        const offsets = [...text.slice(start, end).matchAll(spelled)].map(({ index }) => start + index);
        const stale = offsets.find((offset) => !entry.slots.some((slot) => slot.start === offset));
        const finding = `Check the new entry for ${entry.minor}: it is a copy, and still names ${model}.`;
        return stale === undefined ? [] : { text: finding, file, line: lineAt(text, stale) };
      }),
  );
}

/** A pin that matches only a part of each entry leaves a key twice in one map, or a bracket open. */
export function refuseBrokenSyntax(pin: Pin, file: string, before: string, after: string): void {
  if (before === after) return;
  for (const parse of PARSERS[path.extname(file).toLowerCase()] ?? []) {
    const problem = problemIn(after, parse);
    if (!problem || problemIn(before, parse)) continue;
    const advice = "Make it match whole entries and nothing else; it may span lines, with {*} for what varies";
    throw new UserError(`As a list, the pin "${pin.match}" would break "${file}": ${problem}. ${advice}.`);
  }
}

function problemIn(text: string, parse: Parser): string | undefined {
  try {
    parse(new TextDecoder().decode(asBytes(text)));
    return undefined;
  } catch (error) {
    return messageOf(error).split(/:?\n/, 1).join();
  }
}

function parseYaml(text: string): void {
  const [error] = parseAllDocuments(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}
