import { dueInNextMinor } from "../../diff/lifecycle.ts";
import { groupBy } from "../../lists.ts";
import type { Spec } from "../../model/api.ts";
import { compareApiVersions, compareStability } from "../../model/api-version.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { codeList, listOf, subjectOf } from "./cells.ts";
import { dueTitle } from "./deprecations.ts";
import { isClosingAnOpenSet } from "./enums.ts";
import { gatesConcerned } from "./maturity.ts";
import { inSource, inSpec, sortOutResources, versionOf } from "./resources.ts";
import { ofType } from "./rows.ts";
import { schemaNews } from "./schema-news.ts";
import { breakingChanges } from "./summary.ts";
import type { Markup } from "./table.ts";

type Highlight = [label: string, text: string];

const NAMES_SHOWN = 4;

/** What a maintainer would tell a colleague: for each topic that has news, the first few names. */
export function highlights({ changes, to }: Investigation, markup: Markup): Highlight[] {
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const all: Highlight[] = [
    ["Breaking", breaking(changes, markup)],
    ...resources(changes, markup),
    ...schemaNews(changes, markup, NAMES_SHOWN),
    ...enums(changes, markup),
    ...maturity(changes, markup),
    ["Newly deprecated", withVersions(mostFeltFirst(ofType(changes, "deprecated"), to.spec), markup)],
    [dueTitle(due), withVersions(dueKinds, markup)],
  ];
  return all.filter(([, text]) => text !== "");
}

/** Resources before their parts, and stable APIs before the others. */
function mostFeltFirst(changes: Change[], { resources: served }: Spec): Change[] {
  const keys = new Set(served.map(({ key }) => key));
  const weight = ({ field, definition = "" }: Change) => Number(field === undefined && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
}

function breaking(changes: Change[], markup: Markup): string {
  const found = breakingChanges(changes);
  const parts = {
    "no longer served": withVersions(ofType(found, "resource-removed"), markup),
    removed: names([...ofType(found, "field-removed"), ...ofType(found, "type-removed")], markup),
    retyped: names(ofType(found, "field-retyped"), markup),
    "now required": names(ofType(found, "field-required", "field-added"), markup),
  };
  return Object.entries(parts)
    .flatMap(([verb, list]) => (list ? `${list} ${verb}` : []))
    .join("; ");
}

function resources(changes: Change[], markup: Markup): Highlight[] {
  const { added, moves, removed } = sortOutResources(changes);
  const brandNew = added.filter(({ graduatedFrom, previousVersion }) => !graduatedFrom && !previousVersion);
  const graduated = added.filter(({ graduatedFrom }) => graduatedFrom);
  const moved = added.filter((change) => change.previousVersion && moves.has(change));
  const beside = added.filter((change) => change.previousVersion && !moves.has(change));
  return [
    ["New resources", withVersions(brandNew, markup)],
    ["Graduated", withVersions(graduated, markup)],
    ["Moved", withVersions(moved, markup)],
    ["New versions", withVersions(beside, markup)],
    ["No longer served", withVersions(removed.filter(inSpec), markup)],
    ["Deleted from the source", withVersions(removed.filter(inSource), markup)],
  ];
}

function enums(changes: Change[], markup: Markup): Highlight[] {
  const added = ofType(changes, "enum-added");
  const risky = added.filter(isClosingAnOpenSet);
  const others = added.filter((change) => !isClosingAnOpenSet(change));
  return [
    ["Open sets that become enums (high risk)", names(risky, markup)],
    ["New enums", names(others, markup)],
    ["Enum values changed", names(ofType(changes, "enum-changed"), markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)],
  ];
}

function maturity(changes: Change[], markup: Markup): Highlight[] {
  const found = ofType(changes, "maturity-changed");
  const promoted = found.filter(({ before, after }) => before === "alpha" && after === "beta").flatMap(gatesConcerned);
  const dropped = found.flatMap(({ removed = [], after }) => (after ? [] : removed));
  return [
    ["Alpha to beta", codeList(promoted, markup, NAMES_SHOWN)],
    ["Gate notes dropped", codeList(dropped, markup, NAMES_SHOWN)],
  ];
}

function names(changes: Change[], markup: Markup): string {
  return codeList(changes.map(subjectOf), markup, NAMES_SHOWN);
}

type Versioned = Pick<Change, "name" | "field" | "apiVersion" | "graduatedFrom" | "previousVersion">;

/** `Workload` (v1alpha1 → v1alpha2). Without its version, a kind would read as going altogether. */
function withVersions(items: Versioned[], markup: Markup): string {
  const subjects = groupBy(items, subjectOf).map((versions) => {
    const [first] = versions;
    const subject = subjectOf(first);
    const previous = first.graduatedFrom ?? first.previousVersion;
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = `${previous ? `${versionOf(previous)} → ` : ""}${listOf(current.map(versionOf))}`;
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return listOf(subjects, NAMES_SHOWN);
}
