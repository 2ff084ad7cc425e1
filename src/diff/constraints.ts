import { difference, ifAny, union } from "../lists.ts";
import {
  EMBEDDED_RESOURCE,
  type Field,
  type FieldType,
  type Keywords,
  PRESERVES_UNKNOWN,
  type Spec,
} from "../model/api.ts";
import type { Direction } from "../model/change.ts";
import { isSameJson, jsonText } from "../syntax/json.ts";
import { celDetailsDiffer } from "./cel.ts";
import { checkedFormat, withoutRuleFormat } from "./formats.ts";
import type { Pair } from "./pairs.ts";
import { governsPruning, pruningChange } from "./pruning.ts";
import type { UnratedChange } from "./severity.ts";
import { areCrds, innermost, nestingOf, resolved } from "./shapes.ts";
import { CEL_RULES, NO_EFFECT, ruleChanges } from "./validation.ts";

/** A keyword that differs on a field, on its items or on a type. */
interface Difference extends Pair<unknown> {
  keyword: string;
  onItems?: true;
  /** The values of an enum that the field no longer has. */
  formerValues?: string[];
  /** The difference has no effect on what the server does. */
  isIdle: boolean;
  /** Set when the difference changes whether an object's unknown fields are kept. */
  pruning?: Direction;
}

export interface ConstraintChanges {
  changes: UnratedChange[];
  /** The keyword of each difference that is only counted. */
  uncompared: string[];
}

/** The changes to the defaults and validation rules of these fields. */
export function constraintChanges(pairs: Pair<Field>[], from: Spec, to: Spec): ConstraintChanges {
  const changes: UnratedChange[] = [];
  const uncompared: string[] = [];
  for (const differing of pairs.flatMap((pair) => differencesOf(pair, from, to))) {
    const { subject, keyword, before, after, onItems } = differing;
    const found = keyword === "default" ? defaultChanges(differing, from, to) : validationChanges(differing);
    changes.push(...found.map(({ type, ...rest }) => ({ type, ...subject, onItems, ...rest })));
    if (keyword !== CEL_RULES && found.length === 0) uncompared.push(keyword);
    if (keyword === CEL_RULES && celDetailsDiffer(before, after)) uncompared.push("messages of CEL rules");
  }
  return { changes, uncompared };
}

function differencesOf({ subject, before, after }: Pair<Field>, from: Spec, to: Spec): Difference[] {
  const [olderType, newerType] = [resolved(before.type, from), resolved(after.type, to)];
  const depth = nestingOf(newerType);
  // Rules are not comparable when the nesting changed, as when a string became a list.
  if (depth !== nestingOf(olderType)) return [];
  const formerValues = after.enum ? undefined : before.enum?.map(({ value }) => value);
  const value = innermost(newerType);
  const isEnforced = areCrds(from, to);
  // The format is compared as a rule only if the type is unchanged. Otherwise the `field-retyped` change shows it.
  const hasRuleFormat = isEnforced && isSameJson(withoutRuleFormat(olderType), withoutRuleFormat(newerType));
  const differences: Difference[] = [];
  for (let level = 0; level <= depth; level++) {
    const isValue = level === depth;
    const keywordsOf = ({ constraints }: Field, type: FieldType): Keywords => ({
      ...constraints?.[level],
      ...(isValue && hasRuleFormat && type.shape === "primitive" && { format: type.format }),
    });
    const [older, newer] = [keywordsOf(before, innermost(olderType)), keywordsOf(after, value)];
    if (isSameJson(older, newer)) continue;
    const [olderEffect, newerEffect] = [older, newer].map((keywords) =>
      effectOf(keywords, isValue ? value : undefined),
    );
    const isObject = isValue && value.shape === "any" && innermost(olderType).shape === "any";
    for (const keyword of union(Object.keys(older), Object.keys(newer))) {
      if (isSameJson(older[keyword], newer[keyword])) continue;
      const isPruning = isEnforced && isObject && governsPruning(keyword, older, newer);
      const pruning = isPruning ? pruningChange(older, newer) : undefined;
      const isIdle = isPruning ? !pruning : isSameJson(olderEffect?.[keyword], newerEffect?.[keyword]);
      const values = { before: older[keyword], after: newer[keyword] };
      differences.push({ subject, keyword, ...values, onItems: level > 0 || undefined, formerValues, isIdle, pruning });
    }
  }
  return differences;
}

/** Normalizes keywords to their effect on the server. `type` is the value's type, or undefined for a list or map. */
function effectOf(keywords: Keywords, type: FieldType | undefined): Keywords {
  const { "x-kubernetes-patch-strategy": strategy, "x-kubernetes-patch-merge-key": key } = keywords;
  // Patch strategies predate list types, and the server derives a missing list type from the patch strategy.
  const implied = { "x-kubernetes-list-type": key ? "map" : "set", "x-kubernetes-list-map-keys": key && [key] };
  const alwaysRequired = keywords[EMBEDDED_RESOURCE] ? ["apiVersion", "kind"] : [];
  const isInteger = type?.shape === "primitive" && type.type === "integer";
  const minimum = boundOf(keywords.minimum, keywords.exclusiveMinimum, isInteger ? 1 : 0);
  const maximum = boundOf(keywords.maximum, keywords.exclusiveMaximum, isInteger ? -1 : 0);
  return {
    ...(String(strategy).includes("merge") && implied),
    ...keywords,
    ...{ minimum, exclusiveMinimum: minimum, maximum, exclusiveMaximum: maximum },
    required: ifAny(difference([keywords.required ?? []].flat().map(String), alwaysRequired)),
    format: checkedFormat(keywords.format),
    pattern: keywords.pattern || undefined,
    multipleOf: isInteger && keywords.multipleOf === 1 ? undefined : keywords.multipleOf,
    [PRESERVES_UNKNOWN]: type?.shape === "primitive" || !type ? undefined : keywords[PRESERVES_UNKNOWN],
  };
}

/** Combines a bound with its `exclusive` keyword. For integers, `step` makes an exclusive bound inclusive. */
function boundOf(limit: unknown, exclusive: unknown, step: number): unknown {
  // In OpenAPI 3.1, `exclusiveMinimum` and `exclusiveMaximum` are numbers rather than flags.
  if (typeof exclusive === "number") return [limit, exclusive];
  if (limit === undefined || !exclusive) return limit;
  return step !== 0 && Number.isInteger(limit) ? Number(limit) + step : [limit, true];
}

type Found = Omit<UnratedChange, "name">;

function validationChanges({ keyword, before, after, formerValues, isIdle, pruning }: Difference): Found[] {
  return ruleChanges(keyword, before, after, formerValues).map((change) => ({
    type: "validation-changed",
    rule: keyword,
    ...change,
    ...(isIdle && NO_EFFECT),
    ...(pruning && { direction: pruning, noEffect: undefined, prunes: pruning === "tighter" || undefined }),
    evidence: ["openapi"],
  }));
}

const GO_ZERO_VALUES = ['""', "0", "false", "{}"];

function defaultChanges(differing: Difference, from: Spec, to: Spec): Found[] {
  const [before, after] = [differing.before, differing.after].map((value) =>
    value === undefined ? undefined : jsonText(value),
  );
  if (before === undefined || after === undefined) {
    // Kubernetes leaves defaults out of Swagger 2.0, so against another format every default would look changed.
    if ((from.format === "swagger") !== (to.format === "swagger")) return [];
    // OpenAPI that is generated from Go types gives every non-pointer field its zero value as a default.
    const side = before === undefined ? to : from;
    if (side.format !== "crds" && GO_ZERO_VALUES.includes(before ?? after ?? "")) return [];
  }
  return [{ type: "default-changed", before, after, evidence: ["openapi"] }];
}
