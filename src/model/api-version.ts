import { groupBy } from "../lists.ts";

export type Stability = "alpha" | "beta" | "ga";

export function joinApiVersion(group: string, version: string): string {
  return group ? `${group}/${version}` : version;
}

export function splitApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf("/");
  return { group: slash < 0 ? "" : apiVersion.slice(0, slash), version: apiVersion.slice(slash + 1) };
}

export function stabilityOf(apiVersion: string): Stability {
  const { version } = splitApiVersion(apiVersion);
  if (version.includes("alpha")) return "alpha";
  return version.includes("beta") ? "beta" : "ga";
}

/** Negative if `a` is less stable than `b`. */
export function compareStability(a: string, b: string): number {
  const order: Stability[] = ["alpha", "beta", "ga"];
  return order.indexOf(stabilityOf(a)) - order.indexOf(stabilityOf(b));
}

/** Kubernetes' own priority, lowest first: v1alpha1, v1beta1, v1beta2, v2beta1, v1, v2. */
export function compareApiVersions(a: string, b: string): number {
  const [aMajor = 0, aRevision = 0] = numbersIn(a);
  const [bMajor = 0, bRevision = 0] = numbersIn(b);
  return compareStability(a, b) || aMajor - bMajor || aRevision - bRevision;
}

function numbersIn(apiVersion: string): number[] {
  return splitApiVersion(apiVersion).version.match(/\d+/g)?.map(Number) ?? [];
}

interface VersionedKind {
  apiVersion: string;
  kind: string;
}

/** Builds a lookup of a kind's other apiVersions within its group, the preferred one first. */
export function versionsOfKinds(resources: VersionedKind[]): (resource: VersionedKind) => string[] {
  const idOf = ({ apiVersion, kind }: VersionedKind) => `${splitApiVersion(apiVersion).group} ${kind}`;
  const kinds = new Map(groupBy(resources, idOf).map((versions) => [idOf(versions[0]), versions]));
  return (resource) =>
    (kinds.get(idOf(resource)) ?? [])
      .map(({ apiVersion }) => apiVersion)
      .filter((apiVersion) => apiVersion !== resource.apiVersion)
      .sort((a, b) => compareApiVersions(b, a));
}
