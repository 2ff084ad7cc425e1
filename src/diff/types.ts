import { compareText } from "../lists.ts";
import type { ApiModel, Spec, TypeDefinition } from "../model/api.ts";
import { referencesOf } from "../model/definitions.ts";
import type { Pair } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";
import { areCrds } from "./shapes.ts";

/** Definitions that only one spec has, including those of resources: a client has a class for each. */
export function typeChanges(from: ApiModel, to: ApiModel): UnratedChange[] {
  // A CRD's only named type is its kind, which is already reported as a resource.
  if (areCrds(from.spec, to.spec)) return [];
  return [...onlyIn(to.spec, from.spec, "type-added"), ...onlyIn(from.spec, to.spec, "type-removed")];
}

/** Whether the definition now declares another kind. In a spec without paths, no resource change reveals that. */
export function isAnotherKind({ before, after }: Pair<TypeDefinition>): boolean {
  return before.isKind && after.isKind && (before.apiVersion !== after.apiVersion || before.name !== after.name);
}

function onlyIn(spec: Spec, other: Spec, type: "type-added" | "type-removed"): UnratedChange[] {
  const owners = ownersOfParts(spec, other);
  return [...spec.types.values()]
    .filter(({ key }) => !other.types.has(key))
    .map(({ apiVersion, name, key }) => ({
      type,
      apiVersion,
      name,
      definition: key,
      partOf: owners.get(key),
      evidence: ["openapi"],
    }));
}

/** Maps each type that comes or goes with a resource to the kind of the first such resource that uses it. */
function ownersOfParts(spec: Spec, other: Spec): Map<string, string> {
  const owners = new Map<string, string>();
  const resources = spec.resources.filter(({ key }) => !other.types.has(key));
  for (const { key, kind, apiVersion } of resources.sort((a, b) => compareText(a.key, b.key))) {
    // Types that already have an owner are skipped, so each is visited once.
    const parts = new Set([key, `${key}List`]);
    for (const part of parts) {
      const type = spec.types.get(part);
      if (type?.apiVersion !== apiVersion || owners.has(part)) continue;
      owners.set(part, kind);
      for (const next of referencesOf(type)) parts.add(next);
    }
  }
  return owners;
}
