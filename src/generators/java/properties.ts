import type { ApiModel, Field, TypeDefinition } from "../../model/api.ts";
import { camelCase, capitalize, constantCase, escapeIdentifier, uniqueNames } from "../../syntax/java-identifiers.ts";
import { type Constant, knownValuesOf } from "./documentation.ts";
import type { KindRole, ListRole } from "./kinds.ts";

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

export const LEADING_FIELDS = ["apiVersion", "kind", "metadata"];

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
