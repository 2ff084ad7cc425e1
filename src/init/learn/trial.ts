import { listOf } from "../../config/pins.ts";
import { isVersion, majorOf, minorOf, nextMinor } from "../../model/version.ts";
import { asText } from "../../pins/files.ts";
import { agrees, findMatches, type Match, versionIn } from "../../pins/pattern.ts";

import { isGoMod, isIndirect } from "../go-modules.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, type EditedFile, type LineChanges, lineShapeOf, neighbours, sizeOf } from "../lines.ts";
import type { Candidate } from "./candidates.ts";
import type { OwnHabit } from "./own-version.ts";
import { PastEdit } from "./past-edit.ts";
import { type PinSettings, type Rehearsal, replay } from "./replay.ts";
import { heldBack, versionsIn } from "./spelling.ts";

/** Pins that repeat a part of the last upgrade's edit to one file. */
export interface Choice {
  pins: PinSettings[];
  /** The part of the maintainers' edit that the pins make. */
  made: LineChanges;
  /** Why the pins are not proved, although they repeat the last upgrade. */
  doubt?: string;
}

/** A longer list is probably generated data. */
const LONGEST_LIST = 60;
/** Each try of a list parses the whole file, so a long file gets few tries. */
const MOST_TEXT_FOR_LISTS = 600_000;

/** Tries pins on one file: in the last upgrade, in the one before, and as the file is today. */
export class Trial {
  readonly last: PastEdit;
  private readonly previous: PastEdit[];
  private readonly next: Rehearsal;
  private readonly verdicts = new Map<string, Choice | undefined>();
  private textTried = 0;

  constructor(
    private readonly edited: EditedFile,
    private readonly today: string,
    private readonly upgrades: PastUpgrades,
    own: OwnHabit | undefined,
  ) {
    const { upstream, source, last, previous } = upgrades;
    const ownAt = (from?: string) => (own && from ? { bump: own.bump, from } : undefined);
    this.last = new PastEdit(edited, last, upstream, ownAt(own?.from));
    this.previous = previous
      ? earlierEdits(edited, upgrades).map((edit) => new PastEdit(edit, previous, upstream, ownAt(own?.earlier?.from)))
      : [];

    const from = source.holds.version;
    const releases = versionsIn(today, { upstream, minor: from });
    this.next = { name: upstream.name, from, to: `${nextMinor(from)}.0`, own: ownAt(own?.today), releases };
  }

  /** The best candidate that writes this line: proved ones come first, then those that repeat more of the edit. */
  bestFor(line: string, candidates: Candidate[]): Choice | undefined {
    const confirmed = new Map<string, Choice>();
    for (const pins of candidates) {
      // A longer match that reaches the same places makes the same edit.
      const effect = JSON.stringify(
        pins.map((pin) => ({ ...pin, match: matchesIn(pin.match, this.edited.before).length })),
      );
      if (confirmed.has(effect)) continue;
      const key = JSON.stringify(pins);
      if (!this.verdicts.has(key)) this.verdicts.set(key, this.judge(pins));
      const choice = this.verdicts.get(key);
      if (choice?.made.added.includes(line)) confirmed.set(effect, choice);
    }
    const isDoubted = ({ doubt }: Choice) => Number(doubt !== undefined);
    return [...confirmed.values()].sort((a, b) => isDoubted(a) - isDoubted(b) || sizeOf(b.made) - sizeOf(a.made))[0];
  }

  /** Undefined if the pins make a wrong edit in the last upgrade, or do not fit the file as it is today. */
  private judge(pins: Candidate): Choice | undefined {
    const isPlausible = (pin: PinSettings) => this.fits(pin) && !this.hasJumped(pin) && !this.isCoincidence(pin);
    const replayed = pins.every(isPlausible) && this.canAfford(pins) ? this.last.madeBy(pins) : undefined;
    if (!replayed) return undefined;
    // A run copies an entry only if the two newest are alike, so the replay may have made no edit. If the pin works
    // today, the entry that people added was such a copy, and the pin is credited with it.
    const [list] = sizeOf(replayed) === 0 ? pins.filter(listOf) : [];
    const made = list && this.canAfford(pins) ? this.last.entriesLeftBy(list) : replayed;
    if (sizeOf(made) === 0 || (!pins.some(listOf) && this.overwritesAnEntry(made))) return undefined;
    // Dependabot bumps Go modules one at a time, so their patches may differ. Rehearse from the minor alone.
    const isRequired = isGoMod(this.edited.file) && !made.added.every(isIndirect);
    const next = isRequired ? { ...this.next, from: minorOf(this.next.from) } : this.next;
    const now = replay(pins, this.edited.file, this.today, next);
    if (!now || now.text === this.today) return undefined;
    // Reject a phrase like "Kubernetes 1.35" that now matches more lines, since a new sentence may need to keep it.
    const isPhrase = pins.some(({ all, match }) => all && /\s/.test(match));
    if (isPhrase && sizeOf(changedLines(this.today, now.text)) > sizeOf(made)) return undefined;

    const otherPatch = this.otherPatchIn(made, pins);
    if (otherPatch)
      return {
        pins,
        made,
        doubt: `The last upgrade wrote ${otherPatch} here, and ${this.upgrades.last.to} for the model.`,
      };
    if (now.followUp) return { pins, made, doubt: `The next upgrade would need a person here. ${now.followUp}` };
    const isWrongEarlier = this.previous.length > 0 && this.previous.every((edit) => edit.isContradictedBy(pins));
    if (!isWrongEarlier) return { pins, made };
    return { pins, made, doubt: `The upgrade to ${this.upgrades.previous?.to} did not make this edit.` };
  }

  /**
   * The patch that people wrote here, if it differs from the model's. A run writes the same patch everywhere, and a
   * test image for that patch may not exist. Go modules exist for every patch.
   */
  private otherPatchIn({ added }: LineChanges, pins: Candidate): string | undefined {
    const { upstream, last } = this.upgrades;
    const { file } = this.edited;
    const followsPatches = pins.every(({ match, behind }) => !behind && /\{(version|patch)\}/.test(match));
    const movedAtOnce = last.editedAtOnce.some((edit) => edit.file === file);
    if (!followsPatches || !movedAtOnce || !isVersion(last.to) || isGoMod(file)) return undefined;
    const minor = minorOf(last.to);
    const written = versionsIn(added.join("\n"), { upstream, minor }).filter((version) => minorOf(version) === minor);
    return written.includes(last.to) ? undefined : written[0];
  }

  private canAfford(pins: Candidate): boolean {
    if (!pins.some(listOf)) return true;
    this.textTried += this.edited.before.length;
    return this.textTried <= MOST_TEXT_FOR_LISTS;
  }

  /** A quick check before the replay: the number of matches suits the kind of pin, and each match holds one version. */
  private fits(pin: PinSettings): boolean {
    // U+FFFD stands for bytes that were not UTF-8, so the file itself would never match.
    if (pin.match.includes("\uFFFD")) return false;
    const { upstream, last } = this.upgrades;
    const versionOf = (found: Match) => versionIn(found, majorOf(last.to));
    const [then, now] = [matchesIn(pin.match, this.edited.before), matchesIn(pin.match, this.today)];
    if (then.length === 0 || now.length === 0) return false;
    if (![...then, ...now].every((found) => agrees(found, { version: versionOf(found) }))) return false;
    const list = listOf(pin);
    const isAtOneMinor = new Set(now.map((found) => minorOf(versionOf(found) ?? ""))).size === 1;
    if (!list) return isAtOneMinor && Boolean(pin.all) === Math.max(then.length, now.length) > 1;
    const listed = new Set(matchesIn(pin.match, this.edited.after).map((found) => minorOf(versionOf(found) ?? "")));
    const has = (behind: number) => listed.has(heldBack({ upstream, minor: last.to }, behind).minor);
    return now.length <= LONGEST_LIST && has(0) && has(1) && (!list.keep || (has(list.keep - 1) && !has(list.keep)));
  }

  /** Whether a plain pin replaces one entry of a list. That can match a past edit, but would leave a gap next time. */
  private overwritesAnEntry({ removed }: LineChanges): boolean {
    return neighbours(this.edited.before).some(
      ([above, below]) =>
        lineShapeOf(above) === lineShapeOf(below) && removed.includes(above) !== removed.includes(below),
    );
  }

  /** Whether a pin with `behind` only landed at that distance from the model in the last upgrade. */
  private hasJumped({ match, behind }: PinSettings): boolean {
    if (!behind) return false;
    const { upstream, last } = this.upgrades;
    const { minor } = heldBack({ upstream, minor: last.from }, behind);
    return !matchesIn(match, this.edited.before).some((found) => agrees(found, { version: minor }));
  }

  /** Whether the match is another project's version that only happened to equal the upstream's in the last upgrade. */
  private isCoincidence({ match, behind, list }: PinSettings): boolean {
    const { upstream, previous, earlier } = this.upgrades;
    if (!previous || behind || list || upstream.patterns.name.test(match)) return false;
    const matches = matchesIn(match, earlier.get(this.edited.file) ?? "");
    return matches.some((found) => !agrees(found, { version: minorOf(previous.from) }));
  }
}

/**
 * Two views of the previous upgrade's edit to the file: the edit itself, and all changes up to the last upgrade. The
 * second allows for edits that people forgot and made later. Empty if the file did not exist yet.
 */
function earlierEdits({ file, before }: EditedFile, { previous, earlier }: PastUpgrades): EditedFile[] {
  const start = earlier.get(file);
  const atOnce = previous?.edited.filter((edit) => edit.file === file) ?? [];
  return start === undefined ? atOnce : [...atOnce, { file, before: start, after: before }];
}

function matchesIn(match: string, text: string) {
  return findMatches(match, asText(Buffer.from(text)));
}
