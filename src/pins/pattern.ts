import type { Pin } from "../config/pins.ts";
import { minorOf, VERSION_PATTERN, versionParts } from "../model/version.ts";
import type { Span } from "../syntax/span.ts";
import { asText } from "./files.ts";

const NUMBER = String.raw`\d+`;
const PATTERNS = {
  version: VERSION_PATTERN,
  minor: String.raw`\d+\.\d+`,
  major: NUMBER,
  minorNumber: NUMBER,
  patch: String.raw`\d+(?:-(?:alpha|beta|rc)\.?\d+)?`,
  own: String.raw`\d+(?:\.\d+){0,3}`,
};

type Name = keyof typeof PATTERNS;

/** `${major}`, `${patch}`, `${own}` and `${*}` are common in scripts, so they are plain text. */
const PLACEHOLDER = /\{(version|minor|minorNumber|(?<!\$\{)(?:major|patch|own|\*))\}/;
/** The digits of an escape in an address, as in `1.34%2C%201.35`, are no part of a number. */
const NOT_AFTER_NUMBER = String.raw`(?:(?<=%[\dA-F]{2})|(?<!\d\.?|%(?=[\dA-F]{2})))`;
const NOT_BEFORE_NUMBER = String.raw`(?!\.?\d)`;

/** One place where a pin matches, with the text that each placeholder matched. */
export interface Match extends Span {
  slots: (Span & { name: Name; text: string })[];
}

/** A file in which a pin matches. */
export interface PinnedFile {
  file: string;
  text: string;
  matches: Match[];
}

/** One pin in one file. */
export interface Site extends PinnedFile {
  pin: Pin;
  /** Whether this is the first pin, which holds the model's version. */
  isFirst: boolean;
  /** The other pins of this file. */
  others: Pin[];
}

/** What to write into a match. A value that is left out stays as it is. */
export interface Values {
  version?: string;
  own?: string;
}

export function findMatches(pattern: string, text: string): Match[] {
  // After the split, even indices hold text and odd ones placeholder names. A {*} at either end is dropped, since it
  // would swallow neighbouring matches.
  const parts = pattern.replace(/^(\{\*\})+|(?<!\$)(\{\*\})+$/g, "").split(PLACEHOLDER);
  const names = parts.filter((part, index) => index % 2 && part !== "*") as Name[];
  return [...text.matchAll(regExpOf(parts))].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    slots: names.map((name, index) => {
      const [start = 0, end = 0] = found.indices?.[index + 1] ?? [];
      return { name, start, end, text: text.slice(start, end) };
    }),
  }));
}

/** A match may not begin or end inside a number: {minor} is not the 1.36 of 1.36.2. */
function regExpOf(parts: string[]): RegExp {
  const isOpen = (text: number, beyond: number) => parts[text] === "" && (parts[beyond] ?? "*") === "*";
  const pieces = parts.map((part, index) => {
    if (index % 2 === 0) return literal(part);
    if (part === "*") return String.raw`[^\r\n]*?`;
    // In a name like Kube135, no separator ends the major, so the major is taken to be one digit.
    const isJoined = part === "major" && parts[index + 1] === "" && parts[index + 2] === "minorNumber";
    const before = isOpen(index - 1, index - 2) ? NOT_AFTER_NUMBER : "";
    const after = isOpen(index + 1, index + 2) ? NOT_BEFORE_NUMBER : "";
    return `${before}(${isJoined ? String.raw`\d` : PATTERNS[part as Name]})${after}`;
  });
  const start = /^\d/.test(parts[0] ?? "") ? String.raw`(?<!\d)` : "";
  const end = /\d$/.test(parts.at(-1) ?? "") ? String.raw`(?!\d)` : "";
  return new RegExp(start + pieces.join("") + end, "dg");
}

function literal(text: string): string {
  return asText(Buffer.from(text))
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\r?\n/g, "\\r?\\n");
}

export function unknownPlaceholders(pattern: string): string[] {
  return (pattern.match(/(?<!\$)\{\w+\}/g) ?? []).filter((word) => !PLACEHOLDER.test(word));
}

export function slotText(match: Match, name: Name): string | undefined {
  return match.slots.find((slot) => slot.name === name)?.text;
}

export function majorIn(match: Match): string | undefined {
  return (slotText(match, "version") ?? slotText(match, "minor") ?? slotText(match, "major"))?.split(".")[0];
}

/** The version, or just the minor, in a match. `major` is used if the match has no major of its own. */
export function versionIn(match: Match, major: string): string | undefined {
  const number = slotText(match, "minorNumber");
  const minor = slotText(match, "minor") ?? (number && `${majorIn(match) ?? major}.${number}`);
  const patch = slotText(match, "patch");
  const version = slotText(match, "version") ?? (minor && patch ? `${minor}.${patch}` : minor);
  return version?.replace(/(?<!\d)0+(?=\d)/g, "");
}

/** Whether every placeholder in the match agrees with the values. If `version` is only a minor, any patch agrees. */
export function agrees(match: Match, { version, own }: Values): boolean {
  return match.slots.every(({ name, text }) => {
    if (name === "own") return !own || `${own}.`.startsWith(`${text}.`) || text.startsWith(`${own}.`);
    if (!version) return true;
    if (version !== minorOf(version)) return text === versionParts(version)[name];
    return name === "patch" || minorOf(text) === versionParts(version)[name];
  });
}

/** The text of `span`, which holds the match, with the values written in. */
export function rewrite(text: string, match: Match, { version, own }: Values, span: Span = match): string {
  let result = "";
  let position = span.start;
  for (const slot of match.slots) {
    const value =
      slot.name === "own" ? own && withPartsOf(slot.text, own) : version && versionParts(version)[slot.name];
    // In 36.{patch}.0 there is no room for the -rc.1 of a pre-release.
    const fitted = slot.name === "patch" && /^\.\d/.test(text.slice(slot.end, slot.end + 2));
    result += text.slice(position, slot.start) + ((fitted ? value?.split("-")[0] : value) || slot.text);
    position = slot.end;
  }
  return result + text.slice(position, span.end);
}

export function replaceSpan(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

function withPartsOf(model: string, own: string): string {
  if (model.startsWith(`${own}.`)) return model;
  const parts = own.split(".");
  return model
    .split(".")
    .map((_, index) => parts[index] ?? "0")
    .join(".");
}
