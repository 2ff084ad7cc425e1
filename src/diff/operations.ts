import { difference, groupBy, ifAny, union } from "../lists.ts";
import type { ApiModel, Operation, Spec } from "../model/api.ts";
import { firstSentence, maturityOf } from "../model/description.ts";
import type { UnratedChange } from "./severity.ts";

/** A parameter's change lists its resources only if there are at most this many. */
const RESOURCES_NAMED = 5;

/** The added and removed query parameters and subresources, on the resources that both releases have. */
export function operationChanges({ spec: from }: ApiModel, { spec: to }: ApiModel): UnratedChange[] {
  return [
    ...parametersOnlyIn(to, from, "parameter-added"),
    ...parametersOnlyIn(from, to, "parameter-removed"),
    ...subresourcesOnlyIn(to, from, "subresource-added"),
    ...subresourcesOnlyIn(from, to, "subresource-removed"),
  ];
}

function parametersOnlyIn(spec: Spec, other: Spec, type: "parameter-added" | "parameter-removed"): UnratedChange[] {
  const uses: { name: string; operation: Operation }[] = [];
  spec.operations?.forEach((operation, id) => {
    const others = other.operations?.get(id)?.parameters;
    if (!others) return;
    for (const name of operation.parameters) if (!others.includes(name)) uses.push({ name, operation });
  });
  return groupBy(uses, ({ name }) => name).map((group) => {
    const [{ name }] = group;
    const description = spec.parameters?.get(name) ?? "";
    const resources = union(group.map(({ operation }) => operation.resource));
    return {
      type,
      name,
      verbs: union(group.map(({ operation }) => operation.verb)),
      resources: resources.length <= RESOURCES_NAMED ? resources : undefined,
      featureGates: ifAny(maturityOf(description).gates),
      note: firstSentence(description) || undefined,
      evidence: ["openapi"],
    };
  });
}

function subresourcesOnlyIn(
  spec: Spec,
  other: Spec,
  type: "subresource-added" | "subresource-removed",
): UnratedChange[] {
  const counterparts = new Map(
    other.resources.map((resource) => [`${resource.apiVersion} ${resource.kind}`, resource]),
  );
  return spec.resources.flatMap(({ apiVersion, kind, key, subresources = [] }) => {
    const counterpart = counterparts.get(`${apiVersion} ${kind}`);
    if (!counterpart?.subresources) return [];
    return difference(subresources, counterpart.subresources).map(
      (field): UnratedChange => ({ type, apiVersion, name: kind, field, definition: key, evidence: ["openapi"] }),
    );
  });
}
