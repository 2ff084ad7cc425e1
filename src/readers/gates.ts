import { FAILSAFE_SCHEMA } from "js-yaml";
import { UserError } from "../errors.ts";
import type { GateList, GateStage, GateState } from "../model/gates.ts";
import { isNewer, minorOf, nextMinor } from "../model/version.ts";
import { isObject } from "../syntax/json.ts";
import { parseYaml } from "./yaml.ts";

const STAGES = new Map<string, GateStage>([
  ["Alpha", "alpha"],
  ["Beta", "beta"],
  ["GA", "stable"],
  ["Deprecated", "deprecated"],
]);

const MINOR = /^(?:0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:\.\d+)?$/;

/** One of a gate's `versionedSpecs`. */
interface Entry {
  version: string;
  preRelease: string;
  default: string;
  minCompatibilityVersion?: string;
}

/** Reads upstream's versioned_feature_list.yaml. */
export function parseGateList(text: string): GateList {
  // Every value stays text, so that a bare 1.30 does not become 1.3.
  const [gates] = parseYaml(text, { schema: FAILSAFE_SCHEMA });
  if (!Array.isArray(gates) || !gates.every(isObject)) throw new UserError("it is not a list of gates");
  if (gates.length === 0) throw new UserError("it names no gate");
  return new Map(gates.map(({ name, versionedSpecs }) => [String(name), readHistory(String(name), versionedSpecs)]));
}

function readHistory(name: string, entries: unknown): GateState[] {
  if (!Array.isArray(entries) || entries.length === 0 || !entries.every(isEntry)) {
    throw new UserError(`the history of ${name} is incomplete`);
  }
  return entries.flatMap((entry, index) => {
    const stage = STAGES.get(entry.preRelease);
    const since = firstMinorOf(entry, entries[index - 1]);
    return stage ? { since, stage, enabledByDefault: entry.default === "true" } : [];
  });
}

function isEntry(entry: unknown): entry is Entry {
  return isObject(entry) && MINOR.test(String(entry.version)) && "preRelease" in entry && "default" in entry;
}

/**
 * A default cluster stays compatible with the previous minor, so an entry with a `minCompatibilityVersion` applies one
 * minor after that version. Some lists omit the key, and show such an entry as the second one for its version.
 */
function firstMinorOf(entry: Entry, previous: Entry | undefined): string {
  const version = minorOf(entry.version);
  const repeated = previous?.version === entry.version ? version : "";
  const oldestCompatible = entry.minCompatibilityVersion || repeated;
  return MINOR.test(oldestCompatible) && !isNewer(version, oldestCompatible) ? nextMinor(oldestCompatible) : version;
}
