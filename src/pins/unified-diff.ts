import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { PinEdit } from "./pins.ts";

/** The edits as git would show them. */
export function unifiedDiff(edits: PinEdit[]): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  return edits
    .map(({ path, before, content }) =>
      createTwoFilesPatch(
        `a/${path}`,
        `b/${path}`,
        before.toString(),
        content.toString(),
        undefined,
        undefined,
        options,
      ),
    )
    .join("");
}
