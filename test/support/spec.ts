/**
 * A small Swagger 2.0 document in the shape Kubernetes publishes.
 *
 *   swagger({
 *     "apps/v1 Deployment": { scope: "Namespaced", fields: { spec: "DeploymentSpec" } },
 *     "apps/v1 DeploymentSpec": { fields: { replicas: "integer", args: "string[]" }, required: ["replicas"] },
 *   })
 *
 * A type with a `scope` is a resource. A field is a primitive, a type of the same apiVersion, "apiVersion Type",
 * any of those followed by [], or a schema written out.
 */
export function swagger(types) {
  const document = {
    swagger: "2.0",
    info: { title: "Kubernetes", version: "unversioned" },
    paths: {},
    definitions: {
      [`${META}.ListMeta`]: { type: "object", properties: { resourceVersion: { type: "string" } } },
      [`${META}.ObjectMeta`]: { type: "object", properties: { name: { type: "string" } } },
    },
  };
  for (const [id, type] of Object.entries(types)) {
    const [apiVersion, name] = id.split(" ");
    const fields = Object.entries(type.fields ?? {}).map(([field, schema]) => [field, fieldSchema(schema, apiVersion)]);
    document.definitions[definitionKey(id)] = {
      description: type.description ?? `${name} is a sample type.`,
      type: "object",
      properties: Object.fromEntries(fields),
      required: type.required,
    };
    if (type.scope) addResource(document, apiVersion, name, type);
  }
  return document;
}

const META = "io.k8s.apimachinery.pkg.apis.meta.v1";
const ALL_VERBS = ["get", "list", "create", "update", "patch", "delete"];

export function definitionKey(id) {
  const [apiVersion, name] = id.split(" ");
  const { group, version } = split(apiVersion);
  return `io.k8s.api.${group.split(".")[0] || "core"}.${version}.${name}`;
}

function split(apiVersion) {
  const [version, group = ""] = apiVersion.split("/").reverse();
  return { group, version };
}

function fieldSchema(schema, apiVersion) {
  if (typeof schema !== "string") return schema;
  if (schema.endsWith("[]")) return { type: "array", items: fieldSchema(schema.slice(0, -2), apiVersion) };
  if (schema === "integer") return { type: "integer", format: "int32" };
  if (["string", "boolean", "number"].includes(schema)) return { type: schema };
  return { $ref: `#/definitions/${definitionKey(schema.includes(" ") ? schema : `${apiVersion} ${schema}`)}` };
}

function addResource(document, apiVersion, kind, { scope, verbs = ALL_VERBS, plural = `${kind.toLowerCase()}s` }) {
  const key = definitionKey(`${apiVersion} ${kind}`);
  const declareKind = (name, metadata, properties) => ({
    type: "object",
    properties: {
      apiVersion: { type: "string" },
      kind: { type: "string" },
      metadata: { $ref: `#/definitions/${META}.${metadata}` },
      ...properties,
    },
    "x-kubernetes-group-version-kind": [{ ...split(apiVersion), kind: name }],
  });
  Object.assign(document.definitions[key], declareKind(kind, "ObjectMeta", document.definitions[key].properties));
  if (verbs.includes("list")) {
    document.definitions[`${key}List`] = declareKind(`${kind}List`, "ListMeta", {
      items: fieldSchema(`${kind}[]`, apiVersion),
    });
  }

  const prefix = apiVersion.includes("/") ? "apis" : "api";
  const collection = `/${prefix}/${apiVersion}/${scope === "Namespaced" ? "namespaces/{namespace}/" : ""}${plural}`;
  for (const verb of verbs) {
    const path = verb === "list" || verb === "create" ? collection : `${collection}/{name}`;
    const action = { create: "post", update: "put" }[verb] ?? verb;
    document.paths[path] ??= {};
    document.paths[path][action === "list" ? "get" : action] = {
      "x-kubernetes-action": action,
      "x-kubernetes-group-version-kind": { ...split(apiVersion), kind },
    };
  }
}

/** The same document with the keys of every object in the opposite order. */
export function withKeysReversed(document) {
  return JSON.parse(JSON.stringify(document), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
}
