import type { DslSettings } from "../../../config/fabric8.ts";
import type { Findings } from "../findings.ts";
import { type JavaEditor, Refusal } from "../java/editor.ts";
import type { ModelClasses } from "../model-classes.ts";
import type { DslInterface } from "./discover.ts";

/** What the edits of the DSL share. */
export interface DslContext {
  root: DslInterface;
  settings: DslSettings;
  model: ModelClasses;
  editor: JavaEditor;
  findings: Findings;
}

/** If any part of the edit is refused, nothing changes, `task` becomes a follow-up and the result is undefined. */
export function attempt<T>(
  { editor, findings }: Pick<DslContext, "editor" | "findings">,
  task: string,
  edit: () => T,
): T | undefined {
  try {
    return editor.tree.atomically(edit);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.followUp(`${task}. The bot did not, because ${error.message}.`, { java: error.file });
    return undefined;
  }
}

/** The qualified names of the classes that implement these interfaces. */
export function implementationsOf({ editor }: DslContext, interfaces: DslInterface[]): string[] {
  return interfaces.flatMap(({ implementations }) => implementations.map((file) => editor.tree.file(file).className));
}
