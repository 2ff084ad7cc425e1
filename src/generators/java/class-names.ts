import { createHash } from "node:crypto";
import { compareText } from "../../lists.ts";
import type { TypeDefinition } from "../../model/api.ts";
import { nameOf, packageOf } from "../../model/definitions.ts";
import { pascalCase } from "../../syntax/java-identifiers.ts";
import { BASE_CLASS } from "./base-class.ts";
import type { FlatSpec } from "./nested-types.ts";
import { choosePackages, plainClassName } from "./packages.ts";

/** Leaves room for a suffix and ".java" within the 255 bytes that file systems allow. */
const MAX_NAME_LENGTH = 200;
/** A shortened name keeps this many characters of each end. */
export const KEPT_ENDS = 50;

/**
 * The qualified class name of each type, by key. The names in `existing` are kept. A new nested type is named after its
 * path, such as HTTPRouteSpecRules. A name that is taken gets a number.
 */
export function nameClasses(
  types: TypeDefinition[],
  { nestedIn }: FlatSpec,
  rootPackage: string,
  existing: Map<string, string>,
): Map<string, string> {
  const keys = new Set(types.map(({ key }) => key));
  const topLevel = [...keys].filter((key) => !nestedIn.has(key)).sort(compareText);
  const packages = choosePackages(topLevel, rootPackage, existing);
  const names = new Map(existing);
  const wantedBy = (key: string) => {
    const place = nestedIn.get(key);
    if (!place) return `${packages.get(key)}.${nameOf(plainClassName(key))}`;
    const owner = names.get(place.owner) ?? `${rootPackage}.${plainClassName(place.owner)}`;
    return `${packageOf(owner)}.${shortened(nameOf(owner) + pascalCase(place.field))}`;
  };

  // Some file systems ignore case.
  const taken = new Set([`${rootPackage}.${BASE_CLASS}`, ...existing.values()].map((name) => name.toLowerCase()));
  for (const key of [...topLevel, ...nestedIn.keys()]) {
    if (!keys.has(key) || existing.has(key)) continue;
    const wanted = wantedBy(key);
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}${count}`;
    taken.add(name.toLowerCase());
    names.set(key, name);
  }
  return names;
}

function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return pascalCase(`${name.slice(0, KEPT_ENDS)} ${hash} ${name.slice(-KEPT_ENDS)}`);
}
