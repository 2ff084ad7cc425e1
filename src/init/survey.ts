import { existsSync, lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Preset } from "../config/presets/preset.ts";
import { PRESETS } from "../config/presets/presets.ts";
import { readText } from "../files.ts";
import { isChangelog, isWrittenByTool, withoutToolFiles } from "./file-kinds.ts";
import { lacksJavaModel, ownGenerators } from "./generator.ts";
import { LARGEST_FILE } from "./history/history.ts";
import { type FoundModel, findModels, type Wishes } from "./models.ts";
import { KUBERNETES, type UpstreamProfile } from "./upstream/profile.ts";

export interface KnownClient {
  name: string;
  preset: Preset;
  /** The projects other than Kubernetes that the client has a model of. */
  otherModels: { upstream: string; module: string; file: string; isWanted: boolean }[];
}

export interface OtherRepository {
  models: [FoundModel, ...FoundModel[]];
  /** Upstreams whose version the repository names, and that get no model. */
  passedOver: UpstreamProfile[];
  /** The repository's own commands that seem to generate code, likeliest first. */
  generators: string[];
  wantsJavaGenerator: boolean;
}

export type Survey = KnownClient | OtherRepository;

const NOT_THE_PROJECT = "**/{.git,.venv,node_modules,vendor,target}/**";

export async function survey(root: string, wishes: Wishes): Promise<Survey> {
  const client = knownClient(root, wishes.upstream);
  if (client) return client;

  const paths = globSync("**", { cwd: root, dot: true, followSymbolicLinks: false, ignore: [NOT_THE_PROJECT] }).sort();
  const files = readPlainFiles(root, paths);
  const { models, passedOver } = await findModels(root, { files, paths }, wishes);
  const read = (file: string) => files.get(file);
  const generators = ownGenerators([...files.keys()], read);
  // A repository that has been upgraded before has managed without the built-in generator, so it does not get it.
  const [{ pins, basis }] = models;
  const isNew = models.length === 1 && pins.length > 0 && "why" in basis && basis.why !== "unconfirmed";
  const wantsJavaGenerator = isNew && !wishes.review && generators.length === 0 && lacksJavaModel(paths, read);
  return { models, passedOver, generators, wantsJavaGenerator };
}

/** Undefined too when the client's preset does not know the wanted upstream. */
function knownClient(root: string, wanted: UpstreamProfile = KUBERNETES): KnownClient | undefined {
  const has = (file: string) => existsSync(path.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    const pinned = preset.config.pins.flatMap(({ file, suggest }) => (suggest ? [] : file));
    if (![...preset.recognisedBy, ...pinned].every(has)) continue;
    const offered = preset.otherModels?.((file) => readText(root, file)) ?? [];
    const otherModels = offered.map((model) => ({ ...model, isWanted: model.upstream === wanted.word }));
    if (wanted === KUBERNETES || otherModels.some(({ isWanted }) => isWanted)) return { name, preset, otherModels };
  }
  return undefined;
}

/** The text files that people write. */
function readPlainFiles(root: string, paths: string[]): Map<string, string> {
  const small = withoutToolFiles(paths).filter(
    (file) => isChangelog(file) || lstatSync(path.join(root, file)).size <= LARGEST_FILE,
  );
  const texts = small.map((file) => [file, readFileSync(path.join(root, file), "utf8")] as const);
  return new Map(texts.filter(([file, text]) => !text.includes("\0") && !isWrittenByTool(file, text)));
}
