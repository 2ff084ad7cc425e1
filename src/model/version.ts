import compare from "semver/functions/compare.js";

/** A version as Kubernetes tags it, less the "v". */
export const VERSION_PATTERN = String.raw`(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:-(?:alpha|beta|rc)\.(?:0|[1-9]\d*))?`;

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

export function nextMinor(version: string): string {
  const [major, minor] = version.split(".");
  return `${major}.${Number(minor) + 1}`;
}

/** Orders versions and minors alike. A minor stands for its first stable release. */
export function compareVersions(a: string, b: string): number {
  const complete = (version: string) => (version === minorOf(version) ? `${version}.0` : version);
  return compare(complete(a), complete(b));
}

export function isNewer(a: string, b: string): boolean {
  return compareVersions(a, b) > 0;
}

/** From a release candidate to its release is the upgrade to that minor, not a patch. */
export function isPatchUpgrade(from: string, to: string): boolean {
  return minorOf(from) === minorOf(to) && !isPrerelease(from);
}
