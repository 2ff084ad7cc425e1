import path from "node:path";
import type { Pin } from "../../config/pins.ts";
import { compareVersions, VERSION_PATTERN } from "../../model/version.ts";

export interface LikelyPin extends Pin {
  /** The version or minor that the text holds. */
  holds: string;
}

// Not the "kube" of minikube or JKube, which have versions of their own.
const KUBERNETES = "(?:kubernetes|k8s|(?<![a-z])kube)";
const QUALIFIER = "(?:api|openapi|spec|schema|model|version|branch|release|tag|ref)";
const NAME = String.raw`<?[\w.-]{0,40}${KUBERNETES}(?:[-_.]?${QUALIFIER}){0,4}`;
// Two digits of minor tell Kubernetes from most other software whose version starts with 1.
const VERSION = String.raw`(?<holds>(?=1\.[1-9]\d\.)${VERSION_PATTERN}|1\.[1-9]\d)(?!\.?\d)`;
// Spaces alone do not join a name to a version: "Kubernetes 1.35" is prose.
const JOINT = String.raw`[ \t]{0,40}["'=:?>/@(,-]["'=:?>/@(, \t-]{0,40}`;

/** `<kubernetes.version>1.35.0</kubernetes.version>`, `K8S_BRANCH ?= release-1.35`, `kubernetes-1.35.0.json`. */
const NAMED_VERSION = new RegExp(
  `(?<before>${NAME}${JOINT}(?:v|release-)?)${VERSION}(?<after>["']|</[\\w.-]+>|\\.json)?`,
  "gi",
);
/** A file such as `.kubernetes-version`, which holds nothing else. */
const VERSION_FILE = new RegExp(`${KUBERNETES}[-_.]?version`, "i");
const BARE_VERSION = new RegExp(String.raw`^\s*(?<before>v?)${VERSION}\s*$`, "g");

/** The places in a file that look as if they name a Kubernetes version. */
export function likelyPinsIn(file: string, text: string): LikelyPin[] {
  const bare = VERSION_FILE.test(path.posix.basename(file)) ? text.matchAll(BARE_VERSION) : [];
  const pins = new Map<string, LikelyPin>();
  for (const { groups } of [...bare, ...text.matchAll(NAMED_VERSION)]) {
    const { before = "", holds = "", after = "" } = groups ?? {};
    const match = before + (holds.split(".").length > 2 ? "{version}" : "{minor}") + after;
    pins.set(match, { file, match, all: pins.has(match), holds });
  }
  return [...pins.values()];
}

/** Likeliest first: not a bound or a test cluster's version, then the newest, then the nearest to the root. */
export function rankPins(pins: LikelyPin[]): LikelyPin[] {
  const isAside = ({ match }: LikelyPin) => Number(/min(?!or)|max|test|e2e|kind/i.test(match));
  const depth = ({ file }: LikelyPin) => file.split("/").length;
  return pins.toSorted((a, b) => isAside(a) - isAside(b) || compareVersions(b.holds, a.holds) || depth(a) - depth(b));
}
