import { Refusal } from "../java/editor.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, simpleName } from "../java/names.ts";
import { isTestSource } from "../java/source-tree.ts";
import type { DslMethod } from "./code.ts";
import type { DslContext } from "./context.ts";
import type { DslInterface } from "./discover.ts";

/** Adds a method to an interface and to every class that implements it, after the last of `siblings`. */
export function declare(context: DslContext, owner: DslInterface, method: DslMethod, siblings: string[]): void {
  const { editor, settings } = context;
  const rival = declarerOf(context, owner, method.name);
  if (rival) throw new Refusal(`the name \`${method.name}\` is taken`, rival.path);
  editor.addMethod(owner.file, method.declaration, siblings);
  if (owner.implementations.length === 0) throw new Refusal("no class implements this interface", owner.file);
  for (const file of owner.implementations) {
    editor.addMethod(file, settings.delegates.includes(file) ? method.delegation : method.implementation, siblings);
  }
}

/** The file where a new method of this name would clash. Other clients, such as OpenShift's, inherit from the root. */
export function declarerOf(context: DslContext, owner: DslInterface, name: string): JavaFile | undefined {
  const own = [owner.file, ...owner.implementations].map((file) => context.editor.tree.file(file));
  const heirs = owner === context.root ? subtypesOf(context, [owner.className]) : [];
  return [...own, ...supertypesOf(context, own), ...heirs].find((file) => file.method(name));
}

function supertypesOf(context: DslContext, files: JavaFile[], seen = new Set<string>()): JavaFile[] {
  const { tree } = context.editor;
  const parents = files
    .flatMap((file) => file.outline.supertypes.flatMap((name) => file.resolve(name, context.model.exists) ?? []))
    .flatMap((name) => tree.locate(name) ?? [])
    .filter((file) => !seen.has(file) && seen.add(file))
    .map((file) => tree.file(file));
  return parents.length > 0 ? [...parents, ...supertypesOf(context, parents, seen)] : [];
}

function subtypesOf(context: DslContext, classNames: string[]): JavaFile[] {
  const { model } = context;
  const inherits = new RegExp(`\\b(?:extends|implements)\\b[^{;]*${anyWord(classNames.map(simpleName)).source}`);
  const heirs = model.handWritten.filter(
    (file) =>
      !isTestSource(file.path) &&
      inherits.test(file.text) &&
      file.outline.supertypes.some((name) => classNames.includes(file.resolve(name, model.exists) ?? "")),
  );
  const all = new Set([...classNames, ...heirs.map(({ className }) => className)]);
  return all.size > classNames.length ? subtypesOf(context, [...all]) : heirs;
}
