import type { ApiModel, Spec } from "../api/model.ts";

export function caveatsOf(from: ApiModel, to: ApiModel): string[] {
  const limitedTo = from.spec.limitedTo ?? to.spec.limitedTo;
  const incomplete = new Set([from, to].flatMap(({ source }) => source?.incomplete ?? []));
  return [
    limitedTo && `Only ${limitedTo} and the types it uses were compared, since an OpenAPI 3 document holds no more.`,
    ...[from, to].map(
      ({ version, sourceProblem }) => sourceProblem && `The Go source of ${version} is unusable: ${sourceProblem}.`,
    ),
    missingSource(from, to),
    incomplete.size > 0 &&
      `The Go source of ${[...incomplete].join(", ")} is incomplete, so deleted kinds cannot be seen there.`,
    oneSidedEnums(from, to) ?? oneSidedEnums(to, from),
  ].filter((caveat) => typeof caveat === "string");
}

function missingSource(from: ApiModel, to: ApiModel): string | undefined {
  const lacking = [from, to].filter(({ source }) => !source).map(({ version }) => version);
  if (lacking.length === 0) return undefined;
  const unseen = [
    "kinds deleted from the source",
    ...(hasEnums(from.spec) && hasEnums(to.spec) ? [] : ["enums that the specs leave out"]),
    "feature-gate markers",
    to.source ? "scheduled deprecations" : "scheduled deprecations and removals",
  ];
  const list = `${unseen.slice(0, -1).join(", ")} or ${unseen.at(-1)}`;
  return `Without the Go source${lacking.length === 1 ? ` of ${lacking[0]}` : ""}, this report cannot see ${list}.`;
}

function oneSidedEnums(model: ApiModel, other: ApiModel): string | undefined {
  if (hasEnums(model.spec) || !hasEnums(other.spec)) return undefined;
  return `The spec of ${model.version} has no enums at all, so enum changes may only show how the two specs were built. A client generated from them differs all the same.`;
}

function hasEnums({ types }: Spec): boolean {
  return [...types.values()].some(({ fields }) => [...fields.values()].some((field) => field.enum));
}
