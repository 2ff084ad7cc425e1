import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../../errors.ts";
import type { ApiModel } from "../../model/api.ts";
import { readUtf8 } from "../../readers/files.ts";
import { parseGateList } from "../../readers/gates.ts";
import { GATE_LISTS_IN_TAG } from "./layout.ts";

export function gateListIn(tagFolder: string): string | undefined {
  return GATE_LISTS_IN_TAG.map((file) => path.join(tagFolder, file)).find(existsSync);
}

/** An unreadable list is no error: the report is still made, and says why the list is missing. */
export function readGates(tagFolder: string): Pick<ApiModel, "gates" | "gatesProblem"> {
  const file = gateListIn(tagFolder);
  try {
    return file ? { gates: parseGateList(readUtf8(file)) } : {};
  } catch (error) {
    return { gatesProblem: messageOf(error) };
  }
}
