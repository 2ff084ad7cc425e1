import { type Breaks, removalsRatedLower, whatBreaks } from "../../diff/breaking.ts";
import { dueInNextMinor } from "../../diff/lifecycle.ts";
import { groupBy } from "../../lists.ts";
import type { Spec } from "../../model/api.ts";
import { compareApiVersions, compareStability } from "../../model/api-version.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { nameOf } from "../../model/definitions.ts";
import { RATED_LOWER } from "./breaking.ts";
import { apiVersionsOf, codeList, commaList, subjectOf } from "./cells.ts";
import { defaultRows, fieldsIn, validationRows } from "./constraints.ts";
import { dueTitle } from "./deprecations.ts";
import { isClosingAnOpenSet } from "./enums.ts";
import { sortOutGates, usesGateLists, withoutListedGates } from "./gates.ts";
import { gatesConcerned } from "./maturity.ts";
import { operationName } from "./operations.ts";
import { served, withoutGroup } from "./resources.ts";
import { groupOf, ofType } from "./rows.ts";
import type { Markup } from "./table.ts";

/** One line of the summary, which names the first few entries of a table. */
export type Highlight = [label: string, text: string];

const NAMES_SHOWN = 4;
const GATES_SHOWN = 12;

/** A summary of the leading tables for the terminal, where the tables themselves have scrolled away. */
export function leadingNews(investigation: Investigation, markup: Markup): Highlight[] {
  const resources = (type: "resource-added" | "resource-removed") =>
    commaList(inGroups(served(investigation.changes, type), markup), NAMES_SHOWN);
  return withText([
    ["Breaking", namesInList(whatBreaks(investigation), markup)],
    ["Added resources", resources("resource-added")],
    ["Removed resources", resources("resource-removed")],
  ]);
}

export function gateNews({ changes }: Investigation, markup: Markup): Highlight[] {
  const { stable, turnedOn, turnedOff } = sortOutGates(changes);
  return withText([
    ["Now GA", names(stable, markup, GATES_SHOWN)],
    ["Now on by default", names(turnedOn, markup, GATES_SHOWN)],
    ["Now off by default", names(turnedOff, markup, GATES_SHOWN)],
  ]);
}

/** The highlights that are not breaking, starting with those that a client may have to act on. */
export function otherNews(investigation: Investigation, markup: Markup): Highlight[] {
  const { to } = investigation;
  const changes = investigation.changes.filter(({ severity }) => severity !== "breaking");
  const enums = ofType(changes, "enum-added", "enum-changed");
  const otherEnums = enums.filter((change) => !isClosingAnOpenSet(change));
  const tighter = validationRows(changes).filter(([{ direction }]) => direction === "tighter");
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const deprecated = ofType(changes, "deprecated").filter(
    ({ field, definition }) => field !== undefined || !due.some(({ key }) => key === definition),
  );
  return withText([
    ["Open sets that become enums (high risk)", names(enums.filter(isClosingAnOpenSet), markup)],
    [RATED_LOWER, namesInList(removalsRatedLower(investigation), markup)],
    ["New query parameters", operations(ofType(changes, "parameter-added"), markup)],
    ["New subresources", operations(ofType(changes, "subresource-added"), markup)],
    ["Scope changed", names(ofType(changes, "scope-changed"), markup)],
    ["Storage version moved", names(ofType(changes, "storage-changed"), markup)],
    ["Defaults changed", fieldsIn(defaultRows(changes), markup, NAMES_SHOWN)],
    ["Tighter validation", fieldsIn(tighter, markup, NAMES_SHOWN)],
    ["New or changed enums", names(otherEnums, markup)],
    [dueTitle(due), withVersions(dueKinds, markup)],
    ["Newly deprecated", withVersions(mostFeltFirst(deprecated, to.spec), markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)],
    ...maturity(investigation, markup),
  ]);
}

function withText(lines: Highlight[]): Highlight[] {
  return lines.filter(([, text]) => text !== "");
}

function namesInList({ changes, removedMethods, removedClasses, changedFields }: Breaks, markup: Markup): string {
  const fields = changedFields.map(({ className, name }) => `${nameOf(className)}.${name}`);
  const inClient = [...removedMethods, ...removedClasses.map(nameOf), ...fields];
  const others = changes.filter(({ type }) => type !== "resource-removed").map(subjectOf);
  const resources = inGroups(ofType(changes, "resource-removed"), markup);
  return commaList([...resources, ...[...inClient, ...others].map(markup.code)], NAMES_SHOWN);
}

/** `Route` (`example.org/v1`, `v1beta1`). The group is named, since another group may have a kind of that name. */
function inGroups(resources: Change[], markup: Markup): string[] {
  return groupBy(resources, (resource) => `${groupOf(resource)} ${resource.name}`).map(
    (versions) => `${markup.code(versions[0].name)} (${apiVersionsOf(versions, markup)})`,
  );
}

/** Resources before their parts, and stable APIs before the others. */
function mostFeltFirst(changes: Change[], { resources }: Spec): Change[] {
  const keys = new Set(resources.map(({ key }) => key));
  const weight = ({ field, definition = "" }: Change) => Number(field === undefined && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
}

/** The maturity changes that only descriptions show. With a list of gates, dropped notes are just late cleanups. */
function maturity(investigation: Investigation, markup: Markup): Highlight[] {
  const found = ofType(withoutListedGates(investigation), "maturity-changed");
  const promoted = found.filter(({ before, after }) => before === "alpha" && after === "beta").flatMap(gatesConcerned);
  const dropped = found.flatMap(({ removed = [], after }) => (after || usesGateLists(investigation) ? [] : removed));
  return [
    ["Alpha to beta", codeList(promoted, markup, NAMES_SHOWN)],
    ["Gate notes dropped", codeList(dropped, markup, NAMES_SHOWN)],
  ];
}

function names(changes: Change[], markup: Markup, limit = NAMES_SHOWN): string {
  return codeList(changes.map(subjectOf), markup, limit);
}

function operations(changes: Change[], markup: Markup): string {
  return codeList(changes.map(operationName), markup, NAMES_SHOWN);
}

type Versioned = Pick<Change, "name" | "field" | "apiVersion">;

/** `Workload` (v1alpha1, v1alpha2). Without the versions, readers would think that the whole kind is affected. */
function withVersions(items: Versioned[], markup: Markup): string {
  const subjects = groupBy(items, subjectOf).map((versions) => {
    const subject = subjectOf(versions[0]);
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = commaList(current.map(withoutGroup));
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return commaList(subjects, NAMES_SHOWN);
}
