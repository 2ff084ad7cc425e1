import type { JavaFile } from "../java/java-file.ts";
import type { SourceTree } from "../java/source-tree.ts";

export type IsRewritten = (file: JavaFile, code: string) => boolean;

/**
 * Without a compiler, a check cannot tell fixed code from broken code. So code that a person changed on the branch
 * counts as fixed. The `null`s that the bot adds to constructor calls do not count as a change.
 */
export function rewrittenByPeople(original: SourceTree, tree: SourceTree): IsRewritten {
  const essence = (code: string) => code.replace(/\bnull\b|[\s,]/g, "");
  return ({ path }, code) => {
    if (!original.has(path)) return false;
    const { text } = original.file(path);
    return tree.textOnDisk(path) !== text && !essence(text).includes(essence(code));
  };
}
