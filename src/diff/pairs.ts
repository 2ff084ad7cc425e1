import type { ApiModel, Field, SourceField, TypeDefinition } from "../model/api.ts";
import type { Change } from "../model/change.ts";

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

/** Every field that either side of a type has. */
export function fieldPairs({ subject, before, after }: Pair<TypeDefinition>, from: ApiModel, to: ApiModel) {
  const fieldsOf = ({ key, fields }: TypeDefinition, { source }: ApiModel): Fields => ({
    spec: fields,
    source: source?.types.get(key)?.fields,
  });
  return pairUp(subject, fieldsOf(before, from), fieldsOf(after, to));
}

interface Fields {
  spec: Map<string, Field>;
  source?: Map<string, SourceField>;
}

function pairUp(owner: Subject, older: Fields, newer: Fields): Pair<FieldWithSource | undefined>[] {
  const names = new Set([...older.spec.keys(), ...newer.spec.keys()]);
  return [...names].flatMap((name) => {
    const subject = { ...owner, field: owner.field ? `${owner.field}.${name}` : name };
    const pair = { subject, before: withSource(older, name), after: withSource(newer, name) };
    const [before, after] = [pair.before?.nested, pair.after?.nested];
    if (!pair.before || !pair.after || (!before && !after)) return pair;
    return [pair, ...pairUp(subject, { spec: before ?? new Map() }, { spec: after ?? new Map() })];
  });
}

function withSource({ spec, source }: Fields, name: string): FieldWithSource | undefined {
  const field = spec.get(name);
  return field && source ? { ...field, source: source.get(name) } : field;
}

export function onBothSides<T>(pair: Pair<T | undefined>): pair is Pair<T> {
  return pair.before !== undefined && pair.after !== undefined;
}

/** A source that only one side has proves no change. */
export function sourcesOf({ before, after }: Pair<{ source?: SourceField }>): [SourceField, SourceField] | [] {
  return before.source && after.source ? [before.source, after.source] : [];
}
