import type { ApiModel, Field, FieldType, KnownValue, TypeDefinition } from "../../api/model.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import type { ClassFile } from "./class-file.ts";
import { escapeJavadoc, javadoc } from "./javadoc.ts";

export interface Constant extends KnownValue {
  name: string;
}

/** What the spec and the Go source together know of a string field's values, sorted. */
export function knownValuesOf(field: Field, owner: TypeDefinition, { source }: ApiModel): KnownValue[] {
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

export function knownValuesList(constants: Constant[]): string[] {
  if (constants.length === 0) return [];
  const items = constants.map((constant) => `<li>${explain(constant)}`);
  return ["<p>Known values, though a cluster may send others:", "<ul>", ...items, "</ul>"];
}

export function constantDeclaration(constant: Constant, file: ClassFile): string[] {
  return [
    ...javadoc([explain(constant)]),
    `public static final ${file.use("java.lang.String")} ${constant.name} = ${stringLiteral(constant.value)};`,
  ];
}

function explain({ value, meaning }: KnownValue): string {
  return `<code>"${escapeJavadoc(value)}"</code> ${escapeJavadoc(meaning)}`.trimEnd();
}
