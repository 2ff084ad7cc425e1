import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { PinEdit } from "./files.ts";

/** The edits as git would show them. */
export function unifiedDiff(edits: PinEdit[]): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const diffOf = ({ path, before, content }: PinEdit) =>
    createTwoFilesPatch(`a/${path}`, `b/${path}`, String(before), String(content), undefined, undefined, options);
  return edits.map(diffOf).join("");
}
