import path from "node:path";
import { UserError } from "../errors.ts";
import { isNewer, minorOf } from "../model/version.ts";
import { chartOf, isProse } from "./file-kinds.ts";
import { History } from "./history/history.ts";
import { findUpgrades, type PastUpgrades, YEARS_UNTIL_STALE } from "./history/upgrades.ts";
import { type Lesson, learn } from "./learn/learn.ts";
import type { PinSettings, UnprovedPin } from "./learn/replay.ts";
import { type Guess, NEEDS_OTHER_MODULES, searchPins } from "./search.ts";
import { KUBERNETES, RECOGNISED, type UpstreamProfile } from "./upstream/profile.ts";
import { settingFor, type UpstreamSetting } from "./upstream/setting.ts";

/** The files of the repository. */
export interface Contents {
  /** The text files that people write. */
  files: Map<string, string>;
  /** Every file. */
  paths: string[];
}

/** The result of searching the files, when no pins could be learned from the history. */
export interface Search {
  why: "no history" | "shallow" | "partial" | "no upgrade" | "unconfirmed" | { gitSaid: string };
  /** Likeliest first. */
  live: Guess[];
  stale: Guess[];
}

export interface FoundModel {
  id: string;
  upstream: UpstreamProfile;
  setting: UpstreamSetting;
  /** Empty when nothing tells the current version. */
  pins: PinSettings[];
  unproved: UnprovedPin[];
  basis: Lesson | Search;
}

export interface Wishes {
  /** The only upstream to look for. */
  upstream?: UpstreamProfile;
  /** The bot will only read the pins. */
  review?: boolean;
}

interface FoundModels {
  models: [FoundModel, ...FoundModel[]];
  /** Upstreams whose version the repository names, and that get no model. */
  passedOver: UpstreamProfile[];
}

const MOST_GUESSES = 10;

export async function findModels(root: string, contents: Contents, wishes: Wishes): Promise<FoundModels> {
  const main = wishes.upstream ?? KUBERNETES;
  const upstreams = wishes.upstream ? [main] : [main, ...projectsNamedIn(contents.files)];
  const found = await readHistory(root, contents, upstreams, wishes);

  const usable = found.filter(({ pins }) => pins.length > 0);
  // Tests and docs mention many projects that the repository does not model.
  const isLearned = ({ upstream, basis }: FoundModel) =>
    "upgrade" in basis && (upstream === main || basis.isFromSetting);
  const chosen = usable.some(isLearned) ? usable.filter(isLearned) : usable.filter(({ basis }) => "live" in basis);
  const [first = found[0] ?? searched(main, contents, "no upgrade", wishes), ...others] = chosen;
  const passedOver = found
    .filter(({ pins, basis }) => pins.length > 0 || ("why" in basis && basis.why === "unconfirmed"))
    .map(({ upstream }) => upstream)
    .filter((one) => ![first, ...others].some(({ upstream }) => upstream === one));
  // One chart may follow several upstreams.
  const isShared = (model: FoundModel) => chosen.some((other) => other !== model && other.id === model.id);
  const named = (model: FoundModel) =>
    isShared(model) ? { ...model, id: asId(`${model.upstream.word}-${model.id}`) } : model;
  return { models: [named(first), ...others.map(named)], passedOver: [...new Set(passedOver)] };
}

function projectsNamedIn(files: Map<string, string>): UpstreamProfile[] {
  const texts = [...files].filter(([file]) => !isProse(file));
  const [, ownName = ""] = /^module \S*?([\w.-]+)(?:\/v\d+)?\s/m.exec(files.get("go.mod") ?? "") ?? [];
  // Skip the repository's own project, which it names everywhere but does not model.
  return RECOGNISED.filter(
    ({ patterns: { anySign }, goModules }) =>
      !goModules.test(ownName) && texts.some(([file, text]) => anySign.test(file) || anySign.test(text)),
  );
}

/** At least one model for each upstream, in their order. */
async function readHistory(root: string, contents: Contents, upstreams: UpstreamProfile[], wishes: Wishes) {
  const searchAll = (why: Search["why"]) => upstreams.map((upstream) => searched(upstream, contents, why, wishes));
  try {
    const history = await History.open(root);
    if (typeof history === "string") return searchAll(history);
    const files = new Map([...contents.files].filter(([file]) => history.isKeptByPeople(file)));
    const models: FoundModel[] = [];
    for (const upstream of upstreams)
      models.push(...(await modelsOf(upstream, history, { ...contents, files }, wishes)));
    return models;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return searchAll({ gitSaid: error.message });
  }
}

async function modelsOf(upstream: UpstreamProfile, history: History, contents: Contents, wishes: Wishes) {
  const { files, paths } = contents;
  const lessons = (await findUpgrades(history, files, upstream)).map((upgrades) => ({
    upgrades,
    lesson: learn(upgrades, files, paths),
  }));
  const learned = lessons.filter(({ lesson }) => lesson.pins.length > 0);
  const idOf = ({ source }: PastUpgrades) => {
    const chart = learned.length > 1 && chartOf(source.file, files);
    return chart ? asId(path.posix.basename(chart)) : defaultId(upstream);
  };
  if (learned.length > 0) {
    return learned.map(
      ({ upgrades, lesson }): FoundModel => ({
        id: idOf(upgrades),
        upstream,
        setting: settingOf(upstream, files, upgrades.source.file, upgrades.source.holds.line),
        pins: lesson.pins,
        unproved: lesson.unproved,
        basis: lesson,
      }),
    );
  }

  const [failed] = lessons;
  // A version older than the last upgrade's was left behind by that upgrade.
  const guesses = searchPins(files, upstream).filter(
    ({ holds }) => !failed || !isNewer(minorOf(failed.upgrades.last.to), holds.version),
  );
  const old = await history.filesOn(
    history.dateBefore(YEARS_UNTIL_STALE),
    guesses.map(({ pin }) => pin.file),
  );
  const isStale = ({ pin, holds }: Guess) => old.get(pin.file)?.split(/\r?\n/).includes(holds.line) ?? false;
  const search: Search = {
    why: failed ? "unconfirmed" : "no upgrade",
    live: guesses.filter((guess) => !isStale(guess)),
    stale: guesses.filter(isStale),
  };
  return [guessedModel(upstream, files, search, wishes, failed?.lesson.unproved)];
}

function searched(upstream: UpstreamProfile, { files }: Contents, why: Search["why"], wishes: Wishes): FoundModel {
  return guessedModel(upstream, files, { why, live: searchPins(files, upstream), stale: [] }, wishes);
}

/** Only the first pin is switched on, and only if it plainly names the upstream. */
function guessedModel(
  upstream: UpstreamProfile,
  files: Map<string, string>,
  search: Search,
  { review }: Wishes,
  replayed: UnprovedPin[] = [],
): FoundModel {
  const first = search.live.find(({ doubt }) => !doubt || (review && doubt === NEEDS_OTHER_MODULES));
  const guessed = search.live
    .filter((guess) => guess !== first)
    .slice(0, MOST_GUESSES)
    .map(({ pin, doubt }) => ({
      pin,
      reason: doubt ?? "No upgrade in the history shows that this moves with the first pin.",
    }));
  const isNew = ({ pin }: UnprovedPin) => !replayed.some((other) => other.pin.file === pin.file);
  const likeliest = first ?? search.live[0];
  return {
    id: defaultId(upstream),
    upstream,
    setting: settingOf(upstream, files, likeliest?.pin.file, likeliest?.holds.line),
    pins: first ? [first.pin] : [],
    unproved: [
      ...replayed.filter(({ pin }) => pin.file !== first?.pin.file || pin.match !== first.pin.match),
      ...guessed.filter(isNew),
    ],
    basis: search,
  };
}

/** Looks in the file with the version first, since that file most likely downloads the schema too. */
function settingOf(upstream: UpstreamProfile, files: Map<string, string>, source = "", line = ""): UpstreamSetting {
  const others = [...files].flatMap(([file, text]) => (isProse(file) ? [] : text));
  return settingFor(upstream, [files.get(source) ?? "", ...others], line);
}

function defaultId(upstream: UpstreamProfile): string {
  return upstream === KUBERNETES ? "model" : asId(upstream.word);
}

function asId(name: string): string {
  return name.replace(/[^\w-]/g, "-").slice(0, 50);
}
