import { hasReached } from "../api/minor.ts";
import type { ApiModel, SourceResource } from "../api/model.ts";
import type { Change } from "./change.ts";

export function replacementOf({ lifecycle: { replacement } }: SourceResource): string | undefined {
  return replacement && `${replacement.apiVersion} ${replacement.kind}`;
}

/**
 * Adds the resources whose lifecycle markers make them deprecated as of the newer release. One whose description
 * says so too stays one entry.
 */
export function withLifecycleDeprecations(changes: Change[], from: ApiModel, to: ApiModel): Change[] {
  const marked = new Map(newlyDeprecated(from, to).map((resource) => [resource.key, resource]));
  const isMarked = ({ type, field, definition = "" }: Change) =>
    type === "deprecated" && !field && marked.has(definition);
  const described = new Map(changes.filter(isMarked).map((change) => [change.definition, change]));
  const deprecations = [...marked.values()].map((resource): Change => {
    const inSpec = described.get(resource.key);
    return {
      type: "deprecated",
      apiVersion: resource.apiVersion,
      name: resource.kind,
      definition: resource.key,
      replacement: replacementOf(resource) ?? inSpec?.replacement,
      removedIn: resource.lifecycle.removedIn,
      note: inSpec?.note,
      severity: "warning",
      evidence: inSpec ? ["openapi", "source"] : ["source"],
    };
  });
  return [...changes.filter((change) => !isMarked(change)), ...deprecations];
}

function newlyDeprecated(from: ApiModel, to: ApiModel): SourceResource[] {
  const earlier = new Map(from.source?.resources.map(({ key, lifecycle }) => [key, lifecycle]));
  return (to.source?.resources ?? []).filter(({ key, lifecycle }) => {
    const before = earlier.get(key);
    if (!before || hasReached(from.version, before.deprecatedIn)) return false;
    const isGone = hasReached(to.version, lifecycle.removedIn) && !to.spec.types.has(key);
    return hasReached(to.version, lifecycle.deprecatedIn) && !isGone;
  });
}
