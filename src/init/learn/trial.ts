import { listOf } from "../../config/pins.ts";
import { minorOf, nextMinor } from "../../model/version.ts";
import { asText } from "../../pins/files.ts";
import { agrees, findMatches, versionIn } from "../../pins/pattern.ts";
import type { EditedFile, PastUpgrades } from "../history/upgrades.ts";
import { NAMES_KUBERNETES, versionText } from "../mentions.ts";
import type { Candidate } from "./candidates.ts";
import { changedLines, isPartOf, type LineChanges, neighbours, sizeOf } from "./lines.ts";
import type { OwnBump } from "./own-version.ts";
import { type PinSettings, type Rehearsal, replay } from "./replay.ts";
import { versionsIn } from "./spelling.ts";

export interface FilePins {
  pins: PinSettings[];
  /** The part of the maintainers' edit that these pins make. */
  made: LineChanges;
}

/** A longer one is data that a tool keeps. */
const LONGEST_LIST = 60;

/** Tries pins on one file: as it was before the last upgrade, and as it is today. */
export class Trial {
  /** What the maintainers changed. */
  readonly wanted: LineChanges;
  private readonly past: Rehearsal;
  private readonly next: Rehearsal;
  private readonly realNeighbours: Set<string>;
  private readonly verdicts = new Map<string, LineChanges | undefined>();

  constructor(
    private readonly edited: EditedFile,
    private readonly today: string,
    private readonly upgrades: PastUpgrades,
    own: OwnBump | undefined,
  ) {
    const { before, after } = edited;
    this.wanted = changedLines(before, after);
    this.realNeighbours = new Set([before, after].flatMap(neighbours).map((pair) => pair.join("\n")));

    // A file that followed in a later commit may have gone straight to a later patch.
    const { from, to } = upgrades.last;
    const usual = versionText({ ...to, patch: to.patch ?? 0 });
    const written = versionsIn(this.wanted.added.join("\n")).filter((version) => minorOf(version) === minorOf(usual));
    const target = written.includes(usual) ? usual : (written.at(-1) ?? usual);
    this.past = { from: minorOf(versionText(from)), to: target, own, releases: versionsIn(after) };

    const current = versionText(upgrades.source.holds);
    const ownToday = own && { bump: own.bump, from: own.today };
    this.next = { from: current, to: `${nextMinor(current)}.0`, own: ownToday, releases: versionsIn(today) };
  }

  /** What the pins make of the last upgrade. Undefined if they change anything that the maintainers did not. */
  madeBy(pins: PinSettings[]): LineChanges | undefined {
    const { file, before } = this.edited;
    const result = replay(pins, file, before, this.past)?.text;
    if (result === undefined) return undefined;
    const made = changedLines(before, result);
    // The right line in the wrong place is still wrong, as is the head of a block without its body.
    const isInPlace = (pair: string[]) =>
      this.realNeighbours.has(pair.join("\n")) || pair.some((line) => this.wanted.removed.includes(line));
    const isLaidOut = () => !pins.every(listOf) || neighbours(result).every(isInPlace);
    return isPartOf(made, this.wanted) && isLaidOut() ? made : undefined;
  }

  /** The confirmed candidate that writes this line and makes most of the edit. Of equals, the first. */
  bestFor(line: string, candidates: Candidate[]): FilePins | undefined {
    const confirmed = new Map<string, FilePins>();
    for (const pins of candidates) {
      // A longer match that reaches the same places makes the same edit.
      const effect = JSON.stringify(
        pins.map((pin) => ({ ...pin, match: matchesIn(pin.match, this.edited.before).length })),
      );
      if (confirmed.has(effect)) continue;
      const key = JSON.stringify(pins);
      if (!this.verdicts.has(key)) this.verdicts.set(key, this.judge(pins));
      const made = this.verdicts.get(key);
      if (made?.added.includes(line)) confirmed.set(effect, { pins, made });
    }
    return [...confirmed.values()].sort((a, b) => sizeOf(b.made) - sizeOf(a.made))[0];
  }

  /** What the candidate makes of the last upgrade, if it does no wrong there and fits the file as it is today. */
  private judge(candidate: Candidate): LineChanges | undefined {
    const isPlausible = (pin: PinSettings) => this.fits(pin) && !this.isCoincidence(pin);
    const then = candidate.every(isPlausible) ? this.madeBy(candidate) : undefined;
    if (!then || (!candidate.some(listOf) && this.overwritesAnEntry(then))) return undefined;
    const now = replay(candidate, this.edited.file, this.today, this.next);
    if (!now || now.needsAttention || now.text === this.today) return undefined;
    // "Kubernetes 1.35" may since have been written into a sentence that must keep it. A name such as models-35 is safe.
    const isPhrase = candidate.some(({ all, match }) => all && /\s/.test(match));
    return isPhrase && sizeOf(changedLines(this.today, now.text)) > sizeOf(then) ? undefined : then;
  }

  /** It matches as often as its kind should, and each match tells of one version. Much quicker than a replay. */
  private fits(pin: PinSettings): boolean {
    // Bytes that are not UTF-8 were read as this mark, which the file itself does not hold.
    if (pin.match.includes("\uFFFD")) return false;
    const [then, now] = [matchesIn(pin.match, this.edited.before), matchesIn(pin.match, this.today)];
    if (then.length === 0 || now.length === 0) return false;
    if (![...then, ...now].every((found) => agrees(found, { version: versionIn(found, "1") }))) return false;
    const list = listOf(pin);
    if (!list) return Boolean(pin.all) === Math.max(then.length, now.length) > 1;
    const listed = new Set(
      matchesIn(pin.match, this.edited.after).map((found) => minorOf(versionIn(found, "1") ?? "")),
    );
    const has = (behind: number) => listed.has(`1.${this.upgrades.last.to.minorNumber - behind}`);
    return now.length <= LONGEST_LIST && has(0) && has(1) && (!list.keep || (has(list.keep - 1) && !has(list.keep)));
  }

  /** Where people reworked a whole list, a pin on its last entry seems right. Next time it would leave a gap. */
  private overwritesAnEntry({ removed }: LineChanges): boolean {
    const shapeOf = (line: string) => line.replace(/\d+/g, "0").replace(/,\s*$/, "");
    return neighbours(this.edited.before).some(
      ([above, below]) => shapeOf(above) === shapeOf(below) && removed.includes(above) !== removed.includes(below),
    );
  }

  /** Another project's version can be level with Kubernetes for one upgrade. Then it was not, one upgrade earlier. */
  private isCoincidence({ match, behind, list }: PinSettings): boolean {
    const { previous } = this.upgrades;
    const { earlier } = this.edited;
    if (!previous || earlier === undefined || behind || list || NAMES_KUBERNETES.test(match)) return false;
    return matchesIn(match, earlier).some((found) => !agrees(found, { version: `1.${previous.from.minorNumber}` }));
  }
}

function matchesIn(match: string, text: string) {
  return findMatches(match, asText(Buffer.from(text)));
}
