import { isVersion, nextMinor } from "../../version.ts";
import { joinApiVersion, stabilityOf } from "../api-version.ts";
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

/** Unless it says otherwise, a prerelease API is deprecated after three minors, and goes after three more. */
export function lifecycleOf({ comments }: GoType, apiVersion: string): Lifecycle {
  const marked = (event: string) => markerValues(comments, `k8s:prerelease-lifecycle-gen:${event}`);
  const stated = (event: string) => marked(event).find((minor) => isVersion(`${minor}.0`));
  const implied = (since?: string) =>
    since && stabilityOf(apiVersion) !== "ga" ? nextMinor(nextMinor(nextMinor(since))) : undefined;
  const deprecatedIn = stated("deprecated") ?? implied(stated("introduced"));
  const [group = "", version, kind] = marked("replacement")[0]?.split(/\s*,\s*/) ?? [];
  return {
    deprecatedIn,
    removedIn: stated("removed") ?? implied(deprecatedIn),
    replacement: version && kind ? { apiVersion: joinApiVersion(group, version), kind } : undefined,
  };
}
