import { ifAny, union } from "../lists.ts";
import type { KnownValue, Spec } from "../model/api.ts";
import { evidenceOf } from "../model/change.ts";
import { withoutEnumValues } from "../model/description.ts";
import { type FieldWithSource, type Pair, sourceFieldsOf } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";

interface Shift {
  type: "enum-added" | "enum-removed" | "enum-changed";
  added?: string[];
  removed?: string[];
}

/** Compares the enums of the two specs and those of the two Go sources. A change that both show is reported once. */
export function enumChanges(pair: Pair<FieldWithSource>, { format }: Spec): UnratedChange[] {
  const { subject, before, after } = pair;
  const [older, newer] = sourceFieldsOf(pair).map(({ isEnum, knownValues }) => (isEnum ? knownValues : undefined));
  const inSpec = shift(before.enum, after.enum);
  const inSource = shift(older, newer);
  const shifts = inSpec?.type === inSource?.type ? [inSpec] : [inSpec, inSource];
  return shifts
    .filter((found) => found !== undefined)
    .map(({ type, added, removed }) => ({
      type,
      ...subject,
      added,
      removed,
      enumType: (type === "enum-removed" ? before : after).source?.stringType?.name,
      // An API server enforces a CRD's enum, whatever its description says.
      openBecause: type === "enum-removed" || format === "crds" ? undefined : whyOpen(pair),
      evidence: evidenceOf(type === inSpec?.type, type === inSource?.type),
    }));
}

function shift(before: KnownValue[] | undefined, after: KnownValue[] | undefined): Shift | undefined {
  if (!before && !after) return undefined;
  const values = { added: onlyIn(after, before), removed: onlyIn(before, after) };
  if (!before) return { type: "enum-added", ...values };
  if (!after) return { type: "enum-removed", ...values };
  return values.added || values.removed ? { type: "enum-changed", ...values } : undefined;
}

/** Compares values with their JSON type, since the number 1 and the string "1" differ. */
function onlyIn(values: KnownValue[] = [], others: KnownValue[] = []): string[] | undefined {
  const idOf = ({ value, isJson }: KnownValue) => (isJson ? value : JSON.stringify(value));
  const known = new Set(others.map(idOf));
  return ifAny(union(values.filter((value) => !known.has(idOf(value))).map(({ value }) => value)));
}

const ALLOWS_OTHER_VALUES = new RegExp(
  [
    /\bnot (?:an? )?(?:exhaustive|listed here|limited to)|\bnon-?exhaustive|\bopen[- ]ended/,
    /\b(?:other|additional|more|new|custom|arbitrary) (?:[\w-]+ ){1,2}(?:may|might|can|will|are) (?:also )?(?:be )?(?:added|defined|set|used|allowed|permitted|possible|supported|accepted)/,
    /\b(?:may|might|can) (?:be extended|get extended|(?:use|set|define|add) (?:an? )?(?:custom|other|additional|their own))/,
    /\b(?:tolerate|handle|ignore|expect|accept) (?:\w+ ){0,3}(?:unknown|unrecognized|additional)/,
    /\bor (?:a|any) (?:other|custom|fully.qualified|domain-prefixed|implementation-)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Both releases' descriptions count: upstream often documents a set as open only after an enum of it broke clients. */
function whyOpen({ subject, before, after }: Pair<FieldWithSource>): UnratedChange["openBecause"] {
  const names = [`${subject.name}.${subject.field}`, after.source?.stringType?.name];
  if (names.some((name) => /conditions?\.?type$/i.test(name ?? ""))) return "condition-type";
  const words = [before, after].flatMap(({ description, source }) => [
    withoutEnumValues(description),
    source?.stringType?.description ?? "",
  ]);
  return words.some((text) => ALLOWS_OTHER_VALUES.test(text)) ? "description" : undefined;
}
