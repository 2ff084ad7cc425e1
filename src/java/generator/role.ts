import type { Field, Resource, Spec, TypeDefinition } from "../../api/model.ts";
import { LIST_META, OBJECT_META } from "./libraries.ts";

/** What a type is to the Fabric8 client. A subresource such as Scale is a kind with no `resource`. */
export type Role =
  | { is: "kind"; apiVersion: string; resource?: Resource }
  | { is: "list"; apiVersion: string; itemKey: string }
  | { is: "plain" };

export function roleOf(type: TypeDefinition, spec: Spec): Role {
  const { apiVersion, fields } = type;
  if (!apiVersion) return { is: "plain" };
  if (isKindWith(OBJECT_META, type)) {
    return { is: "kind", apiVersion, resource: spec.resources.find(({ key }) => key === type.key) };
  }
  const item = spec.types.get(itemKeyOf(fields.get("items")) ?? "");
  if (item && isKindWith(LIST_META, type) && isKindWith(OBJECT_META, item)) {
    return { is: "list", apiVersion, itemKey: item.key };
  }
  return { is: "plain" };
}

function isKindWith(metadataKey: string, { isKind, fields }: TypeDefinition): boolean {
  const metadata = fields.get("metadata")?.type;
  return isKind && fields.has("apiVersion") && metadata?.shape === "ref" && metadata.key === metadataKey;
}

function itemKeyOf(items: Field | undefined): string | undefined {
  return items?.type.shape === "array" && items.type.element.shape === "ref" ? items.type.element.key : undefined;
}
