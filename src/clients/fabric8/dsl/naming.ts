import type { DslSettings } from "../../../config/fabric8.ts";
import type { Resource } from "../../../model/api.ts";
import { splitApiVersion, stabilityOf } from "../../../model/api-version.ts";
import { capitalize } from "../../../syntax/java-identifiers.ts";
import { type DslInterface, VERSION } from "./discover.ts";

/** The plural of the REST path in the kind's casing: `ipAddresses`, `serviceCIDRs`. */
export function entryPointName({ kind, plural }: Pick<Resource, "kind" | "plural">): string {
  const camel = kind.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
  const differsAt = [...plural].findIndex((letter, index) => letter !== kind[index]?.toLowerCase());
  const shared = differsAt < 0 ? plural.length : differsAt;
  return camel.slice(0, shared) + plural.slice(shared);
}

/** A group's first label in PascalCase. The kind's words show where to split it: `StorageMigration`. */
export function groupStem(group: string, kind: string): string {
  const label = group.replace(/\..*/, "") || "core";
  const words = (kind.match(/[A-Z][a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const found = words.filter((word) => label.includes(word));
  return (found.join("") === label ? found : label.split("-")).map(capitalize).join("");
}

/** The longest suffix of whole words that all names share: `DSL` of `BatchDSL` and `StorageDSL`. Empty for one name. */
export function sharedSuffix([first = "", ...others]: string[]): string {
  const wordStarts = [...first.matchAll(/(?<=[a-z\d])[A-Z]/g)];
  const suffixes = wordStarts.map(({ index }) => first.slice(index));
  return suffixes.find((suffix) => others.length > 0 && others.every((name) => name.endsWith(suffix))) ?? "";
}

export function uncapitalize(name: string): string {
  return name.replace(/^./, (letter) => letter.toLowerCase());
}

/**
 * Without `@Plural` the client guesses the REST path from the kind. The guess is sure to be right only for a
 * regular plural, of a kind with no ending that English treats specially.
 */
export function hasRegularPlural({ kind, plural }: Pick<Resource, "kind" | "plural">): boolean {
  const singular = kind.toLowerCase();
  if (/(x|ch|ss|sh|status)$/.test(singular)) return plural === `${singular}es`;
  if (/[^aeiou]y$/.test(singular)) return plural === `${singular.slice(0, -1)}ies`;
  return !/(o|[ti]um|f|fe|s|ouse|quiz)$/.test(singular) && plural === `${singular}s`;
}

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
