import type { Resource, Spec } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import { keyOfKind } from "../../model/definitions.ts";
import type { Schema } from "../schema/check.ts";
import { SchemaReader } from "../schema/reader.ts";
import type { Crd, CrdVersion } from "./manifest.ts";

const VERBS = ["get", "list", "create", "update", "patch", "delete", "deletecollection"];

/** Each served version becomes one resource and one type, with all its objects inline. */
export function readCrds(crds: Crd[]): Spec {
  const reader = new SchemaReader({ tidy: unwrap });
  const types: Spec["types"] = new Map();
  const resources: Resource[] = [];
  const unserved: Resource[] = [];
  for (const crd of crds) {
    for (const version of crd.versions) {
      const resource = resourceOf(crd, version);
      const { key, kind: name, apiVersion } = resource;
      if (version.served) {
        resources.push(resource);
        types.set(key, reader.readType({ key, name, apiVersion, isKind: true }, withImplicitFields(version.schema)));
      } else {
        unserved.push({ ...resource, settings: { ...resource.settings, schema: version.schema } });
      }
    }
  }
  return { format: "crds", types, resources, unserved };
}

function resourceOf({ group, kind, plural, scope, versions }: Crd, version: CrdVersion): Resource {
  const stored = versions.find(({ storage }) => storage);
  const apiVersion = joinApiVersion(group, version.name);
  return {
    apiVersion,
    kind,
    plural,
    scope,
    verbs: VERBS,
    subresources: Object.keys(Object(version.settings.subresources)).sort(),
    key: keyOfKind(apiVersion, kind),
    storage: stored && joinApiVersion(group, stored.name),
    deprecation: version.deprecation,
    settings: version.settings,
  };
}

/** Every object has apiVersion, kind and metadata, so a CRD that starts or stops listing them changes no field. */
function withImplicitFields(schema: Schema): Schema {
  const text = { type: "string" };
  const written = schema.properties?.metadata;
  const metadata = { ...written, properties: { name: text, generateName: text, ...written?.properties } };
  return { ...schema, properties: { apiVersion: text, kind: text, ...schema.properties, metadata } };
}

/** Joins the lines that CRDs inherit from Go comments. Breaks between paragraphs and before list items stay. */
function unwrap(description: string): string {
  return description.replace(/\n(?<=\S\n)(?![\s*-]|\d+\. |Deprecated:|$)/g, " ");
}
