import type { Resource } from "../../api/model.ts";
import { capitalize } from "../../syntax/java-identifiers.ts";

/** The plural of the REST path in the kind's casing: `ipAddresses`, `serviceCIDRs`. */
export function entryPointName({ kind, plural }: Pick<Resource, "kind" | "plural">): string {
  const camel = kind.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
  const differsAt = [...plural].findIndex((letter, index) => letter !== kind[index]?.toLowerCase());
  const shared = differsAt < 0 ? plural.length : differsAt;
  return camel.slice(0, shared) + plural.slice(shared);
}

/** The first label of a group, split into words where its kinds show how: `StorageMigration`. */
export function groupStem(group: string, kind: string): string {
  const label = group.replace(/\..*/, "") || "core";
  const words = (kind.match(/[A-Z][a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const found = words.filter((word) => label.includes(word));
  return (found.join("") === label ? found : label.split("-")).map(capitalize).join("");
}

/** The last words that all the names have: `DSL` of `BatchDSL` and `StorageDSL`. A single name shows no pattern. */
export function sharedSuffix([first = "", ...others]: string[]): string {
  const wordStarts = [...first.matchAll(/(?<=[a-z\d])[A-Z]/g)];
  const suffixes = wordStarts.map(({ index }) => first.slice(index));
  return suffixes.find((suffix) => others.length > 0 && others.every((name) => name.endsWith(suffix))) ?? "";
}

export function uncapitalize(name: string): string {
  return name.replace(/^./, (letter) => letter.toLowerCase());
}

/**
 * Without `@Plural` the client guesses the REST path from the kind. This is whether that guess is sure to be right:
 * the plural is the regular one, and the kind has no ending that English treats specially.
 */
export function hasRegularPlural({ kind, plural }: Pick<Resource, "kind" | "plural">): boolean {
  const singular = kind.toLowerCase();
  if (/(x|ch|ss|sh|status)$/.test(singular)) return plural === `${singular}es`;
  if (/[^aeiou]y$/.test(singular)) return plural === `${singular.slice(0, -1)}ies`;
  return !/(o|[ti]um|f|fe|s|ouse|quiz)$/.test(singular) && plural === `${singular}s`;
}
