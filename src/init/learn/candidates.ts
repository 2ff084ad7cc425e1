import { majorOf } from "../../model/version.ts";
import type { PinSettings } from "./replay.ts";
import { distancesIn, heldBack, PLACEHOLDER, type Spelling, withPlaceholders } from "./spelling.ts";

/** The version that an upgrade wrote into a file, and the file's habits. Candidate pins are built from these. */
export interface WrittenVersion extends Spelling {
  file: string;
  /** The possible values of `keep` for a list in the file. */
  windows: number[];
  /** Whether older entries of the file's lists follow their patches. */
  patches: boolean;
}

/** Pins to try together. There are several only if a line holds several minors, as in "from 1.32 to 1.36". */
export type Candidate = PinSettings[];

const TALLEST_ENTRY = 4;
const LONGEST_GAP = 30;

/** The pins that might have written this line, the plainest first. Most are wrong, and the replay tells which. */
export function candidatesForLine(line: string, target: WrittenVersion): Candidate[] {
  return stylesOf(target).flatMap((style) => {
    const spellings = spellingsOf(line, style);
    const single = spellings.flatMap(({ text, behind }) => [
      ...excerpts(text).flatMap((match) => scalars(match, behind, target)),
      ...(behind === 0 ? [...excerpts(text), bareEntry(text)].flatMap((match) => lists(match, target)) : []),
    ]);
    const together = spellings.flatMap(({ text, behind }) => scalars(excerpts(text)[0] ?? "", behind, target)[0] ?? []);
    return [...single.map((pin) => [pin]), ...(together.length > 1 ? [together] : [])];
  });
}

/** Candidates that span lines, for an entry of several lines, or for a line that only its neighbour makes unique. */
export function candidatesForBlock(lines: string[], index: number, target: WrittenVersion): Candidate[] {
  const blocks: string[] = [];
  for (let height = 2; height <= TALLEST_ENTRY; height++) {
    for (let start = index; start > index - height && start >= 0; start--) {
      const block = lines.slice(start, start + height);
      if (block.length === height && block.every((line) => line.trim() !== "")) blocks.push(block.join("\n").trim());
    }
  }
  const pins = stylesOf(target).flatMap((style) =>
    spellingsOf(lines[index] ?? "", style).flatMap(({ behind }) =>
      blocks
        .map((block) => withPlaceholders(block, heldBack(style, behind)))
        .flatMap((match) => [...scalars(match, behind, target), ...(behind === 0 ? lists(match, target) : [])]),
    ),
  );
  return pins.map((pin) => [pin]);
}

function stylesOf(target: WrittenVersion): Spelling[] {
  return target.fixedPatch ? [target, { ...target, fixedPatch: false }] : [target];
}

/** The line with placeholders, once for each minor that it holds. */
function spellingsOf(line: string, style: Spelling): { text: string; behind: number }[] {
  return [...new Set([0, ...distancesIn(line, style)])]
    .map((behind) => ({ behind, text: withPlaceholders(line, heldBack(style, behind)) }))
    .filter(({ text }) => PLACEHOLDER.test(text));
}

function scalars(match: string, behind: number, { file }: WrittenVersion): PinSettings[] {
  const pin = { file, match, ...(behind > 0 && { behind }) };
  return [pin, { ...pin, all: true }];
}

function lists(entry: string, { file, minor, windows, patches }: WrittenVersion): PinSettings[] {
  // Spelling out the major keeps an entry from matching the versions of other things.
  const head = `${majorOf(minor)}.{minorNumber}`;
  const narrow = entry.replaceAll("{minor}", head).replaceAll("{version}", `${head}.{patch}`);
  const settings = patches && /\{(version|patch)\}/.test(entry) && { patches: true };
  return [...new Set([entry, narrow])].flatMap((match) => [
    { file, match, list: settings || true },
    ...windows.map((keep) => ({ file, match, list: { keep, ...settings } })),
  ]);
}

/** Parts of a line that hold its placeholders, shortest first, since a short match survives more edits to the line. */
export function excerpts(line: string): string[] {
  const { before, middle, after } = aroundPlaceholders(line);
  const starts = [...before.matchAll(/["'](?=[\w.-]+["'])[\w.-]+|<?\w[\w./-]*/g)]
    .map(({ index }) => index)
    .filter((index) => /[a-z]{3}|k8s/i.test(before.slice(index).replace(/release-$/, "")));
  const openings = starts.slice(-2).map((index) => before.slice(index));
  const closed = (text: string) => {
    const [closing = ""] = /^(?:["'`]\]?|<\/[\w.-]+>)/.exec(after) ?? [];
    return text.includes(closing.charAt(0)) ? text + closing : text;
  };
  // The same name may stand on the line several times.
  const [first = middle] = /^\{\w+\}(?:\.(?:\d+|\{patch\}))*/.exec(middle) ?? [];
  const start = before.trimStart();
  const matches = [
    ...(first === middle ? [] : openings.slice(-1).map((opening) => opening + first)),
    ...openings.reverse().map((opening) => closed(opening + middle)),
    closed(start + middle),
    start + middle + (/^\s*\S/.exec(after)?.[0] ?? ""),
    start + middle + after.trimEnd(),
  ];
  return [...new Set(matches)];
}

/** The version alone, as an entry of a list on one line. */
function bareEntry(line: string): string {
  return /(["']?)v?(?:\{\w+\}|[\d._])*\{\w+\}(?:\.0)?\1/.exec(line)?.[0] ?? line;
}

function aroundPlaceholders(line: string): { before: string; middle: string; after: string } {
  const pattern = new RegExp(`^(.*?)(${PLACEHOLDER.source}(?:.*${PLACEHOLDER.source})?(?:\\.\\d+)*)(.*)$`, "s");
  const [, before = "", middle = "", after = ""] = pattern.exec(line) ?? [];
  // Replace long text between two placeholders with {*}, but keep the word before the second placeholder.
  const shortened = middle.replace(/(?<=\})[^{}]+(?=\{)/g, (gap) =>
    gap.length > LONGEST_GAP ? `${/^(?:\.\d+)*\W?/.exec(gap)?.[0]}{*}${/[\w.-]*\W*v?$/.exec(gap)?.[0]}` : gap,
  );
  return { before, middle: shortened, after };
}
