import { isObject } from "../syntax/json.ts";
import type { Path } from "./documents.ts";

export interface ApiObject {
  apiVersion: string;
  kind: string;
  value: Record<string, unknown>;
  path: Path;
}

/** Every mapping with an apiVersion and a kind, at any depth: in a list, in a template's values, or as a reference. */
export function objectsIn(document: unknown): ApiObject[] {
  const objects: ApiObject[] = [];
  const path: Path = [];
  const visit = (value: unknown, implied: Partial<ApiObject> = {}): void => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) descend(index, item, implied);
    } else if (isObject(value)) {
      const { apiVersion = implied.apiVersion, kind = implied.kind } = value;
      const isTyped = typeof apiVersion === "string" && typeof kind === "string";
      if (isTyped) objects.push({ apiVersion, kind, value, path: [...path] });
      if (kind === "CustomResourceDefinition") return;
      // An API server leaves the apiVersion and kind off the items of a typed list.
      const ofItems = isTyped && /.List$/.test(kind) ? { apiVersion, kind: kind.slice(0, -"List".length) } : undefined;
      for (const key in value) descend(key, value[key], key === "items" ? ofItems : undefined);
    }
  };
  const descend = (key: string | number, value: unknown, implied?: Partial<ApiObject>): void => {
    if (typeof value !== "object") return;
    path.push(key);
    visit(value, implied);
    path.pop();
  };
  visit(document);
  return objects;
}
