import { minorOf } from "../../model/version.ts";
import { isAnotherModule } from "../go-modules.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, type EditedFile, isPartOf, lineShapeOf, splitLines, without } from "../lines.ts";
import { namedVersionsIn } from "../upstream/named-versions.ts";
import { type Candidate, candidatesForBlock, candidatesForLine, type WrittenVersion } from "./candidates.ts";
import type { OwnHabit } from "./own-version.ts";
import type { PinSettings } from "./replay.ts";
import { distancesIn, heldBack, versionsIn } from "./spelling.ts";
import { type Choice, Trial } from "./trial.ts";

/** What is known of the repository when one of its files is looked at. */
interface RepositoryFacts extends PastUpgrades {
  own?: OwnHabit;
  /** For each list with `keep`, how many minors its oldest entry is behind the model. */
  windowEnds: number[];
}

/** Limits that keep a file of data from taking long. */
const MOST_FAILED_LINES = 10;
const LONGEST_LINE = 1000;
const OPENING = 80;

/** The pins that repeat the last upgrade's edit to a file, or a part of it, and do nothing else. */
export function learnFile(edited: EditedFile, today: string, facts: RepositoryFacts): Choice[] {
  const trial = new Trial(edited, today, facts, facts.own);
  const target = writtenIn(edited, today, facts);
  const lines = splitLines(edited.after);

  let chosen: Choice[] = [];
  const failed = new Set<string>();
  for (const line of new Set(trial.last.wanted.added)) {
    if (failed.size === MOST_FAILED_LINES) break;
    // Lines that begin alike, such as a block of links, fail alike.
    const opening = lineShapeOf(line).slice(0, OPENING);
    if (failed.has(opening)) continue;
    if (line.length > LONGEST_LINE || isAnotherModule(edited.file, line, facts.upstream)) continue;
    if (chosen.some(({ made }) => made.added.includes(line))) continue;
    const believable = (candidates: Candidate[]) =>
      candidates.filter((pins) => pins.some((pin) => isBelievable(pin, line, facts)));
    const plain = believable(candidatesForLine(line, target));
    if (plain.length === 0) continue;
    const blocks = () => believable(candidatesForBlock(lines, lines.indexOf(line), target));
    const best = trial.bestFor(line, plain) ?? trial.bestFor(line, blocks());
    if (best) chosen = [...chosen.filter(({ made }) => best.doubt || !isPartOf(made, best.made)), best];
    else failed.add(opening);
  }

  // Pins that are right alone can still get in each other's way.
  const workTogether = () => trial.last.madeBy(chosen.flatMap(({ pins, doubt }) => (doubt ? [] : pins)));
  while (chosen.length > 1 && !workTogether()) chosen.pop();
  return chosen;
}

/**
 * Any number that rose by one, such as Go's version, looks like a pin with `behind`. So such a pin needs more evidence:
 * it matches a list's oldest entry, or its line names the upstream.
 */
function isBelievable({ behind }: PinSettings, line: string, { upstream, last, windowEnds }: RepositoryFacts): boolean {
  if (!behind || windowEnds.includes(behind)) return true;
  const { minor } = heldBack({ upstream, minor: last.to }, behind);
  return namedVersionsIn("", line, upstream).some(({ version }) => minorOf(version) === minor);
}

function writtenIn({ file, before, after }: EditedFile, today: string, facts: RepositoryFacts): WrittenVersion {
  const current = { upstream: facts.upstream, minor: minorOf(facts.last.to) };
  const states = [facts.earlier.get(file) ?? before, before, after, today].map((text) =>
    versionsIn(text, current).filter((version) => distancesIn(version, current).length > 0),
  );
  const onlyZeros = states.flat().every((version) => version.endsWith(".0"));
  const isAtPatch = Number(facts.source.holds.version.split(".")[2]) > 0;
  const dropped = changedLines(before, after).removed.flatMap((line) => distancesIn(line, current));
  return {
    ...current,
    file,
    own: facts.own?.to,
    fixedPatch: onlyZeros && (states.some((versions) => versions.length > 2) || isAtPatch),
    windows: [...new Set(dropped)].filter((keep) => keep > 1),
    patches: states.slice(1).some((state, index) => patchesOlderMinor(states[index] ?? [], state)),
  };
}

function patchesOlderMinor(old: string[], fresh: string[]): boolean {
  const newest = minorOf(fresh.at(-1) ?? "");
  const replaced = without(old, fresh).map(minorOf);
  return without(fresh, old).some((version) => minorOf(version) !== newest && replaced.includes(minorOf(version)));
}
