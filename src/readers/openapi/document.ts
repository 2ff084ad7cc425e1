import { UserError } from "../../errors.ts";
import { isObject } from "../../syntax/json.ts";

export interface GroupVersionKind {
  group: string;
  version: string;
  kind: string;
}

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  oneOf?: Schema[];
  type?: unknown;
  format?: string;
  description?: string;
  enum?: unknown[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  properties?: Record<string, Schema>;
  required?: unknown[];
  "x-kubernetes-group-version-kind"?: GroupVersionKind[];
}

/** What Swagger 2.0 and OpenAPI 3 have in common. */
export interface Document {
  isOpenApi3: boolean;
  schemas: [key: string, schema: Schema][];
  paths: Record<string, unknown>;
}

/** Checked by hand, since loading a validator would take as long as the whole comparison. */
export function checkDocument(json: unknown): Document {
  if (!isObject(json)) throw notASpec("it is not a JSON object");
  if (json.kind === "Status") throw notASpec(`it is an API server's error, ${JSON.stringify(json.message)}`);
  const isOpenApi3 = String(json.openapi).startsWith("3.");
  if (!isOpenApi3 && json.swagger !== "2.0") throw notASpec('it states neither "swagger": "2.0" nor "openapi": "3.x"');

  const found = isOpenApi3 ? isObject(json.components) && json.components.schemas : json.definitions;
  if (!isObject(found)) throw notASpec(`it has no "${isOpenApi3 ? "components.schemas" : "definitions"}"`);
  const schemas = Object.entries(found).map(([key, schema]): [string, Schema] => [key, checkSchema(schema, key)]);
  if (!schemas.some(([key, schema]) => key.startsWith("io.k8s.") || schema["x-kubernetes-group-version-kind"])) {
    throw notASpec("it defines no Kubernetes type");
  }
  if (!isObject(json.paths)) throw notASpec('it has no "paths"');
  return { isOpenApi3, schemas, paths: json.paths };
}

function notASpec(cause: string): UserError {
  return new UserError(`it is not a Kubernetes OpenAPI spec: ${cause}`);
}

const isString = (value: unknown) => typeof value === "string";

const KEYWORDS = new Map<string, (value: unknown, place: string) => unknown>([
  ["$ref", isString],
  ["format", isString],
  ["description", isString],
  ["enum", Array.isArray],
  ["required", Array.isArray],
  ["allOf", checkSchemas],
  ["oneOf", checkSchemas],
  ["items", checkSchema],
  ["additionalProperties", (value, place) => typeof value === "boolean" || checkSchema(value, place)],
  ["properties", checkProperties],
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)],
]);

function checkSchema(schema: unknown, place: string): Schema {
  if (!isObject(schema)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema) {
    const isValid = KEYWORDS.get(keyword);
    if (isValid && !isValid(schema[keyword], place)) {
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
  return isObject(value) && [value.group, value.version, value.kind].every(isString);
}
