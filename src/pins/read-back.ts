import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../errors.ts";
import { asBytes } from "./files.ts";
import { kindOf, languageOf, withoutComments } from "./languages.ts";
import { type ParsedNode, parserFor } from "./outline.ts";

/** An edit that cannot be shown to be right. The message is the reason, and `offset` the place in the file. */
export class Doubt extends Error {
  constructor(
    reason: string,
    readonly offset?: number,
  ) {
    super(reason);
  }
}

/**
 * Parses the file after each stage of an edit, where a stage adds or drops one entry. A stage may only add or remove
 * adjacent nodes, or change one value. A file that did not parse before, such as a template, is not checked.
 */
export function readBack(file: string, [original = "", ...stages]: string[]): void {
  let before = outlineOf(file, original);
  if (!Array.isArray(before)) return;
  for (const stage of stages) {
    const after = outlineOf(file, stage);
    if (!Array.isArray(after)) throw new Doubt(`the file would no longer parse (${after})`);
    if (!differsInOnePlace(before, after)) throw new Doubt("more than the list would change its meaning");
    before = after;
  }
}

/** Refuses to write an unquoted minor such as 1.30, which a parser would read as the number 1.3. */
export function refuseRoundedMinor(file: string, before: string, after: string): void {
  const isNew = (minor: string) => after.split(minor).length > before.split(minor).length;
  const minors = [...new Set(after.match(/(?<![\w.])\d+\.\d+0(?![\w.])/g))].filter(isNew);
  const bare = minors.find((minor) => bareCount(file, after, minor) > bareCount(file, before, minor));
  if (bare) throw new Doubt(`a bare ${bare} reads as the number ${Number(bare)}. Quote it, in the pin's \`match\` too`);
}

function bareCount(file: string, text: string, minor: string): number {
  const number = minor.replace(".", "\\.");
  if (/^ya?ml$/.test(kindOf(file))) {
    const outline = outlineOf(file, text);
    const count = ({ label, parts }: ParsedNode): number =>
      parts.reduce((sum, part) => sum + count(part), Number(label === `number ${Number(minor)}`));
    if (Array.isArray(outline)) return count({ label: "", parts: outline });
    return text.match(new RegExp(`[-:,[]\\s*${number}\\s*(?=$|[,\\]}#])`, "gm"))?.length ?? 0;
  }
  const language = languageOf(file, text);
  if (!language.hasNumbers || !language.strings) return 0;
  const code = withoutComments(text, language).replace(new RegExp(language.strings, "g"), "");
  return code.match(new RegExp(`(?<![\\w.])${number}(?![\\w.])`, "g"))?.length ?? 0;
}

/** The parsed file, or a string that says why it could not be parsed. */
function outlineOf(file: string, text: string): ParsedNode[] | string {
  try {
    return parserFor(file)?.(new TextDecoder().decode(asBytes(text))) ?? "no parser";
  } catch (error) {
    return messageOf(error).split(/:?\n/, 1).join();
  }
}

function differsInOnePlace(before: ParsedNode[], after: ParsedNode[]): boolean {
  const shorter = Math.min(before.length, after.length);
  let [front, back] = [0, 0];
  while (front < shorter && isDeepStrictEqual(before[front], after[front])) front++;
  while (front + back < shorter && isDeepStrictEqual(before.at(-1 - back), after.at(-1 - back))) back++;
  if (front + back === shorter) return true;
  const [was, is] = [before[front], after[front]];
  if (!was || !is || before.length !== after.length || front + back + 1 < shorter) return false;
  return was.label === is.label ? differsInOnePlace(was.parts, is.parts) : isDeepStrictEqual(was.parts, is.parts);
}
