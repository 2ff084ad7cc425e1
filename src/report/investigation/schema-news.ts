import { count } from "../../markdown.ts";
import type { Change } from "../../model/change.ts";
import { codeList } from "./cells.ts";
import { defaultRows, fieldsIn, validationRows } from "./constraints.ts";
import { ofType } from "./rows.ts";
import type { Markup } from "./table.ts";

/** What the summary says of scopes, storage, defaults and validation. */
export function schemaNews(changes: Change[], markup: Markup, limit: number): [label: string, text: string][] {
  const kinds = (found: Change[]) =>
    codeList(
      found.map(({ name }) => name),
      markup,
      limit,
    );
  const tighter = validationRows(changes).filter(([{ direction }]) => direction === "tighter");
  return [
    ["Scope changed", kinds(ofType(changes, "scope-changed"))],
    ["Unserved versions deleted", kinds(changes.filter(({ unserved }) => unserved))],
    ["Storage version moved", kinds(ofType(changes, "storage-changed"))],
    ["Defaults changed", fieldsIn(defaultRows(changes), markup, limit)],
    ["Tighter validation", fieldsIn(tighter, markup, limit)],
  ];
}

/** Their parts of the line of counts. */
export function schemaCounts(changes: Change[]): string[] {
  const amounts = {
    scope: ofType(changes, "scope-changed").length,
    "storage version": ofType(changes, "storage-changed").length,
    default: ofType(changes, "default-changed").length,
    "validation rule": ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect).length,
  };
  return Object.entries(amounts).flatMap(([noun, amount]) => (amount > 0 ? `${count(amount, noun)} changed` : []));
}
