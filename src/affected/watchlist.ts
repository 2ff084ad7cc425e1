import { dueForRemoval, replacementOf } from "../diff/lifecycle.ts";
import { groupBy } from "../lists.ts";
import type { ApiModel, Field, Spec } from "../model/api.ts";
import type { Change, Investigation } from "../model/change.ts";
import { isKubernetesKey, referencesOf } from "../model/definitions.ts";
import { type GoDeletions, goDeletions, goWords } from "./go-uses.ts";

/** The changes that can affect a file, indexed for lookup. */
export interface Watchlist {
  from: Served;
  to: Served;
  /** By `kindId`: the changes that touch every object of a kind. */
  ofKind: Map<string, Change[]>;
  /** The changes by `fieldId`. A change to a type itself has an id with an empty field. */
  ofField: Map<string, Change[]>;
  /** For each apiVersion that is no longer served at all, the removals of its kinds. */
  ofVersion: Map<string, Change[]>;
  /** A quick test for text that may mention a name in `ofKind`, `ofVersion` or `go`. It rules out most files. */
  spelling: RegExp;
  /** The keys of the changed types, and of the types that contain them. */
  changedTypes: Set<string>;
  go?: GoDeletions;
}

interface Served {
  spec: Spec;
  /** Each resource by `kindId`, wrapped as a field so that an object can be checked like any other value. */
  kinds: Map<string, Field>;
}

export function kindId(apiVersion: string | undefined, kind: string): string {
  return `${apiVersion} ${kind}`;
}

export function fieldId({ definition, field = "" }: Pick<Change, "definition" | "field">): string {
  return `${definition} ${field}`;
}

export function watchRelease(investigation: Investigation): Watchlist {
  const { from, to, changes } = investigation;
  return watch(changes.filter(isWatched), from.spec, to.spec, goDeletions(investigation));
}

function isWatched({ severity, rule, definition = "" }: Change): boolean {
  // The x-kubernetes-list rules are enforced only for CRDs. For built-in types they just control merging.
  return severity !== "info" && !(rule?.startsWith("x-kubernetes-list-") && isKubernetesKey(definition));
}

/** The watchlist for a release that only removes the resources that are due for removal in `minor`. */
export function watchDue(previous: ApiModel, minor: string): Watchlist {
  const due = dueForRemoval(previous, minor);
  const changes = due.map(
    (resource): Change => ({
      type: "resource-removed",
      apiVersion: resource.apiVersion,
      name: resource.kind,
      replacement: replacementOf(resource),
      removedIn: minor,
      severity: "breaking",
      evidence: ["source"],
    }),
  );
  const resources = previous.spec.resources.filter(({ key }) => !due.some((resource) => resource.key === key));
  return watch(changes, previous.spec, { ...previous.spec, resources });
}

function watch(changes: Change[], older: Spec, newer: Spec, go?: GoDeletions): Watchlist {
  const [from, to] = [served(older), served(newer)];
  const kindOf = ({ apiVersion, name }: Change) => kindId(apiVersion, name);
  const touchesKind = (change: Change) => {
    // An object of a kind that was not served before is not broken by this release.
    if (change.field !== undefined || !from.kinds.has(kindOf(change))) return false;
    // A kind that only has a new plural counts as removed, but its objects stay valid.
    if (change.type === "resource-removed") return !to.kinds.has(kindOf(change));
    return change.type === "deprecated" || change.type === "scope-changed";
  };
  const ofKinds = changes.filter(touchesKind);
  const versions = new Set(newer.resources.map(({ apiVersion }) => apiVersion));
  const versionOf = ({ apiVersion = "" }: Change) => apiVersion;
  const lastOfVersion = ofKinds.filter((change) => !versions.has(versionOf(change)));
  return {
    from,
    to,
    ofKind: indexBy(ofKinds, kindOf),
    ofField: indexBy(changes, fieldId),
    ofVersion: indexBy(lastOfVersion, versionOf),
    spelling: anyOf([...ofKinds.map(({ name }) => name), ...lastOfVersion.map(versionOf), ...(go ? goWords(go) : [])]),
    go,
    changedTypes: holdersOf(
      changes.flatMap(({ definition }) => definition ?? []),
      newer,
    ),
  };
}

function anyOf(words: string[]): RegExp {
  return new RegExp([...new Set(words)].map((word) => word.replace(/\W/g, "\\$&")).join("|") || "(?!)");
}

/** The given types, and every type that contains one of them, directly or indirectly. */
function holdersOf(keys: string[], { types }: Spec): Set<string> {
  const references = [...types.values()].flatMap((type) => referencesOf(type).map((held) => ({ held, by: type.key })));
  const holders = indexBy(references, ({ held }) => held);
  const found = new Set(keys);
  // A set's iterator also visits the keys that are added during the loop.
  for (const key of found) for (const { by } of holders.get(key) ?? []) found.add(by);
  return found;
}

function served(spec: Spec): Served {
  const holding = (key: string): Field => ({ name: "", description: "", required: false, type: { shape: "ref", key } });
  return {
    spec,
    kinds: new Map(spec.resources.map(({ apiVersion, kind, key }) => [kindId(apiVersion, kind), holding(key)])),
  };
}

function indexBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  return new Map(groupBy(items, keyOf).map((group) => [keyOf(group[0]), group]));
}
