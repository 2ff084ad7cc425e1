import { loadModel } from "../../src/readers/load.ts";
import { scratch } from "./scratch.ts";

/** A CRD in shop.example.com. A version is the schema of its `spec`, with any keys of the version under `entry`. */
export function crd(kind, versions, overrides = {}) {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.shop.example.com` },
    spec: {
      group: "shop.example.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions: Object.entries(versions).map(([name, { entry, ...spec }], index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: object({ spec: { type: "object", ...spec } }) },
        ...entry,
      })),
      ...overrides,
    },
  };
}

export const object = (properties, rest) => ({ type: "object", properties, ...rest });
export const STRING = { type: "string" };

/** Loads a folder of these files. */
export function loadFiles(files) {
  return loadModel({ version: "1.0.0", specFile: scratch(files) });
}

/** Loads a CRD, a list of them or an OpenAPI document. */
export function load(content) {
  return loadFiles({ "api.json": JSON.stringify(content) });
}
