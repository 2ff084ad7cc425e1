import { union } from "../lists.ts";
import type { Field, Keywords, Spec } from "../model/api.ts";
import { isSameJson, jsonText } from "../syntax/json.ts";
import type { Pair } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";
import { nestingOf, resolved } from "./shapes.ts";
import { CEL_RULES, celDetailsDiffer, NO_EFFECT, ruleChanges } from "./validation.ts";

/** A keyword that differs on a field, on its items or on a type. */
interface Difference extends Pair<unknown> {
  keyword: string;
  onItems?: true;
  /** The values of an enum that the field no longer has. */
  formerValues?: string[];
  /** The keyword repeats what a patch strategy implies, or preserves the unknown fields of a scalar. */
  isIdle: boolean;
}

export interface ConstraintChanges {
  changes: UnratedChange[];
  /** The keyword of each difference that is only counted. */
  uncompared: string[];
}

/** Defaults and validation. */
export function constraintChanges(pairs: Pair<Field>[], from: Spec, to: Spec): ConstraintChanges {
  const changes: UnratedChange[] = [];
  const uncompared: string[] = [];
  for (const difference of pairs.flatMap((pair) => differencesOf(pair, from, to))) {
    const { subject, keyword, before, after, onItems } = difference;
    const found = keyword === "default" ? defaultChanges(difference, from, to) : validationChanges(difference);
    changes.push(...found.map(({ type, ...rest }) => ({ type, ...subject, onItems, ...rest })));
    if (keyword !== CEL_RULES && found.length === 0) uncompared.push(keyword);
    if (keyword === CEL_RULES && celDetailsDiffer(before, after)) uncompared.push("messages of CEL rules");
  }
  return { changes, uncompared };
}

function differencesOf({ subject, before, after }: Pair<Field>, from: Spec, to: Spec): Difference[] {
  if (!before.constraints && !after.constraints) return [];
  const depth = nestingOf(resolved(after.type, to));
  // The rules of a string say nothing about those of the list that it has become.
  if (depth !== nestingOf(resolved(before.type, from))) return [];
  const formerValues = after.enum ? undefined : before.enum?.map(({ value }) => value);
  const differences: Difference[] = [];
  for (let level = 0; level <= depth; level++) {
    const [older, newer] = [before.constraints?.[level] ?? {}, after.constraints?.[level] ?? {}];
    if (isSameJson(older, newer)) continue;
    for (const keyword of union(Object.keys(older), Object.keys(newer))) {
      if (isSameJson(older[keyword], newer[keyword])) continue;
      const onItems = level > 0 || undefined;
      const isIdle =
        isSameJson(withImplied(older)[keyword], withImplied(newer)[keyword]) ||
        (keyword === "x-kubernetes-preserve-unknown-fields" && isScalar(before) && isScalar(after));
      const values = { before: older[keyword], after: newer[keyword] };
      differences.push({ subject, keyword, ...values, onItems, formerValues, isIdle });
    }
  }
  return differences;
}

const isScalar = ({ type }: Field) => type.shape === "primitive";

/** Kubernetes' own lists had patch strategies before they had list types, and the API server reads one as the other. */
function withImplied(keywords: Keywords): Keywords {
  const { "x-kubernetes-patch-strategy": strategy, "x-kubernetes-patch-merge-key": key } = keywords;
  if (!String(strategy).includes("merge")) return keywords;
  return { "x-kubernetes-list-type": key ? "map" : "set", "x-kubernetes-list-map-keys": key && [key], ...keywords };
}

type Found = Omit<UnratedChange, "name">;

function validationChanges({ keyword, before, after, formerValues, isIdle }: Difference): Found[] {
  return ruleChanges(keyword, before, after, formerValues).map((change) => ({
    type: "validation-changed",
    rule: keyword,
    ...change,
    ...(isIdle && NO_EFFECT),
    evidence: ["openapi"],
  }));
}

const GO_ZERO_VALUES = ['""', "0", "false", "{}"];

function defaultChanges(difference: Difference, from: Spec, to: Spec): Found[] {
  const [before, after] = [difference.before, difference.after].map((value) =>
    value === undefined ? undefined : jsonText(value),
  );
  if (before === undefined || after === undefined) {
    // Kubernetes leaves defaults out of Swagger 2.0, so another format shows them all as new.
    if ((from.format === "swagger") !== (to.format === "swagger")) return [];
    // OpenAPI that is written from Go types has these on every field that is no pointer.
    const side = before === undefined ? to : from;
    if (side.format !== "crds" && GO_ZERO_VALUES.includes(before ?? after ?? "")) return [];
  }
  return [{ type: "default-changed", before, after, evidence: ["openapi"] }];
}
