import type { ApiModel, SourceResource, Spec } from "../model/api.ts";
import { compareApiVersions, versionsOfKinds } from "../model/api-version.ts";
import { evidenceOf } from "../model/change.ts";
import { isNewer, isVersion, minorOf, nextMinor } from "../model/version.ts";
import type { UnratedChange } from "./severity.ts";

/** The resources that the Go source schedules for removal in the given minor, such as 1.37. */
export function dueForRemoval({ source, spec }: ApiModel, minor: string): SourceResource[] {
  const due = source?.resources.filter(({ lifecycle }) => lifecycle.removedIn === minor) ?? [];
  return due.map((resource) => withReplacement(resource, spec));
}

/** A spec file has no version, and so no next minor. */
export function dueInNextMinor(model: ApiModel): SourceResource[] {
  return isVersion(model.version) ? dueForRemoval(model, nextMinor(model.version)) : [];
}

/** Many resources have no replacement marker, so the best served version of the same kind is used instead. */
function withReplacement(resource: SourceResource, spec: Spec): SourceResource {
  const { apiVersion, kind, lifecycle } = resource;
  const [best] = versionsOfKinds(spec.resources)(resource);
  if (lifecycle.replacement || !best || compareApiVersions(best, apiVersion) < 0) return resource;
  return { ...resource, lifecycle: { ...lifecycle, replacement: { apiVersion: best, kind } } };
}

/** "apps/v1 Deployment" */
export function replacementOf({ lifecycle: { replacement } }: SourceResource): string | undefined {
  return replacement && `${replacement.apiVersion} ${replacement.kind}`;
}

/**
 * Adds the resources whose lifecycle markers make them deprecated as of the newer release. A resource whose
 * description also has a notice gets one entry.
 */
export function withLifecycleDeprecations(changes: UnratedChange[], from: ApiModel, to: ApiModel): UnratedChange[] {
  const marked = new Map(newlyDeprecated(from, to).map((resource) => [resource.key, resource]));
  const isMarked = ({ type, field, definition = "" }: UnratedChange) =>
    type === "deprecated" && !field && marked.has(definition);
  const described = new Map(changes.filter(isMarked).map((change) => [change.definition, change]));
  const deprecations = [...marked.values()].map((resource): UnratedChange => {
    const inSpec = described.get(resource.key);
    return {
      type: "deprecated",
      apiVersion: resource.apiVersion,
      name: resource.kind,
      definition: resource.key,
      replacement: replacementOf(withReplacement(resource, to.spec)) ?? inSpec?.replacement,
      removedIn: resource.lifecycle.removedIn,
      note: inSpec?.note,
      evidence: evidenceOf(inSpec !== undefined, true),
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

function hasReached(version: string, minor: string | undefined): boolean {
  return minor !== undefined && !isNewer(minor, minorOf(version));
}
