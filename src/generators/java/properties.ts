import type { ApiModel, Field, FieldType, KnownValue, TypeDefinition } from "../../model/api.ts";
import { camelCase, capitalize, constantCase, escapeIdentifier, uniqueNames } from "../../syntax/java-identifiers.ts";
import { type KindRole, LEADING_FIELDS, type ListRole } from "./kinds.ts";

/** A field of the spec with the names it has in Java. */
export interface Property {
  field: Field;
  variable: string;
  /** What follows `get`, `set` and `with`. */
  accessor: string;
  constants: Constant[];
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

export function propertiesOf(type: TypeDefinition, role: KindRole | undefined, model: ApiModel): Property[] {
  const inherited = role?.is === "kind" ? KIND_GETTERS : INHERITED_GETTERS;
  const presets = new Map(role && Object.entries({ apiVersion: role.apiVersion, kind: type.name }));
  const claimAccessor = uniqueNames();
  const claimMember = uniqueNames();
  return [...type.fields.values()].sort(inDeclarationOrder).map((field) => {
    const plain = camelCase(field.name);
    const name = inherited.includes(capitalize(plain)) ? `${plain}Value` : plain;
    return {
      field,
      variable: claimMember(escapeIdentifier(name)),
      accessor: claimAccessor(capitalize(name)),
      constants: knownValuesOf(field, type, model).map((known) => ({
        ...known,
        name: claimMember(escapeIdentifier(`${constantCase(name)}_${constantCase(inWords(known.value))}`)),
      })),
      preset: presets.get(field.name),
      itemsOf: role?.is === "list" && field.name === "items" ? role : undefined,
    };
  });
}

/** What the spec and the Go source together know of a string field's values, sorted. */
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

/** An operator such as `!=` has no letters to make a name of. */
function inWords(value: string): string {
  return /[a-z\d]/i.test(value) ? value : [...value].map((symbol) => SYMBOLS[symbol] ?? symbol).join(" ");
}

function inDeclarationOrder(a: Field, b: Field): number {
  const isLeading = ({ name }: Field) => Number(LEADING_FIELDS.includes(name));
  return isLeading(b) - isLeading(a) || (a.name < b.name ? -1 : 1);
}
