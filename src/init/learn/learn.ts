import path from "node:path";
import { listOf, type OwnVersion } from "../../config/pins.ts";
import { groupBy } from "../../lists.ts";
import { findMatches } from "../../pins/pattern.ts";
import { distanceFromModel, isChangelog, isWorkflow, pathDepth } from "../file-kinds.ts";
import type { EditedFile, PastUpgrade, PastUpgrades } from "../history/upgrades.ts";
import { type ChangelogHabit, learnChangelog } from "./changelog.ts";
import { learnFile } from "./file-pins.ts";
import { changedLines, without } from "./lines.ts";
import { findOwnBump, type OwnBump } from "./own-version.ts";
import type { PinSettings } from "./replay.ts";
import { type Score, score } from "./score.ts";
import { distancesIn } from "./spelling.ts";
import type { FilePins } from "./trial.ts";

/** The settings that repeat a repository's last upgrade, and how much of it they repeat. */
export interface Lesson extends Score {
  upgrade: PastUpgrade;
  /** The first tells the current version. */
  pins: PinSettings[];
  ownVersion?: OwnVersion;
  changelog?: ChangelogHabit;
}

const FEWEST_FOR_A_GLOB = 3;

/**
 * Undefined when no confirmed pin can tell the current version. `today` holds the files that people write, as they
 * are now, and `paths` names every file.
 */
export function learn(upgrades: PastUpgrades, today: Map<string, string>, paths: string[]): Lesson | undefined {
  const bump = findOwnBump(upgrades.last, upgrades.previous, today);
  const withOwn = bump && learnFiles(upgrades, today, bump);
  const own = withOwn && pinsOf(withOwn).some(({ match, list }) => !list && match.includes("{own}")) ? bump : undefined;
  const files = (own && withOwn) ?? learnFiles(upgrades, today, undefined);
  const [first, ...others] = firstPinFirst(pinsOf(files), upgrades.source.file);
  if (!first) return undefined;

  const changelog = learnChangelog(upgrades, own, today);
  const made = new Map([...files].map(([file, learned]) => [file, learned.made]));
  if (changelog) made.set(changelog.habit.file, { added: changelog.added, removed: [] });
  // The bot's token cannot push workflows, so their edits are suggested, unless the repository has nothing else.
  const suggestWorkflow = (pin: PinSettings) =>
    isWorkflow(pin.file) && !isWorkflow(first.file) ? { ...pin, suggest: true } : pin;
  return {
    upgrade: upgrades.last,
    pins: [first, ...withGlobs(others, today, paths).map(suggestWorkflow)],
    ownVersion: own && { bump: own.bump },
    changelog: changelog?.habit,
    ...score(upgrades.last, made),
  };
}

function learnFiles(upgrades: PastUpgrades, today: Map<string, string>, own: OwnBump | undefined) {
  const pinnable = upgrades.last.edited.filter(({ file }) => !isChangelog(file) && today.has(file));
  const files = new Map<string, FilePins>();
  const learnEach = (edits: EditedFile[], windowEnds: number[]) => {
    for (const edited of edits)
      files.set(edited.file, learnFile(edited, today.get(edited.file) ?? "", { ...upgrades, own, windowEnds }));
  };
  learnEach(pinnable, []);

  // Once the lists are known, a bare "MIN = 31" can be told from a coincidence.
  const windowEnds = pinsOf(files)
    .flatMap((pin) => listOf(pin)?.keep ?? [])
    .map((keep) => keep - 1);
  const holdsWindowEnd = ({ file, before, after }: EditedFile) =>
    without(changedLines(before, after).added, files.get(file)?.made.added ?? []).some((line) =>
      distancesIn(line, upgrades.last.to.minorNumber).some((behind) => windowEnds.includes(behind)),
    );
  learnEach(pinnable.filter(holdsWindowEnd), windowEnds);
  return files;
}

function pinsOf(files: Map<string, FilePins>): PinSettings[] {
  return [...files.values()].flatMap(({ pins }) => pins);
}

/** Empty when no pin can tell the current version. */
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
        pathDepth(a.file) - pathDepth(b.file),
    );
  return first ? [first, ...pins.filter((pin) => pin !== first)] : [];
}

/** One pin for a folder's files that share it, provided that the glob reaches no other file that may hold its text. */
function withGlobs(pins: PinSettings[], today: Map<string, string>, paths: string[]): PinSettings[] {
  const globOf = (file: string) => path.posix.join(path.posix.dirname(file), `*${path.posix.extname(file)}`);
  return groupBy(pins, ({ file, all: _, ...rest }) => JSON.stringify([globOf(file), rest])).flatMap((group) => {
    const [pin] = group;
    const glob = globOf(pin.file);
    if (group.length < FEWEST_FOR_A_GLOB || !/^[\w./-]*\*\.\w+$/.test(glob)) return group;
    const reached = paths.filter((file) => {
      const text = today.get(file);
      return globOf(file) === glob && (text === undefined || findMatches(pin.match, text).length > 0);
    });
    return reached.length === group.length
      ? { ...pin, file: glob, all: group.some(({ all }) => all) || undefined }
      : group;
  });
}
