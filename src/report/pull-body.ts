import { createHash } from "node:crypto";
import * as z from "zod";
import { BODY_LIMIT } from "../markdown.ts";
import { findHiddenComment, readMarker, renderMarker, splitAtMarker } from "../records/markers.ts";
import type { PullRecord } from "../records/records.ts";
import { outlineOf } from "../syntax/markdown-outline.ts";

/*
 * The bot's part of a description runs from the marker to END. Besides the record, the marker holds a short digest of
 * each line of that part, so that the next refresh can tell the bot's lines from those that people typed.
 */
const END = "<!-- kube-model-bot:end -->";
const withDigests = z.object({ digests: z.string() });
const DIGEST_LENGTH = 5;
/** In descriptions from releases that stored no digests, the bot's part always ends with this text. */
const OLD_ENDING = /^To reproduce this, run in a clean checkout:\s+```sh\r?\n.*\s+```/m;

/**
 * A pull request's body with the bot's part rewritten. People's ticks and their text around that part stay. Text that
 * they typed inside the part moves below it.
 */
export function composePullBody(old: string, record: PullRecord, render: (limit: number) => string): string {
  const [theirs, rest] = splitAtMarker(old);
  // A description that a person wrote has no marker yet, and may end in a code fence.
  const before = theirs === old && old ? `${old.trimEnd()}\n\n` : theirs;
  const end = findHiddenComment(rest, new RegExp(END, "g"))?.index;
  const part = rest.slice(0, end);
  const typed = typedInto(part, digestsIn(old), end !== undefined, () => render(BODY_LIMIT));
  const after = (typed && `\n\n${typed}`) + (end === undefined ? "" : rest.slice(end + END.length));

  const compose = (text: string) =>
    `${before}${markerOf(record, digestsOf(text).join(""))}\n\n${text}\n\n${END}${after}`;
  const room = BODY_LIMIT - compose("").length;
  let text = render(room);
  // Leaves room for the digests, plus 50 more for the lines that a cut adds, such as "3 more not shown".
  if (compose(text).length > BODY_LIMIT) text = render(room - (digestsOf(text).length + 50) * DIGEST_LENGTH);
  return compose(withTicksOf(part, text));
}

export function withRecord(body: string, record: PullRecord): string {
  return splitAtMarker(body).join(markerOf(record, digestsIn(body)));
}

function markerOf(record: PullRecord, digests: string | undefined): string {
  const stored = { ...record, digests };
  return renderMarker(stored);
}

function digestsIn(body: string): string | undefined {
  return readMarker(body, withDigests)?.digests;
}

function typedInto(part: string, digests: string | undefined, hasEnd: boolean, render: () => string): string {
  if (digests !== undefined) return withoutLines(part, digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, "g")) ?? []);
  const ending = OLD_ENDING.exec(part);
  if (!ending && !hasEnd) return withoutLines(part, digestsOf(render()));
  const onMarkersLine = part.split("\n", 1).join("");
  const below = ending ? part.slice(ending.index + ending[0].length) : "";
  return `${onMarkersLine.trim()}\n\n${below.trim()}`.trim();
}

function withoutLines(text: string, digests: string[]): string {
  const known = new Set(digests);
  return outlineOf(text)
    .blocks.map(({ start, end, isCode }) => {
      const block = text.slice(start, end);
      const lines = block.split("\n").filter((line) => line.trim());
      const theirs = lines.filter((line) => !known.has(digestOf(line)));
      // A person's block is kept whole, since it may share a line with the bot's text, such as a fence or a table's
      // rule.
      const isTheirs = isCode ? theirs.length > 0 : theirs.length > lines.length / 2;
      return isTheirs ? block : theirs.join("\n").trimEnd();
    })
    .filter(Boolean)
    .join("\n\n");
}

function digestsOf(text: string): string[] {
  return [...new Set(text.split("\n").filter(Boolean).map(digestOf))];
}

/** Ignores the parts that change without a refresh: ticks, "Fixes" or "Part of", and the investigation's link. */
function digestOf(line: string): string {
  const stable = line
    .trim()
    .replace(/^- \[[xX]\]/, "- [ ]")
    .replace(/Part of(?= #\d)/, "Fixes")
    .replace(/(?<=\[Read the investigation\]).*/, "");
  return createHash("sha256").update(stable).digest("base64").slice(0, DIGEST_LENGTH);
}

function withTicksOf(old: string, text: string): string {
  const ticked = new Set(outlineOf(old).tasks.flatMap((task) => (task.isTicked ? [task.text] : [])));
  if (ticked.size === 0) return text;
  const characters = text.split("");
  for (const task of outlineOf(text).tasks) if (ticked.has(task.text)) characters[task.offset] = "x";
  return characters.join("");
}
