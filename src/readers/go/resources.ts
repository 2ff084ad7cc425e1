import type { Lifecycle, Scope } from "../../model/api.ts";
import { joinApiVersion, stabilityOf } from "../../model/api-version.ts";
import { isVersion, nextMinor } from "../../model/version.ts";
import { markerValues } from "./comments.ts";
import type { GoType } from "./declarations.ts";

export interface Registered {
  type: GoType;
  markers: string[];
}

/** Picks the real resources, since a package also registers lists, option types, subresources and webhook payloads. */
export function resourcesAmong(registered: Registered[]): Registered[] {
  const names = new Set(registered.map(({ type }) => type.name));
  const generatesClients = registered.some(({ markers }) => markers.includes("genclient"));
  return registered.filter(({ type, markers }) => {
    if (markers.includes("genclient:noVerbs") || markerValues(markers, "k8s:isSubresource").length > 0) return false;
    if (markers.includes("genclient") || names.has(`${type.name}List`)) return true;
    return !generatesClients && type.fields?.some(({ element }) => element.endsWith(".ObjectMeta"));
  });
}

export function scopeOf(markers: string[]): Scope | undefined {
  if (markers.includes("genclient:nonNamespaced")) return "Cluster";
  return markers.includes("genclient") ? "Namespaced" : undefined;
}

/** Without explicit markers, a prerelease API is deprecated after three minors and removed after three more. */
export function lifecycleOf(markers: string[], apiVersion: string): Lifecycle {
  const marked = (event: string) => markerValues(markers, `k8s:prerelease-lifecycle-gen:${event}`);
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
