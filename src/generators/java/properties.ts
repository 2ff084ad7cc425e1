import { groupBy } from "../../lists.ts";
import type { ApiModel, Field, FieldType, KnownValue, TypeDefinition } from "../../model/api.ts";
import {
  camelCase,
  capitalize,
  constantCase,
  escapeIdentifier,
  pascalCase,
  UniqueNames,
} from "../../syntax/java-identifiers.ts";
import type { Context } from "./class-file.ts";
import type { GeneratedClass } from "./java-api.ts";
import { type KindRole, LEADING_FIELDS, type ListRole } from "./kinds.ts";
import { type NumberHandling, numberHandlingOf } from "./numbers.ts";

/** A field of the spec with the names it has in Java. */
export interface Property {
  field: Field;
  variable: string;
  /** The part of the method names after `get`, `set` and `with`. */
  accessor: string;
  constants: Constant[];
  numbers: NumberHandling;
  /** The value that a new object starts with. */
  preset?: string;
  /** Set only on the `items` of a list kind. */
  itemsOf?: ListRole;
}

export interface Constant extends KnownValue {
  name: string;
}

/** Getters of Object and HasMetadata, which a property must not override. */
const INHERITED_GETTERS = ["Class"];
const KIND_GETTERS = [...INHERITED_GETTERS, "Finalizers", "FullResourceName", "Plural", "Singular"];

/** Fields and constants that `before` already has keep their Java names. */
export function propertiesOf(
  type: TypeDefinition,
  role: KindRole | undefined,
  { model, baseClass }: Context,
  before: GeneratedClass = { properties: [], constants: new Map() },
): Property[] {
  const inherited = role?.is === "kind" ? KIND_GETTERS : INHERITED_GETTERS;
  const presets = new Map(role && Object.entries({ apiVersion: role.apiVersion, kind: type.name }));
  const kept = before.properties.filter(
    ({ jsonName, accessor }) => type.fields.has(jsonName) && !inherited.includes(accessor),
  );
  const accessors = new UniqueNames(kept.map(({ accessor }) => accessor));
  const members = new UniqueNames(kept.map(({ variable }) => variable));
  const stemOf = ({ name }: Field) => camelCase(name) + (inherited.includes(pascalCase(name)) ? "Value" : "");
  const olderOf = ({ name }: Field) => kept.find(({ jsonName }) => jsonName === name);

  // When `fastPath` and `fast-path` clash, the older field gets the plain names, or else the camelCase one does.
  const rankOf = (field: Field) => (olderOf(field) ? 0 : stemOf(field) === field.name ? 1 : 2);
  const fields = [...type.fields.values()].sort((a, b) => rankOf(a) - rankOf(b) || inDeclarationOrder(a, b));
  const properties = fields.map((field): Property => {
    const stem = stemOf(field);
    return {
      field,
      variable: olderOf(field)?.variable ?? members.claim(escapeIdentifier(stem)),
      accessor: olderOf(field)?.accessor ?? accessors.claim(capitalize(stem)),
      constants: knownValuesOf(field, type, model).map((known) => ({
        ...known,
        name: escapeIdentifier(`${constantCase(stem)}_${constantCase(inWords(known.value))}`),
      })),
      numbers: numberHandlingOf(field, model.spec, baseClass),
      preset: presets.get(field.name),
      itemsOf: role?.is === "list" && field.name === "items" ? role : undefined,
    };
  });
  makeUnique(
    properties.flatMap(({ constants }) => constants),
    members,
    before.constants,
  );
  return properties.sort((a, b) => inDeclarationOrder(a.field, b.field));
}

/** Renames the constants whose names clash. `before` has the values of earlier constants, which keep their names. */
function makeUnique(constants: Constant[], members: UniqueNames, before: Map<string, string>): void {
  const namesBefore = new Map(groupBy([...before], ([, value]) => value).map((group) => [group[0][1], group]));
  const added: Constant[] = [];
  for (const constant of constants) {
    const isOwn = (name: string) => [name, name.replace(/_\d+$/, "")].includes(constant.name) && !members.has(name);
    const [older] = namesBefore.get(constant.value)?.find(([name]) => isOwn(name)) ?? [];
    if (older) constant.name = members.claim(older);
    else added.push(constant);
  }
  for (const constant of added) constant.name = members.claim(constant.name);
}

/** A string field's known values from the spec and the Go source, sorted. */
function knownValuesOf(field: Field, owner: TypeDefinition, { source }: ApiModel): KnownValue[] {
  if (!holdsStrings(field.type)) return [];
  const fromSource = source?.types.get(owner.key)?.fields.get(field.name)?.knownValues ?? [];
  const meanings = new Map<string, string>();
  for (const { value, meaning } of [...(field.enum ?? []), ...fromSource]) {
    meanings.set(value, meanings.get(value) || meaning);
  }
  return [...meanings.keys()].sort().map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}

function holdsStrings(type: FieldType): boolean {
  return "element" in type ? holdsStrings(type.element) : type.shape === "primitive" && type.type === "string";
}

const SYMBOLS: Record<string, string> = {
  "=": "equal",
  "!": "not",
  "~": "tilde",
  "<": "less",
  ">": "greater",
  "+": "plus",
  "-": "minus",
  "/": "slash",
};

/** Spells out an operator such as `!=`, which has no letters for a constant's name. */
function inWords(value: string): string {
  return /[a-z\d]/i.test(value) ? value : [...value].map((symbol) => SYMBOLS[symbol] ?? symbol).join(" ");
}

function inDeclarationOrder(a: Field, b: Field): number {
  const isLeading = ({ name }: Field) => Number(LEADING_FIELDS.includes(name));
  return isLeading(b) - isLeading(a) || (a.name < b.name ? -1 : 1);
}
