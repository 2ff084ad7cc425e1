import type { Field, Resource, Spec, TypeDefinition } from "../../api/model.ts";
import { LIST_META, OBJECT_META } from "./libraries.ts";

/** What a type is to the Fabric8 client. A subresource such as Scale is a kind with no `resource`. */
export type KindRole = { is: "kind"; apiVersion: string; resource?: Resource } | ListRole;
export type ListRole = { is: "list"; apiVersion: string; item: TypeDefinition };

/** Undefined for a type that is only ever part of another. */
export function roleOf(type: TypeDefinition, spec: Spec): KindRole | undefined {
  const { apiVersion, fields } = type;
  if (!apiVersion) return undefined;
  if (isKindWith(OBJECT_META, type)) {
    return { is: "kind", apiVersion, resource: spec.resources.find(({ key }) => key === type.key) };
  }
  const item = spec.types.get(itemKeyOf(fields.get("items")) ?? "");
  if (item && isKindWith(LIST_META, type) && isKindWith(OBJECT_META, item)) {
    return { is: "list", apiVersion, item };
  }
  return undefined;
}

function isKindWith(metadataKey: string, { isKind, fields }: TypeDefinition): boolean {
  const metadata = fields.get("metadata")?.type;
  const hasTypeMeta = fields.has("apiVersion") && fields.has("kind");
  return isKind && hasTypeMeta && metadata?.shape === "ref" && metadata.key === metadataKey;
}

function itemKeyOf(items: Field | undefined): string | undefined {
  return items?.type.shape === "array" && items.type.element.shape === "ref" ? items.type.element.key : undefined;
}
