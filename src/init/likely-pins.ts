import path from "node:path";
import { groupBy } from "../lists.ts";
import { compareVersions, VERSION_PATTERN } from "../model/version.ts";
import { findMatches, versionIn } from "../pins/pattern.ts";
import { isBoundOrTestCluster, pathDepth } from "./file-kinds.ts";
import { VERSION_FILE, VERSION_NAME } from "./mentions.ts";

export interface LikelyPin {
  file: string;
  match: string;
  all: boolean;
  /** The version or minor that the text holds. */
  holds: string;
}

const NAME = String.raw`<?[\w.-]{0,40}${VERSION_NAME}`;
// Two digits of minor tell Kubernetes from most other software whose version starts with 1.
const VERSION = String.raw`(?<holds>(?=1\.[1-9]\d\.)${VERSION_PATTERN}|1\.[1-9]\d)(?!\.?\d)`;
// Spaces alone do not join a name to a version: "Kubernetes 1.35" is prose.
const JOINT = String.raw`[ \t]{0,40}["'=:?>/@(,-]["'=:?>/@(, \t-]{0,40}`;

/** `<kubernetes.version>1.35.0</kubernetes.version>`, `K8S_BRANCH ?= release-1.35`, `kubernetes-1.35.0.json`. */
const NAMED_VERSION = new RegExp(
  `(?<before>${NAME}${JOINT}(?:v|release-)?)${VERSION}(?<after>["']|</[\\w.-]+>|\\.json)?`,
  "gi",
);
const COMMENT = /^[ \t]*(?:#|\/\/|\/?\*).*/gm;
const BARE_VERSION = new RegExp(String.raw`^\s*(?<before>v?)${VERSION}\s*$`, "g");

/** The places in a file that look as if they name a Kubernetes version. */
export function likelyPinsIn(file: string, text: string): LikelyPin[] {
  const bare = VERSION_FILE.test(path.posix.basename(file)) ? text.matchAll(BARE_VERSION) : [];
  const found: Omit<LikelyPin, "all">[] = [];
  for (const { groups } of [...bare, ...text.replace(COMMENT, "").matchAll(NAMED_VERSION)]) {
    const { before = "", holds = "", after = "" } = groups ?? {};
    const match = before + (holds.split(".").length > 2 ? "{version}" : "{minor}") + after;
    found.push({ file, match, holds });
  }
  // Several versions in one form are a list, and only a replay can tell how that is kept.
  return groupBy(found, ({ match }) => match)
    .filter(([{ match, holds }]) => findMatches(match, text).every((place) => versionIn(place, "1") === holds))
    .map(([first]) => ({ ...first, all: findMatches(first.match, text).length > 1 }));
}

/** Likeliest first: not a bound or a test cluster's version, then the newest, then the nearest to the root. */
export function rankPins(pins: LikelyPin[]): LikelyPin[] {
  const isAside = ({ match }: LikelyPin) => Number(isBoundOrTestCluster(match));
  return pins.toSorted(
    (a, b) => isAside(a) - isAside(b) || compareVersions(b.holds, a.holds) || pathDepth(a.file) - pathDepth(b.file),
  );
}
