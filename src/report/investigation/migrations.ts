import { type Difference, type Migration, migrationsOf } from "../../diff/migration.ts";
import { groupBy } from "../../lists.ts";
import type { Investigation } from "../../model/change.ts";
import { besides, codeList } from "./cells.ts";
import type { Markup, Table } from "./table.ts";

const FIELDS_SHOWN = 12;

/** One row for each type of difference in a kind. Kinds whose fields stay the same share a row. */
export function migrationsTable(investigation: Investigation, markup: Markup): Table {
  const migrations = migrationsOf(investigation);
  const routeOf = ({ from, to }: Migration) => `${markup.code(besides(from, to))} → ${markup.code(besides(to, from))}`;
  const changed = migrations.flatMap((migration) =>
    groupBy(worstFirst(migration.differences), (difference) => describe(difference, markup)).map((differences) => ({
      Kind: markup.code(migration.name),
      Move: routeOf(migration),
      Difference: describe(differences[0], markup),
      Fields: codeList(
        differences.map(({ field }) => field),
        markup,
        FIELDS_SHOWN,
      ),
    })),
  );
  const unchanged = migrations.filter(({ differences }) => differences.length === 0);
  const same = groupBy(unchanged, routeOf).map((kinds) => ({
    Kind: codeList(
      kinds.map(({ name }) => name),
      markup,
    ),
    Move: routeOf(kinds[0]),
    Difference: "same fields",
  }));
  return { title: "Moving to another version", rows: [...changed, ...same], rank: 70 };
}

const ORDER: Difference["type"][] = [
  "field-removed",
  "field-retyped",
  "field-required",
  "field-added",
  "field-optional",
];

function worstFirst(differences: Difference[]): Difference[] {
  const rank = ({ type, required }: Difference) => ORDER.indexOf(required ? "field-required" : type);
  return differences.toSorted((a, b) => rank(a) - rank(b));
}

function describe({ type, before = "", after = "", required }: Difference, { code }: Markup): string {
  if (type === "field-retyped") return `retyped: ${code(before)} → ${code(after)}`;
  if (type === "field-added") return required ? "new and required" : "new";
  return { "field-removed": "gone", "field-required": "now required", "field-optional": "now optional" }[type];
}
