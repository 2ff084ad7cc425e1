import type { ApiModel, Constraints, Field, SourceField, TypeDefinition } from "../model/api.ts";
import type { Change } from "../model/change.ts";
import { referencesOf } from "../model/definitions.ts";
import { isSameJson } from "../syntax/json.ts";
import { writtenOut } from "./shapes.ts";

/** What a change is about. */
export type ChangeSubject = Pick<Change, "apiVersion" | "name" | "field" | "definition">;

/** A field, with what the Go source adds to it. */
export interface FieldWithSource extends Field {
  source?: SourceField;
}

/** The same thing in the older and in the newer release. */
export interface Pair<T> {
  subject: ChangeSubject;
  before: T;
  after: T;
}

export function typePairs(from: ApiModel, to: ApiModel): Pair<TypeDefinition>[] {
  return [...to.spec.types.values()].flatMap((after) => {
    const before = from.spec.types.get(after.key);
    if (!before) return [];
    const subject = { apiVersion: after.apiVersion ?? before.apiVersion, name: after.name, definition: after.key };
    return [{ subject, before, after }];
  });
}

/** A field that either side of a type has. */
export interface FieldPair extends Pair<FieldWithSource | undefined> {
  /** In the newer release, the field's object preserves unknown fields. */
  isInOpenObject?: boolean;
}

/** The fields of these types, at any depth, less those that are plainly the same on both sides. */
export function fieldPairs(types: Pair<TypeDefinition>[], from: ApiModel, to: ApiModel): FieldPair[] {
  const pairs: FieldPair[] = [];
  // A changed alias retypes the fields that refer to it, even where their own schemas are equal.
  const hasNewAliases = types.some(({ before, after }) => !isSameJson(before.alias, after.alias));

  const pairUp = (owner: ChangeSubject, older: Fields, newer: Fields): void => {
    const isInOpenObject = newer.constraints?.at(-1)?.["x-kubernetes-preserve-unknown-fields"] === true;
    const subjectOf = (name: string) => ({ ...owner, field: owner.field ? `${owner.field}.${name}` : name });
    for (const field of newer.fields?.values() ?? []) {
      if (!older.fields?.has(field.name))
        pairs.push({ subject: subjectOf(field.name), before: undefined, after: withSource(field, newer) });
    }
    for (const field of older.fields?.values() ?? []) {
      const { name } = field;
      let before = field;
      let after = newer.fields?.get(name);
      if (after && (before.nested || after.nested)) {
        // One side may give a name to the object that the other writes out.
        before = writtenOut(before, from.spec);
        after = writtenOut(after, to.spec);
        pairUp(subjectOf(name), inside(before), inside(after));
      }
      if (
        after &&
        !hasNewAliases &&
        isSame(before, after) &&
        isSameJson(older.source?.get(name), newer.source?.get(name))
      )
        continue;
      pairs.push({
        subject: subjectOf(name),
        before: withSource(before, older),
        after: after && withSource(after, newer),
        isInOpenObject,
      });
    }
  };

  const fieldsOf = ({ key, fields, constraints }: TypeDefinition, { source }: ApiModel): Fields => ({
    fields,
    constraints,
    source: source?.types.get(key)?.fields,
  });
  for (const { subject, before, after } of types) pairUp(subject, fieldsOf(before, from), fieldsOf(after, to));
  return pairs;
}

/** One side of an object. */
interface Fields {
  fields?: Map<string, Field>;
  constraints?: Constraints;
  source?: Map<string, SourceField>;
}

function inside({ nested, constraints }: Field): Fields {
  return { fields: nested, constraints };
}

function isSame(a: Field, b: Field): boolean {
  return (
    a.description === b.description &&
    a.required === b.required &&
    isSameJson(a.type, b.type) &&
    isSameJson(a.enum, b.enum) &&
    isSameJson(a.constraints, b.constraints)
  );
}

function withSource(field: Field, { source }: Fields): FieldWithSource {
  return source ? { ...field, source: source.get(field.name) } : field;
}

/** The types that have a shape or rules of their own, each as a field. An alias shows in the fields that use it. */
export function typesAsFields(types: Pair<TypeDefinition>[]): Pair<Field>[] {
  const isAlias = ({ before, after }: Pair<TypeDefinition>) => before.alias !== undefined || after.alias !== undefined;
  const own = types.filter((pair) => isAlias(pair) || pair.before.constraints || pair.after.constraints);
  const changed = own.filter(({ before, after }) => !isSame(asField(before), asField(after)));
  const usedIn = (side: "before" | "after") => new Set(types.flatMap((pair) => referencesOf(pair[side])));
  const used = changed.some(isAlias) ? [usedIn("before"), usedIn("after")] : [];
  return changed
    .filter((pair) => !isAlias(pair) || !used.every((keys) => keys.has(pair.after.key)))
    .map(({ subject, before, after }) => ({ subject, before: asField(before), after: asField(after) }));
}

function asField({ name, alias, enum: values, constraints }: TypeDefinition): Field {
  const type = alias ?? { shape: "any", isObject: true };
  return { name, type, description: "", required: false, enum: values, constraints };
}

export function onBothSides<T>(pair: Pair<T | undefined>): pair is Pair<T> {
  return pair.before !== undefined && pair.after !== undefined;
}

/** A source that only one side has proves no change. */
export function sourceFieldsOf({ before, after }: Pair<{ source?: SourceField }>): [SourceField, SourceField] | [] {
  return before.source && after.source ? [before.source, after.source] : [];
}
