import { UserError } from "../errors.ts";
import { compareText, groupBy } from "../lists.ts";
import type { ApiModel, Spec } from "../model/api.ts";
import { isKubernetesKey, reachableFrom } from "../model/definitions.ts";

/** Where one spec covers a single apiVersion, narrows the other to it, so that the rest is not reported as removed. */
export function commonGround(from: ApiModel, to: ApiModel): [ApiModel, ApiModel] {
  const [older, newer] = [from.spec.limitedTo, to.spec.limitedTo];
  if (older && newer && older !== newer) {
    throw new UserError(
      `"${from.version}" describes only ${older} and "${to.version}" only ${newer}. Give two specs of the same API.`,
    );
  }
  requirePaths(from, to);
  requirePaths(to, from);
  return [narrow(from, to.spec), narrow(to, from.spec)];
}

function requirePaths({ version, spec }: ApiModel, other: ApiModel): void {
  if (spec.resources.length === 0 && other.spec.resources.some(({ key }) => spec.types.has(key))) {
    throw new UserError(`"${version}" defines resources but has the paths of none. Give the whole spec.`);
  }
}

function narrow(model: ApiModel, { limitedTo, types: shared }: Spec): ApiModel {
  const { spec, source } = model;
  if (!limitedTo || spec.limitedTo) return model;
  const isCovered = ({ apiVersion }: { apiVersion?: string }) => apiVersion === limitedTo;
  const roots = [...spec.types.values()].filter((type) => isCovered(type) || shared.has(type.key));
  const kept = reachableFrom(
    spec,
    roots.map(({ key }) => key),
  );
  return {
    ...model,
    spec: {
      format: spec.format,
      operations: spec.operations,
      parameters: spec.parameters,
      types: new Map([...spec.types].filter(([key]) => kept.has(key))),
      resources: spec.resources.filter(isCovered),
    },
    source: source && { ...source, resources: source.resources.filter(isCovered) },
  };
}

/** The limits of the comparison, as sentences. `uncompared` has a topic for each difference that is only counted. */
export function caveatsOf(from: ApiModel, to: ApiModel, uncompared: string[]): string[] {
  const limitedTo = from.spec.limitedTo ?? to.spec.limitedTo;
  const incomplete = new Set([from, to].flatMap(({ source }) => source?.incomplete ?? []));
  return [
    limitedTo && `Only ${limitedTo} and the types it uses were compared, since an OpenAPI 3 document holds no more.`,
    ...[from, to].map(
      ({ version, sourceProblem }) => sourceProblem && `The Go source of ${version} is unusable: ${sourceProblem}.`,
    ),
    ...[from, to].flatMap(({ version, source }) =>
      (source?.problems ?? []).map(
        (problem) => `In the Go source of ${version}, ${problem}, so that file was left out.`,
      ),
    ),
    (isKubernetes(from.spec) || isKubernetes(to.spec)) && missingSource(from, to),
    incomplete.size > 0 &&
      `The Go source of ${[...incomplete].join(", ")} is incomplete, so deleted kinds cannot be seen there.`,
    oneSidedEnums(from, to) ?? oneSidedEnums(to, from),
    uncompared.length > 0 && `These differ too, and were only counted: ${tally(uncompared)}.`,
  ].filter((caveat) => typeof caveat === "string");
}

const TOPICS_SHOWN = 12;

/** "additionalPrinterColumns (2), verbs (1)" */
function tally(words: string[]): string {
  const topics = groupBy(words, String).sort((a, b) => b.length - a.length || compareText(a[0], b[0]));
  const shown = topics.slice(0, TOPICS_SHOWN).map((topic) => `${topic[0].slice(0, 60)} (${topic.length})`);
  const others = topics.slice(TOPICS_SHOWN).flat().length;
  return [...shown, ...(others > 0 ? [`others (${others})`] : [])].join(", ");
}

/** Caveats about Go source and stripped enums apply to Kubernetes alone. */
export function isKubernetes({ resources, types }: Spec): boolean {
  // A cluster's spec also has custom resources, and another project's spec may borrow Kubernetes types.
  return (
    resources.some(({ key }) => isKubernetesKey(key)) || (types.size > 0 && [...types.keys()].every(isKubernetesKey))
  );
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
  if (!isKubernetes(model.spec) || hasEnums(model.spec) || !hasEnums(other.spec)) return undefined;
  return `The spec of ${model.version} has no enums at all, so enum changes may only show how the two specs were built. A client generated from them differs all the same.`;
}

function hasEnums({ types }: Spec): boolean {
  return [...types.values()].some(({ fields }) => [...fields.values()].some((field) => field.enum));
}
