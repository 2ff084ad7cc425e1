import { listOf } from "../../../config/pins.ts";
import { asText } from "../../../editors/pins/files.ts";
import { agrees, findMatches, versionIn } from "../../../editors/pins/pattern.ts";
import { minorOf, nextMinor } from "../../../model/version.ts";
import type { EditedFile, PastUpgrades } from "../history/upgrades.ts";
import { NAMES_KUBERNETES, versionOf } from "../mentions.ts";
import type { Candidate } from "./candidates.ts";
import { changedLines, isPartOf, type LineChanges, neighbours, sizeOf } from "./lines.ts";
import type { OwnBump } from "./own-version.ts";
import { type PinSettings, type Rehearsal, replay } from "./replay.ts";
import { versionsIn } from "./spelling.ts";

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
    const usual = versionOf({ ...to, patch: to.patch ?? 0 });
    const written = versionsIn(this.wanted.added.join("\n")).filter((version) => minorOf(version) === minorOf(usual));
    const target = written.includes(usual) ? usual : (written.at(-1) ?? usual);
    this.past = { from: minorOf(versionOf(from)), to: target, own, releases: versionsIn(after) };

    const current = versionOf(upgrades.source.holds);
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

  /** What the candidate makes of the last upgrade, if it does no wrong there and fits the file as it is today. */
  confirm(candidate: Candidate): LineChanges | undefined {
    const key = JSON.stringify(candidate);
    if (!this.verdicts.has(key)) this.verdicts.set(key, this.judge(candidate));
    return this.verdicts.get(key);
  }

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
  private fits({ match, all, list }: PinSettings): boolean {
    const [then, now] = [matchesIn(match, this.edited.before), matchesIn(match, this.today)];
    if (then.length === 0 || now.length === 0) return false;
    if (![...then, ...now].every((found) => agrees(found, { version: versionIn(found, "1") }))) return false;
    if (list) return new Set(now.map((found) => versionIn(found, "1"))).size > 1;
    return Boolean(all) === Math.max(then.length, now.length) > 1;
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
