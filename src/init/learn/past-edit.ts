import { listOf } from "../../config/pins.ts";
import { minorOf } from "../../model/version.ts";
import { findMatches } from "../../pins/pattern.ts";
import type { PastUpgrade } from "../history/upgrade.ts";
import { changedLines, type EditedFile, isPartOf, type LineChanges, neighbours } from "../lines.ts";
import type { UpstreamProfile } from "../upstream/profile.ts";
import { type PinSettings, type Rehearsal, replay } from "./replay.ts";
import { versionsIn } from "./spelling.ts";

/** What the maintainers did to one file in one upgrade, for pins to be compared with. */
export class PastEdit {
  readonly wanted: LineChanges;
  private readonly rehearsals: Rehearsal[];
  private readonly realNeighbours: Set<string>;

  constructor(
    private readonly edited: EditedFile,
    { from, to }: PastUpgrade,
    upstream: UpstreamProfile,
    own: Rehearsal["own"],
  ) {
    const { before, after } = edited;
    this.wanted = changedLines(before, after);
    this.realNeighbours = new Set([before, after].flatMap(neighbours).map((pair) => pair.join("\n")));

    // Each line may have gone to a patch of its own.
    const current = { upstream, minor: minorOf(to) };
    const written = versionsIn(this.wanted.added.join("\n"), current).filter(
      (version) => minorOf(version) === current.minor,
    );
    const targets = written.length > 0 ? written : [to === current.minor ? `${to}.0` : to];
    const releases = versionsIn(after, current);
    this.rehearsals = targets.map((target) => ({
      name: upstream.name,
      from: minorOf(from),
      to: target,
      own,
      releases,
    }));
  }

  /** The part of the edit that the pins make. Undefined if a run refuses them, or they make a different edit. */
  madeBy(pins: PinSettings[]): LineChanges | undefined {
    const result = this.resultsOf(pins).find((text) => this.isRight(text, pins));
    return result === undefined ? undefined : changedLines(this.edited.before, result);
  }

  /** The list entries that people added and dropped. Used when the replay left the list to a person. */
  entriesLeftBy(pin: PinSettings): LineChanges {
    const entries = (lines: string[]) => lines.filter((line) => findMatches(pin.match, line).length > 0);
    return { added: entries(this.wanted.added), removed: listOf(pin)?.keep ? entries(this.wanted.removed) : [] };
  }

  /** Whether the pins make an edit that people did not. Pins that matched nothing at the time are not contradicted. */
  isContradictedBy(pins: PinSettings[]): boolean {
    const results = this.resultsOf(pins);
    return results.length > 0 && !results.some((text) => this.isRight(text, pins));
  }

  private resultsOf(pins: PinSettings[]): string[] {
    return this.rehearsals.flatMap(
      (rehearsal) => replay(pins, this.edited.file, this.edited.before, rehearsal)?.text ?? [],
    );
  }

  private isRight(result: string, pins: PinSettings[]): boolean {
    // The right line in the wrong place is still wrong, as is the head of a block without its body.
    const isInPlace = (pair: string[]) =>
      this.realNeighbours.has(pair.join("\n")) || pair.some((line) => this.wanted.removed.includes(line));
    const isLaidOut = () => !pins.every(listOf) || neighbours(result).every(isInPlace);
    return isPartOf(changedLines(this.edited.before, result), this.wanted) && isLaidOut();
  }
}
