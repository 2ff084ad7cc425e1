import type { Resource } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import { isObject } from "../../syntax/json.ts";
import { isGroupVersionKind } from "../schema/check.ts";
import type { Document } from "./document.ts";
import { verbOf } from "./operations.ts";

/** A collection or one of its items. Subresources and the watch paths do not match. */
const RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/[^/]+\/(namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\})?$/;
const DISCOVERY_PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/$/;
const API_PATH = /^\/(?:apis?\/(?:[^/]+\/)?$|apis\/[^/]+\/v\d[^/]*\/|api\/v1\/)/;

/** A kind, with the operations that serve it. */
export interface ServedKind extends Omit<Resource, "key"> {
  operations: unknown[];
}

export function servedKinds({ paths }: Document): ServedKind[] {
  const kinds = new Map<string, ServedKind>();
  for (const path in paths) {
    const operations = paths[path];
    const { 1: namespaced, 2: plural } = RESOURCE_PATH.exec(path) ?? [];
    if (!plural || !isObject(operations)) continue;
    for (const operation of Object.values(operations).filter(isObject)) {
      const { "x-kubernetes-group-version-kind": declared, "x-kubernetes-action": action } = operation;
      if (!isGroupVersionKind(declared) || typeof action !== "string") continue;
      const [apiVersion, kind] = [joinApiVersion(declared.group, declared.version), declared.kind];
      const id = `${apiVersion} ${kind}`;
      const served = kinds.get(id) ?? { apiVersion, kind, plural, scope: "Cluster", verbs: [], operations: [] };
      const verb = verbOf(action);
      if (!served.verbs.includes(verb)) served.verbs.push(verb);
      if (namespaced) served.scope = "Namespaced";
      served.operations.push(operation);
      kinds.set(id, served);
    }
  }
  return [...kinds.values()];
}

/** The document's apiVersion, if it covers only one. A cluster serves one OpenAPI 3 document for each apiVersion. */
export function soleApiVersion({ isOpenApi3, paths }: Document): string | undefined {
  if (!isOpenApi3) return undefined;
  const [only, ...others] = Object.keys(paths).filter((path) => DISCOVERY_PATH.test(path));
  if (!only || others.length > 0 || !Object.keys(paths).every((path) => path.startsWith(only))) return undefined;
  return only.replace(DISCOVERY_PATH, "$1$2");
}

/** The paths that serve neither discovery nor a resource, such as /logs. */
export function otherPaths({ paths }: Document, hasResources: boolean): Record<string, unknown> {
  const kept = Object.keys(paths).filter((path) => !hasResources || !API_PATH.test(path));
  return Object.fromEntries(kept.map((path) => [path, paths[path]]));
}
