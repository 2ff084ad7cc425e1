// Downloads the newest two minors of Kubernetes and of each known project, and compares them with the built command line.
// Prints a table, and exits with 1 if any comparison fails. GITHUB_TOKEN raises GitHub's rate limit.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { importSources } from "./import-sources.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const SOURCES = ["config/known-projects", "config/upstream", "model/release", "upstreams/choose", "upstreams/upstream"];

const folder = mkdtempSync(path.join(tmpdir(), "kube-model-bot-live-"));
const bot = await importSources(
  SOURCES.map((name) => `src/${name}.ts`),
  folder,
);

console.log("| Upstream | Releases | Result |\n| --- | --- | --- |");
for (const name of ["kubernetes", ...Object.keys(bot.KNOWN_PROJECTS)]) {
  try {
    const [from, to] = await newestTwo(name);
    const { changes } = await diff(name, from, to);
    console.log(`| ${name} | ${from} to ${to} | changes: ${changes.length} |`);
  } catch (error) {
    console.error(`${name}: ${error.shortMessage ?? error.message}`);
    console.log(`| ${name} | | **failed** |`);
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });

/** The newest patch of each of the newest two minors. Two patches of one minor seldom differ in their API. */
async function newestTwo(name) {
  const log = { info: console.error, warn: console.error, group: (_title, work) => work() };
  const source = { cache: folder, token: bot.tokenFitForUpstream(process.env.GITHUB_TOKEN) };
  const settings = bot.upstreamSchema.parse(name);
  const upstream = bot.chooseUpstream(source, log, settings);
  const releases = await upstream.releases("0.0.0");
  // A tag may come hours before its assets.
  const newest = bot.stableReleasesOf(bot.releasedMinors(releases).at(-1), releases).at(-1);
  const isEarly = settings.source === "assets" && (await upstream.assetsOf(newest.version)).length === 0;
  const published = releases.filter((release) => !(isEarly && release === newest));

  const minors = bot.releasedMinors(published).slice(-2);
  if (minors.length < 2) throw new Error("It has fewer than two minors.");
  return minors.map((minor) => bot.stableReleasesOf(minor, published).at(-1).version);
}

async function diff(name, from, to) {
  const config = path.join(folder, `${name}.yml`);
  writeFileSync(
    config,
    JSON.stringify({ upstream: name, pins: [{ file: "VERSION", match: "{version}" }], generate: [] }),
  );
  const args = [CLI, "diff", from, to, "--config", config, "--format", "json"];
  const { stdout } = await execa(process.execPath, args, { env: { XDG_CACHE_HOME: folder }, stderr: "inherit" });
  return JSON.parse(stdout);
}
