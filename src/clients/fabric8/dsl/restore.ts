import type { DslSettings } from "../../../config/fabric8.ts";
import type { Findings } from "../findings.ts";
import type { JavaEditor } from "../java/editor.ts";
import type { SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import { attempt } from "./context.ts";
import { asCall, chainTo, type DslInterface, discoverDsl, interfacesOf } from "./discover.ts";
import { findRegistrations } from "./registrations.ts";

interface Restoring {
  /** The base, which still has all that an earlier run removed from the branch. */
  original: SourceTree;
  originalModel: ModelClasses;
  editor: JavaEditor;
  findings: Findings;
}

/** Brings back the entry points of classes that a person has chosen to keep, as the base has them. */
export function restoreEntryPoints(context: Restoring, settings: DslSettings, revived: Set<string>): void {
  const { original, originalModel, editor, findings } = context;
  for (const owner of interfacesOf(discoverDsl(original, originalModel, settings))) {
    for (const { name } of owner.entryPoints.filter(({ className }) => revived.has(className))) {
      if (editor.tree.has(owner.file) && editor.tree.file(owner.file).method(name)) continue;
      const call = `\`${asCall(chainTo(owner, name))}\``;
      attempt(context, `Bring back ${call}`, () => {
        if (editor.tree.has(owner.file)) redeclare(context, owner, name);
        else restoreInterface(context, owner);
        findings.note(`Brought back ${call}, since its class is kept.`, { java: owner.file, method: name });
      });
    }
  }
}

/** Restores an interface whole, with all below it. What has no class is then removed again, like any dead entry point. */
function restoreInterface(context: Restoring, link: DslInterface): void {
  const { original, originalModel, editor } = context;
  if (!link.accessor) return;
  const { owner, name } = link.accessor;
  if (editor.tree.has(owner.file)) {
    const links = interfacesOf(link);
    const clients = links.flatMap(({ implementations }) => implementations).map((file) => original.file(file));
    for (const file of [...links.map((it) => original.file(it.file)), ...clients]) editor.tree.write(file);
    redeclare(context, owner, name);
    const classNames = clients.map(({ className }) => className);
    for (const { file, span, callee } of findRegistrations(originalModel, classNames)) {
      const source = original.file(file);
      const registrations = source.usages.calls.flatMap(({ statement }) =>
        statement?.callee === callee ? statement.span : [],
      );
      editor.restore(source, span, registrations);
    }
  } else {
    restoreInterface(context, owner);
  }
}

function redeclare({ original, editor }: Restoring, owner: DslInterface, name: string): void {
  for (const source of [owner.file, ...owner.implementations].map((file) => original.file(file))) {
    const method = source.method(name);
    const methods = source.outline.methods.map(({ span }) => span);
    if (method && !editor.tree.file(source.path).method(name)) editor.restore(source, method.span, methods);
  }
}
