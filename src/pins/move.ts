import { listOf, type Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { isNewer, majorOf, minorOf } from "../model/version.ts";
import { newestOf } from "./lists/entries.ts";
import { listsIn, type Reach } from "./lists/find.ts";
import { describeWanted, moveLists } from "./lists/move.ts";
import type { Move } from "./minors.ts";
import { ownLists, refuseOverlap } from "./overlap.ts";
import {
  agrees,
  type Match,
  majorIn,
  type PinnedFile,
  replaceSpan,
  rewrite,
  type Site,
  slotText,
  versionIn,
} from "./pattern.ts";
import { refuseOtherMajor } from "./read.ts";
import { Doubt, refuseRoundedMinor } from "./read-back.ts";

interface Outcome {
  text: string;
  /** Follow-ups for the edits that were not made. */
  handedOver: Finding[];
}

/** Moves a pin in a file, or leaves the file as it is where the edit cannot be shown to be right. */
export function moveSite(site: Site, modelMove: Move): Outcome {
  const { pin, file, text } = site;
  const move = shifted(pin, modelMove);
  for (const match of headsOf(pin, site, move)) {
    refuseOtherMajor(pin, site, match, move.name, [modelMove.from, move.from, move.to]);
    refuseUnspellableMajor(pin, match, move);
  }
  try {
    const moved = pin.list
      ? { text: moveLists(site, (edited) => ownLists(edited, move), move), handedOver: [] }
      : moveMatches(site, move);
    if (moved.text === text) return moved;
    refuseOverlap(site, move);
    refuseRoundedMinor(file, text, moved.text);
    return moved;
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    return { text, handedOver: [request(site, move, `The bot left it alone, since ${error.message}`, error.offset)] };
  }
}

/** Follow-ups for the pin's edits that are still missing from a finished file. */
export function lackingEdits(site: Site, move: Move): Finding[] {
  const { text, handedOver } = moveSite(site, move);
  if (text === site.text) return handedOver;
  let offset = 0;
  while (text[offset] === site.text[offset]) offset++;
  return [request(site, shifted(site.pin, move), "A step has undone the bot's edit", offset), ...handedOver];
}

function request(site: Site, move: Move, reason: string, offset?: number): Finding {
  const { pin, file, text } = site;
  const [match] = headsOf(pin, site, move);
  const target = /\{(?:version|patch)\}/.test(pin.match)
    ? move.to
    : /\{m\w+\}/.test(pin.match)
      ? minorOf(move.to)
      : move.own;
  const wanted = pin.list
    ? describeWanted(ownLists(site, move), listOf(pin) ?? {}, move)
    : `Move this pin to ${target}`;
  return { text: `${wanted}. ${reason}.`, file, line: lineAt(text, offset ?? match?.start ?? 0) };
}

/** The move, adjusted for a pin that is `behind` the model or ahead of it. */
export function shifted(pin: Pin, move: Move): Move {
  const { minors, name } = move;
  if (!pin.behind) return move;
  const minor = minors.before(move.to, pin.behind);
  if (!minor)
    throw new UserError(`The pin "${pin.match}" is ${pin.behind} behind ${move.to}, and ${name} has no such minor.`);
  const [from = minor, pinned = minor] = [move.from, move.pinned].map((version) => minors.before(version, pin.behind));
  return { ...move, from, pinned, to: pin.behind > 0 ? minors.newestPatch(minor) : `${minor}.0` };
}

/** The matches that show a pin's current version: the newest entry of each list, or all matches of a plain pin. */
export function headsOf(pin: Pin, place: PinnedFile, reach: Reach): Match[] {
  if (!pin.list) return place.matches;
  const heads = listsIn(place, reach).map(({ entries }) => newestOf(entries));
  if (heads.length > 0) return heads;
  const where = `On line ${lineAt(place.text, place.matches[0]?.start ?? 0)} of "${place.file}"`;
  throw new UserError(
    `${where}, the pin "${pin.match}" matches two versions at once. Put {*} for the one that varies.`,
  );
}

function moveMatches({ pin, isFirst, file, text, matches }: Site, { to, own }: Move): Outcome {
  const handedOver: Finding[] = [];
  const moved = matches.reduceRight((edited, match) => {
    const held = versionIn(match, majorOf(to));
    const isAtMinor = agrees(match, { version: minorOf(to) });
    const wouldGoBack = held && isNewer(held, to) && rewrite(text, match, { version: to }) !== rewrite(text, match, {});
    if (wouldGoBack && (isFirst || !isAtMinor)) {
      const finding = `Check this pin: it is at ${held}, ahead of ${to}, and has not moved.`;
      handedOver.unshift({ text: finding, file, line: lineAt(text, match.start) });
    }
    // A pin that is behind follows minors. Its patch is the maintainers' choice.
    const version = wouldGoBack || (pin.behind && isAtMinor) ? undefined : to;
    return replaceSpan(edited, match, rewrite(text, match, { version, own }));
  }, text);
  return { text: moved, handedOver };
}

function refuseUnspellableMajor(pin: Pin, match: Match, { from, to }: Move): void {
  if (majorOf(from) === majorOf(to) || majorIn(match) !== undefined || !slotText(match, "minorNumber")) return;
  throw new UserError(`The pin "${pin.match}" cannot spell ${to}, which has a new major. Put {major} in it.`);
}
