import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { Preset } from "../../config/presets/presets.ts";
import { PRESETS } from "../../config/presets/presets.ts";
import { type LikelyPin, likelyPinsIn, rankPins } from "./likely-pins.ts";

export interface KnownClient {
  name: string;
  preset: Preset;
}

export interface OtherRepository {
  /** Likeliest first. */
  pins: LikelyPin[];
  isJava: boolean;
}

/** What kind of repository this is. */
export type Survey = KnownClient | OtherRepository;

const JAVA_BUILDS = ["pom.xml", "build.gradle", "build.gradle.kts"];

/** These name versions without pinning the model. Workflows are among them, since the bot's token cannot push those. */
const NO_PINS = [
  "**/{.git,.github,.venv,node_modules,vendor,target,dist,gen,generated}/**",
  "**/{doc,docs,example,examples,test,tests,testdata,fixtures}/**",
  "**/*.{md,rst,adoc,html,lock,sum}",
  "**/*-lock.*",
];
const DEEPEST_FOLDER = 3;
const LARGEST_FILE = 200_000;

export function survey(root: string): Survey {
  const has = (file: string) => existsSync(path.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    if (
      [...preset.recognisedBy, ...preset.config.pins.filter(({ suggest }) => !suggest).map(({ file }) => file)].every(
        has,
      )
    )
      return { name, preset };
  }
  return { pins: findPins(root), isJava: JAVA_BUILDS.some(has) };
}

function findPins(root: string): LikelyPin[] {
  const options = { cwd: root, dot: true, deep: DEEPEST_FOLDER, ignore: NO_PINS, followSymbolicLinks: false };
  const files = globSync("**", options).filter((file) => statSync(path.join(root, file)).size <= LARGEST_FILE);
  return rankPins(files.sort().flatMap((file) => likelyPinsIn(file, readFileSync(path.join(root, file), "utf8"))));
}
