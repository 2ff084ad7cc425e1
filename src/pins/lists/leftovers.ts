import { lineAt } from "../../files.ts";
import type { Finding } from "../../model/finding.ts";
import { languageOf, withoutComments } from "../languages.ts";
import type { PinnedFile } from "../pattern.ts";
import { listsIn, type Reach } from "./find.ts";
import { leadOf } from "./view.ts";

/** A word that may contain a version, such as `v1_33` or `e2e-1.33`. */
const WORD = /\w+(?:[.-]\w+)*/g;
const JUST_A_VERSION = /^v?\d[\d.]*$/;

interface Named {
  name: string;
  /** The last word before the list's first entry, such as a matrix's `k8s`. */
  key: string;
}

/** Finds code that still refers to an entry that was dropped. Prose is skipped, since it may name any version. */
export function leftovers(before: PinnedFile, after: PinnedFile, reach: Reach): Finding[] {
  const { file, text } = after;
  const language = languageOf(file, text);
  if (language.isProse || text === before.text) return [];
  const kept = namesOfEntries(after, reach).map(({ name }) => name);
  const gone = namesOfEntries(before, reach).filter(({ name }) => !kept.includes(name));
  const code = withoutComments(text, language);
  return [...code.matchAll(WORD)]
    .filter(({ 0: word, index }) => gone.some((it) => it.name === word && refersTo(it, leadOf(code, index))))
    .map(({ 0: word, index }) => ({
      text: `Check this use of \`${word}\`, which is no longer in the file's list.`,
      file,
      line: lineAt(text, index),
    }));
}

/** A bare version may be some tool's, so it counts only after the word "default" or after the list's own key. */
function refersTo({ name, key }: Named, lead: string): boolean {
  return !JUST_A_VERSION.test(name) || /default/i.test(lead) || lead.split(/[^\w-]+/).includes(key);
}

function namesOfEntries(place: PinnedFile, reach: Reach): Named[] {
  return listsIn(place, reach).flatMap(({ view, entries }) => {
    const words = [...view.matchAll(WORD)];
    const positions = entries.map(({ slots }) => {
      const start = slots.find(({ name }) => name !== "own")?.start ?? -1;
      return words.findLastIndex(({ index }) => index <= start);
    });
    const key = words[(positions[0] ?? 0) - 1]?.[0] ?? "default";
    return positions.map((position) => ({ name: words[position]?.[0] ?? "", key }));
  });
}
