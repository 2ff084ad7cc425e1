import type { ApiModel } from "../../api/model.ts";
import { dueForRemoval } from "../../diff/investigate.ts";
import type { Block } from "../fit.ts";
import { code, tableHead, tableRow } from "../markdown.ts";

/** Nothing when nothing is due. */
export function dueForRemovalBlocks(model: ApiModel, minor: string): Block[] {
  const rows = dueForRemoval(model, minor).map(({ kind, apiVersion, lifecycle }) =>
    tableRow([code(kind), code(apiVersion), lifecycle.replacement ? code(lifecycle.replacement.apiVersion) : ""]),
  );
  const head = `### Due for removal in v${minor}\n\n${tableHead(["Kind", "apiVersion", "Replacement"])}`;
  return rows.length > 0 ? [{ head, rows, rank: 60 }] : [];
}
