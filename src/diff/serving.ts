import { union } from "../lists.ts";
import type { Resource, Spec } from "../model/api.ts";
import { splitApiVersion, versionsOfKinds } from "../model/api-version.ts";
import { isSameJson } from "../syntax/json.ts";
import type { ChangeSubject, Pair } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";

/**
 * Adds the changes in how resources are served: their scope, plural, storage version and deprecation. A version that is
 * deprecated both by its CRD and in its description gets one entry.
 */
export function withServingChanges(changes: UnratedChange[], from: Spec, to: Spec): UnratedChange[] {
  const serving = servingChanges(from, to);
  const isDeprecatedKind = ({ type, field }: UnratedChange) => type === "deprecated" && field === undefined;
  const marked = new Set(serving.filter(isDeprecatedKind).map(({ definition }) => definition));
  return [...changes.filter((change) => !isDeprecatedKind(change) || !marked.has(change.definition)), ...serving];
}

function servingChanges(from: Spec, to: Spec): UnratedChange[] {
  return [
    ...pairsOf(from.resources, to.resources).flatMap((pair) => [
      ...scopeChange(pair),
      ...pluralChange(pair),
      ...deprecation(pair, to),
    ]),
    ...storageChanges(from, to),
    ...deletedUnserved(from, to),
  ];
}

const idOf = ({ apiVersion, kind }: Resource) => `${apiVersion} ${kind}`;
const kindOf = ({ apiVersion, kind }: Resource) => `${splitApiVersion(apiVersion).group} ${kind}`;
const everyVersion = ({ resources, unserved = [] }: Spec) => [...resources, ...unserved];

function subjectOf({ apiVersion, kind, key }: Resource): ChangeSubject {
  return { apiVersion, name: kind, definition: key };
}

function pairsOf(older: Resource[], newer: Resource[]): Pair<Resource>[] {
  const known = new Map(older.map((resource) => [idOf(resource), resource]));
  return newer.flatMap((after) => {
    const before = known.get(idOf(after));
    return before ? { subject: subjectOf(after), before, after } : [];
  });
}

function scopeChange({ subject, before, after }: Pair<Resource>): UnratedChange[] {
  if (before.scope === after.scope) return [];
  return [{ type: "scope-changed", ...subject, before: before.scope, after: after.scope, evidence: ["openapi"] }];
}

/** The plural is part of the URL, so a new plural removes one resource and adds another. */
function pluralChange({ subject, before, after }: Pair<Resource>): UnratedChange[] {
  if (!before.plural || !after.plural || before.plural === after.plural) return [];
  return [
    { type: "resource-removed", ...subject, scope: before.scope, before: before.plural, evidence: ["openapi"] },
    { type: "resource-added", ...subject, scope: after.scope, after: after.plural, evidence: ["openapi"] },
  ];
}

function deprecation({ subject, before, after }: Pair<Resource>, to: Spec): UnratedChange[] {
  if (before.deprecation || !after.deprecation) return [];
  const note = after.deprecation.warning;
  return [{ type: "deprecated", ...subject, replacement: replacementFor(after, to), note, evidence: ["openapi"] }];
}

function replacementFor(resource: Resource, { resources }: Spec): string | undefined {
  const current = resources.filter(({ kind, deprecation }) => kind === resource.kind && !deprecation);
  const [best] = versionsOfKinds(current)(resource);
  return best && `${best} ${resource.kind}`;
}

function storageChanges(from: Spec, to: Spec): UnratedChange[] {
  const stored = new Map(everyVersion(from).map((resource) => [kindOf(resource), resource.storage]));
  return everyVersion(to).flatMap((resource): UnratedChange | [] => {
    const [before, after] = [stored.get(kindOf(resource)), resource.apiVersion];
    if (resource.storage !== after || before === undefined || before === after) return [];
    return { type: "storage-changed", ...subjectOf(resource), before, after, evidence: ["openapi"] };
  });
}

function deletedUnserved(from: Spec, to: Spec): UnratedChange[] {
  const listed = new Set(everyVersion(to).map(idOf));
  return (from.unserved ?? [])
    .filter((resource) => !listed.has(idOf(resource)))
    .map((resource) => ({
      type: "resource-removed",
      ...subjectOf(resource),
      scope: resource.scope,
      replacement: replacementFor(resource, to),
      unserved: true,
      evidence: ["openapi"],
    }));
}

/** A topic for each difference between resources or paths that is only counted. */
export function uncomparedServing(from: Spec, to: Spec): string[] {
  const listed = new Set(everyVersion(from).map(idOf));
  const unserved = [
    ...pairsOf(from.unserved ?? [], to.unserved ?? []).filter(
      ({ before, after }) => differ(before.settings, after.settings).length > 0,
    ),
    ...(to.unserved ?? []).filter((resource) => !listed.has(idOf(resource))),
  ];
  const hasPaths = from.otherPaths && to.otherPaths;
  return [
    ...pairsOf(from.resources, to.resources).flatMap(({ before, after }) => [
      ...(before.settings && after.settings ? differ(before.settings, after.settings) : []).filter(
        (key) => key !== "subresources" || isSameJson(before.subresources, after.subresources),
      ),
      ...(union(before.verbs).join() === union(after.verbs).join() ? [] : ["verbs"]),
      ...(before.deprecation && !isSameJson(before.deprecation, after.deprecation) ? ["deprecated"] : []),
    ]),
    ...unserved.map(() => "versions that are not served"),
    ...(hasPaths ? differ(from.otherPaths, to.otherPaths).map(() => "paths outside the resources") : []),
  ];
}

function differ(older: Record<string, unknown> = {}, newer: Record<string, unknown> = {}): string[] {
  return union(Object.keys(older), Object.keys(newer)).filter((key) => !isSameJson(older[key], newer[key]));
}
