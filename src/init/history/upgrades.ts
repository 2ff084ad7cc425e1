import { compareVersions, isNewer, isVersion, majorOf, minorOf } from "../../model/version.ts";
import { chartOf, distanceFromModel, isChangelog, isExample, isProse, pathDepth } from "../file-kinds.ts";
import { isComment, type NamedVersion, namedVersionsIn } from "../upstream/named-versions.ts";
import type { UpstreamProfile } from "../upstream/profile.ts";
import type { History } from "./history.ts";
import { type PastUpgrade, type Rise, readUpgrade } from "./upgrade.ts";

/** The last two upgrades of one model. */
export interface PastUpgrades {
  upstream: UpstreamProfile;
  /** The file that tells best which version the model is at, and what that file says today. */
  source: { file: string; holds: NamedVersion };
  last: PastUpgrade;
  previous?: PastUpgrade;
  /** The files that the last upgrade edited, as they were before the previous one. */
  earlier: Map<string, string>;
}

/** Upstreams release a few minors a year, so a version that has not moved for this long is no longer maintained. */
export const YEARS_UNTIL_STALE = 2;

const YEARS_SEARCHED = 4;
const LONGEST_STEP = 24;
const MOST_FILES_FOLLOWED = 150;

type NewestByLabel = Map<string, NamedVersion>;

/**
 * Finds past upgrades in the history of the files that name an upstream version today. Other files are read only once
 * the upgrades are known, so generated code in the history does not slow this down.
 */
export async function findUpgrades(
  history: History,
  files: Map<string, string>,
  upstream: UpstreamProfile,
): Promise<PastUpgrades[]> {
  const newestIn = (file: string, text: string): NewestByLabel => {
    const oldestFirst = namedVersionsIn(file, text, upstream).sort((a, b) => compareVersions(a.version, b.version));
    return new Map(oldestFirst.map((named) => [named.label, named]));
  };
  const today = new Map(
    [...files]
      .filter(([file]) => !isChangelog(file) && !isExample(file))
      .map(([file, text]) => [file, newestIn(file, text)] as const)
      .filter(([, named]) => named.size > 0)
      .sort(([a], [b]) => distanceFromModel(a) - distanceFromModel(b) || pathDepth(a) - pathDepth(b))
      .slice(0, MOST_FILES_FOLLOWED),
  );

  const models: PastUpgrades[] = [];
  let rises = await findRises(history, [...today.keys()], newestIn);
  const isRecent = ({ commit }: Rise) => commit.date >= history.dateBefore(YEARS_UNTIL_STALE);
  for (
    let source = chooseSource(rises.filter(isRecent), today);
    source;
    source = chooseSource(rises.filter(isRecent), today)
  ) {
    const { file, holds } = source;
    const steps = rises.filter((rise) => rise.file === file && rise.to.label === holds.label);
    const [own, others] = splitByChart(rises, steps[0], files);
    const [last, previous] = await Promise.all(
      steps.slice(0, 2).map((step) => readUpgrade(history, step, own, upstream)),
    );
    if (!last) break;
    const start = previous?.commits[0]?.id;
    const edited = last.edited.map((edit) => edit.file);
    const earlier = start ? await history.filesAt(`${start}^`, edited) : new Map();
    models.push({ upstream, source, last, previous, earlier });
    rises = others;
  }
  return models;
}

/**
 * Splits the rises into this model's and the rest. Helm charts are released separately, so a chart that the step's
 * commit did not upgrade is another model.
 */
function splitByChart(rises: Rise[], step: Rise | undefined, files: Map<string, string>): [Rise[], Rise[]] {
  if (!step || !chartOf(step.file, files)) return [rises, []];
  const together = rises.filter(({ commit }) => commit === step.commit).map(({ file }) => chartOf(file, files));
  const isOwn = ({ file }: Rise) => [undefined, ...together].includes(chartOf(file, files));
  return [rises.filter(isOwn), rises.filter((rise) => !isOwn(rise))];
}

function chooseSource(rises: Rise[], today: Map<string, NewestByLabel>): PastUpgrades["source"] | undefined {
  const bounds = rises.filter(({ to }) => to.isLowerBound);
  const places = rises.flatMap(({ commit, file, to }) => {
    const holds = today.get(file)?.get(to.label);
    const isLevel = ({ version }: NamedVersion) => minorOf(version) === minorOf(to.version);
    if (!holds || !isLevel(holds) || holds.isLowerBound) return [];
    // A comment in code, such as a link to upstream's reference, sets nothing.
    if (isComment(holds.line) && !isProse(file)) return [];
    const distance = distanceFromModel(file, holds.label);
    // A test cluster that rises along with "1.31 and later" is held at the oldest supported version, not the newest.
    const followsBound = bounds.some((bound) => bound.commit === commit && isLevel(bound.to));
    return distance > 0 && followsBound ? [] : { file, holds, distance };
  });
  return places.sort(
    (a, b) =>
      a.distance - b.distance ||
      Number(b.holds.isPlain) - Number(a.holds.isPlain) ||
      compareVersions(minorOf(b.holds.version), minorOf(a.holds.version)) ||
      Number(isVersion(b.holds.version)) - Number(isVersion(a.holds.version)) ||
      pathDepth(a.file) - pathDepth(b.file),
  )[0];
}

/** Newest first. */
async function findRises(
  history: History,
  files: string[],
  newestIn: (file: string, text: string) => NewestByLabel,
): Promise<Rise[]> {
  const commits = await history.commitsTo(files, history.dateBefore(YEARS_SEARCHED));
  const changes = commits.flatMap((commit) => commit.modified.map((change) => ({ commit, ...change })));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const known = new Map<string, NewestByLabel>();
  const namedIn = (file: string, id: string) => {
    const named = known.get(id) ?? newestIn(file, texts.get(id) ?? "");
    known.set(id, named);
    return named;
  };
  return changes.flatMap(({ commit, file, before, after }) =>
    [...namedIn(file, after).values()].flatMap((to) => {
      const from = namedIn(file, before).get(to.label);
      return from && isStep(minorOf(from.version), minorOf(to.version)) ? { commit, file, from, to } : [];
    }),
  );
}

/** Whether a rise could be one upgrade. A larger jump means that the two versions belong to different things. */
function isStep(from: string, to: string): boolean {
  const [was = 0, is = 0] = [from, to].map((minor) => Number(minor.split(".")[1]));
  const majors = Number(majorOf(to)) - Number(majorOf(from));
  return isNewer(to, from) && (majors === 0 ? is - was <= LONGEST_STEP : majors === 1);
}
