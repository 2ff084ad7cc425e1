import { compareVersions, VERSION_PATTERN } from "../../model/version.ts";
import { NAMES_KUBERNETES } from "../mentions.ts";

/** The values that placeholders stand for in a line. */
export interface Spelling {
  minorNumber: number;
  own?: string;
  /** The file writes 1.36.0 for the minor, whatever its patch. */
  fixedPatch: boolean;
}

export const PLACEHOLDER = /\{(?:version|minor|minorNumber|patch|own)\}/;

const NUMBERS = /\d+(?:\.\d+)*(?:-(?:alpha|beta|rc)\.\d+)?/g;
const VERSIONS = new RegExp(String.raw`(?<![\d.])(?=[01]\.[1-9]\d\.\d\d?\b)${VERSION_PATTERN}`, "g");
/** Hardly a project supports Kubernetes further back. */
const FURTHEST_BEHIND = 12;

export function withPlaceholders(text: string, { minorNumber, own, fixedPatch }: Spelling): string {
  return text.replace(NUMBERS, (number) => {
    if (number === own) return "{own}";
    const { major, minor, patch, rest } = partsOf(number, text);
    if (minor !== minorNumber) return number;
    const head = major === "1." ? "{minor}" : `${major}{minorNumber}`;
    if (patch === undefined) return head + rest;
    if (fixedPatch && patch === "0") return `${head}.0${rest}`;
    return major === "1." && !rest.startsWith(".") ? "{version}" : `${head}.{patch}${rest}`;
  });
}

/** How far each minor in the line is behind this one, nearest first. */
export function distancesIn(line: string, minorNumber: number): number[] {
  const distances = (line.match(NUMBERS) ?? []).map((number) => minorNumber - partsOf(number, line).minor);
  return [...new Set(distances)].filter((behind) => behind >= 0 && behind <= FURTHEST_BEHIND).sort((a, b) => a - b);
}

/** Reads 1.36.2, 36.2.0 and 36 alike. So many libraries are at some 0.36.2 that this form needs Kubernetes named. */
function partsOf(number: string, line: string): { major: string; minor: number; patch?: string; rest: string } {
  const [, major = "", minor, patch, rest = ""] = /^([01]\.)?(\d+)(?:\.(\d+))?(.*)/.exec(number) ?? [];
  return { major, minor: major === "0." && !NAMES_KUBERNETES.test(line) ? Number.NaN : Number(minor), patch, rest };
}

/** The whole versions in a text, oldest first. Go's v0.36.2 counts as 1.36.2. */
export function versionsIn(text: string): string[] {
  const found = text
    .split("\n")
    .flatMap((line) => (line.match(VERSIONS) ?? []).filter((version) => partsOf(version, line).minor > 0));
  return [...new Set(found.map((version) => `1${version.slice(1)}`))].sort(compareVersions);
}

/** A line of go.mod names its module in full, so there is no need to guess whose version it holds. */
export function isAnotherModule(file: string, line: string): boolean {
  return /(^|\/)go\.mod$/.test(file) && !/(?<![\w.])k8s\.io\//.test(line);
}
