import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  isObject,
  parseJson
} from "./chunk-CIF5P35V.js";
import {
  nameOf,
  packageOf
} from "./chunk-ABV2QNVG.js";
import {
  joinApiVersion
} from "./chunk-YPQZEVLT.js";
import {
  UserError,
  isMissingFile,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/readers/load.ts
import { existsSync, readFileSync, statSync } from "node:fs";

// src/readers/openapi/document.ts
function checkDocument(json) {
  if (!isObject(json)) throw notASpec("it is not a JSON object");
  if (json.kind === "Status") throw notASpec(`it is an API server's error, ${JSON.stringify(json.message)}`);
  const isOpenApi3 = String(json.openapi).startsWith("3.");
  if (!isOpenApi3 && json.swagger !== "2.0") throw notASpec('it states neither "swagger": "2.0" nor "openapi": "3.x"');
  const found = isOpenApi3 ? isObject(json.components) && json.components.schemas : json.definitions;
  if (!isObject(found)) throw notASpec(`it has no "${isOpenApi3 ? "components.schemas" : "definitions"}"`);
  const schemas = Object.entries(found).map(([key, schema]) => [key, checkSchema(schema, key)]);
  if (!schemas.some(([key, schema]) => key.startsWith("io.k8s.") || schema["x-kubernetes-group-version-kind"])) {
    throw notASpec("it defines no Kubernetes type");
  }
  if (!isObject(json.paths)) throw notASpec('it has no "paths"');
  return { isOpenApi3, schemas, paths: json.paths };
}
function notASpec(cause) {
  return new UserError(`it is not a Kubernetes OpenAPI spec: ${cause}`);
}
var isString = (value) => typeof value === "string";
var KEYWORDS = /* @__PURE__ */ new Map([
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
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)]
]);
function checkSchema(schema, place) {
  if (!isObject(schema)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema) {
    const isValid = KEYWORDS.get(keyword);
    if (isValid && !isValid(schema[keyword], place)) {
      throw new UserError(`the schema of ${JSON.stringify(place)} has a malformed "${keyword}"`);
    }
  }
  return schema;
}
function checkSchemas(schemas, place) {
  return Array.isArray(schemas) && schemas.every((schema) => checkSchema(schema, place));
}
function checkProperties(properties, place) {
  return isObject(properties) && Object.keys(properties).every((name) => checkSchema(properties[name], `${place}.${name}`));
}
function isGroupVersionKind(value) {
  return isObject(value) && [value.group, value.version, value.kind].every(isString);
}

// src/readers/openapi/paths.ts
var RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\})?$/;
var DISCOVERY_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/$/;
var VERBS = /* @__PURE__ */ new Map([
  ["post", "create"],
  ["put", "update"]
]);
function readResources({ paths }, types) {
  const keys = new Map([...types.values()].map((type) => [`${type.apiVersion} ${type.name}`, type.key]));
  const resources = /* @__PURE__ */ new Map();
  for (const [path, operations] of Object.entries(paths)) {
    const [, namespaced, plural] = RESOURCE_PATH.exec(path) ?? [];
    if (!plural || !isObject(operations)) continue;
    for (const operation of Object.values(operations).filter(isObject)) {
      const { "x-kubernetes-group-version-kind": kind, "x-kubernetes-action": action } = operation;
      if (!isGroupVersionKind(kind) || typeof action !== "string") continue;
      const apiVersion = joinApiVersion(kind.group, kind.version);
      const key = keys.get(`${apiVersion} ${kind.kind}`);
      if (!key) continue;
      const resource = resources.get(key) ?? { apiVersion, kind: kind.kind, plural, scope: "Cluster", verbs: [], key };
      const verb = VERBS.get(action) ?? action;
      if (!resource.verbs.includes(verb)) resource.verbs.push(verb);
      if (namespaced) resource.scope = "Namespaced";
      resources.set(key, resource);
    }
  }
  return [...resources.values()];
}
function soleApiVersion({ isOpenApi3, paths }) {
  if (!isOpenApi3) return void 0;
  const [only, ...others] = Object.keys(paths).filter((path) => DISCOVERY_PATH.test(path));
  if (!only || others.length > 0 || !Object.keys(paths).every((path) => path.startsWith(only))) return void 0;
  return only.replace(DISCOVERY_PATH, "$1$2");
}

// src/readers/openapi/spec.ts
function parseSpec(text) {
  const document = checkDocument(parseJson(text));
  const groups = groupsByPackage(document);
  const types = new Map(
    document.schemas.map(([key, schema]) => [key, readType(key, schema, apiVersionOf(key, groups))])
  );
  return { types, resources: readResources(document, types), limitedTo: soleApiVersion(document) };
}
function groupsByPackage({ schemas }) {
  const groups = /* @__PURE__ */ new Map([["io.k8s.api.core", ""]]);
  for (const [key, schema] of schemas) {
    const [kind] = schema["x-kubernetes-group-version-kind"] ?? [];
    if (kind && !key.startsWith("io.k8s.apimachinery.")) groups.set(packageOf(packageOf(key)), kind.group);
  }
  return groups;
}
function apiVersionOf(key, groups) {
  const versioned = packageOf(key);
  const group = groups.get(packageOf(versioned));
  return group === void 0 ? void 0 : joinApiVersion(group, nameOf(versioned));
}
function readType(key, schema, apiVersion) {
  return {
    key,
    name: nameOf(key),
    apiVersion,
    description: schema.description ?? "",
    fields: readFields(schema),
    alias: schema.properties || schema.type === "object" ? void 0 : readFieldType(schema),
    isKind: "x-kubernetes-group-version-kind" in schema
  };
}
function readFields({ properties = {}, required }) {
  const requiredNames = new Set(required);
  const fields = /* @__PURE__ */ new Map();
  for (const [name, property] of Object.entries(properties)) {
    const element = innermost(property);
    const description = property.description ?? "";
    fields.set(name, {
      name,
      type: readFieldType(property),
      description,
      required: requiredNames.has(name),
      enum: readEnum(property.enum ?? element.enum, description),
      nested: element.properties && readFields(element)
    });
  }
  return fields;
}
function innermost(schema) {
  const element = schema.items ?? schema.additionalProperties;
  return typeof element === "object" ? innermost(element) : schema;
}
function readFieldType(schema) {
  const ref = schema.$ref ?? schema.allOf?.[0]?.$ref;
  if (ref) return { shape: "ref", key: ref.slice(ref.lastIndexOf("/") + 1) };
  const { format, items, additionalProperties, oneOf } = schema;
  const type = schema.type ?? oneOf?.find((choice) => choice.type === "string")?.type;
  if (type === "array") return { shape: "array", element: readFieldType(items ?? {}) };
  if (typeof additionalProperties === "object") return { shape: "map", element: readFieldType(additionalProperties) };
  if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
    return { shape: "primitive", type, format };
  }
  return { shape: "any" };
}
function readEnum(values, description) {
  if (!values) return void 0;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map((value) => typeof value === "string" ? value : JSON.stringify(value)).map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}

// src/readers/load.ts
var MAX_SPEC_MEBIBYTES = 128;
async function loadModel({ version, specFile, sourceFolder }) {
  const spec = readSpec(specFile);
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./source-ZDPQCOQY.js");
  try {
    return { version, spec, source: readSource(sourceFolder) };
  } catch (error) {
    if (error instanceof UserError) return { version, spec, sourceProblem: error.message };
    throw error;
  }
}
function readSpec(file, label = file) {
  try {
    return parseSpec(readWithinLimit(file));
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}
function readWithinLimit(file) {
  if (statSync(file).size > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
  return new TextDecoder().decode(readFileSync(file));
}

export {
  loadModel,
  readSpec
};
