import { minorOf } from "../../model/version.ts";
import type { EditedFile, PastUpgrades } from "../history/upgrades.ts";
import { namedVersionsIn } from "../mentions.ts";
import { type Candidate, candidatesForBlock, candidatesForLine, type WrittenVersion } from "./candidates.ts";
import { changedLines, isPartOf, splitLines, without } from "./lines.ts";
import type { OwnBump } from "./own-version.ts";
import type { PinSettings } from "./replay.ts";
import { distancesIn, isAnotherModule, versionsIn } from "./spelling.ts";
import { type FilePins, Trial } from "./trial.ts";

/** What is known of the repository when one of its files is looked at. */
export interface RepositoryFacts extends PastUpgrades {
  own?: OwnBump;
  /** How far behind the oldest entries of its lists are. */
  windowEnds: number[];
}

/** Limits that keep a file of data from taking long. */
const MOST_FAILED_LINES = 10;
const LONGEST_LINE = 1000;

/** The pins that repeat the last upgrade's edit to a file, or a part of it, and do nothing else. */
export function learnFile(edited: EditedFile, today: string, facts: RepositoryFacts): FilePins {
  const trial = new Trial(edited, today, facts, facts.own);
  const target = targetOf(edited, today, facts);
  const lines = splitLines(edited.after);

  let chosen: FilePins[] = [];
  let failures = 0;
  for (const line of new Set(trial.wanted.added)) {
    if (failures === MOST_FAILED_LINES) break;
    if (line.length > LONGEST_LINE || isAnotherModule(edited.file, line)) continue;
    if (chosen.some(({ made }) => made.added.includes(line))) continue;
    const believable = (candidates: Candidate[]) =>
      candidates.filter((pins) => pins.some((pin) => isBelievable(pin, line, facts)));
    const plain = believable(candidatesForLine(line, target));
    if (plain.length === 0) continue;
    const blocks = () => believable(candidatesForBlock(lines, lines.indexOf(line), target));
    const best = trial.bestFor(line, plain) ?? trial.bestFor(line, blocks());
    if (best) chosen = [...chosen.filter(({ made }) => !isPartOf(made, best.made)), best];
    else failures++;
  }

  // Pins that are right alone can still get in each other's way.
  for (; chosen.length > 0; chosen.pop()) {
    const pins = chosen.flatMap((choice) => choice.pins);
    const made = trial.madeBy(pins);
    if (made) return { pins, made };
  }
  return { pins: [], made: { added: [], removed: [] } };
}

/** Any number that rose by one looks like a pin that is behind, as Go's version often does. That takes a second sign. */
function isBelievable({ behind }: PinSettings, line: string, { last, windowEnds }: RepositoryFacts): boolean {
  if (!behind || windowEnds.includes(behind)) return true;
  return namedVersionsIn("", line).some(({ minorNumber }) => minorNumber === last.to.minorNumber - behind);
}

function targetOf({ file, earlier, before, after }: EditedFile, today: string, facts: RepositoryFacts): WrittenVersion {
  const { minorNumber } = facts.last.to;
  const current = facts.source.holds;
  const states = [earlier ?? before, before, after, today].map((text) =>
    versionsIn(text).filter((version) => distancesIn(version, current.minorNumber).length > 0),
  );
  const onlyZeros = states.flat().every((version) => version.endsWith(".0"));
  const dropped = changedLines(before, after).removed.flatMap((line) => distancesIn(line, minorNumber));
  return {
    file,
    minorNumber,
    own: facts.own?.to,
    fixedPatch: onlyZeros && (states.some((versions) => versions.length > 2) || (current.patch ?? 0) > 0),
    windows: [...new Set(dropped)].filter((keep) => keep > 1),
    patches: states.slice(1).some((state, index) => patchesOlderMinor(states[index] ?? [], state)),
  };
}

function patchesOlderMinor(old: string[], fresh: string[]): boolean {
  const newest = minorOf(fresh.at(-1) ?? "");
  const replaced = without(old, fresh).map(minorOf);
  return without(fresh, old).some((version) => minorOf(version) !== newest && replaced.includes(minorOf(version)));
}
