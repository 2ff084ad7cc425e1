import { splitApiVersion, stabilityOf } from "../../api/api-version.ts";
import type { DslSettings } from "../../config/dsl.ts";
import { type DslInterface, VERSION } from "./discover.ts";

/** Where the entry points of an apiVersion go. */
export type Placement =
  { into: "interface"; home: DslInterface } | { into: "new version"; router: DslInterface } | { into: "new group" };

/** Undefined when the apiVersion is not mature enough for the DSL. */
export function place(root: DslInterface, apiVersion: string, beta: DslSettings["beta"]): Placement | undefined {
  const placement = findPlace(root, apiVersion);
  const stability = stabilityOf(apiVersion);
  const hasOwnInterface = placement.into === "interface" && placement.home !== root;
  const isWanted = stability === "beta" && (beta === "always" || (beta === "existing" && hasOwnInterface));
  return stability === "ga" || isWanted ? placement : undefined;
}

function findPlace(root: DslInterface, apiVersion: string): Placement {
  const { group, version } = splitApiVersion(apiVersion);
  // The core group has no name, so its versions hang off the root: `client.v1()`.
  const router = group === "" ? root : root.children.find((child) => child.group === group);
  const versions = router?.children.filter(({ accessor }) => VERSION.test(accessor?.name ?? "")) ?? [];
  const versioned = versions.find(({ accessor }) => accessor?.name === version);
  if (versioned) return { into: "interface", home: versioned };

  // Some groups have no version level (`client.apps()`), and some no interface at all (`client.leases()`).
  // Where a router has versions, the entry points on the router itself are old shortcuts.
  const flat = versions.length === 0 ? (router ?? root) : undefined;
  if (flat?.entryPoints.some((entryPoint) => entryPoint.apiVersion === apiVersion)) {
    return { into: "interface", home: flat };
  }
  return router ? { into: "new version", router } : { into: "new group" };
}
