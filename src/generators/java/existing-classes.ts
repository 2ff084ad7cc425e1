import { compareText, difference } from "../../lists.ts";
import type { FieldType, TypeDefinition } from "../../model/api.ts";
import { nameOf, packageOf, reachableFrom, referenceOf } from "../../model/definitions.ts";
import { KEPT_ENDS } from "./class-names.ts";
import type { JavaApi } from "./java-api.ts";
import type { FlatSpec } from "./nested-types.ts";
import { plainClassName } from "./packages.ts";

/**
 * Maps each type's key to the class that an earlier run generated for it. A kind's class is recognized by its preset
 * `apiVersion` and `kind`, and most other classes by the property that holds them. The rest match by name and fields.
 */
export function findExistingClasses(
  types: TypeDefinition[],
  spec: FlatSpec,
  rootPackage: string,
  before: JavaApi,
): Map<string, string> {
  const keys = new Set(types.map(({ key }) => key));
  const unclaimed = new Set(before.keys());
  const found = new Map<string, string>();
  const propertiesIn = (className: string) => before.get(className)?.properties ?? [];
  const property = (className: string, name: string) => propertiesIn(className).find((p) => p.jsonName === name);
  const couldName = (key: string, className: string) =>
    isVariantOf(plainClassName(key), className.slice(rootPackage.length + 1));

  /** Assigns the class to the type, then does the same for the types of its fields. */
  const claim = (key: string, className: string) => {
    if (found.has(key) || !unclaimed.delete(className)) return;
    found.set(key, className);
    for (const field of spec.types.get(key)?.fields.values() ?? []) {
      const held = keyHeldBy(field.type, spec, keys);
      const heldClass = property(className, field.name)?.type.replace(/.*[< ]|>/g, "");
      if (!held || !heldClass) continue;
      // The field may have changed to another type, which must not take over the class of the old one.
      if (spec.nestedIn.has(held) ? isNamedAfter(className, heldClass) : couldName(held, heldClass))
        claim(held, heldClass);
    }
  };

  const sorted = types.toSorted((a, b) => compareText(a.key, b.key));
  const kindOf = (className: string) => ["apiVersion", "kind"].map((name) => property(className, name)?.preset ?? "");
  const kinds = new Map([...unclaimed].map((className) => [kindOf(className).join(" "), className]));
  for (const { key, apiVersion, name } of sorted) claim(key, kinds.get(`${apiVersion} ${name}`) ?? "");

  const otherClasses = [...unclaimed].filter((className) => !kindOf(className).some(Boolean));
  const candidates = sorted
    .filter(({ key }) => !found.has(key) && !spec.nestedIn.has(key))
    .flatMap(({ key, fields }) =>
      otherClasses
        .filter((className) => couldName(key, className))
        .map((className) => {
          const [older, newer] = [propertiesIn(className).map(({ jsonName }) => jsonName), [...fields.keys()]];
          return { key, className, distance: difference(older, newer).length + difference(newer, older).length };
        }),
    );
  for (const { key, className } of candidates.sort((a, b) => a.distance - b.distance)) claim(key, className);
  return found;
}

/** The key of the type in `withClass` that a field holds, looking through lists, maps and aliases. */
function keyHeldBy(type: FieldType, spec: FlatSpec, withClass: Set<string>): string | undefined {
  const [key] = referenceOf(type);
  if (key === undefined || withClass.has(key)) return key;
  return [...reachableFrom(spec, [key])].find((reached) => withClass.has(reached));
}

function isNamedAfter(owner: string, className: string): boolean {
  return packageOf(className) === packageOf(owner) && nameOf(className).startsWith(nameOf(owner).slice(0, KEPT_ENDS));
}

/** Whether `name` could be `plain` after renaming for a clash, such as shop_m.v1.Part2 for shop.v1.Part. */
function isVariantOf(plain: string, name: string): boolean {
  const inPlainPackage = name.replace(/^(_?[^_.]+)_[^.]+\./, "$1.");
  return inPlainPackage.startsWith(plain) && /^\d*$/.test(inPlainPackage.slice(plain.length));
}
