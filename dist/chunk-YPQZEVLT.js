import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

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
function versionsOfKind({ apiVersion, kind }, resources) {
  const { group } = splitApiVersion(apiVersion);
  return resources.filter((other) => other.kind === kind && other.apiVersion !== apiVersion).map((other) => other.apiVersion).filter((other) => splitApiVersion(other).group === group).sort((a, b) => compareApiVersions(b, a));
}

export {
  joinApiVersion,
  splitApiVersion,
  stabilityOf,
  compareStability,
  compareApiVersions,
  versionsOfKind
};
