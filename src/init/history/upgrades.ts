import { groupBy } from "../../lists.ts";
import {
  distanceFromModel,
  isChangelog,
  isExample,
  pathDepth,
  saysItIsGenerated,
  withoutToolFiles,
} from "../file-kinds.ts";
import { type NamedVersion, namedVersionsIn } from "../mentions.ts";
import type { Commit, History } from "./history.ts";

export interface EditedFile {
  file: string;
  before: string;
  after: string;
  /** As it was before the previous upgrade. */
  earlier?: string;
}

/** A move to a newer minor that the maintainers made, in one commit or a few. */
export interface PastUpgrade {
  from: NamedVersion;
  to: NamedVersion;
  /** Oldest first. */
  commits: Commit[];
  /** Outside generated code. */
  edited: EditedFile[];
}

export interface PastUpgrades {
  /** The file that tells best which version the repository is at, and what it says today. */
  source: { file: string; holds: NamedVersion };
  last: PastUpgrade;
  previous?: PastUpgrade;
}

/** One place in a file going to a newer minor. */
interface Rise {
  commit: Commit;
  file: string;
  from: NamedVersion;
  to: NamedVersion;
}

/** Kubernetes has three minors a year, so a version that rests this long is followed by nobody. */
export const YEARS_UNTIL_STALE = 2;

const YEARS_SEARCHED = 4;
const LONGEST_STEP = 12;
const MOST_FILES_FOLLOWED = 150;

/**
 * Follows the files that name a Kubernetes version today back through their commits. Nothing else is read until the
 * upgrades are known, which keeps this quick however much generated code the history holds.
 */
export async function findUpgrades(history: History, files: Map<string, string>): Promise<PastUpgrades | undefined> {
  const today = new Map(
    [...files]
      .filter(([file]) => !isChangelog(file) && !isExample(file))
      .map(([file, text]) => [file, newestByLabel(file, text)] as const)
      .filter(([, mentions]) => mentions.size > 0)
      .sort(([a], [b]) => distanceFromModel(a) - distanceFromModel(b) || pathDepth(a) - pathDepth(b))
      .slice(0, MOST_FILES_FOLLOWED),
  );
  const rises = await findRises(history, [...today.keys()]);
  const recent = rises.filter(({ commit }) => commit.date >= history.dateBefore(YEARS_UNTIL_STALE));
  const source = chooseSource(recent, today);
  if (!source) return undefined;

  const steps = rises.filter(({ file, to }) => file === source.file && to.label === source.holds.label);
  const [last, previous] = await Promise.all(steps.slice(0, 2).map((step) => readUpgrade(history, step, rises)));
  if (!last) return undefined;
  const start = previous?.commits[0]?.id;
  const earlier = start
    ? await history.filesAt(
        `${start}^`,
        last.edited.map(({ file }) => file),
      )
    : undefined;
  const edited = last.edited.map((edit) => ({ ...edit, earlier: earlier?.get(edit.file) }));
  return { source, last: { ...last, edited }, previous };
}

function chooseSource(
  rises: Rise[],
  today: Map<string, Map<string, NamedVersion>>,
): PastUpgrades["source"] | undefined {
  const bounds = rises.filter(({ to }) => to.isLowerBound);
  const places = rises.flatMap(({ commit, file, to }) => {
    const holds = today.get(file)?.get(to.label);
    if (holds?.minorNumber !== to.minorNumber || holds.isLowerBound) return [];
    const distance = distanceFromModel(file, holds.label);
    // A test cluster that rises along with "1.31 and later" is held at the oldest supported version, not the newest.
    const followsBound = bounds.some((bound) => bound.commit === commit && bound.to.minorNumber === to.minorNumber);
    return distance > 0 && followsBound ? [] : { file, holds, distance };
  });
  return places.sort(
    (a, b) =>
      a.distance - b.distance || b.holds.minorNumber - a.holds.minorNumber || pathDepth(a.file) - pathDepth(b.file),
  )[0];
}

function newestByLabel(file: string, text: string): Map<string, NamedVersion> {
  const oldestFirst = namedVersionsIn(file, text).sort((a, b) => a.minorNumber - b.minorNumber);
  return new Map(oldestFirst.map((mention) => [mention.label, mention]));
}

/** Newest first. */
async function findRises(history: History, files: string[]): Promise<Rise[]> {
  const commits = await history.commitsTo(files, history.dateBefore(YEARS_SEARCHED));
  const changes = commits.flatMap((commit) => commit.modified.map((change) => ({ commit, ...change })));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const known = new Map<string, Map<string, NamedVersion>>();
  const mentionsOf = (file: string, id: string) => {
    const mentions = known.get(id) ?? newestByLabel(file, texts.get(id) ?? "");
    known.set(id, mentions);
    return mentions;
  };
  return changes.flatMap(({ commit, file, before, after }) =>
    [...mentionsOf(file, after).values()].flatMap((to) => {
      const from = mentionsOf(file, before).get(to.label);
      const step = to.minorNumber - (from ?? to).minorNumber;
      return from && step > 0 && step <= LONGEST_STEP ? { commit, file, from, to } : [];
    }),
  );
}

/** Takes in every commit that brought a file to the same minor, since a README often follows a day later. */
async function readUpgrade(history: History, { commit, from, to }: Rise, rises: Rise[]): Promise<PastUpgrade> {
  const ids = groupBy(rises, (rise) => rise.commit.id)
    .filter((together) => Math.max(...together.map((rise) => rise.to.minorNumber)) === to.minorNumber)
    .map(([rise]) => rise.commit.id);
  const commits = await history.commits(ids.includes(commit.id) ? ids.reverse() : [commit.id]);

  const touched = commits.flatMap(({ modified, others }) => [...modified.map(({ file }) => file), ...others]);
  const plain = new Set(withoutToolFiles([...new Set(touched)]));
  const marked = await history.notWrittenByPeople([...plain]);
  const changes = commits
    .flatMap(({ modified }) => modified)
    .filter(({ file }) => plain.has(file) && !marked.has(file));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const edited = groupBy(changes, ({ file }) => file).flatMap(([first, ...later]) => {
    const [before, after] = [texts.get(first.before), texts.get((later.at(-1) ?? first).after)];
    if (before === undefined || after === undefined || saysItIsGenerated(after)) return [];
    return { file: first.file, before, after };
  });
  return { from, to, commits, edited };
}
