import type { Investigation } from "../../../model/change.ts";
import { Refusal } from "../java/editor.ts";
import { simpleName } from "../java/names.ts";
import type { SourceTree } from "../java/source-tree.ts";
import { attempt, type DslContext, implementationsOf } from "./context.ts";
import { asCall, chainTo, type DslInterface, discoverDsl, interfacesOf } from "./discover.ts";
import { findRegistrations } from "./registrations.ts";

export interface Removal {
  owner: DslInterface;
  className: string;
  /** The methods from the root client to the removed entry point. */
  chain: string[];
}

/** Removes the entry points whose class is gone. Those of merely unserved resources stay, for older clusters. */
export function removeDeadEntryPoints(context: DslContext): Removal[] {
  const { root, model, findings } = context;
  return interfacesOf(root).flatMap((owner) =>
    owner.entryPoints
      .filter(({ className }) => model.removed.has(className))
      .flatMap(({ name, className }) => {
        const chain = chainTo(owner, name);
        const call = `\`${asCall(chain)}\``;
        const removal = attempt(context, `Remove ${call}`, () => {
          undeclare(context, owner, name);
          return { owner, className, chain };
        });
        if (removal) findings.note(`Removed ${call}, since its class \`${simpleName(className)}\` is gone.`);
        return removal ?? [];
      }),
  );
}

/** The parts of the DSL that were removed from the branch before this run. They still count as removals. */
export function removedEarlier(
  { root, model, settings, editor }: DslContext,
  original: SourceTree,
  { from, to }: Investigation,
) {
  // Dropped resources count even if their class exists, since a person may have restored only the class.
  const dropped = from.spec.resources.filter(({ key }) => !to.spec.types.has(key));
  const going = new Set([...model.removed, ...dropped.flatMap((resource) => model.classOf(resource) ?? [])]);
  const links = going.size > 0 ? interfacesOf(discoverDsl(original, model.before(original), settings)) : [];
  const callable = new Set(
    interfacesOf(root).flatMap((link) => link.entryPoints.map(({ name }) => asCall(chainTo(link, name)))),
  );
  const removals = links
    .flatMap((owner) =>
      owner.entryPoints.map(({ name, className }) => ({ owner, className, chain: chainTo(owner, name) })),
    )
    .filter(({ className, chain }) => going.has(className) && !callable.has(asCall(chain)));
  const deletedFrom = (link: DslInterface): DslInterface[] =>
    link.accessor && !editor.tree.has(link.file) ? [link, ...deletedFrom(link.accessor.owner)] : [];
  const pruned = [...new Set(removals.flatMap(({ owner }) => deletedFrom(owner)))];
  return { removals, pruned };
}

/** Deletes an empty interface, and its router if that is then empty too. Returns the deleted interfaces. */
export function pruneIfEmpty(context: DslContext, link: DslInterface): DslInterface[] {
  const { editor, findings } = context;
  const { accessor } = link;
  if (!accessor || !editor.tree.has(link.file) || editor.tree.file(link.file).outline.memberCount > 0) return [];
  const call = `\`${asCall(chainTo(link))}\``;
  const pruned = attempt(context, `Remove ${call}, which has no entry point left`, () => {
    undeclare(context, accessor.owner, accessor.name);
    const registrations = findRegistrations(context.model, implementationsOf(context, [link]));
    for (const { file, span } of registrations.toReversed()) editor.remove(file, span);
    for (const file of link.implementations) {
      if (editor.tree.file(file).outline.methods.some(({ name }) => name !== "newInstance")) {
        throw new Refusal("this class has methods of its own", file);
      }
      editor.delete(file);
    }
    editor.delete(link.file);
    return link;
  });
  if (!pruned) return [];
  accessor.owner.children = accessor.owner.children.filter((child) => child !== link);
  findings.note(`Removed ${call} with its interface, client and registration, since it has no entry point left.`);
  return [link, ...pruneIfEmpty(context, accessor.owner)];
}

function undeclare({ editor }: DslContext, owner: DslInterface, name: string): void {
  for (const file of [owner.file, ...owner.implementations]) editor.removeMethod(file, name);
}
