import { groupBy } from "../../lists.ts";
import type { Change } from "../../model/change.ts";
import { commaList, nameList, subjectOf } from "./cells.ts";
import { leafOf } from "./rows.ts";
import type { Markup } from "./table.ts";

const KINDS_SHOWN = 3;

/** Names the types and fields of a row. A field that repeats in more than `limit` places is named only once. */
export function placesOf(row: Change[], markup: Markup, limit = 2): string {
  const places = groupBy(row, (change) => leafOf(change) ?? `.${subjectOf(change)}`).flatMap((changes) => {
    const subjects = new Set(changes.map(subjectOf));
    return subjects.size <= limit ? [...subjects].map(markup.code) : repeated(changes, subjects.size, markup);
  });
  return commaList(places, row[0]?.prunes ? limit : undefined);
}

/** `*.tlsConfig.minVersion` in 34 places (`Alertmanager`, `Probe`) */
function repeated(changes: Change[], amount: number, markup: Markup): string {
  const paths = [...new Set(changes.map(({ field = "" }) => field))];
  const kinds = nameList(changes, markup, KINDS_SHOWN);
  if (paths.length === 1) return `${markup.code(paths.join())} (${kinds})`;
  const end = commonEnd(paths);
  // A single field name, such as `name`, is ambiguous, so an example path is added.
  const [shortest = ""] = paths.sort((a, b) => a.length - b.length);
  const example = end.includes(".") ? "" : `; such as ${markup.code(shortest)}`;
  return `${markup.code(`*.${end}`)} in ${amount} places (${kinds}${example})`;
}

function commonEnd(paths: string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split(".").reverse());
  const length = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  return first
    .slice(0, length < 0 ? undefined : length)
    .reverse()
    .join(".");
}
