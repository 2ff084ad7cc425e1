import { stabilityOf } from "../api/api-version.ts";
import type { ApiModel, SourceResource } from "../api/model.ts";
import type { Change, Investigation } from "./change.ts";

export function investigate(from: ApiModel, to: ApiModel): Investigation {
  const changes = [...onlyIn(to, from, "added"), ...onlyIn(from, to, "removed")];
  return { from, to, changes };
}

/** The served resources that the model's source says go in the given minor. */
export function dueForRemoval({ spec, source }: ApiModel, minor: string): SourceResource[] {
  const served = new Set(spec.resources.map(({ key }) => key));
  return source?.resources.filter(({ key, lifecycle }) => served.has(key) && lifecycle.removedIn === minor) ?? [];
}

function* onlyIn({ spec }: ApiModel, other: ApiModel, verb: "added" | "removed"): Generator<Change> {
  const entry = (name: string, definition: string, apiVersion?: string): Omit<Change, "type"> => {
    const removal = apiVersion && stabilityOf(apiVersion) === "alpha" ? "warning" : "breaking";
    return { apiVersion, name, definition, severity: verb === "added" ? "info" : removal, evidence: ["openapi"] };
  };
  for (const { key, kind, apiVersion, scope } of spec.resources) {
    if (other.spec.resources.some((resource) => resource.key === key)) continue;
    yield { type: `resource-${verb}`, ...entry(kind, key, apiVersion), scope };
  }
  for (const { key, name, apiVersion, fields } of spec.types.values()) {
    const counterpart = other.spec.types.get(key);
    if (!counterpart) yield { type: `type-${verb}`, ...entry(name, key, apiVersion) };
    for (const field of fields.keys()) {
      if (counterpart?.fields.has(field) === false)
        yield { type: `field-${verb}`, ...entry(name, key, apiVersion), field };
    }
  }
}
