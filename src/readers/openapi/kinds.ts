import { groupBy } from "../../lists.ts";
import type { Resource, Spec, TypeDefinition } from "../../model/api.ts";
import { joinApiVersion, splitApiVersion } from "../../model/api-version.ts";
import { isKubernetesKey, keyOfKind, nameOf, packageOf, reachableFrom } from "../../model/definitions.ts";
import { isObject } from "../../syntax/json.ts";
import type { Schema } from "../schema/check.ts";
import { keyOf } from "../schema/definitions.ts";
import type { TypeIdentity } from "../schema/reader.ts";
import type { Document } from "./document.ts";
import type { ServedKind } from "./paths.ts";

/** ObjectMeta, Status and the like serve every group, whichever they declare. */
const SHARED = "io.k8s.apimachinery.";
const VERSION = /^v\d+(?:(?:alpha|beta)\d*)?$/;

/** The name and apiVersion that a definition declares, and whether it is a kind. */
export function declaredBy(key: string, schema: Schema): TypeIdentity {
  const kinds = schema["x-kubernetes-group-version-kind"];
  const [kind] = kinds?.length === 1 && !key.startsWith(SHARED) ? kinds : [];
  if (kind) return { key, name: kind.kind, apiVersion: joinApiVersion(kind.group, kind.version), isKind: true };
  const info = infoOf(schema);
  const isKind = kinds !== undefined || info?.role === "object" || info?.role === "list";
  return { key, name: nameOf(key), apiVersion: info?.apiVersion, isKind };
}

/** Specs that are generated from Go types have no paths, so `x-fabric8-info` gives the apiVersion and scope instead. */
function infoOf({ "x-fabric8-info": info }: Schema) {
  // The group is left empty where it is not known.
  if (!isObject(info) || !info.Group || !VERSION.test(String(info.Version))) return undefined;
  return { apiVersion: `${info.Group}/${info.Version}`, role: info.Type, scope: info.Scope };
}

export function resourcesWithoutPaths({ schemas }: Document): Resource[] {
  return [...schemas].flatMap(([key, schema]): Resource | [] => {
    const info = infoOf(schema);
    // Such a spec may include Kubernetes' own kinds, which the project does not serve.
    if (info?.role !== "object" || isKubernetesKey(key)) return [];
    const scope = info.scope === "Cluster" ? "Cluster" : "Namespaced";
    return { apiVersion: info.apiVersion, kind: nameOf(key), plural: "", scope, verbs: [], key };
  });
}

/** Finds each served kind's definition. A definition that declares no kind is marked as one in `types`. */
export function withDefinitions(kinds: ServedKind[], { schemas }: Document, types: Spec["types"]): Resource[] {
  const declared = new Map<string, string>();
  for (const [key, schema] of schemas) {
    for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? []) {
      declared.set(`${joinApiVersion(group, version)} ${kind}`, key);
    }
  }
  return kinds.map(({ operations, ...resource }) => {
    const { apiVersion, kind } = resource;
    const key = declared.get(`${apiVersion} ${kind}`);
    if (key) return { ...resource, key };
    const type = undeclaredDefinition({ ...resource, operations }, types);
    if (type) Object.assign(type, { apiVersion, isKind: true });
    return { ...resource, key: type?.key ?? keyOfKind(apiVersion, kind) };
  });
}

/** Picks a definition with the kind's name: the one that the operations refer to, or whose key fits the apiVersion. */
function undeclaredDefinition({ apiVersion, kind, operations }: ServedKind, types: Spec["types"]) {
  const { group, version } = splitApiVersion(apiVersion);
  const namesakes = [...types.values()].filter(
    (type) => type.name === kind && (type.apiVersion ?? apiVersion) === apiVersion,
  );
  const referenced = Array.from(JSON.stringify(operations).matchAll(/"\$ref":"(.*?)"/g), ([, ref = ""]) => keyOf(ref));
  const wordsIn = ({ key }: TypeDefinition) => key.split(/[./]/);
  const inVersion = namesakes.filter((type) => wordsIn(type).every((word) => word === version || !VERSION.test(word)));
  const tiers = [
    namesakes.filter(({ key }) => referenced.includes(key)),
    inVersion.filter((type) => wordsIn(type).includes(group.split(".")[0] || "core")),
    inVersion.filter(({ key }) => !isKubernetesKey(key)),
  ];
  return tiers.find(({ length }) => length === 1)?.[0];
}

/** Only kinds declare an apiVersion. Other types take it from the kinds in their package, or those that use them. */
export function completeApiVersions(types: Spec["types"]): void {
  const declared = [...types.values()].filter(({ apiVersion }) => apiVersion !== undefined);
  const groups = groupsByPackage(declared);
  const strays: TypeDefinition[] = [];
  for (const type of types.values()) {
    if (type.apiVersion !== undefined) continue;
    const group = groups.get(packageOf(packageOf(type.key)));
    const version = versionIn(type.key);
    if (group !== undefined && version) type.apiVersion = joinApiVersion(group, version);
    // A type that is borrowed from Kubernetes does not belong to the API that uses it.
    else if (!isKubernetesKey(type.key)) strays.push(type);
  }
  if (strays.length === 0) return;
  const users = groupBy(declared, ({ apiVersion = "" }) => apiVersion).map((kinds) => ({
    apiVersion: kinds[0].apiVersion ?? "",
    uses: reachableFrom(
      { types },
      kinds.map(({ key }) => key),
    ),
  }));
  for (const type of strays) {
    const candidates = users.filter(({ uses }) => uses.has(type.key)).map(({ apiVersion }) => apiVersion);
    type.apiVersion = ownerAmong(candidates, versionIn(type.key));
  }
}

/** The API group of each package (without its version), where all kinds in the package have the same group. */
function groupsByPackage(declared: TypeDefinition[]): Map<string, string> {
  const groups = new Map([["io.k8s.api.core", ""]]);
  for (const types of groupBy(declared, ({ key }) => packageOf(packageOf(key)))) {
    const name = packageOf(packageOf(types[0].key));
    const [group = "", ...others] = new Set(types.map(({ apiVersion = "" }) => splitApiVersion(apiVersion).group));
    if (name && others.length === 0) groups.set(name, group);
  }
  return groups;
}

function versionIn(key: string): string | undefined {
  return VERSION.exec(nameOf(packageOf(key)))?.[0];
}

function ownerAmong(apiVersions: string[], version: string | undefined): string | undefined {
  const fitting = apiVersions.filter((apiVersion) => !version || splitApiVersion(apiVersion).version === version);
  // Other groups build on the core group, and never the other way round.
  return fitting.length === 1 ? fitting[0] : fitting.find((apiVersion) => apiVersion === "v1");
}
