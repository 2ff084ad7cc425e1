import type { ApiModel } from "../../api/model.ts";
import { dueForRemoval } from "../../diff/lifecycle.ts";
import type { Block } from "../fit.ts";
import { MARKDOWN, tableBlocks } from "./blocks.ts";
import { dueTable } from "./deprecations.ts";

/** A heading and a table, or nothing when nothing is due. */
export function dueForRemovalBlocks(model: ApiModel, minor: string): Block[] {
  return tableBlocks(dueTable(dueForRemoval(model, minor), MARKDOWN));
}
