import { compareText } from "../lists.ts";
import type { ApiModel, Spec } from "../model/api.ts";
import { reachableFrom } from "../model/definitions.ts";
import type { UnratedChange } from "./severity.ts";

/** Definitions that only one spec has. Those of resources count too: a client has a class for each. */
export function typeChanges(from: ApiModel, to: ApiModel): UnratedChange[] {
  return [...onlyIn(to.spec, from.spec, "type-added"), ...onlyIn(from.spec, to.spec, "type-removed")];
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

/** For each type in the apiVersion of a resource that the other spec lacks, the kind of the first that uses it. */
function ownersOfParts(spec: Spec, other: Spec): Map<string, string> {
  const owners = new Map<string, string>();
  const resources = spec.resources.filter(({ key }) => !other.types.has(key));
  for (const { key, kind, apiVersion } of resources.sort((a, b) => compareText(b.key, a.key))) {
    for (const part of reachableFrom(spec, [key, `${key}List`])) {
      if (spec.types.get(part)?.apiVersion === apiVersion) owners.set(part, kind);
    }
  }
  return owners;
}
