import { UserError } from "../errors.ts";
import type { GateList, GateStage, GateState } from "../model/gates.ts";
import { isNewer, minorOf, nextMinor } from "../model/version.ts";

const STAGES = new Map<string | undefined, GateStage>([
  ["Alpha", "alpha"],
  ["Beta", "beta"],
  ["GA", "stable"],
  ["Deprecated", "deprecated"],
]);

const IGNORED_LINE = /^\s*(?:#|---|\[\]\s*$|$)/;
const KEY_AND_VALUE = /^\s*(- +)?(\w+): *["']?([^"'#\s]*)["']?\s*(?:#.*)?$/;
const MINOR = /^(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:\.\d+)?$/;

type Entry = Map<string, string>;

/**
 * Reads upstream's versioned_feature_list.yaml. A program writes it, with one key on each line. So it is read line by
 * line, which takes a few milliseconds where a YAML parser takes as long as a whole spec does.
 */
export function parseGateList(text: string): GateList {
  const gates = new Map<string, Entry[]>();
  let entries: Entry[] | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (IGNORED_LINE.test(line)) continue;
    const [, dash, key, value = ""] = KEY_AND_VALUE.exec(line) ?? [];
    if (key === "name") {
      entries = [];
      gates.set(value, entries);
    } else if (key && entries) {
      if (dash) entries.push(new Map());
      entries.at(-1)?.set(key, value);
    } else {
      throw new UserError(`line ${index + 1} is not part of a list of gates`);
    }
  }
  if (gates.size === 0) throw new UserError("it names no gate");
  return new Map([...gates].map(([name, history]) => [name, readHistory(name, history)]));
}

function readHistory(name: string, entries: Entry[]): GateState[] {
  const isComplete = (entry: Entry) =>
    MINOR.test(entry.get("version") ?? "") && entry.has("preRelease") && entry.has("default");
  if (entries.length === 0 || !entries.every(isComplete)) throw new UserError(`the history of ${name} is incomplete`);
  return entries.flatMap((entry, index) => {
    const stage = STAGES.get(entry.get("preRelease"));
    const since = firstMinorOf(entry, entries[index - 1]);
    return stage ? { since, stage, enabledByDefault: entry.get("default") === "true" } : [];
  });
}

/**
 * An entry can wait until a cluster need not work with older minors, and by default it works with the one before.
 * Where the list does not spell that out, such an entry shows as the second one for its version.
 */
function firstMinorOf(entry: Entry, previous: Entry | undefined): string {
  const version = minorOf(entry.get("version") ?? "");
  const repeated = previous?.get("version") === entry.get("version") ? version : "";
  const oldestCompatible = entry.get("minCompatibilityVersion") || repeated;
  return MINOR.test(oldestCompatible) && !isNewer(version, oldestCompatible) ? nextMinor(oldestCompatible) : version;
}
