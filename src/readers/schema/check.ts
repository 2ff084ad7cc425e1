import { UserError } from "../../errors.ts";
import { isObject } from "../../syntax/json.ts";

export interface GroupVersionKind {
  group: string;
  version: string;
  kind: string;
}

/** The JSON Schema that OpenAPI and CRDs share. */
export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  type?: unknown;
  format?: string;
  description?: string;
  enum?: unknown[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  properties?: Record<string, Schema>;
  required?: unknown[];
  "x-kubernetes-group-version-kind"?: GroupVersionKind[];
  [keyword: string]: unknown;
}

const isString = (value: unknown) => typeof value === "string";

const KEYWORDS = new Map<string, (value: unknown, place: string) => unknown>([
  ["$ref", isString],
  ["format", isString],
  ["description", isString],
  ["enum", Array.isArray],
  ["required", Array.isArray],
  ["allOf", checkSchemas],
  ["anyOf", checkSchemas],
  ["oneOf", checkSchemas],
  ["not", checkSchema],
  ["items", checkSchema],
  ["additionalProperties", (value, place) => typeof value === "boolean" || checkSchema(value, place)],
  ["properties", checkProperties],
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)],
  ["x-kubernetes-validations", (value) => Array.isArray(value) && value.every((entry) => isString(entry?.rule))],
]);

/** Checked by hand, since loading a validator would take as long as the whole comparison. */
export function checkSchema(schema: unknown, place: string): Schema {
  if (!isObject(schema)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema) {
    // YAML reads a bare `properties:` as null, which an API server takes for absent.
    if (schema[keyword] === null) delete schema[keyword];
    else if (KEYWORDS.get(keyword)?.(schema[keyword], place) === false) {
      throw new UserError(`the schema of ${JSON.stringify(place)} has a malformed "${keyword}"`);
    }
  }
  return schema;
}

function checkSchemas(schemas: unknown, place: string): boolean {
  return Array.isArray(schemas) && schemas.every((schema) => checkSchema(schema, place));
}

function checkProperties(properties: unknown, place: string): boolean {
  return (
    isObject(properties) && Object.keys(properties).every((name) => checkSchema(properties[name], `${place}.${name}`))
  );
}

export function isGroupVersionKind(value: unknown): value is GroupVersionKind {
  return isObject(value) && isString(value.group) && isString(value.version) && isString(value.kind);
}
