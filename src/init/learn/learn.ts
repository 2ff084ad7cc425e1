import path from "node:path";
import { listOf, type OwnVersion } from "../../config/pins.ts";
import { groupBy } from "../../lists.ts";
import { minorOf } from "../../model/version.ts";
import { findMatches } from "../../pins/pattern.ts";
import { distanceFromModel, isChangelog, isWorkflow, pathDepth } from "../file-kinds.ts";
import { isGoMod } from "../go-modules.ts";
import type { PastUpgrade } from "../history/upgrade.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, type EditedFile, type LineChanges, without } from "../lines.ts";
import { type ChangelogHabit, learnChangelog } from "./changelog.ts";
import { learnFile } from "./file-pins.ts";
import { type Choices, withHalfEditsDoubted } from "./half-edits.ts";
import { findOwnHabit, type OwnHabit } from "./own-version.ts";
import type { PinSettings, UnprovedPin } from "./replay.ts";
import { learnSchemaPath, type SchemaHabit } from "./schema-path.ts";
import { type Score, score } from "./score.ts";
import { distancesIn } from "./spelling.ts";
import type { Choice } from "./trial.ts";

/** The settings that repeat a model's last upgrade, and how much of it they repeat. */
export interface Lesson extends Score {
  upgrade: PastUpgrade;
  /** The version that was followed is a plain setting, outside tests, workflows and docs. */
  isFromSetting: boolean;
  /** The first pin holds the current version. Empty if no pin can serve as the first. */
  pins: PinSettings[];
  unproved: UnprovedPin[];
  ownVersion?: OwnVersion;
  changelog?: ChangelogHabit;
  schema?: SchemaHabit;
}

const FEWEST_FOR_A_GLOB = 3;

/** `today` holds the files that people write, as they are now, and `paths` names every file. */
export function learn(upgrades: PastUpgrades, today: Map<string, string>, paths: string[]): Lesson {
  const { source } = upgrades;
  const habit = findOwnHabit(upgrades, today);
  const withOwn = habit && learnFiles(upgrades, today, habit);
  const holdsOwn = ({ match, list }: PinSettings) => !list && match.includes("{own}");
  const own = withOwn && provedPins(withOwn).some(holdsOwn) ? habit : undefined;
  const files = (own && withOwn) ?? learnFiles(upgrades, today, undefined);

  const choices = [...files.values()].flat();
  const first = firstPinOf(choices, upgrades);
  const isOn = ({ pins, doubt }: Choice) => first !== undefined && (!doubt || pins.includes(first));
  const others = choices
    .filter(isOn)
    .flatMap(({ pins }) => pins)
    .filter((pin) => pin !== first);
  // The bot's token cannot push workflows, so their edits are suggested, unless the repository has nothing else.
  const suggestWorkflow = (pin: PinSettings) =>
    isWorkflow(pin.file) && !isWorkflow(first?.file ?? "") ? { ...pin, suggest: true } : pin;
  const unproved = choices
    .filter((choice) => !isOn(choice))
    .flatMap(({ pins, doubt }) =>
      pins.map((pin) => ({
        pin: suggestWorkflow(pin),
        reason: doubt ?? `It follows "${source.file}", which has no pin.`,
      })),
    );

  const changelog = learnChangelog(upgrades, own, today);
  const schema = learnSchemaPath(upgrades, paths);
  const made = new Map([...files].map(([file, inFile]) => [file, madeBy(inFile.filter(isOn))]));
  if (changelog) made.set(changelog.habit.file, { added: changelog.added, removed: [] });
  return {
    upgrade: upgrades.last,
    isFromSetting: source.holds.isPlain && distanceFromModel(source.file, source.holds.label) === 0,
    pins: first ? [first, ...withGlobs(others, today, paths).map(suggestWorkflow)] : [],
    unproved,
    ownVersion: own && { bump: own.bump },
    changelog: changelog?.habit,
    schema,
    ...score(upgrades, made, schema && !schema.doubt ? schema.files : []),
  };
}

function learnFiles(upgrades: PastUpgrades, today: Map<string, string>, own: OwnHabit | undefined): Choices {
  const { upstream, last } = upgrades;
  const pinnable = last.edited.filter(({ file }) => !isChangelog(file) && today.has(file));
  const files: Choices = new Map();
  const learnEach = (edits: EditedFile[], windowEnds: number[]) => {
    for (const edited of edits)
      files.set(edited.file, learnFile(edited, today.get(edited.file) ?? "", { ...upgrades, own, windowEnds }));
  };
  learnEach(pinnable, []);

  // Now that the lists' sizes are known, a bare "MIN = 31" can be recognised as the oldest listed minor.
  const windowEnds = provedPins(files)
    .flatMap((pin) => listOf(pin)?.keep ?? [])
    .map((keep) => keep - 1);
  const holdsWindowEnd = ({ file, before, after }: EditedFile) =>
    without(changedLines(before, after).added, madeBy(files.get(file) ?? []).added).some((line) =>
      distancesIn(line, { upstream, minor: minorOf(last.to) }).some((behind) => windowEnds.includes(behind)),
    );
  learnEach(pinnable.filter(holdsWindowEnd), windowEnds);
  return withHalfEditsDoubted(files, upgrades, today);
}

function provedPins(files: Choices): PinSettings[] {
  return [...files.values()].flat().flatMap(({ pins, doubt }) => (doubt ? [] : pins));
}

function madeBy(choices: Choice[]): LineChanges {
  return { added: choices.flatMap(({ made }) => made.added), removed: choices.flatMap(({ made }) => made.removed) };
}

/**
 * Chooses the pin that holds the model's version. It alone may be enabled without proof, if it plainly names the
 * upstream. A README cannot take its place, since the bot would then announce an upgrade that it has not made.
 */
function firstPinOf(choices: Choice[], { source }: PastUpgrades): PinSettings | undefined {
  const isSource = ({ file, match }: PinSettings) =>
    file === source.file && findMatches(match, source.holds.line).length > 0;
  const isExcepted = (pin: PinSettings) => source.holds.isPlain && isSource(pin) && !isGoMod(pin.file);
  const lacksPatch = ({ match }: PinSettings) => Number(!/\{(version|patch)\}/.test(match));
  return choices
    .flatMap(({ pins, doubt }) => pins.filter((pin) => !doubt || isExcepted(pin)))
    .filter(({ match, behind }) => !behind && /\{(version|minor|minorNumber)\}/.test(match))
    .filter(({ file }) => distanceFromModel(file) <= distanceFromModel(source.file, source.holds.label))
    .sort(
      (a, b) =>
        distanceFromModel(a.file, a.match) - distanceFromModel(b.file, b.match) ||
        lacksPatch(a) - lacksPatch(b) ||
        Number(Boolean(a.list)) - Number(Boolean(b.list)) ||
        Number(isSource(b)) - Number(isSource(a)) ||
        Number(b.file === source.file) - Number(a.file === source.file) ||
        pathDepth(a.file) - pathDepth(b.file),
    )[0];
}

/** Merges the same pin in several files of a folder into one glob, unless the glob could match in other files too. */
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
