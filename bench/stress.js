// How the bot holds up under extreme input: `node bench/stress.js [gigabytes]`. Exits with 1 when a limit is exceeded.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { importSources } from "../scripts/import-sources.js";
import { requestsOfQuietRun } from "./quiet-run.js";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const CLI = here("../dist/cli.js");
const BYTES = Number(process.argv[2] ?? 2) * 1e9;
const STALL_MS = 10_000;
const LIMITS = { mebibytes: 250, growth: 15 };

const folder = mkdtempSync(path.join(tmpdir(), "kube-model-bot-stress-"));
try {
  console.log(`A step prints ${BYTES / 1e9} GB to a reader that stalls for ${STALL_MS / 1000} s, then reads on`);
  const printers = {
    "short lines": "yes",
    "long lines": `yes ${"x".repeat(99)}`,
    "no line break": "tr '\\0' x </dev/zero",
  };
  for (const [name, printer] of Object.entries(printers)) {
    const mebibytes = await peakMemoryOf(`(${printer} || true) | head -c ${BYTES}`);
    report(name, `${mebibytes.toFixed(0)} MiB`, mebibytes < LIMITS.mebibytes);
  }

  console.log("Ten times the input, in CPU time");
  const readIssue = await issueReader();
  growth("an issue with 60,000 spaces in a row", 60_000, (size) => readIssue(`- [ ] A${" ".repeat(size)}task`));

  console.log("A run of the action that finds nothing new, on loopback");
  const [one, fifty] = [await requestsOfQuietRun(1, folder), await requestsOfQuietRun(50, folder)];
  report("API requests with 1 and 50 upstreams", `${one} and ${fifty}`, fifty <= one);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function report(name, figure, isWithinLimit) {
  console.log(`  ${name.padEnd(40)} ${figure}${isWithinLimit ? "" : "  OVER THE LIMIT"}`);
  if (!isWithinLimit) process.exitCode = 1;
}

/** `secondsAt` is tried three times at each size, and its best counts. */
function growth(name, size, secondsAt) {
  const [small, large] = [size, size * 10].map((amount) => Math.min(...[1, 2, 3].map(() => secondsAt(amount))));
  const figure = `${small.toFixed(3)} s, then ${large.toFixed(3)} s: ${(large / small).toFixed(1)} times`;
  report(name, figure, large / small <= LIMITS.growth);
}

async function peakMemoryOf(step) {
  const root = mkdtempSync(path.join(folder, "model-"));
  const config = { pins: [{ file: "VERSION", match: "{version}" }], generate: [{ run: step }] };
  mkdirSync(path.join(root, ".github"));
  writeFileSync(path.join(root, ".github/kube-model-bot.yml"), JSON.stringify(config));
  writeFileSync(path.join(root, "VERSION"), "1.33.0\n");
  const commit = "git -c user.name=Benchmark -c user.email=benchmark@example.com commit -qm Pin --no-gpg-sign";
  execFileSync("sh", ["-c", `git init -q && git add -A && ${commit}`], { cwd: root });

  const args = ["upgrade", "--upstream-dir", here("../examples/sample-upstream"), "--out", `${root}-reports`];
  const bot = spawn(process.execPath, ["--require", here("usage.cjs"), CLI, ...args], {
    cwd: root,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const ended = Promise.all([text(bot.stdio[3]), once(bot, "exit")]);
  await delay(STALL_MS);
  let received = 0;
  for await (const chunk of bot.stderr) received += chunk.length;
  const [usage, [status]] = await ended;
  if (status !== 0 || received < BYTES) throw new Error(`The bot ended with ${status} after ${received} bytes.`);
  return JSON.parse(usage).maxRSS / 1024;
}

/** All that a run does with a tracking issue's body. The bundle offers no way to that without a GitHub. */
async function issueReader() {
  const files = ["records/markers", "report/issue", "report/issue-body"].map((name) => `src/${name}.ts`);
  const { hasOpenTasks, mergeIssueBody, renderMarker, withoutMarker } = await importSources(files, folder);
  return (typed) => {
    const start = process.cpuUsage();
    const visible = withoutMarker(`${typed}\n\n\`\`\`\ncode\n\`\`\`\n\n${renderMarker({})}`);
    const { body } = mergeIssueBody(visible, {}, { status: ["Released."] }, ["status"]);
    if (!hasOpenTasks(body)) throw new Error("The task was not found.");
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  };
}
