import path from "node:path";
import { isMinimum } from "./file-kinds.ts";

/** A place where a file names a Kubernetes version. */
export interface NamedVersion {
  /** The words that introduce it, which stay the same from one upgrade to the next. */
  label: string;
  minorNumber: number;
  patch?: number;
  /** It is the oldest version that is supported. */
  isLowerBound: boolean;
}

// Not the "kube" of minikube or JKube, which have versions of their own.
const KUBERNETES = "(?:kubernetes|k8s|(?<![a-z])kube)";
const QUALIFIER = "(?:api|openapi|spec|schema|model|version|branch|release|tag|ref)";

export const NAMES_KUBERNETES = new RegExp(KUBERNETES, "i");
/** The source of a pattern for `kubernetes.version`, `K8S_BRANCH` and the like. */
export const VERSION_NAME = `${KUBERNETES}(?:[-_.]?${QUALIFIER}){0,4}`;
/** A file such as `.kubernetes-version`, which holds nothing else. */
export const VERSION_FILE = new RegExp(`${KUBERNETES}[-_.]?version`, "i");
/** The Go modules that are tagged v0.36.2 for Kubernetes 1.36.2. */
const GO_MODULE = String.raw`(?<![\w.])k8s\.io/(?:api|apimachinery|client-go)`;

const ANY_NAME = `${KUBERNETES}(?:[\\W_]{0,3}(?:${QUALIFIER}s?|ver|latest|default|min|max|minimum|maximum))*`;
const NAME_AT_END = new RegExp(`(?:${ANY_NAME}|kindest/node|rancher/k3s)(?:[\\W_]+(?:string|str))?[\\W_]*v?$`, "i");
const GO_MODULE_AT_END = new RegExp(`${GO_MODULE}[ @]v$`);
const HEADING = new RegExp(`${KUBERNETES}(?![a-z])|${VERSION_FILE.source}`, "i");
const FOLDER_OR_FILE = new RegExp(`(^|/)${KUBERNETES}([-_.]?versions?)?[/.]`, "i");
/** In a file that fetches the spec, a plain `VERSION =` is Kubernetes'. */
const SPEC_ADDRESS = /kubernetes\/kubernetes\/.*swagger|openapi-spec/;
const PLAIN_NAME = /(?:^|\s)(?:versions?|tag|branch)\s*[:?]?=\W*(?:release-)?$/i;

// Two digits of minor tell Kubernetes from most other software whose version starts with 1.
const VERSION = /(?<![\d.])([01])[._]([1-9]\d)(?:\.(\d+))?(?!\.?\d)/g;
const AND_LATER = /^(\+(?!\w)|\W* (and|or) (above|later|newer|higher|up)\b)/;
const WORD = /[a-z]{2}|k8s/i;
const LONGEST_LINE = 1000;
const LONGEST_LIST = 40;

export function namedVersionsIn(file: string, text: string): NamedVersion[] {
  const [, bare, patch] = /^\s*v?(?:1\.)?([1-9]\d)(?:\.(\d+))?\s*$/.exec(text) ?? [];
  if (bare && VERSION_FILE.test(path.posix.basename(file))) return [mention("", bare, patch, isMinimum(file))];

  const lines = text.split("\n");
  const fetchesSpec = SPEC_ADDRESS.test(text);
  return lines.flatMap((line, index) => {
    if (line.length > LONGEST_LINE) return [];
    return [...line.matchAll(VERSION)].flatMap(({ 0: version, 1: major, 2: minor = "", 3: patch, index: column }) => {
      const before = withoutNumbers(line.slice(0, column));
      const isLowerBound = />=\W*v?$/.test(before) || AND_LATER.test(line.slice(column + version.length));
      const labelled = (label: string) => mention(label, minor, patch, isLowerBound || isMinimum(label));
      if (major === "0") return GO_MODULE_AT_END.test(before) ? labelled(before) : [];
      if (NAME_AT_END.test(before) || (fetchesSpec && PLAIN_NAME.test(before))) return labelled(before);
      if (WORD.test(before)) return [];
      const heading = headingAbove(lines, index);
      return HEADING.test(heading) || fetchesSpec || FOLDER_OR_FILE.test(file) ? labelled(heading) : [];
    });
  });
}

function mention(text: string, minor: string, patch: string | undefined, isLowerBound: boolean): NamedVersion {
  const label = text
    .replace(/[^a-z/\s]+/gi, "_")
    .replace(/[_\s]+$/, "")
    .trim();
  return { label, minorNumber: Number(minor), patch: patch === undefined ? undefined : Number(patch), isLowerBound };
}

function withoutNumbers(text: string): string {
  return text.replace(/v?\d+([._]\d+)+/g, "");
}

/** The line that opens a list or a table, whose entries say nothing but their versions. */
function headingAbove(lines: string[], index: number): string {
  const above = lines.slice(Math.max(0, index - LONGEST_LIST), index);
  return above.findLast((line) => WORD.test(line.split(/\d[._]\d/, 1)[0] ?? "")) ?? "";
}

/** The version, or the minor where that is all it holds. */
export function versionText({ minorNumber, patch }: NamedVersion): string {
  return patch === undefined ? `1.${minorNumber}` : `1.${minorNumber}.${patch}`;
}
