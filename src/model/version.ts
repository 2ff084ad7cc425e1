import parse from "semver/functions/parse.js";
import { UserError } from "../errors.ts";
import { onceForEach } from "./once.ts";

/** At most 15 digits, since longer numbers cannot be compared exactly. */
const NUMBER = String.raw`(?:0|[1-9]\d{0,14})`;

/** A version as upstreams tag it, less any prefix. Some write a prerelease as rc.1, others as rc1. */
export const VERSION_PATTERN = String.raw`${NUMBER}\.${NUMBER}\.${NUMBER}(?:-(?:alpha|beta|rc)\.?${NUMBER})?`;

const WHOLE_VERSION = new RegExp(`^${VERSION_PATTERN}$`);

export function isVersion(text: string): boolean {
  return WHOLE_VERSION.test(text);
}

export function isPrerelease(version: string): boolean {
  return version.includes("-");
}

export function majorOf(version: string): string {
  return version.split(".", 1).join();
}

/** 1.36 for 1.36.2. */
export function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}

/** The value of each version placeholder, such as {minor}, in a configured text. */
export function versionParts(version: string) {
  const [major, minorNumber, ...patch] = version.split(".");
  return { version, minor: minorOf(version), major, minorNumber, patch: patch.join(".") };
}

export function nextMinor(version: string): string {
  const [major, minor] = version.split(".");
  return `${major}.${Number(minor) + 1}`;
}

/** Orders versions and minors alike. A minor stands for its first stable release. */
export function compareVersions(a: string, b: string): number {
  return comparable(a).compare(comparable(b));
}

/** Parses a version or a minor. It reads rc10 as rc.10, since semver would otherwise sort rc10 before rc2. */
const comparable = onceForEach((version) => {
  const complete = version === minorOf(version) ? `${version}.0` : version.replace(/(?<=-[a-z]+)(?=\d+$)/, ".");
  const parsed = parse(complete);
  if (parsed) return parsed;
  throw new UserError(`"${version}" is not a version: each number has at most 15 digits, and no leading zero.`);
});

export function isNewer(a: string, b: string): boolean {
  return compareVersions(a, b) > 0;
}

/** Going from a release candidate to its final release counts as a minor upgrade, not as a patch. */
export function isPatchUpgrade(from: string, to: string): boolean {
  return minorOf(from) === minorOf(to) && !isPrerelease(from);
}
