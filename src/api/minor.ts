/** 36 for 1.36, 1.36.2 and 1.36.0-rc.1. Anything else, such as a file name, has none. */
export function minorNumber(version: string | undefined): number | undefined {
  const [, minor] = /^v?1\.(\d+)(?:\.\d+(?:-[a-z]+\.\d+)?)?$/.exec(version ?? "") ?? [];
  return minor === undefined ? undefined : Number(minor);
}

/** The minor that comes so many releases after the version's own. */
export function minorAfter(version: string | undefined, releases = 1): string | undefined {
  const minor = minorNumber(version);
  return minor === undefined ? undefined : `1.${minor + releases}`;
}

export function hasReached(version: string, minor: string | undefined): boolean {
  const [current, wanted] = [minorNumber(version), minorNumber(minor)];
  return current !== undefined && wanted !== undefined && current >= wanted;
}
