import type { Span } from "../../syntax/span.ts";
import { asText } from "../files.ts";
import { indentOf, lineOf, openBrackets, widened } from "./view.ts";

const either = (words: string) => widened(asText(Buffer.from(words))).replaceAll(" ", "|");

const SPACE = String.raw`(?:\s|%20|&nbsp;|\\(?=\r?\n))`;
const SPACED_WORDS = either(
  "& and/or and or AND OR -o und oder et ou y e o en of och og eller ja i a ve и или та 및 또는",
);
const CONJUNCTION = `(?:(?<![a-zA-Z&])(?:${SPACED_WORDS})${SPACE}|${either("以及 和 或 及 与 または および と")})`;
const ESCAPE = String.raw`(?:%[\dA-Fa-f]{2})+|&#?\w+;|\\u[\dA-Fa-f]{4}|\\[|t]`;
const NO_MARK = String.raw`[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"'\x60.<>*\\]`;
const PUNCTUATION = String.raw`[-=]>|(?!${NO_MARK})(?<mark>[\p{P}\p{S}])\k<mark>*`;
const BREAK = String.raw`<br ?/?>|(?:\\r)?\\n`;

/**
 * A separator within a line: at most one mark, then an optional `<br>`, `\n` or word like "and". Any further text could
 * belong to an entry.
 */
const WITHIN_LINE = `${SPACE}*(?:(?:${ESCAPE}|${PUNCTUATION})${SPACE}*)?(?:(?:${BREAK}|${CONJUNCTION})${SPACE}*)?`;
/** A separator across lines. Stricter, since a line may begin with a bullet, or end in a colon or a value like "en". */
const ACROSS_LINES = `${SPACE}*(?:(?:[,;+]|\\|+|&&|::|[，、]+)${SPACE}*)?(?:(?:${BREAK}|\\b(?:and|or|AND|OR|und|oder)\\s)${SPACE}*)?`;

/** As in "1.33 then 1.34 then 1.35". */
const LONE_WORD = / +(?:\w+|\*) +/g;

const WHOLE_WITHIN = new RegExp(`^(?:${WITHIN_LINE}|${LONE_WORD.source})$`, "u");
const WHOLE_ACROSS = new RegExp(`^${ACROSS_LINES}$`, "u");
const EACH_WITHIN = new RegExp(WITHIN_LINE, "gu");
const EACH_ACROSS = new RegExp(ACROSS_LINES, "gu");
const SPACES = new RegExp(SPACE, "g");
const ENDS_IN_CONJUNCTION = new RegExp(`${CONJUNCTION}${SPACE}*$`, "u");
const STRONG_MARK = /^[,;|，、]/;
const CLOSING_LINE = /^\s*(?:[\])}]|<\/)/;

/** The separator without its spacing. Undefined if the text is more than a separator. */
export function markOf(gap: string): string | undefined {
  return (gap.includes("\n") ? WHOLE_ACROSS : WHOLE_WITHIN).test(gap) ? gap.replace(SPACES, "") : undefined;
}

export function hasConjunction(gap: string): boolean {
  return ENDS_IN_CONJUNCTION.test(gap);
}

/** The possible separators in the text between two versions, likeliest first. */
export function separatorsIn(view: string, { start, end }: Span): Span[] {
  const between = view.slice(start, end);
  const find = (pattern: RegExp) =>
    [...between.matchAll(pattern)].map(({ 0: text, index }) => ({
      text,
      start: start + index,
      end: start + index + text.length,
    }));
  if (between.includes("\n")) {
    // An entry ends before the least indented line, but never just above a closing bracket.
    const breaks = find(EACH_ACROSS).filter((it) => it.text.includes("\n") && !CLOSING_LINE.test(lineOf(view, it.end)));
    return least(breaks, (it) => indentOf(lineOf(view, it.end))).reverse();
  }
  let [depth, counted] = [0, start];
  const outermost = least(find(EACH_WITHIN), (it) => {
    depth += openBrackets(view.slice(counted, it.start));
    counted = it.start;
    return depth;
  });
  const candidates = [...outermost, ...find(LONE_WORD)];
  return least(candidates, ({ text }) => Number(!STRONG_MARK.test(text.trim()) && !hasConjunction(text)));
}

function least<T>(items: T[], measure: (item: T) => number): T[] {
  const measures = items.map(measure);
  const minimum = measures.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => measures[index] === minimum);
}
