import type { Field, FieldType, Spec, TypeDefinition } from "./api.ts";
import { splitApiVersion } from "./api-version.ts";

/** The last part of a definition's key: PodSpec for io.k8s.api.core.v1.PodSpec. */
export function nameOf(key: string): string {
  return key.slice(key.lastIndexOf(".") + 1);
}

/** A definition's key without its last part: io.k8s.api.core.v1 for io.k8s.api.core.v1.PodSpec. */
export function packageOf(key: string): string {
  return key.slice(0, Math.max(key.lastIndexOf("."), 0));
}

/** com.example.shop.v1.Widget: the key that an API server gives a custom resource in its own spec. */
export function keyOfKind(apiVersion: string, kind: string): string {
  const { group, version } = splitApiVersion(apiVersion);
  return [...group.split(".").reverse(), version, kind].join(".");
}

/** Whether Kubernetes itself defines this key. The prefix io.k8s is not enough, since Gateway API uses it too. */
export function isKubernetesKey(key: string): boolean {
  return /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator)\./.test(key);
}

/** The given definitions, and every definition that they refer to, directly or indirectly. */
export function reachableFrom({ types }: Pick<Spec, "types">, keys: string[]): Set<string> {
  const reached = new Set(keys);
  // A set's iterator also visits the keys that are added during the loop.
  for (const key of reached) {
    for (const next of referencesOf(types.get(key))) reached.add(next);
  }
  return reached;
}

/** The definitions that a type refers to directly. */
export function referencesOf(type: TypeDefinition | undefined): string[] {
  return [...(type?.alias ? referenceOf(type.alias) : []), ...referencesIn(type?.fields)];
}

function referencesIn(fields: Map<string, Field> | undefined): string[] {
  return [...(fields?.values() ?? [])].flatMap(({ type, nested }) => [...referenceOf(type), ...referencesIn(nested)]);
}

/** The definition that a field refers to, directly or through lists and maps, if any. */
export function referenceOf(type: FieldType): string[] {
  if ("element" in type) return referenceOf(type.element);
  return type.shape === "ref" ? [type.key] : [];
}
