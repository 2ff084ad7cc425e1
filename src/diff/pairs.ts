import { isDeepStrictEqual } from "node:util";
import type { ApiModel, Field, Keywords, SourceField, Spec, TypeDefinition } from "../model/api.ts";
import type { Change } from "../model/change.ts";
import { referencesOf } from "../model/definitions.ts";
import { writtenOut } from "./shapes.ts";

/** What a change is about. */
export type Subject = Pick<Change, "apiVersion" | "name" | "field" | "definition">;

/** A field, with what the Go source adds to it. */
export interface FieldWithSource extends Field {
  source?: SourceField;
}

/** The same thing in the older and in the newer release. */
export interface Pair<T> {
  subject: Subject;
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
  /** The object that holds it now keeps the fields that it does not know. */
  isInOpenObject?: boolean;
}

export function fieldPairs(
  { subject, before, after }: Pair<TypeDefinition>,
  from: ApiModel,
  to: ApiModel,
): FieldPair[] {
  const fieldsOf = ({ key, fields, constraints }: TypeDefinition, { spec, source }: ApiModel): Fields => ({
    spec,
    fields,
    keywords: constraints?.at(-1),
    source: source?.types.get(key)?.fields,
  });
  return pairUp(subject, fieldsOf(before, from), fieldsOf(after, to), []);
}

/** One side of an object. */
interface Fields {
  spec: Spec;
  fields?: Map<string, Field>;
  keywords?: Keywords;
  source?: Map<string, SourceField>;
}

function pairUp(owner: Subject, older: Fields, newer: Fields, pairs: FieldPair[]): FieldPair[] {
  const isInOpenObject = newer.keywords?.["x-kubernetes-preserve-unknown-fields"] === true;
  for (const name of new Set([...(older.fields?.keys() ?? []), ...(newer.fields?.keys() ?? [])])) {
    const subject = { ...owner, field: owner.field ? `${owner.field}.${name}` : name };
    const [before, after] = [withSource(older, name), withSource(newer, name)];
    if (before && after && (before.nested || after.nested)) {
      // One side may give a name to the object that the other writes out.
      const pair = { subject, before: writtenOut(before, older.spec), after: writtenOut(after, newer.spec) };
      pairs.push(pair);
      pairUp(subject, inside(pair.before, older), inside(pair.after, newer), pairs);
    } else {
      pairs.push({ subject, before, after, isInOpenObject });
    }
  }
  return pairs;
}

function inside({ nested, constraints }: Field, { spec }: Fields): Fields {
  return { spec, fields: nested, keywords: constraints?.at(-1) };
}

function withSource({ fields, source }: Fields, name: string): FieldWithSource | undefined {
  const field = fields?.get(name);
  return field && source ? { ...field, source: source.get(name) } : field;
}

/** The types that have a shape or rules of their own, each as a field. An alias shows in the fields that use it. */
export function typesAsFields(types: Pair<TypeDefinition>[]): Pair<Field>[] {
  const isAlias = ({ before, after }: Pair<TypeDefinition>) => before.alias !== undefined || after.alias !== undefined;
  const own = types.filter((pair) => isAlias(pair) || pair.before.constraints || pair.after.constraints);
  const changed = own.filter(({ before, after }) => !isDeepStrictEqual(asField(before), asField(after)));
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
export function sourcesOf({ before, after }: Pair<{ source?: SourceField }>): [SourceField, SourceField] | [] {
  return before.source && after.source ? [before.source, after.source] : [];
}
