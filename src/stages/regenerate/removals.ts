import { findRemovals } from "../../changelog/removals.ts";
import type { Removals } from "../../model/removals.ts";
import type { Workspace } from "../workspace.ts";
import type { Checkout } from "./checkout.ts";
import type { Generated } from "./generate.ts";

/** What left the client's API, as the editor and the `java` steps tell it. Undefined when nothing can tell. */
export async function removalsOf(
  { tree, config }: Workspace,
  checkout: Checkout,
  { investigation, update, afterSteps }: Generated,
  ofJavaSteps: Removals[],
): Promise<Removals | undefined> {
  if (!investigation) return undefined;
  const told = afterSteps ? [update, ...ofJavaSteps] : ofJavaSteps;
  if (told.length > 0) return combined(told);
  // Of another generator's work only the files can tell, and only a changelog asks for the classes' names.
  if (config.changelog === false || !config.changelog.breakingHeading) return undefined;
  const { files } = await checkout.changes();
  return findRemovals(investigation.changes, files, (blob) => tree.git(["cat-file", "blob", blob]));
}

function combined(lists: Removals[]): Removals {
  const fields = lists.flatMap(({ changedFields }) => changedFields);
  return {
    removedClasses: [...new Set(lists.flatMap(({ removedClasses }) => removedClasses))],
    removedMethods: [...new Set(lists.flatMap(({ removedMethods }) => removedMethods))],
    changedFields: [...new Map(fields.map((field) => [`${field.className}.${field.name}`, field])).values()],
  };
}
