import { union } from "../../lists.ts";
import type { Removals } from "../../model/removals.ts";
import { asCall } from "./dsl/discover.ts";
import type { DslOutcome } from "./dsl/edit.ts";
import type { ModelClasses } from "./model-classes.ts";

/** The classes, methods and fields that the public Java API has lost. Builders are not listed separately. */
export function listRemovals(model: ModelClasses, dsl?: DslOutcome): Removals {
  const clients = dsl?.removedImplementations.filter(({ outline }) => outline.isPublic) ?? [];
  const chains = dsl ? [...dsl.removedEntryPoints.map(({ chain }) => chain), ...dsl.removedAccessors] : [];
  return {
    removedClasses: union(
      [...model.removed],
      dsl?.removedInterfaces ?? [],
      clients.map(({ className }) => className),
    ),
    removedMethods: union(chains.map(asCall)),
    changedFields: model.changedFields.map(({ jsonName: _, ...field }) => field),
  };
}
