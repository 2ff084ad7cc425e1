import { compareVersions, majorOf, VERSION_PATTERN } from "../../model/version.ts";
import type { UpstreamProfile } from "../upstream/profile.ts";

/** One minor of an upstream, such as 1.36. */
export interface UpstreamMinor {
  upstream: UpstreamProfile;
  minor: string;
}

/** The values that placeholders stand for in a line. */
export interface Spelling extends UpstreamMinor {
  own?: string;
  /** The file writes 1.36.0 for the minor, whatever its patch. */
  fixedPatch: boolean;
}

export const PLACEHOLDER = /\{(?:version|minor|minorNumber|patch|own)\}/;

const NUMBERS = /\d+(?:\.\d+)*(?:-(?:alpha|beta|rc)\.?\d+)?/g;
const VERSIONS = new RegExp(String.raw`(?<![\d.])${VERSION_PATTERN}(?!\.?\d)`, "g");
/** Few projects support more old minors than this. */
const FURTHEST_BEHIND = 12;

export function minorNumberOf(version: string): number {
  return Number(version.split(".")[1]);
}

export function heldBack<T extends UpstreamMinor>(current: T, behind: number): T {
  return { ...current, minor: `${majorOf(current.minor)}.${minorNumberOf(current.minor) - behind}` };
}

export function withPlaceholders(text: string, spelling: Spelling): string {
  const { minor, own, fixedPatch } = spelling;
  return text.replace(NUMBERS, (number, column) => {
    if (number === own) return "{own}";
    const { major, minorNumber, patch, rest } = partsOf(number, text, column, spelling);
    if (minorNumber !== minorNumberOf(minor)) return number;
    const isWhole = major === `${majorOf(minor)}.`;
    const head = isWhole ? "{minor}" : `${major}{minorNumber}`;
    if (patch === undefined) return head + rest;
    if (fixedPatch && patch === "0") return `${head}.0${rest}`;
    return isWhole && !rest.startsWith(".") ? "{version}" : `${head}.{patch}${rest.replace(/^-.*/, "")}`;
  });
}

/** For each minor in the line, how many minors it is behind `current`. Nearest first. */
export function distancesIn(line: string, current: UpstreamMinor): number[] {
  const distances = [...line.matchAll(NUMBERS)].map(
    ({ 0: number, index }) => minorNumberOf(current.minor) - partsOf(number, line, index, current).minorNumber,
  );
  return [...new Set(distances)].filter((behind) => behind >= 0 && behind <= FURTHEST_BEHIND).sort((a, b) => a - b);
}

/** Reads 1.36.2, 36.2.0 and 36 alike. `minorNumber` is NaN where the number cannot be the upstream's version. */
function partsOf(number: string, line: string, column: number, { upstream, minor }: UpstreamMinor) {
  // Many libraries have versions like 0.36.2, so that form counts only if the line names the upstream.
  const majors = [majorOf(minor), ...(upstream.zeroMajorModules && upstream.patterns.name.test(line) ? ["0"] : [])];
  const major = majors.map((one) => `${one}.`).find((start) => number.startsWith(start)) ?? "";
  const [, digits = "", patch, rest = ""] = /^(\d+)(?:\.(\d+))?(.*)/.exec(number.slice(major.length)) ?? [];
  // A single digit could be anything, except in a name such as v1_4.
  const isMinor = major || digits.length > 1 || line.slice(0, column).endsWith(`${majorOf(minor)}_`);
  return { major, minorNumber: isMinor ? Number(digits) : Number.NaN, patch, rest };
}

/** The full versions in a text that have the major of `current`, oldest first. Go's v0.36.2 counts as 1.36.2. */
export function versionsIn(text: string, current: UpstreamMinor): string[] {
  const found = text
    .split("\n")
    .flatMap((line) => (line.match(VERSIONS) ?? []).filter((version) => partsOf(version, line, 0, current).major));
  return [...new Set(found.map((version) => version.replace(/^\d+/, majorOf(current.minor))))].sort(compareVersions);
}
