import type { DslSettings } from "../../../config/fabric8.ts";
import type { Findings } from "../findings.ts";
import type { JavaEditor } from "../java/editor.ts";
import type { SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import { attempt } from "./context.ts";
import { asCall, chainTo, type DslInterface, discoverDsl, interfacesOf } from "./discover.ts";
import { findRegistrations } from "./registrations.ts";

interface Restoring {
  /** The base's sources, which still have everything that an earlier run removed from the branch. */
  original: SourceTree;
  originalModel: ModelClasses;
  editor: JavaEditor;
  findings: Findings;
}

/** Restores from the base the entry points of classes that a person has chosen to keep. */
export function restoreEntryPoints(context: Restoring, settings: DslSettings, revived: Set<string>): void {
  const { original, originalModel, editor, findings } = context;
  const isDeclared = ({ file }: DslInterface, name: string) =>
    editor.tree.has(file) && editor.tree.file(file).method(name);
  const lost = interfacesOf(discoverDsl(original, originalModel, settings)).flatMap((owner) =>
    owner.entryPoints
      .filter(({ name, className }) => revived.has(className) && !isDeclared(owner, name))
      .map(({ name }) => ({ owner, name })),
  );
  for (const { owner, name } of lost) {
    const call = `\`${asCall(chainTo(owner, name))}\``;
    attempt(context, `Bring back ${call}`, () => {
      if (editor.tree.has(owner.file)) redeclare(context, owner, name);
      else restoreInterface(context, owner);
      findings.note(`Brought back ${call}, since its class is kept.`, { java: owner.file, method: name });
    });
  }
}

/** Restores an interface with all its child interfaces. A later pass removes the entry points that have no class. */
function restoreInterface(context: Restoring, link: DslInterface): void {
  const { original, originalModel, editor } = context;
  if (!link.accessor) return;
  const { owner, name } = link.accessor;
  if (!editor.tree.has(owner.file)) {
    restoreInterface(context, owner);
    return;
  }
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
}

function redeclare({ original, editor }: Restoring, owner: DslInterface, name: string): void {
  for (const source of [owner.file, ...owner.implementations].map((file) => original.file(file))) {
    const method = source.method(name);
    const methods = source.outline.methods.map(({ span }) => span);
    if (method && !editor.tree.file(source.path).method(name)) editor.restore(source, method.span, methods);
  }
}
