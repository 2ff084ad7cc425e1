import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import type { PinnedFile } from "./pattern.ts";

export const DIGEST = /(?<![a-zA-Z\d])[a-fA-F\d]{32,}(?![a-zA-Z\d])|\b(?:sha\d+-|h1:)[\w+/]{40,}/;
const DIGEST_LABEL = /sha-?\d|sha\b|md5|sum|digest|hash|integrity/i;
const A_VERSION = /\d\.\d/;
/** How many lines a checksum may stand from its version, as in a Dockerfile or a build rule. */
const NEARBY = [1, -1, 2, -2];

/** The digests that stood beside one version and now stand beside another. No release list can tell the new ones. */
export function staleDigests(before: PinnedFile, after: PinnedFile): Finding[] {
  const known = digestsIn(before);
  const text = "Update the digest or checksum: the version beside it has moved, and it still names the old one.";
  return digestsIn(after).flatMap(({ digest, version, line }) => {
    const versions = known.filter((old) => old.digest === digest).map((old) => old.version);
    return versions.length > 0 && !versions.includes(version) ? { text, file: after.file, line } : [];
  });
}

function digestsIn({ text, matches }: PinnedFile): { digest: string; version: string; line: number }[] {
  const lines = ["", ...text.split("\n")];
  const hasDigest = (line: number) => DIGEST.test(lines[line] ?? "");
  // A nearby line with a version of its own has its own digest.
  const isChecksum = (line: number) =>
    hasDigest(line) && DIGEST_LABEL.test(lines[line] ?? "") && !A_VERSION.test(lines[line] ?? "");
  const digestLines = (line: number) => {
    if (hasDigest(line)) return [line];
    const nearest = NEARBY.find((distance) => isChecksum(line + distance));
    // Each architecture may have a checksum, one below the other.
    const found: number[] = [];
    for (let at = line + (nearest ?? 0); nearest && isChecksum(at); at += Math.sign(nearest)) found.push(at);
    return found;
  };
  return matches.flatMap(({ slots }) => {
    const spelled = slots.filter(({ name }) => name !== "own");
    const version = spelled.map((slot) => slot.text).join();
    return spelled
      .flatMap(({ start }) => digestLines(lineAt(text, start)))
      .flatMap((line) =>
        (lines[line]?.match(new RegExp(DIGEST, "g")) ?? []).map((digest) => ({ digest, version, line })),
      );
  });
}
