import { existsSync, lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Preset } from "../config/presets/preset.ts";
import { PRESETS } from "../config/presets/presets.ts";
import { UserError } from "../errors.ts";
import { isNewer } from "../model/version.ts";
import {
  isBoundOrTestCluster,
  isChangelog,
  isExample,
  isProse,
  isTestPath,
  pathDepth,
  saysItIsGenerated,
  withoutToolFiles,
} from "./file-kinds.ts";
import { lacksJavaModel, ownGenerators } from "./generator.ts";
import { History, LARGEST_FILE } from "./history/history.ts";
import { findUpgrades, YEARS_UNTIL_STALE } from "./history/upgrades.ts";
import { type Lesson, learn } from "./learn/learn.ts";
import { type LikelyPin, likelyPinsIn, rankPins } from "./likely-pins.ts";

interface KnownClient {
  name: string;
  preset: Preset;
}

/** What searching the files gave, where the history taught nothing. */
export interface Search {
  why: "no history" | "shallow" | "partial" | "no upgrade" | "unconfirmed" | { gitSaid: string };
  /** Likeliest first. */
  live: LikelyPin[];
  stale: LikelyPin[];
}

export interface OtherRepository {
  pins: Lesson | Search;
  /** The repository's own commands that seem to generate code, likeliest first. */
  generators: string[];
  wantsJavaGenerator: boolean;
}

export type Survey = KnownClient | OtherRepository;

const NOT_THE_PROJECT = "**/{.git,.venv,node_modules,vendor,target}/**";
const DEEPEST_SEARCHED = 4;

export async function survey(root: string): Promise<Survey> {
  const has = (file: string) => existsSync(path.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    const pinned = preset.config.pins.flatMap(({ file, suggest }) => (suggest ? [] : file));
    if ([...preset.recognisedBy, ...pinned].every(has)) return { name, preset };
  }

  const paths = globSync("**", { cwd: root, dot: true, followSymbolicLinks: false, ignore: [NOT_THE_PROJECT] }).sort();
  const files = readPlainFiles(root, paths);
  const pins = await findPins(root, files, paths);
  const read = (file: string) => files.get(file);
  const generators = ownGenerators([...files.keys()], read);
  // A repository that has been through an upgrade got by without the built-in generator.
  const [first] = "live" in pins && pins.why !== "unconfirmed" ? pins.live : [];
  const namesModel = first !== undefined && !isBoundOrTestCluster(first.match);
  return { pins, generators, wantsJavaGenerator: namesModel && generators.length === 0 && lacksJavaModel(paths, read) };
}

/** The text files that people write. */
function readPlainFiles(root: string, paths: string[]): Map<string, string> {
  const small = withoutToolFiles(paths).filter(
    (file) => isChangelog(file) || lstatSync(path.join(root, file)).size <= LARGEST_FILE,
  );
  const texts = small.map((file) => [file, readFileSync(path.join(root, file), "utf8")] as const);
  return new Map(texts.filter(([, text]) => !text.includes("\0") && !saysItIsGenerated(text)));
}

async function findPins(root: string, files: Map<string, string>, paths: string[]): Promise<Lesson | Search> {
  try {
    const history = await History.open(root);
    if (typeof history === "string") return { why: history, live: search(files), stale: [] };
    for (const file of await history.notWrittenByPeople([...files.keys()])) files.delete(file);
    const upgrades = await findUpgrades(history, files);
    const lesson = upgrades && learn(upgrades, files, paths);
    if (lesson) return lesson;

    // A version older than the last upgrade's was left behind by it.
    const likely = search(files).filter(
      ({ holds }) => !upgrades || !isNewer(`1.${upgrades.last.to.minorNumber}`, holds),
    );
    const old = await history.filesOn(
      history.dateBefore(YEARS_UNTIL_STALE),
      likely.map(({ file }) => file),
    );
    const stale = likely.filter(({ file, match, holds }) =>
      likelyPinsIn(file, old.get(file) ?? "").some((then) => then.match === match && then.holds === holds),
    );
    return { why: upgrades ? "unconfirmed" : "no upgrade", live: likely.filter((pin) => !stale.includes(pin)), stale };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { why: { gitSaid: error.message }, live: search(files), stale: [] };
  }
}

/** Docs, examples and tests name versions without pinning the model. The bot's token cannot push workflows. */
function search(files: Map<string, string>): LikelyPin[] {
  const isAside = (file: string) =>
    isProse(file) || isExample(file) || (isTestPath(file) && pathDepth(file) > 1) || file.startsWith(".github/");
  const searched = [...files].filter(([file]) => pathDepth(file) <= DEEPEST_SEARCHED && !isAside(file));
  return rankPins(searched.flatMap(([file, text]) => likelyPinsIn(file, text)));
}
