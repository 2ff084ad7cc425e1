import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  joinApiVersion,
  splitApiVersion
} from "./chunk-4E7PJNLK.js";
import {
  isKubernetesKey,
  nameOf,
  packageOf,
  reachableFrom
} from "./chunk-5OHJYFGG.js";
import {
  groupBy
} from "./chunk-TM5PJ7WJ.js";
import {
  MAX_DEPTH,
  isObject,
  isSameJson,
  jsonText,
  parseJson,
  tooDeep
} from "./chunk-OLJJAPGL.js";
import {
  UserError,
  isMissingFile,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/readers/load.ts
import { existsSync } from "node:fs";

// src/readers/schema/check.ts
var isString = (value) => typeof value === "string";
var KEYWORDS = /* @__PURE__ */ new Map([
  ["$ref", isString],
  ["format", isString],
  ["description", isString],
  ["enum", Array.isArray],
  ["required", Array.isArray],
  ["allOf", checkSchemas],
  ["anyOf", checkSchemas],
  ["oneOf", checkSchemas],
  ["items", checkSchema],
  ["additionalProperties", (value, place) => typeof value === "boolean" || checkSchema(value, place)],
  ["properties", checkProperties],
  ["x-kubernetes-group-version-kind", (value) => Array.isArray(value) && value.every(isGroupVersionKind)],
  ["x-kubernetes-validations", (value) => Array.isArray(value) && value.every((entry) => isString(entry?.rule))]
]);
function checkSchema(schema, place) {
  if (!isObject(schema)) throw new UserError(`the schema of ${JSON.stringify(place)} is not an object`);
  for (const keyword in schema) {
    const isValid = KEYWORDS.get(keyword);
    if (!isValid) continue;
    if (schema[keyword] === null) delete schema[keyword];
    else if (!isValid(schema[keyword], place)) {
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
  return isObject(value) && isString(value.group) && isString(value.version) && isString(value.kind);
}

// src/readers/crd/manifest.ts
function crdsIn(document) {
  if (Array.isArray(document)) return document.flatMap(crdsIn);
  if (!isObject(document)) return [];
  const { kind, items, spec } = document;
  if (kind === "List") return crdsIn(items);
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) return items.filter(isObject).map(checkCrd);
  const isKustomizePatch = !isObject(spec) || !spec.group && !spec.names;
  return kind === "CustomResourceDefinition" && !isKustomizePatch ? [checkCrd(document)] : [];
}
function checkCrd({ metadata, spec }) {
  const label = isObject(metadata) && isName(metadata.name) ? `the CRD ${JSON.stringify(metadata.name)}` : "a CRD";
  const lacks = (what) => new UserError(`${label} has no valid "${what}"`);
  const { group, names, scope = "Namespaced", versions, version, validation, ...shared } = isObject(spec) ? spec : {};
  const { kind, plural, singular, listKind, ...otherNames } = isObject(names) ? names : {};
  if (!isName(group)) throw lacks("spec.group");
  if (!isName(kind)) throw lacks("spec.names.kind");
  if (!isName(plural)) throw lacks("spec.names.plural");
  if (scope !== "Namespaced" && scope !== "Cluster") throw lacks("spec.scope");
  const listed = versions ?? [{ name: version, served: true, storage: true }];
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every(isObject)) throw lacks("spec.versions");
  const allNames = { ...otherNames, singular: singular ?? kind.toLowerCase(), listKind: listKind ?? `${kind}List` };
  const checkVersion = (entry) => {
    const { name, served, storage, deprecated, deprecationWarning, schema = validation, ...own } = entry;
    if (!isName(name)) throw lacks("spec.versions.name");
    if (typeof served !== "boolean") throw lacks("spec.versions.served");
    const warning = typeof deprecationWarning === "string" ? deprecationWarning : void 0;
    return {
      name,
      served,
      storage: storage === true,
      deprecation: deprecated === true ? { warning } : void 0,
      schema: checkSchema(isObject(schema) && schema.openAPIV3Schema || ANY_OBJECT, `${kind} ${name}`),
      settings: { ...allNames, ...shared, ...own }
    };
  };
  return { name: `${plural}.${group}`, group, kind, plural, scope, versions: listed.map(checkVersion) };
}
var ANY_OBJECT = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
function isName(value) {
  return typeof value === "string" && /^[A-Za-z\d][\w.-]*$/.test(value);
}

// src/readers/schema/definitions.ts
function keyOf(ref) {
  const key = ref.slice(ref.lastIndexOf("/") + 1);
  return key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key;
}
var Definitions = class {
  constructor(schemas) {
    this.schemas = schemas;
  }
  schemas;
  merged = /* @__PURE__ */ new Map();
  underWay = /* @__PURE__ */ new Set();
  get(key) {
    const schema = this.schemas.get(key);
    return schema && this.merge(schema);
  }
  merge(schema) {
    const { allOf } = schema;
    if (!allOf) return schema;
    const known = this.merged.get(schema);
    if (known) return known;
    if (this.underWay.has(schema)) return {};
    if (this.underWay.size >= MAX_DEPTH) {
      throw new UserError(`its "allOf" nest deeper than the limit of ${MAX_DEPTH} levels`);
    }
    this.underWay.add(schema);
    const { allOf: _, ...own } = schema;
    const parts = [...allOf.map((part) => this.merge(part)), own];
    const isWrapper = parts.filter(({ $ref, properties, required }) => $ref ?? properties ?? required).length <= 1;
    const result = (isWrapper ? parts : parts.map((part) => this.inline(part))).reduce(combine, {});
    this.underWay.delete(schema);
    this.merged.set(schema, result);
    return result;
  }
  inline(part) {
    const seen = /* @__PURE__ */ new Set();
    let schema = part;
    for (let target = this.target(schema); target && !seen.has(target); target = this.target(schema)) {
      seen.add(target);
      const { $ref: _, ...own } = schema;
      const { "x-kubernetes-group-version-kind": __, ...shape } = target;
      schema = combine(shape, own);
    }
    const { $ref, ...known } = schema;
    return $ref ? combine(known, { allOf: [{ $ref }] }) : schema;
  }
  target({ $ref }) {
    return $ref === void 0 ? void 0 : this.get(keyOf($ref));
  }
};
function combine(first, second) {
  const both = { ...first, ...second };
  const left = [...first.allOf ?? [], ...second.allOf ?? []];
  for (const keyword in second) {
    if (!(keyword in first) || keyword === "description" || keyword === "allOf") continue;
    if (keyword === "properties") both.properties = combineProperties(first.properties, second.properties);
    else if (keyword === "required") both.required = [...new Set([first.required, second.required].flat())];
    else if (keyword === "items") both.items = { allOf: [first.items ?? {}, second.items ?? {}] };
    else if (!isSameJson(first[keyword], second[keyword])) left.push({ [keyword]: first[keyword] });
  }
  return left.length > 0 ? { ...both, allOf: [...new Set(left)] } : both;
}
function combineProperties(first = {}, second = {}) {
  const properties = new Map(Object.entries(first));
  for (const [name, schema] of Object.entries(second)) {
    const earlier = properties.get(name);
    properties.set(name, earlier && earlier !== schema ? { allOf: [earlier, schema] } : schema);
  }
  return Object.fromEntries(properties);
}

// src/readers/schema/reader.ts
var MAX_FIELDS = 1e6;
var SchemaReader = class {
  /** CRDs have no definitions, and their `allOf` only validates. Their descriptions need tidying instead. */
  constructor(options) {
    this.options = options;
  }
  options;
  fieldCount = 0;
  objectsUnderWay = /* @__PURE__ */ new Set();
  readType(written) {
    const schema = this.merge(written);
    const { type, description, nested, enum: values, constraints } = this.readField("", schema, false);
    const alias = type.shape === "any" && type.isObject ? void 0 : type;
    return { description, fields: nested ?? /* @__PURE__ */ new Map(), alias, enum: values, constraints };
  }
  readField(name, written, required) {
    if (++this.fieldCount > MAX_FIELDS) {
      throw new UserError(`it has more than the limit of ${MAX_FIELDS.toLocaleString("en")} fields`);
    }
    const schema = this.merge(written);
    const text = schema.description ?? "";
    const description = this.options.tidy?.(text) ?? text;
    const type = this.typeOf(schema);
    const levels = type.shape === "primitive" ? [schema] : this.levelsOf(schema);
    return {
      name,
      type,
      description,
      required,
      enum: readEnum(levels.find(hasEnum)?.enum, description),
      nested: this.readFields(this.innermost(schema)),
      constraints: constraintsOf(levels)
    };
  }
  readFields({ properties, required }) {
    if (!properties || this.objectsUnderWay.has(properties)) return void 0;
    if (this.objectsUnderWay.size >= MAX_DEPTH) throw tooDeep();
    this.objectsUnderWay.add(properties);
    const requiredNames = required && new Set(required);
    const fields = /* @__PURE__ */ new Map();
    for (const name in properties) {
      fields.set(name, this.readField(name, properties[name] ?? {}, requiredNames?.has(name) ?? false));
    }
    this.objectsUnderWay.delete(properties);
    return fields;
  }
  typeOf(schema, depth = 0) {
    if (schema.$ref) return { shape: "ref", key: keyOf(schema.$ref) };
    if (depth > MAX_DEPTH) throw tooDeep();
    const type = plainTypeOf(schema);
    const element = this.elementOf(schema);
    if (element) return { shape: type === "array" ? "array" : "map", element: this.typeOf(element, depth + 1) };
    if (schema["x-kubernetes-int-or-string"]) return { shape: "primitive", type: "string", format: "int-or-string" };
    if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
      return { shape: "primitive", type, format: schema.format };
    }
    return type === "object" || schema.properties ? { shape: "any", isObject: true } : { shape: "any" };
  }
  /** The schema, that of its items or map values, and so on. A reference to an alias is followed. */
  levelsOf(outermost) {
    const levels = [];
    const followed = [];
    let schema = outermost;
    while (schema) {
      const alias = this.aliasBehind(schema);
      if (alias && !followed.includes(alias)) {
        followed.push(alias);
        schema = { ...alias, ...schema, $ref: alias.$ref };
      } else {
        levels.push(schema);
        schema = this.elementOf(schema);
      }
      if (levels.length + followed.length > MAX_DEPTH) throw tooDeep();
    }
    return levels;
  }
  aliasBehind({ $ref }) {
    const target = $ref === void 0 ? void 0 : this.options.definitions?.get(keyOf($ref));
    return !target || target.properties || target.type === "object" && !isMap(target) ? void 0 : target;
  }
  innermost(schema) {
    const element = this.elementOf(schema);
    return element ? this.innermost(element) : schema;
  }
  elementOf(schema) {
    if (plainTypeOf(schema) === "array") return this.merge(schema.items ?? {});
    return isMap(schema) ? this.merge(schema.additionalProperties) : void 0;
  }
  merge(schema) {
    return this.options.definitions?.merge(schema) ?? schema;
  }
};
var hasEnum = (schema) => schema.enum !== void 0;
function isMap(schema) {
  return typeof schema.additionalProperties === "object" && !schema.properties;
}
function plainTypeOf({ type, oneOf, anyOf, items }) {
  if (Array.isArray(type)) return type.find((choice) => choice !== "null");
  return type ?? (isStringOrNumber(oneOf ?? anyOf) ? "string" : items && "array");
}
function isStringOrNumber(choices) {
  if (choices?.length !== 2 || choices.some((choice) => Object.keys(choice).length > 1)) return false;
  const types = choices.map(({ type }) => type);
  return types.includes("string") && (types.includes("integer") || types.includes("number"));
}
var NO_CONSTRAINTS = /* @__PURE__ */ new Set([
  ...["$ref", "format", "description", "enum", "items", "properties", "x-kubernetes-int-or-string"],
  ...["x-kubernetes-group-version-kind", "x-fabric8-info", "title", "example", "examples", "externalDocs", "__proto__"]
]);
function constraintsOf(levels) {
  return levels.some(keywordsOf) ? levels.map((level) => keywordsOf(level) ?? {}) : void 0;
}
function keywordsOf(schema) {
  let keywords;
  for (const keyword in schema) {
    if (NO_CONSTRAINTS.has(keyword) || isPartOfShape(schema, keyword)) continue;
    keywords ??= {};
    keywords[keyword] = schema[keyword];
  }
  return keywords;
}
function isPartOfShape(schema, keyword) {
  switch (keyword) {
    case "type":
      return !Array.isArray(schema.type);
    case "required":
      return schema.required?.every((name) => Object.hasOwn(schema.properties ?? {}, String(name))) ?? true;
    case "additionalProperties":
      return isMap(schema);
    case "anyOf":
    case "oneOf":
      return isStringOrNumber(schema[keyword]);
    default:
      return false;
  }
}
function readEnum(values, description) {
  if (!values) return void 0;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map((value) => typeof value === "string" ? value : jsonText(value)).map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}

// src/readers/crd/spec.ts
var VERBS = ["get", "list", "create", "update", "patch", "delete", "deletecollection"];
function readCrds(crds) {
  const reader = new SchemaReader({ tidy: unwrap });
  const types = /* @__PURE__ */ new Map();
  const resources = [];
  const unserved = [];
  for (const crd of crds) {
    for (const version of crd.versions) {
      const resource = resourceOf(crd, version);
      const { key, kind: name, apiVersion } = resource;
      if (version.served) {
        resources.push(resource);
        types.set(key, { key, name, apiVersion, isKind: true, ...reader.readType(withImplicitFields(version.schema)) });
      } else {
        unserved.push({ ...resource, settings: { ...resource.settings, schema: version.schema } });
      }
    }
  }
  return { format: "crds", types, resources, unserved };
}
function resourceOf({ group, kind, plural, scope, versions }, version) {
  const stored = versions.find(({ storage }) => storage);
  return {
    apiVersion: joinApiVersion(group, version.name),
    kind,
    plural,
    scope,
    verbs: VERBS,
    subresources: Object.keys(Object(version.settings.subresources)).sort(),
    // The key that an API server gives it in its own spec.
    key: [...group.split(".").reverse(), version.name, kind].join("."),
    storage: stored && joinApiVersion(group, stored.name),
    deprecation: version.deprecation,
    settings: version.settings
  };
}
function withImplicitFields(schema) {
  const text = { type: "string" };
  const written = schema.properties?.metadata;
  const metadata = { ...written, properties: { name: text, generateName: text, ...written?.properties } };
  return { ...schema, properties: { apiVersion: text, kind: text, ...schema.properties, metadata } };
}
function unwrap(description) {
  return description.replace(/\n(?<=\S\n)(?![\s*-]|\d+\. |Deprecated:|$)/g, " ");
}

// src/readers/files.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
var MAX_SPEC_MEBIBYTES = 128;
function filesAt(location) {
  if (!statSync(location).isDirectory()) return [location];
  return readdirSync(location, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
    const inside = path.join(location, entry.name);
    if (entry.isDirectory()) return filesAt(inside);
    return /\.(?:json|ya?ml)$/i.test(entry.name) ? inside : [];
  }).sort();
}
function checkSize(files) {
  const sizes = files.map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
}
function readText(file) {
  return new TextDecoder().decode(readFileSync(file));
}
function reading(label, read) {
  try {
    return read();
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}

// src/readers/openapi/document.ts
function isOpenApi(json) {
  return isObject(json) && (/^3(?:\.|$)/.test(String(json.openapi)) || Number(json.swagger) === 2);
}
function checkDocument(json) {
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
function notASpec(cause) {
  return new UserError(`it is not an OpenAPI spec: ${cause}`);
}
function joinDocuments(documents) {
  const schemas = /* @__PURE__ */ new Map();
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

// src/readers/openapi/kinds.ts
var SHARED = "io.k8s.apimachinery.";
var VERSION = /^v\d+(?:(?:alpha|beta)\d*)?$/;
function declaredBy(key, schema) {
  const kinds = schema["x-kubernetes-group-version-kind"];
  const [kind] = kinds?.length === 1 && !key.startsWith(SHARED) ? kinds : [];
  if (kind) return { name: kind.kind, apiVersion: joinApiVersion(kind.group, kind.version), isKind: true };
  const info = infoOf(schema);
  const isKind = kinds !== void 0 || info?.role === "object" || info?.role === "list";
  return { name: nameOf(key), apiVersion: info?.apiVersion, isKind };
}
function infoOf({ "x-fabric8-info": info }) {
  if (!isObject(info) || !info.Group || !VERSION.test(String(info.Version))) return void 0;
  return { apiVersion: `${info.Group}/${info.Version}`, role: info.Type, scope: info.Scope };
}
function resourcesWithoutPaths({ schemas }) {
  return [...schemas].flatMap(([key, schema]) => {
    const info = infoOf(schema);
    if (info?.role !== "object" || isKubernetesKey(key)) return [];
    const scope = info.scope === "Cluster" ? "Cluster" : "Namespaced";
    return { apiVersion: info.apiVersion, kind: nameOf(key), plural: "", scope, verbs: [], key };
  });
}
function keysByKind({ schemas }, types) {
  const keys = /* @__PURE__ */ new Map();
  for (const type of types.values()) keys.set(`${type.apiVersion} ${type.name}`, type.key);
  for (const [key, schema] of schemas) {
    for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? []) {
      keys.set(`${joinApiVersion(group, version)} ${kind}`, key);
    }
  }
  return keys;
}
function completeApiVersions(types) {
  const declared = [...types.values()].filter(({ apiVersion }) => apiVersion !== void 0);
  const groups = groupsByPackage(declared);
  const strays = [];
  for (const type of types.values()) {
    if (type.apiVersion !== void 0) continue;
    const group = groups.get(packageOf(packageOf(type.key)));
    const version = versionIn(type.key);
    if (group !== void 0 && version) type.apiVersion = joinApiVersion(group, version);
    else if (!isKubernetesKey(type.key)) strays.push(type);
  }
  if (strays.length === 0) return;
  const users = groupBy(declared, ({ apiVersion = "" }) => apiVersion).map((kinds) => ({
    apiVersion: kinds[0].apiVersion ?? "",
    uses: reachableFrom(
      { types },
      kinds.map(({ key }) => key)
    )
  }));
  for (const type of strays) {
    const candidates = users.filter(({ uses }) => uses.has(type.key)).map(({ apiVersion }) => apiVersion);
    type.apiVersion = ownerAmong(candidates, versionIn(type.key));
  }
}
function groupsByPackage(declared) {
  const groups = /* @__PURE__ */ new Map([["io.k8s.api.core", ""]]);
  for (const types of groupBy(declared, ({ key }) => packageOf(packageOf(key)))) {
    const name = packageOf(packageOf(types[0].key));
    const [group = "", ...others] = new Set(types.map(({ apiVersion = "" }) => splitApiVersion(apiVersion).group));
    if (name && others.length === 0) groups.set(name, group);
  }
  return groups;
}
function versionIn(key) {
  return VERSION.exec(nameOf(packageOf(key)))?.[0];
}
function ownerAmong(apiVersions, version) {
  const fitting = apiVersions.filter((apiVersion) => !version || splitApiVersion(apiVersion).version === version);
  return fitting.length === 1 ? fitting[0] : fitting.find((apiVersion) => apiVersion === "v1");
}

// src/readers/openapi/operations.ts
var API_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/(?:watch\/)?(?:namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\}(\/[^/]+)?)?/;
var VERBS2 = /* @__PURE__ */ new Map([
  ["post", "create"],
  ["put", "update"],
  ["watchlist", "watch"]
]);
function verbOf(action) {
  return VERBS2.get(action) ?? action;
}
function readOperations({
  paths,
  parameters: shared
}) {
  const query = new QueryParameters(shared);
  const operations = /* @__PURE__ */ new Map();
  for (const path2 in paths) {
    const [methods, match] = [paths[path2], API_PATH.exec(path2)];
    if (!match || !isObject(methods)) continue;
    const apiVersion = match[1] ?? match[2] ?? "";
    const resource = match[3] + (match[4] ?? "");
    const ofEveryMethod = query.namesIn(methods.parameters, []);
    for (const method in methods) {
      const operation = methods[method];
      if (!isObject(operation) || typeof operation["x-kubernetes-action"] !== "string") continue;
      const verb = verbOf(operation["x-kubernetes-action"]);
      const parameters = query.namesIn(operation.parameters, ofEveryMethod);
      operations.set(`${method} ${path2}`, { apiVersion, resource, verb, parameters });
    }
  }
  return { operations, parameters: query.descriptions };
}
function withSubresources(resources, operations) {
  const found = /* @__PURE__ */ new Map();
  for (const { apiVersion, resource } of operations.values()) {
    const slash = resource.indexOf("/");
    if (slash < 0) continue;
    const parent = `${apiVersion} ${resource.slice(0, slash)}`;
    found.set(parent, (found.get(parent) ?? /* @__PURE__ */ new Set()).add(resource.slice(slash + 1)));
  }
  return resources.map((resource) => ({
    ...resource,
    subresources: [...found.get(`${resource.apiVersion} ${resource.plural}`) ?? []].sort()
  }));
}
var QueryParameters = class {
  constructor(shared) {
    this.shared = shared;
  }
  shared;
  descriptions = /* @__PURE__ */ new Map();
  referenced = /* @__PURE__ */ new Map();
  namesIn(list, inherited) {
    if (!Array.isArray(list)) return inherited;
    const names = inherited.slice();
    for (let index = 0; index < list.length; index++) {
      const name = this.referenced.get(list[index]?.$ref) ?? this.read(list[index]);
      if (name) names.push(name);
    }
    return names;
  }
  /** Its name, or nothing for a parameter that is no part of the query. */
  read(parameter) {
    if (!isObject(parameter)) return "";
    const { $ref } = parameter;
    const target = typeof $ref === "string" ? this.shared[$ref.slice($ref.lastIndexOf("/") + 1)] : parameter;
    const { in: place, name, description } = Object(target);
    const found = place === "query" && typeof name === "string" ? name : "";
    if (found) this.descriptions.set(found, typeof description === "string" ? description : "");
    if (typeof $ref === "string") this.referenced.set($ref, found);
    return found;
  }
};

// src/readers/openapi/paths.ts
var RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\})?$/;
var DISCOVERY_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/$/;
var API_PATH2 = /^\/(?:apis?\/(?:[^/]+\/)?$|apis\/[^/]+\/v\d[^/]*\/|api\/v1\/)/;
function readResources(document, types) {
  const { paths } = document;
  const keys = keysByKind(document, types);
  const resources = /* @__PURE__ */ new Map();
  for (const path2 in paths) {
    const operations = paths[path2];
    const { 1: namespaced, 2: plural } = RESOURCE_PATH.exec(path2) ?? [];
    if (!plural || !isObject(operations)) continue;
    for (const operation of Object.values(operations).filter(isObject)) {
      const { "x-kubernetes-group-version-kind": kind, "x-kubernetes-action": action } = operation;
      if (!isGroupVersionKind(kind) || typeof action !== "string") continue;
      const apiVersion = joinApiVersion(kind.group, kind.version);
      const key = keys.get(`${apiVersion} ${kind.kind}`);
      if (!key) continue;
      const resource = resources.get(key) ?? { apiVersion, kind: kind.kind, plural, scope: "Cluster", verbs: [], key };
      const verb = verbOf(action);
      if (!resource.verbs.includes(verb)) resource.verbs.push(verb);
      if (namespaced) resource.scope = "Namespaced";
      resources.set(key, resource);
    }
  }
  return [...resources.values()];
}
function soleApiVersion({ isOpenApi3, paths }) {
  if (!isOpenApi3) return void 0;
  const [only, ...others] = Object.keys(paths).filter((path2) => DISCOVERY_PATH.test(path2));
  if (!only || others.length > 0 || !Object.keys(paths).every((path2) => path2.startsWith(only))) return void 0;
  return only.replace(DISCOVERY_PATH, "$1$2");
}
function otherPaths({ paths }, hasResources) {
  return Object.fromEntries(
    Object.keys(paths).flatMap((path2) => hasResources && API_PATH2.test(path2) ? [] : [[path2, paths[path2]]])
  );
}

// src/readers/openapi/spec.ts
function parseSpec(text) {
  return readOpenApi(checkDocument(parseJson(text)));
}
function readOpenApi(document) {
  const reader = new SchemaReader({ definitions: new Definitions(document.schemas) });
  const types = /* @__PURE__ */ new Map();
  for (const [key, schema] of document.schemas) {
    types.set(key, { key, ...declaredBy(key, schema), ...reader.readType(schema) });
  }
  completeApiVersions(types);
  const { operations, parameters } = readOperations(document);
  const served = withSubresources(readResources(document, types), operations);
  return {
    format: document.isOpenApi3 ? "openapi3" : "swagger",
    types,
    resources: served.length > 0 ? served : resourcesWithoutPaths(document),
    limitedTo: soleApiVersion(document),
    otherPaths: otherPaths(document, served.length > 0),
    operations,
    parameters
  };
}

// src/readers/load.ts
async function loadModel({ version, specFile, sourceFolder }) {
  const spec = await loadSpec([specFile].flat());
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./source-7D62PBSQ.js");
  try {
    return { version, spec, source: readSource(sourceFolder) };
  } catch (error) {
    if (error instanceof UserError) return { version, spec, sourceProblem: error.message };
    throw error;
  }
}
function readSpec(file, label = file) {
  return reading(label, () => {
    checkSize([file]);
    return parseSpec(readText(file));
  });
}
async function loadSpec(locations) {
  const label = locations.join(", ");
  const files = locations.flatMap((location) => reading(location, () => filesAt(location)));
  reading(label, () => checkSize(files));
  const contents = [];
  for (const file of files) {
    const text = reading(file, () => readText(file));
    const parse = await parserFor(file, text);
    const isAlone = locations.length === 1 && file === locations[0];
    contents.push({ file, ...reading(file, () => withHelmAdvice(text, () => sortOut(parse(text), isAlone))) });
  }
  return reading(label, () => specOf(contents));
}
async function parserFor(file, text) {
  const isJson = /^\s*(?:\{(?!\{)|\[)/.test(text) && !/\.ya?ml$/i.test(file);
  return isJson ? (json) => [parseJson(json)] : (await import("./yaml-76KHHAIZ.js")).parseYaml;
}
function sortOut(parsed, isAlone) {
  if (isAlone && parsed.every((value) => value === null || value === void 0)) throw new UserError("it is empty");
  const crds = crdsIn(parsed);
  const documents = parsed.filter(isOpenApi).filter((value) => isAlone || hasModels(value));
  const [{ kind, message } = {}] = parsed.map(Object);
  if (kind === "Status") throw new UserError(`it is an API server's error, ${JSON.stringify(message)}`);
  return { crds, documents: documents.map(checkDocument) };
}
function hasModels({ definitions, components }) {
  return Boolean(definitions ?? Object(components).schemas);
}
function withHelmAdvice(text, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError) || !/^[ \t]*(?:- |[\w./-]+: +)?\{\{/m.test(text)) throw error;
    throw new UserError("it is a Helm template, not YAML. Render it first, with `helm template`", { cause: error });
  }
}
function specOf(contents) {
  const crds = distinctCrds(contents);
  const documents = contents.flatMap((content) => content.documents);
  if (crds.length > 0 && documents.length > 0) throw new UserError("it has both CRDs and OpenAPI. Give one of them");
  if (crds.length > 0) return readCrds(crds);
  if (documents.length > 0) return readOpenApi(joinDocuments(documents));
  throw new UserError('it holds no CustomResourceDefinition, and states neither "swagger": "2.0" nor "openapi": "3.x"');
}
function distinctCrds(contents) {
  const found = /* @__PURE__ */ new Map();
  for (const { file, crds } of contents) {
    for (const crd of crds) {
      const first = found.get(crd.name) ?? { file, crd };
      if (!isSameJson(first.crd, crd)) {
        throw new UserError(`"${first.file}" and "${file}" define ${crd.name} differently. Give one of them`);
      }
      found.set(crd.name, first);
    }
  }
  return [...found.values()].map(({ crd }) => crd);
}

export {
  loadModel,
  readSpec
};
