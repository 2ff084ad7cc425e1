import { CEL_RULES } from "../../diff/validation.ts";
import { count } from "../../markdown.ts";
import type { Change, Direction } from "../../model/change.ts";
import { apiVersionsOf, codeList, shorten, subjectOf } from "./cells.ts";
import { placesOf } from "./places.ts";
import { leafOf, ofType, type Row, rowsBy } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

export function defaultsTable(changes: Change[], style: ReportStyle): Table {
  const rows = defaultRows(changes).map((row) => ({
    Field: placesOf(row, style),
    Default: transition(row[0], style),
    apiVersion: apiVersionsOf(row, style),
  }));
  const intro = "The server fills a default in when it reads or writes, so stored objects can seem to have changed.";
  return { title: "Defaults", intro, rows, rank: 78 };
}

export function defaultRows(changes: Change[]): Row[] {
  return rowsBy(ofType(changes, "default-changed"), (change) => [
    leafOf(change),
    change.before,
    change.after,
    change.onItems,
  ]);
}

const DIRECTIONS: Direction[] = ["tighter", "unknown", "looser"];

export function validationTables(changes: Change[], style: ReportStyle): Table[] {
  const rows = validationRows(changes);
  const cells = (row: Row) => ({
    Field: placesOf(row, style),
    Rule: describeRule(row[0], style),
    Effect: row[0].direction,
    apiVersion: apiVersionsOf(row, style),
  });
  const idle = rowsBy(
    changes.filter(({ noEffect }) => noEffect),
    ({ rule }) => [rule],
  );
  return [
    {
      title: "Validation",
      intro: rows.some(([{ direction }]) => direction !== "looser")
        ? "A rule that is not looser can refuse objects that are valid today."
        : undefined,
      rows: rows.map(cells),
      rank: 55,
    },
    {
      title: "Rules that change nothing",
      intro: "These only spell out what held anyway, or stop doing so.",
      rows: idle.map((row) => ({
        Rule: style.code(row[0].rule ?? ""),
        Where: `${count(new Set(row.map(subjectOf)).size, "field")}, such as ${style.code(subjectOf(row[0]))}`,
        Change: transition(row[0], style),
      })),
      rank: 15,
    },
  ];
}

/** Tighter rules come first, and looser ones last. */
export function validationRows(changes: Change[]): Row[] {
  const effective = ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect);
  const sorted = DIRECTIONS.flatMap((wanted) => effective.filter(({ direction }) => direction === wanted));
  return rowsBy(sorted, (change) => {
    const { rule, before, after, direction, onItems } = change;
    return [leafOf(change), rule, before, after, direction, onItems];
  });
}

export function describeRule(change: Change, markup: Markup): string {
  const { rule = "", before, after, note, onItems } = change;
  if (change.prunes) return "unknown fields are now pruned";
  if (rule !== CEL_RULES) return `${markup.code(rule)}: ${transition(change, markup)}`;
  const fate = after === undefined ? "removed" : before === undefined ? "added" : "rewritten";
  // Prefers the rule's message, which users will see and which explains the expression.
  const gist = note ? markup.prose(shorten(note)) : markup.code(shorten(after ?? before));
  return `CEL rule ${fate}${onItems ? " on each item" : ""}: ${gist}`;
}

export function transition({ before, after, onItems }: Partial<Change>, { code }: Markup): string {
  const start = excerptStart(before ?? "", after ?? "");
  const show = (value: string | undefined) => (value === undefined ? "none" : code(excerpt(value, start) || '""'));
  return `${show(before)} → ${show(after)}${onItems ? " for each item" : ""}`;
}

const EXCERPT_LENGTH = 60;

/** Long values, such as patterns, are shown from shortly before their first difference. */
function excerptStart(before: string, after: string): number {
  if (Math.max(before.length, after.length) <= EXCERPT_LENGTH) return 0;
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return shared > EXCERPT_LENGTH / 2 ? shared - EXCERPT_LENGTH / 3 : 0;
}

function excerpt(value: string, start: number): string {
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? "…" : ""}${value.slice(start, end).toWellFormed()}${end < value.length ? "…" : ""}`;
}

/** Lists the first few fields of these rows. A field that repeats in several places is named by the end of its path. */
export function fieldsIn(rows: Row[], markup: Markup, limit: number): string {
  const names = rows.flatMap((row) => {
    const leaf = leafOf(row[0]);
    const isRepeated = leaf !== undefined && new Set(row.map(subjectOf)).size > 1;
    return isRepeated ? (row[0].field ?? "").split(".").slice(-2).join(".") : row.map(subjectOf);
  });
  return codeList(names, markup, limit);
}
