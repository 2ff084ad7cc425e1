import { createHash } from "node:crypto";
import * as z from "zod";
import { BODY_LIMIT } from "../markdown.ts";
import { findHiddenComment, readMarker, renderMarker, splitAtMarker } from "../records/markers.ts";
import type { PullRecord } from "../records/records.ts";
import { outlineOf } from "../syntax/markdown-outline.ts";

/*
 * The bot's part of a description runs from the marker to END. Beside the record, the marker holds a short digest of
 * each of its lines, by which the next refresh tells the bot's text from what people typed into it.
 */
const END = "<!-- kube-model-bot:end -->";
const withDigests = z.object({ digests: z.string() });
const DIGEST_LENGTH = 5;
/** Before there were digests, the bot's part always ended with this. */
const OLD_ENDING = /^To reproduce this, run in a clean checkout:\s+```sh\r?\n.*\s+```/m;

/**
 * A pull request's body, with the bot's part written anew. What people put around it stays, as do their ticks. What
 * they typed into it moves below it.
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
  // A shorter text has fewer digests, but for the lines that say what was cut.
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
      // A block of theirs may share a line with the bot, such as a fence or a table's rule, and needs it.
      const isTheirs = isCode ? theirs.length > 0 : theirs.length > lines.length / 2;
      return isTheirs ? block : theirs.join("\n").trimEnd();
    })
    .filter(Boolean)
    .join("\n\n");
}

function digestsOf(text: string): string[] {
  return [...new Set(text.split("\n").filter(Boolean).map(digestOf))];
}

/** Blind to what changes without a refresh: ticks, whether merging closes the issue, and the investigation's link. */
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
