import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-TM5PJ7WJ.js";

// src/model/api-version.ts
function joinApiVersion(group, version) {
  return group ? `${group}/${version}` : version;
}
function splitApiVersion(apiVersion) {
  const slash = apiVersion.indexOf("/");
  return { group: slash < 0 ? "" : apiVersion.slice(0, slash), version: apiVersion.slice(slash + 1) };
}
function stabilityOf(apiVersion) {
  const { version } = splitApiVersion(apiVersion);
  if (version.includes("alpha")) return "alpha";
  return version.includes("beta") ? "beta" : "ga";
}
function compareStability(a, b) {
  const order = ["alpha", "beta", "ga"];
  return order.indexOf(stabilityOf(a)) - order.indexOf(stabilityOf(b));
}
function compareApiVersions(a, b) {
  const [aMajor = 0, aRevision = 0] = numbersIn(a);
  const [bMajor = 0, bRevision = 0] = numbersIn(b);
  return compareStability(a, b) || aMajor - bMajor || aRevision - bRevision;
}
function numbersIn(apiVersion) {
  return splitApiVersion(apiVersion).version.match(/\d+/g)?.map(Number) ?? [];
}
function versionsOfKinds(resources) {
  const idOf = ({ apiVersion, kind }) => `${splitApiVersion(apiVersion).group} ${kind}`;
  const kinds = new Map(groupBy(resources, idOf).map((versions) => [idOf(versions[0]), versions]));
  return (resource) => (kinds.get(idOf(resource)) ?? []).map(({ apiVersion }) => apiVersion).filter((apiVersion) => apiVersion !== resource.apiVersion).sort((a, b) => compareApiVersions(b, a));
}
function versionsOfKind(resource, resources) {
  return versionsOfKinds(resources.filter(({ kind }) => kind === resource.kind))(resource);
}

export {
  joinApiVersion,
  splitApiVersion,
  stabilityOf,
  compareStability,
  compareApiVersions,
  versionsOfKinds,
  versionsOfKind
};
