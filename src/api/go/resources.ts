import { joinApiVersion, stabilityOf } from "../api-version.ts";
import { minorAfter } from "../minor.ts";
import type { Lifecycle, Scope } from "../model.ts";
import { hasMarker, markerValues } from "./comments.ts";
import type { GoType } from "./declarations.ts";

/** A package also registers its lists, option types, subresources and webhook payloads. */
export function resourcesAmong(registered: GoType[]): GoType[] {
  const names = new Set(registered.map(({ name }) => name));
  const generatesClients = registered.some(hasClient);
  return registered.filter((type) => {
    if (hasMarker(type.comments, "genclient:noVerbs")) return false;
    if (markerValues(type.comments, "k8s:isSubresource").length > 0) return false;
    if (hasClient(type) || names.has(`${type.name}List`)) return true;
    return !generatesClients && type.fields?.some(({ element }) => element.endsWith(".ObjectMeta"));
  });
}

export function scopeOf(type: GoType): Scope | undefined {
  if (hasMarker(type.comments, "genclient:nonNamespaced")) return "Cluster";
  return hasClient(type) ? "Namespaced" : undefined;
}

function hasClient({ comments }: GoType): boolean {
  return hasMarker(comments, "genclient");
}

/** Unless it says otherwise, a prerelease API is deprecated after this many minors, and goes after as many again. */
const MINORS_PER_STAGE = 3;

export function lifecycleOf({ comments }: GoType, apiVersion: string): Lifecycle {
  const stated = (event: string) => markerValues(comments, `k8s:prerelease-lifecycle-gen:${event}`)[0];
  const implied = (since?: string) =>
    stabilityOf(apiVersion) === "ga" ? undefined : minorAfter(since, MINORS_PER_STAGE);
  const deprecatedIn = stated("deprecated") ?? implied(stated("introduced"));
  const [group = "", version, kind] = stated("replacement")?.split(/\s*,\s*/) ?? [];
  return {
    deprecatedIn,
    removedIn: stated("removed") ?? implied(deprecatedIn),
    replacement: version && kind ? { apiVersion: joinApiVersion(group, version), kind } : undefined,
  };
}
