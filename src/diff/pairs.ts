import {
  type ApiModel,
  EMBEDDED_RESOURCE,
  type Field,
  type Keywords,
  type SourceField,
  type TypeDefinition,
} from "../model/api.ts";
import type { Change } from "../model/change.ts";
import { referencesOf } from "../model/definitions.ts";
import { isSameJson } from "../syntax/json.ts";
import { withObjectMeta } from "./object-meta.ts";
import { areCrds, writtenOut } from "./shapes.ts";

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

/** A field that a type has in at least one of the two releases. */
export interface FieldPair extends Pair<FieldWithSource | undefined> {
  /** The keywords of the object that holds the field, in the older and in the newer release. */
  holder?: [Keywords, Keywords];
}

/** The fields of these types at any depth, except those that are identical in both releases. */
export function fieldPairs(types: Pair<TypeDefinition>[], from: ApiModel, to: ApiModel): FieldPair[] {
  const pairs: FieldPair[] = [];
  // A changed alias retypes the fields that refer to it, even where their own schemas are equal.
  const hasNewAliases = types.some(({ before, after }) => !isSameJson(before.alias, after.alias));

  const pairUp = (owner: ChangeSubject, sides: [Field, Field], sources: SourceFields[] = []): void => {
    const isRoot = owner.field === undefined && areCrds(from.spec, to.spec);
    const [older, newer] = withObjectMeta(sides, isRoot);
    const holder: FieldPair["holder"] = [older.constraints?.at(-1) ?? {}, newer.constraints?.at(-1) ?? {}];
    const [olderSource, newerSource] = sources;
    const subjectOf = (name: string) => ({ ...owner, field: owner.field ? `${owner.field}.${name}` : name });
    for (const [name, field] of newer.nested ?? []) {
      if (older.nested?.has(name)) continue;
      pairs.push({ subject: subjectOf(name), before: undefined, after: withSource(field, newerSource), holder });
    }
    for (const [name, field] of older.nested ?? []) {
      let before = field;
      let after = newer.nested?.get(name);
      if (after && (hasFields(before) || after.nested)) {
        // One release may refer to a named type where the other has an inline object.
        before = writtenOut(before, from.spec);
        after = writtenOut(after, to.spec);
        pairUp(subjectOf(name), [before, after]);
      }
      const isUnchanged = after && isSame(before, after) && isSameJson(olderSource?.get(name), newerSource?.get(name));
      if (isUnchanged && !hasNewAliases) continue;
      const sourced = { before: withSource(before, olderSource), after: after && withSource(after, newerSource) };
      pairs.push({ subject: subjectOf(name), ...sourced, holder });
    }
  };

  for (const { subject, before, after } of types) {
    const sources = [from.source?.types.get(before.key)?.fields, to.source?.types.get(after.key)?.fields];
    pairUp(subject, [asField(before), asField(after)], sources);
  }
  return pairs;
}

type SourceFields = Map<string, SourceField> | undefined;

function hasFields({ nested, constraints }: Field): boolean {
  return nested !== undefined || Boolean(constraints?.at(-1)?.[EMBEDDED_RESOURCE]);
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

function withSource(field: Field, source: SourceFields): FieldWithSource {
  return source ? { ...field, source: source.get(field.name) } : field;
}

/**
 * Presents the types with their own shape or rules as fields, so that the same comparison covers them. An alias that
 * fields use is left out, since its change is reported on those fields.
 */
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

function asField({ name, alias, enum: values, fields, constraints }: TypeDefinition): Field {
  const type = alias ?? { shape: "any", isObject: true };
  return { name, type, description: "", required: false, enum: values, nested: fields, constraints };
}

export function onBothSides<T>(pair: Pair<T | undefined>): pair is Pair<T> {
  return pair.before !== undefined && pair.after !== undefined;
}

/** Empty unless both releases have the field's Go source, since one side alone cannot show a change. */
export function sourceFieldsOf({ before, after }: Pair<{ source?: SourceField }>): [SourceField, SourceField] | [] {
  return before.source && after.source ? [before.source, after.source] : [];
}
