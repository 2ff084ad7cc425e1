import { joinApiVersion } from "./api-version.ts";
import type { Field, FieldType, KnownValue, Resource, Spec, TypeDefinition } from "./model.ts";

interface GroupVersionKind {
  group: string;
  version: string;
  kind: string;
}

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  type?: string;
  format?: string;
  description?: string;
  enum?: unknown[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  properties?: Record<string, Schema>;
  required?: string[];
  "x-kubernetes-group-version-kind"?: GroupVersionKind[];
}

interface Operation {
  "x-kubernetes-action"?: string;
  "x-kubernetes-group-version-kind"?: GroupVersionKind;
}

interface Document {
  definitions?: Record<string, Schema>;
  components?: { schemas?: Record<string, Schema> };
  paths?: Record<string, Record<string, Operation>>;
}

/** Reads Swagger 2.0 or OpenAPI 3. */
export function parseSpec(text: string): Spec {
  const document: Document = JSON.parse(text);
  const schemas = Object.entries(document.definitions ?? document.components?.schemas ?? {});
  const apiVersions = apiVersionsByPackage(schemas);
  const types = new Map(schemas.map(([key, schema]) => [key, readType(key, schema, apiVersions.get(packageOf(key)))]));
  return { types, resources: readResources(document.paths ?? {}, types) };
}

function packageOf(key: string): string {
  return key.slice(0, key.lastIndexOf("."));
}

/** Only kinds state their group, so every other type takes it from a kind in its package. */
function apiVersionsByPackage(schemas: [string, Schema][]): Map<string, string> {
  const apiVersions = new Map([["io.k8s.api.core.v1", "v1"]]);
  for (const [key, schema] of schemas) {
    const [kind] = schema["x-kubernetes-group-version-kind"] ?? [];
    if (kind && !key.startsWith("io.k8s.apimachinery.")) {
      apiVersions.set(packageOf(key), joinApiVersion(kind.group, kind.version));
    }
  }
  return apiVersions;
}

function readType(key: string, schema: Schema, apiVersion: string | undefined): TypeDefinition {
  const fields = Object.entries(schema.properties ?? {}).map(([name, property]): [string, Field] => [
    name,
    {
      name,
      type: readFieldType(property),
      description: property.description ?? "",
      required: schema.required?.includes(name) ?? false,
      enum: readEnum(property),
    },
  ]);
  return {
    key,
    name: key.slice(key.lastIndexOf(".") + 1),
    apiVersion,
    description: schema.description ?? "",
    fields: new Map(fields),
    alias: schema.properties || schema.type === "object" ? undefined : readFieldType(schema),
    isKind: "x-kubernetes-group-version-kind" in schema,
  };
}

function readFieldType(schema: Schema): FieldType {
  // OpenAPI 3 allows nothing beside a $ref, so Kubernetes wraps it in allOf to add a description.
  const ref = schema.$ref ?? schema.allOf?.[0]?.$ref;
  if (ref) return { shape: "ref", key: ref.slice(ref.lastIndexOf("/") + 1) };
  const { type, format, items, additionalProperties } = schema;
  if (type === "array") return { shape: "array", element: readFieldType(items ?? {}) };
  if (typeof additionalProperties === "object") return { shape: "map", element: readFieldType(additionalProperties) };
  if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
    return { shape: "primitive", type, format };
  }
  return { shape: "any" };
}

function readEnum(property: Schema): KnownValue[] | undefined {
  const element =
    property.items ?? (typeof property.additionalProperties === "object" ? property.additionalProperties : {});
  const values = property.enum ?? element.enum;
  if (!values) return undefined;
  const explained = property.description?.matchAll(/^ - `"(.*?)"` ?(.*)$/gm) ?? [];
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map(String).map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}

/** A collection or one of its items. Subresources and the watch paths do not match. */
const RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\})?$/;
const VERBS: Record<string, string> = { post: "create", put: "update" };

function readResources(paths: NonNullable<Document["paths"]>, types: Spec["types"]): Resource[] {
  const keys = new Map([...types.values()].map((type) => [`${type.apiVersion} ${type.name}`, type.key]));
  const resources = new Map<string, Resource>();
  for (const [path, operations] of Object.entries(paths)) {
    const [, namespaced, plural] = RESOURCE_PATH.exec(path) ?? [];
    if (!plural) continue;
    for (const operation of Object.values(operations)) {
      const { "x-kubernetes-group-version-kind": kind, "x-kubernetes-action": action } = operation;
      if (!kind || !action) continue;
      const apiVersion = joinApiVersion(kind.group, kind.version);
      const key = keys.get(`${apiVersion} ${kind.kind}`);
      if (!key) continue;
      const resource = resources.get(key) ?? { apiVersion, kind: kind.kind, plural, scope: "Cluster", verbs: [], key };
      const verb = VERBS[action] ?? action;
      if (!resource.verbs.includes(verb)) resource.verbs.push(verb);
      if (namespaced) resource.scope = "Namespaced";
      resources.set(key, resource);
    }
  }
  return [...resources.values()];
}
