import type { Spec } from "../../model/api.ts";
import { parseJson } from "../../syntax/json.ts";
import { Definitions } from "../schema/definitions.ts";
import { SchemaReader } from "../schema/reader.ts";
import { checkDocument, type Document } from "./document.ts";
import { completeApiVersions, declaredBy, resourcesWithoutPaths, withDefinitions } from "./kinds.ts";
import { readOperations, withSubresources } from "./operations.ts";
import { otherPaths, servedKinds, soleApiVersion } from "./paths.ts";

/** Reads Swagger 2.0 or OpenAPI 3 in JSON. The message of its UserError is a cause, to follow the file's name. */
export function parseSpec(text: string): Spec {
  return readOpenApi(checkDocument(parseJson(text)));
}

export function readOpenApi(document: Document): Spec {
  const reader = new SchemaReader({ definitions: new Definitions(document.schemas) });
  const types: Spec["types"] = new Map();
  document.schemas.forEach((schema, key) => {
    types.set(key, reader.readType(declaredBy(key, schema), schema));
  });
  const resources = withDefinitions(servedKinds(document), document, types);
  completeApiVersions(types);
  const { operations, parameters } = readOperations(document);
  const served = withSubresources(resources, operations);
  return {
    format: document.isOpenApi3 ? "openapi3" : "swagger",
    types,
    resources: served.length > 0 ? served : resourcesWithoutPaths(document),
    limitedTo: soleApiVersion(document),
    otherPaths: otherPaths(document, served.length > 0),
    operations,
    parameters,
  };
}
