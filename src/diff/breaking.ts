import { splitApiVersion } from "../model/api-version.ts";
import type { Change, ChangeType, Investigation, SeverityOverrides } from "../model/change.ts";
import { nameOf } from "../model/definitions.ts";
import { onceForEach } from "../model/once.ts";
import type { ChangedField, Removals } from "../model/removals.ts";

/** Everything that breaks, listed once: the client's removals, and the API changes that those do not already cover. */
export interface Breaks extends Removals {
  changes: Change[];
}

const NO_REMOVALS: Removals = { removedClasses: [], removedMethods: [], changedFields: [] };

/** The one list behind the headline, the table, the changelog and the `breaking` output. */
export function whatBreaks({ changes, removals = NO_REMOVALS }: Investigation): Breaks {
  // The types of a removed resource are not counted again.
  const own = changes.filter(({ severity, partOf, inClient }) => severity === "breaking" && !partOf && !inClient);
  return { ...removals, changes: own };
}

export function breaksAnything(investigation: Investigation): boolean {
  return sizeOfList(whatBreaks(investigation)) > 0;
}

/** The removals that are not rated breaking. */
export function removalsRatedLower({ changes, milderRemovals = NO_REMOVALS }: Investigation): Breaks {
  const milder = changes.filter((change) => change.severity !== "breaking" && !change.inClient && isRemoval(change));
  return { ...milderRemovals, changes: milder };
}

export function sizeOfList({ changes, removedClasses, removedMethods, changedFields }: Breaks): number {
  return changes.length + removedClasses.length + removedMethods.length + changedFields.length;
}

function isRemoval({ type, partOf, removed }: Change): boolean {
  if (type === "enum-changed") return removed !== undefined;
  return type.endsWith("-removed") && type !== "enum-removed" && !partOf;
}

/** Adds the client's actual removals. They are breaking even in an alpha API, unless `severity` overrides that. */
export function withRemovals(
  investigation: Investigation,
  found: Removals | undefined,
  severity: SeverityOverrides = {},
): Investigation {
  if (!found) return investigation;
  const breaks = (type: ChangeType) => (severity[type] ?? "breaking") === "breaking";
  const removals = only(found, breaks);
  const isNamed = (change: Change) =>
    change.type === "resource-removed" || change.type === "type-removed"
      ? removals.removedClasses.some((className) => isClassOf(change, className, investigation))
      : removals.changedFields.some((field) => isFieldOf(change, field, investigation));
  const changes = investigation.changes.map(
    (change): Change =>
      isNamed(change) ? { ...change, severity: change.rerated ? change.severity : "breaking", inClient: true } : change,
  );
  return { ...investigation, changes, removals, milderRemovals: only(found, (type) => !breaks(type)) };
}

/** Filters removals by the type of API change that usually causes them, such as `type-removed` for a class. */
function only(removals: Removals, isWanted: (type: ChangeType) => boolean): Removals {
  return {
    removedClasses: isWanted("type-removed") ? removals.removedClasses : [],
    removedMethods: isWanted("resource-removed") ? removals.removedMethods : [],
    changedFields: removals.changedFields.filter((field) => isWanted(typeOfChange(field))),
  };
}

function typeOfChange({ newType }: ChangedField): ChangeType {
  return newType ? "field-retyped" : "field-removed";
}

/** Whether the client's field is the one that this change of the API removes or retypes. */
export function isFieldOf(change: Change, field: ChangedField, investigation: Investigation): boolean {
  if (change.type !== typeOfChange(field)) return false;
  const [leaf = "", ...parents] = change.field?.split(".").reverse() ?? [];
  if (lettersOf(leaf) !== lettersOf(field.name)) return false;
  if (parents.length === 0) return isClassOf(change, field.className, investigation);
  // An inline object has no name, so generators name its class or package after the kind.
  return isInVersion(field.className, change) && lettersOf(field.className).includes(lettersOf(change.name));
}

function isClassOf(change: Change, className: string, { clientNames }: Investigation): boolean {
  const known = clientNames?.className(change.definition ?? "");
  if (known) return known === className;
  const { version } = splitApiVersion(change.apiVersion ?? "");
  const names = [change.name, version + change.name].map(lettersOf);
  return names.includes(lettersOf(nameOf(className))) && isInVersion(className, change);
}

/** Generators put the version in the package or before the class's name, and some leave out `v1`. */
function isInVersion(className: string, { apiVersion = "v1" }: Change): boolean {
  const version = className.match(/(?<=^|[./])v\d+(?:(?:alpha|beta)\d*)?/gi)?.at(-1) ?? "v1";
  return version.toLowerCase() === splitApiVersion(apiVersion).version;
}

/** Ignores case and punctuation, so that `fast-path`, `fastPath` and `_fastPath` compare equal. */
const lettersOf = onceForEach((name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
