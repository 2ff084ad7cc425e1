import type { FieldType, Spec, TypeDefinition } from "../../api/model.ts";

/** One of the forms that a union takes on the wire. */
export interface Alternative {
  name: string;
  type: FieldType;
}

/**
 * The spec leaves JSONSchemaPropsOrArray and its like untyped, so only the name tells what they hold.
 * The alternatives are named as in upstream's Go structs. Undefined for any other type.
 */
export function alternativesOf(type: TypeDefinition, spec: Spec): Alternative[] | undefined {
  const [, key = "", other] = /^(.+)Or(Array|Bool|StringArray)$/.exec(type.key) ?? [];
  if (type.alias?.shape !== "any" || !spec.types.has(key)) return undefined;
  const schema: Alternative = { name: "schema", type: { shape: "ref", key } };
  switch (other) {
    case "Array":
      return [schema, { name: "JSONSchemas", type: { shape: "array", element: schema.type } }];
    case "Bool":
      return [schema, { name: "allows", type: { shape: "primitive", type: "boolean" } }];
    default:
      return [schema, { name: "property", type: { shape: "array", element: { shape: "primitive", type: "string" } } }];
  }
}
