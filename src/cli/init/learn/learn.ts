import path from "node:path";
import { listOf, type OwnVersion } from "../../../config/pins.ts";
import { findMatches } from "../../../editors/pins/pattern.ts";
import { groupBy } from "../../../lists.ts";
import { depthOf, distanceFromModel, isChangelog, isWorkflow } from "../file-kinds.ts";
import type { PastUpgrade, PastUpgrades } from "../history/upgrades.ts";
import { type ChangelogHabit, learnChangelog } from "./changelog.ts";
import { type Evidence, type FilePins, learnFile } from "./file-pins.ts";
import { findOwnBump } from "./own-version.ts";
import type { PinSettings } from "./replay.ts";
import { type Score, score } from "./score.ts";

/** The settings that repeat a repository's last upgrade, and how much of it they repeat. */
export interface Lesson extends Score {
  upgrade: PastUpgrade;
  /** The first tells the current version. */
  pins: PinSettings[];
  ownVersion?: OwnVersion;
  changelog?: ChangelogHabit;
}

const FEWEST_FOR_A_GLOB = 3;

/** Undefined when no confirmed pin can tell the current version. `today` holds the files as they are now. */
export function learn(upgrades: PastUpgrades, today: Map<string, string>): Lesson | undefined {
  const { source, last, previous } = upgrades;
  const own = findOwnBump(last, previous, today);
  const evidence: Evidence = { ...upgrades, own, windowEnds: [] };
  const pinnable = last.edited.filter(({ file }) => !isChangelog(file) && today.has(file));
  const learnAll = (known: Evidence) =>
    new Map(pinnable.map((edited) => [edited.file, learnFile(edited, today.get(edited.file) ?? "", known)]));
  const pinsOf = (files: Map<string, FilePins>) => [...files.values()].flatMap(({ pins }) => pins);

  let files = learnAll(evidence);
  // Once the lists are known, a bare "MIN = 31" can be told from a coincidence.
  const windowEnds = pinsOf(files).flatMap((pin) => {
    const keep = listOf(pin)?.keep;
    return keep ? keep - 1 : [];
  });
  if (windowEnds.length > 0) files = learnAll({ ...evidence, windowEnds });
  const holdsOwn = () => pinsOf(files).some(({ match, list }) => !list && match.includes("{own}"));
  if (own && !holdsOwn()) files = learnAll({ ...evidence, windowEnds, own: undefined });

  const [first, ...others] = firstPinFirst(pinsOf(files), source.file);
  if (!first) return undefined;
  const changelog = learnChangelog(upgrades, holdsOwn() ? own : undefined, today);
  const made = new Map([...files].map(([file, learned]) => [file, learned.made]));
  if (changelog) made.set(changelog.habit.file, { added: changelog.added, removed: [] });
  // The bot's token cannot push workflows, so their edits are suggested, unless the repository has nothing else.
  const settle = (pin: PinSettings) =>
    isWorkflow(pin.file) && !isWorkflow(first.file) ? { ...pin, suggest: true } : pin;
  return {
    upgrade: last,
    pins: [first, ...withGlobs(others, today).map(settle)],
    ownVersion: own && holdsOwn() ? { bump: own.bump } : undefined,
    changelog: changelog?.habit,
    ...score(last, made),
  };
}

/** Empty when none of them can be the first. */
function firstPinFirst(pins: PinSettings[], source: string): PinSettings[] {
  const lacksPatch = ({ match }: PinSettings) => Number(!/\{(version|patch)\}/.test(match));
  const [first] = pins
    .filter(({ match, behind }) => !behind && /\{(version|minor|minorNumber)\}/.test(match))
    .sort(
      (a, b) =>
        distanceFromModel(a.file, a.match) - distanceFromModel(b.file, b.match) ||
        lacksPatch(a) - lacksPatch(b) ||
        Number(Boolean(a.list)) - Number(Boolean(b.list)) ||
        Number(b.file === source) - Number(a.file === source) ||
        depthOf(a.file) - depthOf(b.file),
    );
  return first ? [first, ...pins.filter((pin) => pin !== first)] : [];
}

/** One pin for a folder's files that share it, provided that the glob reaches no other file that holds its text. */
function withGlobs(pins: PinSettings[], today: Map<string, string>): PinSettings[] {
  const globOf = (file: string) => path.posix.join(path.posix.dirname(file), `*${path.posix.extname(file)}`);
  return groupBy(pins, ({ file, all: _, ...rest }) => JSON.stringify([globOf(file), rest])).flatMap((group) => {
    const [pin] = group;
    const glob = globOf(pin.file);
    if (group.length < FEWEST_FOR_A_GLOB || !/^[\w./-]*\*\.\w+$/.test(glob)) return group;
    const reached = [...today].filter(
      ([file, text]) => globOf(file) === glob && findMatches(pin.match, text).length > 0,
    );
    return reached.length === group.length
      ? { ...pin, file: glob, all: group.some(({ all }) => all) || undefined }
      : group;
  });
}
