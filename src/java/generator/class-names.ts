import { camelCase, capitalize, escapeIdentifier } from "../../syntax/java-identifiers.ts";

/**
 * A definition's class, relative to the configured package: io.k8s.api.apps.v1.Deployment becomes apps.v1.Deployment,
 * and io.k8s.apimachinery.pkg.version.Info becomes version.Info.
 */
export function relativeClassName(key: string): string {
  const segments = key.split(".");
  const name = capitalize(camelCase(segments.pop() ?? ""));
  const isVersioned = /^v\d/.test(segments.at(-1) ?? "");
  const packages = segments.slice(isVersioned ? -2 : -1).map((segment) => camelCase(segment).toLowerCase());
  return [...packages, name].map(escapeIdentifier).join(".");
}
