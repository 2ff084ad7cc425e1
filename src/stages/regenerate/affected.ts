import type { Affected } from "../../model/affected.ts";
import type { Investigation } from "../../model/change.ts";
import type { Workspace } from "../workspace.ts";

/** Searches the checkout as it is now, apart from the files in `written`. Undefined when there is no search. */
export async function searchAffected(
  { tree, config }: Workspace,
  investigation: Investigation | undefined,
  written: string[],
): Promise<Affected | undefined> {
  if (!config.affected || !investigation) return undefined;
  const { findAffected } = await import("../../affected/search.ts");
  return findAffected(tree, investigation, { ...config.affected, written });
}
