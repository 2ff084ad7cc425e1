import { dueInNextMinor } from "../../diff/lifecycle.ts";
import { groupBy } from "../../lists.ts";
import type { Spec } from "../../model/api.ts";
import { compareApiVersions, compareStability } from "../../model/api-version.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { codeList, commaList, subjectOf } from "./cells.ts";
import { dueTitle } from "./deprecations.ts";
import { isClosingAnOpenSet } from "./enums.ts";
import { featureLines, sortOutGates, usesGateLists, withoutListedGates } from "./gates.ts";
import { gatesConcerned } from "./maturity.ts";
import { operationName } from "./operations.ts";
import { inSource, inSpec, type ResourceChanges, sortOutResources, withoutGroup } from "./resources.ts";
import { ofType } from "./rows.ts";
import { schemaNews } from "./schema-news.ts";
import { breakingChanges } from "./summary.ts";
import type { Markup } from "./table.ts";

/** A label with text on its own line, or with a list below it. */
type Highlight = [label: string, text: string, items?: string[]];

const NAMES_SHOWN = 4;
const SCREEN_LINES = 28;
const FEWEST_FEATURES = 3;

/**
 * What a maintainer would tell a colleague, on one screen: the features that clusters now have, then what a client
 * must do, then what is only good to know. A change is in one line at most.
 */
export function highlights(investigation: Investigation, markup: Markup): Highlight[] {
  const lines = [...toDo(investigation, markup), ...toKnow(investigation, markup)].filter(([, text]) => text !== "");
  return [...features(investigation, markup, SCREEN_LINES - lines.length), ...lines];
}

function features({ changes, keps = [] }: Investigation, markup: Markup, room: number): Highlight[] {
  const { stable, turnedOn } = sortOutGates(changes);
  const linesFor = (gates: Change[], limit: number) =>
    featureLines(gates, keps, markup, Math.max(limit, FEWEST_FEATURES));
  const forItems = room - 2;
  const ga = linesFor(stable, forItems - Math.min(turnedOn.length, Math.floor(forItems / 3)));
  const lists: Highlight[] = [
    ["Now GA", "", ga],
    ["Now on by default", "", linesFor(turnedOn, forItems - ga.length)],
  ];
  return lists.filter(([, , items]) => items?.length);
}

function toDo({ changes }: Investigation, markup: Markup): Highlight[] {
  const resources = sortOutResources(changes);
  const milder = changes.filter(({ severity }) => severity !== "breaking");
  const enums = ofType(milder, "enum-added", "enum-changed");
  const otherEnums = enums.filter((change) => !isClosingAnOpenSet(change));
  return [
    ["Breaking", breaking(changes, resources, markup)],
    ["Open sets that become enums (high risk)", names(enums.filter(isClosingAnOpenSet), markup)],
    ...resourceNews(resources, markup),
    ["New query parameters", operations(ofType(milder, "parameter-added"), markup)],
    ["New subresources", operations(ofType(milder, "subresource-added"), markup)],
    ["No longer offered", operations(ofType(milder, "parameter-removed", "subresource-removed"), markup)],
    ...schemaNews(milder, markup, NAMES_SHOWN),
    ["New or changed enums", names(otherEnums, markup)],
  ];
}

function toKnow(investigation: Investigation, markup: Markup): Highlight[] {
  const { to } = investigation;
  const changes = investigation.changes.filter(({ severity }) => severity !== "breaking");
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const deprecated = ofType(changes, "deprecated").filter(
    ({ field, definition }) => field !== undefined || !due.some(({ key }) => key === definition),
  );
  return [
    [dueTitle(due), withVersions(dueKinds, markup)],
    ["Newly deprecated", withVersions(mostFeltFirst(deprecated, to.spec), markup)],
    ["Now off by default", names(sortOutGates(changes).turnedOff, markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)],
    ...maturity(investigation, markup),
  ];
}

/** Resources before their parts, and stable APIs before the others. */
function mostFeltFirst(changes: Change[], { resources: served }: Spec): Change[] {
  const keys = new Set(served.map(({ key }) => key));
  const weight = ({ field, definition = "" }: Change) => Number(field === undefined && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
}

function breaking(changes: Change[], { moves, removed }: ResourceChanges, markup: Markup): string {
  const found = breakingChanges(changes);
  const fields = ofType(found, "field-removed");
  const replaced = groupBy(
    fields.filter(({ replacement }) => replacement),
    subjectOf,
  );
  // The type of a removed field goes with it.
  const explained = new Set(fields.map(({ before }) => before?.match(/\w+$/)?.[0]));
  const types = ofType(found, "type-removed").filter(({ name }) => !explained.has(name));
  const parts = {
    "only served in the new version": withVersions(
      [...moves.keys()].filter((addition) => breaksOnMoving(addition, moves)),
      markup,
    ),
    "no longer served": withVersions(
      removed.filter(({ severity }) => severity === "breaking"),
      markup,
    ),
    "changed scope": names(ofType(found, "scope-changed"), markup),
    removed: names([...fields.filter(({ replacement }) => !replacement), ...types], markup),
    "no longer offered": operations(ofType(found, "parameter-removed", "subresource-removed"), markup),
    retyped: names(ofType(found, "field-retyped"), markup),
    "now required": names(ofType(found, "field-required", "field-added"), markup),
    changed: names(
      found.filter(({ type }) => !WORDED.test(type)),
      markup,
    ),
  };
  return [
    commaList(
      replaced.map(([field]) => `${markup.code(subjectOf(field))} replaced by ${markup.code(field.replacement ?? "")}`),
      NAMES_SHOWN,
    ),
    ...Object.entries(parts).map(([verb, list]) => list && `${list} ${verb}`),
  ]
    .filter(Boolean)
    .join("; ");
}

/** The types of change that have a verb of their own. Any other breaks only where the configuration says so. */
const WORDED =
  /^(?:resource|type|field|parameter|subresource)-removed$|^scope-changed$|^field-(?:retyped|required|added)$/;

function breaksOnMoving(addition: Change, moves: ResourceChanges["moves"]): boolean {
  return moves.get(addition)?.severity === "breaking";
}

function resourceNews({ added, moves, removed }: ResourceChanges, markup: Markup): Highlight[] {
  const additions = added.filter((change) => change.severity !== "breaking" && !breaksOnMoving(change, moves));
  const removals = removed.filter(({ severity }) => severity !== "breaking");
  const only = (changes: Change[], test: (change: Change) => unknown) => withVersions(changes.filter(test), markup);
  return [
    ["No longer served", only(removals, inSpec)],
    ["Deleted from the source", only(removals, (change) => inSource(change) && !inSpec(change))],
    ["New resources", only(additions, ({ graduatedFrom, previousVersion }) => !graduatedFrom && !previousVersion)],
    ["Graduated", only(additions, ({ graduatedFrom }) => graduatedFrom)],
    ["Moved", only(additions, (change) => change.previousVersion && moves.has(change))],
    ["New versions", only(additions, (change) => change.previousVersion && !moves.has(change))],
  ];
}

/** What descriptions say of gates that no list knows. Beside a list, a dropped note is only a late tidying-up. */
function maturity(investigation: Investigation, markup: Markup): Highlight[] {
  const found = ofType(withoutListedGates(investigation), "maturity-changed");
  const promoted = found.filter(({ before, after }) => before === "alpha" && after === "beta").flatMap(gatesConcerned);
  const dropped = found.flatMap(({ removed = [], after }) => (after || usesGateLists(investigation) ? [] : removed));
  return [
    ["Alpha to beta", codeList(promoted, markup, NAMES_SHOWN)],
    ["Gate notes dropped", codeList(dropped, markup, NAMES_SHOWN)],
  ];
}

function names(changes: Change[], markup: Markup): string {
  return codeList(changes.map(subjectOf), markup, NAMES_SHOWN);
}

function operations(changes: Change[], markup: Markup): string {
  return codeList(changes.map(operationName), markup, NAMES_SHOWN);
}

type Versioned = Pick<Change, "name" | "field" | "apiVersion" | "graduatedFrom" | "previousVersion">;

/** `Workload` (v1alpha1 → v1alpha2). Without its version, a kind would read as going altogether. */
function withVersions(items: Versioned[], markup: Markup): string {
  const subjects = groupBy(items, subjectOf).map((versions) => {
    const [first] = versions;
    const subject = subjectOf(first);
    const previous = first.graduatedFrom ?? first.previousVersion;
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = `${previous ? `${withoutGroup(previous)} → ` : ""}${commaList(current.map(withoutGroup))}`;
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return commaList(subjects, NAMES_SHOWN);
}
