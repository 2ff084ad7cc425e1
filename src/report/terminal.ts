import type { Investigation } from "../diff/change.ts";
import { oneLine } from "./markdown.ts";

export function renderText({ changes }: Investigation): string {
  return changes.map(({ type, name, field = "" }) => oneLine(`${type} ${name} ${field}`)).join("\n");
}
