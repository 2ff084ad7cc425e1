import { UserError } from "../../errors.ts";
import { isObject, isSameJson } from "../../syntax/json.ts";
import { checkSchema, type Schema } from "../schema/check.ts";

/** What Swagger 2.0 and OpenAPI 3 have in common. */
export interface Document {
  isOpenApi3: boolean;
  schemas: Map<string, Schema>;
  /** Empty in a document that only has models. */
  paths: Record<string, unknown>;
  /** The shared parameters that operations refer to with `$ref`. */
  parameters: Record<string, unknown>;
}

export function isOpenApi(json: unknown): json is Record<string, unknown> {
  // Unquoted in YAML, 2.0 and 3.0 are numbers.
  return isObject(json) && (/^3(?:\.|$)/.test(String(json.openapi)) || Number(json.swagger) === 2);
}

export function checkDocument(json: unknown): Document {
  if (!isObject(json)) throw notASpec("it is not a JSON object");
  if (json.kind === "Status") throw notASpec(`it is an API server's error, ${JSON.stringify(json.message)}`);
  if (!isOpenApi(json)) throw notASpec('it states neither "swagger": "2.0" nor "openapi": "3.x"');
  const isOpenApi3 = "openapi" in json;
  const found = isOpenApi3 ? isObject(json.components) && json.components.schemas : json.definitions;
  if (!isObject(found)) throw notASpec(`it has no "${isOpenApi3 ? "components.schemas" : "definitions"}"`);
  const schemas = new Map(Object.entries(found).map(([key, schema]) => [key, checkSchema(schema, key)]));
  const parameters = Object(isOpenApi3 ? Object(json.components).parameters : json.parameters);
  return { isOpenApi3, schemas, paths: isObject(json.paths) ? json.paths : {}, parameters };
}

function notASpec(cause: string): UserError {
  return new UserError(`it is not an OpenAPI spec: ${cause}`);
}

/** Joins an API that is published as several documents. Each document repeats the shared types. */
export function joinDocuments(documents: Document[]): Document {
  if (documents[0] && documents.length === 1) return documents[0];
  const schemas = new Map<string, Schema>();
  for (const [key, schema] of documents.flatMap((document) => [...document.schemas])) {
    if (schemas.has(key) && !isSameJson(schemas.get(key), schema)) {
      throw new UserError(`two of its documents define ${JSON.stringify(key)} differently`);
    }
    schemas.set(key, schema);
  }
  const paths = Object.assign({}, ...documents.map((document) => document.paths));
  const parameters = Object.assign({}, ...documents.map((document) => document.parameters));
  return { isOpenApi3: documents.every(({ isOpenApi3 }) => isOpenApi3), schemas, paths, parameters };
}
