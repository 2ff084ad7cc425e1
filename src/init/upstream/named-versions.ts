import path from "node:path";
import { isMinimum } from "../file-kinds.ts";
import { isGoMod } from "../go-modules.ts";
import type { UpstreamProfile } from "./profile.ts";

/** A place where a file names a version of the upstream. */
export interface NamedVersion {
  /** Such as 1.36.2, or 1.36 where the file gives no patch. */
  version: string;
  line: string;
  /** The words that introduce the version, which stay the same from one upgrade to the next. */
  label: string;
  /** Whether this is the oldest supported version, as in "1.31 and later". */
  isLowerBound: boolean;
  /** Whether the line sets or downloads this version, as opposed to mentioning it in a sentence, heading or link. */
  isPlain: boolean;
}

const AND_LATER = /^(\+(?!\w)|\W* (and|or) (above|later|newer|higher|up)\b|\S* \/\/ indirect)/;
const RANGE_START = /(>=|~>|\^|["' ]>)\W*v?$/;
const WORD = /[a-z]{2}|k8s/i;

const LONGEST_LINE = 1000;
const LONGEST_LIST = 40;

/** A file that is being read. */
interface Page {
  file: string;
  text: string;
  lines: string[];
  /** Matches the assignment of a variable that the file's download addresses use as their tag. */
  assignment?: RegExp;
}

export function namedVersionsIn(file: string, text: string, upstream: UpstreamProfile): NamedVersion[] {
  const { patterns } = upstream;
  if (!patterns.anySign.test(file) && !patterns.anySign.test(text)) return [];
  const bare = patterns.versionFile.test(path.posix.basename(file)) ? bareVersion(text, upstream) : undefined;
  if (bare) return [{ version: bare, line: text.trim(), label: "", isLowerBound: isMinimum(file), isPlain: true }];

  const page = { file, text, lines: text.split(/\r?\n/), assignment: assignmentIn(text, upstream) };
  return page.lines.flatMap((line, index) => {
    if (line.length > LONGEST_LINE) return [];
    return [...line.matchAll(upstream.versions)].flatMap((found) => {
      const [written, major, minor, patch] = found;
      const before = line.slice(0, found.index).replace(/v?\d+([._]\d+)+/g, "");
      const modules = major === "0" ? upstream.zeroMajorModules : undefined;
      const naming = modules
        ? modules.test(before) && { label: before, isPlain: true }
        : namingOf(before, index, page, upstream);
      if (!naming) return [];
      const isBound = RANGE_START.test(before) || AND_LATER.test(line.slice(found.index + written.length));
      return {
        version: [modules ? 1 : major, minor, patch ?? []].flat().join("."),
        line,
        label: lettersOf(naming.label),
        isLowerBound: isBound || isMinimum(naming.label) || (isChart(file) && before.startsWith("kubeVersion")),
        isPlain: naming.isPlain && !isComment(line),
      };
    });
  });
}

/** The label that marks the version after the text `before` as the upstream's. Undefined if there is none. */
function namingOf(before: string, index: number, page: Page, { patterns }: UpstreamProfile) {
  const { file, text, lines, assignment } = page;
  // A chart's `version` is the chart's own.
  if (isChart(file) && /^\W*version\W*$/.test(before)) return undefined;
  const above = lines[index - 1] ?? "";
  const isAnnotated = isComment(above) && patterns.repository.test(above) && /(version|tag)\W*v?$/i.test(before);
  if (isAnnotated || assignment?.test(before) || patterns.addressAtEnd.test(before))
    return { label: before, isPlain: true };
  if (before.startsWith("appVersion") && patterns.chart.test(file))
    return { label: before, isPlain: patterns.repository.test(text) };
  const inWords = before.replace(/([a-z])([A-Z])/g, "$1_$2");
  if (patterns.nameAtEnd.test(before) || patterns.nameAtEnd.test(inWords))
    return { label: before, isPlain: isGoMod(file) || isSetting(before) };
  if (WORD.test(before)) return undefined;

  const label = headingAbove(lines, index);
  if (assignment && /version|tag|release/i.test(label)) return { label, isPlain: true };
  return patterns.heading.test(label) || patterns.folderOrFile.test(file) ? { label, isPlain: false } : undefined;
}

export function isComment(line: string): boolean {
  return /^\s*(#|\/\/|\/?\*)/.test(line);
}

function isChart(file: string): boolean {
  return path.posix.basename(file) === "Chart.yaml";
}

/** The version in a file that holds nothing else. For Kubernetes, the minor's number is enough. */
function bareVersion(text: string, upstream: UpstreamProfile): string | undefined {
  const [, written = ""] = /^\s*v?(\S+)\s*$/.exec(text) ?? [];
  return [written, ...(upstream.zeroMajorModules ? [`1.${written}`] : [])].find(
    (version) => version.match(upstream.versions)?.[0] === version,
  );
}

function assignmentIn(text: string, { patterns, schemaAddress }: UpstreamProfile): RegExp | undefined {
  const variables = [...text.matchAll(patterns.addressWithVariable)].map(([, variable = "version"]) => variable);
  if (schemaAddress?.test(text)) variables.push("version", "tag", "branch");
  if (variables.length === 0) return undefined;
  return new RegExp(String.raw`(?<![\w.-])(?:${variables.join("|")})s?["']?\s*[:?]*[:=]\W*(?:release-|v)?$`, "i");
}

/** Whether the text before a version is like `KEY = `, `"key": "` or `<key>`, as opposed to a sentence or a link. */
function isSetting(before: string): boolean {
  return (
    /[=:>@("'][\W_]*(?:release-|v)?$|[=:] *["']?[\w./-]+-v?$/.test(before) && !/:\/\/|(\b[a-z]+ ){3}/i.test(before)
  );
}

function lettersOf(text: string): string {
  return text
    .replace(/[^a-z/\s]+/gi, "_")
    .replace(/[_\s]+$/, "")
    .trim();
}

/** The line that opens a list or a table, whose entries say nothing but their versions. */
function headingAbove(lines: string[], index: number): string {
  const above = lines.slice(Math.max(0, index - LONGEST_LIST), index);
  return above.findLast((line) => WORD.test(line.split(/\d[._]\d/, 1)[0] ?? "")) ?? "";
}
