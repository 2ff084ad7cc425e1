import type { Field, FieldType, KnownValue, Spec, TypeDefinition } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import { nameOf, packageOf } from "../../model/definitions.ts";
import { parseJson } from "../../syntax/json.ts";
import { checkDocument, type Document, type Schema } from "./document.ts";
import { readResources, soleApiVersion } from "./paths.ts";

/** Reads Swagger 2.0 or OpenAPI 3. The message of its UserError is a cause, to follow the file's name. */
export function parseSpec(text: string): Spec {
  const document = checkDocument(parseJson(text));
  const groups = groupsByPackage(document);
  const types = new Map(
    document.schemas.map(([key, schema]) => [key, readType(key, schema, apiVersionOf(key, groups))]),
  );
  return { types, resources: readResources(document, types), limitedTo: soleApiVersion(document) };
}

/** Only kinds state their group, so every other type takes it from a kind in any version of its package. */
function groupsByPackage({ schemas }: Document): Map<string, string> {
  const groups = new Map([["io.k8s.api.core", ""]]);
  for (const [key, schema] of schemas) {
    const [kind] = schema["x-kubernetes-group-version-kind"] ?? [];
    if (kind && !key.startsWith("io.k8s.apimachinery.")) groups.set(packageOf(packageOf(key)), kind.group);
  }
  return groups;
}

function apiVersionOf(key: string, groups: Map<string, string>): string | undefined {
  const versioned = packageOf(key);
  const group = groups.get(packageOf(versioned));
  return group === undefined ? undefined : joinApiVersion(group, nameOf(versioned));
}

function readType(key: string, schema: Schema, apiVersion: string | undefined): TypeDefinition {
  return {
    key,
    name: nameOf(key),
    apiVersion,
    description: schema.description ?? "",
    fields: readFields(schema),
    alias: schema.properties || schema.type === "object" ? undefined : readFieldType(schema),
    isKind: "x-kubernetes-group-version-kind" in schema,
  };
}

function readFields({ properties = {}, required }: Schema): Map<string, Field> {
  const requiredNames = new Set(required);
  const fields = new Map<string, Field>();
  for (const [name, property] of Object.entries(properties)) {
    const element = innermost(property);
    const description = property.description ?? "";
    fields.set(name, {
      name,
      type: readFieldType(property),
      description,
      required: requiredNames.has(name),
      enum: readEnum(property.enum ?? element.enum, description),
      nested: element.properties && readFields(element),
    });
  }
  return fields;
}

/** What a list or map holds in the end, or else the schema itself. */
function innermost(schema: Schema): Schema {
  const element = schema.items ?? schema.additionalProperties;
  return typeof element === "object" ? innermost(element) : schema;
}

function readFieldType(schema: Schema): FieldType {
  // OpenAPI 3 allows nothing beside a $ref, so Kubernetes wraps it in allOf to add a description.
  const ref = schema.$ref ?? schema.allOf?.[0]?.$ref;
  if (ref) return { shape: "ref", key: ref.slice(ref.lastIndexOf("/") + 1) };
  const { format, items, additionalProperties, oneOf } = schema;
  // OpenAPI 3 gives Quantity and IntOrString as a choice, where Swagger 2.0 says string.
  const type = schema.type ?? oneOf?.find((choice) => choice.type === "string")?.type;
  if (type === "array") return { shape: "array", element: readFieldType(items ?? {}) };
  if (typeof additionalProperties === "object") return { shape: "map", element: readFieldType(additionalProperties) };
  if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
    return { shape: "primitive", type, format };
  }
  return { shape: "any" };
}

function readEnum(values: unknown[] | undefined, description: string): KnownValue[] | undefined {
  if (!values) return undefined;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values
    .map((value) => (typeof value === "string" ? value : JSON.stringify(value)))
    .map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}
