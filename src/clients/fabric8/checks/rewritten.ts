import type { JavaFile } from "../java/java-file.ts";
import type { SourceTree } from "../java/source-tree.ts";

export type IsRewritten = (file: JavaFile, code: string) => boolean;

/**
 * Some code looks as doubtful after a person has put it right as it did before, since only a compiler could tell.
 * Whoever has rewritten it has seen to it. The `null`s that the bot passes to constructors are nobody's rewriting.
 */
export function rewrittenByPeople(original: SourceTree, tree: SourceTree): IsRewritten {
  const essence = (code: string) => code.replace(/\bnull\b|[\s,]/g, "");
  return ({ path }, code) => {
    if (!original.has(path)) return false;
    const { text } = original.file(path);
    return tree.textOnDisk(path) !== text && !essence(text).includes(essence(code));
  };
}
