import { groupBy } from "../../lists.ts";
import { compareApiVersions, splitApiVersion } from "../../model/api-version.ts";
import { type Change, type ChangeType, SEVERITIES } from "../../model/change.ts";

/** Changes that are shown together. */
export type Row = [Change, ...Change[]];

export function ofType(changes: Change[], ...types: ChangeType[]): Change[] {
  return changes.filter(({ type }) => types.includes(type));
}

/** Within a row, the most stable version comes first. Rows are ordered by their worst change. */
export function rowsBy(changes: Change[], keyOf: (change: Change) => unknown[]): Row[] {
  return groupBy(changes, (change) => JSON.stringify(keyOf(change)))
    .map((row) => row.sort((a, b) => compareApiVersions(b.apiVersion ?? "", a.apiVersion ?? "")))
    .sort((a, b) => gravity(a) - gravity(b));
}

/** One row for a change that repeats in several versions of an API, or wherever CRDs embed the same type. */
export function acrossVersions(changes: Change[]): Row[] {
  return rowsBy(changes, (change) => {
    const { apiVersion, definition, severity, note, featureGates, enabledByDefault, name, field, ...substance } =
      change;
    const leaf = leafOf(change);
    return leaf === undefined ? [groupOf(change), name, field, substance] : [leaf, note, substance];
  });
}

/** The last segment of a nested field's path. Undefined for a top-level field. */
export function leafOf({ field }: Change): string | undefined {
  return field?.includes(".") ? field.slice(field.lastIndexOf(".") + 1) : undefined;
}

export function groupOf({ apiVersion, definition }: Change): string | undefined {
  return apiVersion === undefined ? definition : splitApiVersion(apiVersion).group;
}

function gravity(row: Change[]): number {
  return row.reduce((worst, { severity }) => Math.min(worst, SEVERITIES.indexOf(severity)), SEVERITIES.length);
}
