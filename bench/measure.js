import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const USAGE = fileURLToPath(new URL("usage.cjs", import.meta.url));

/**
 * The median seconds and MiB of each case, by name. The cases take turns, so that a busy moment of the machine falls
 * on all alike. The first round only warms the file cache. The clock is "wall" or "cpu".
 */
export function measure(cases, rounds, clock) {
  const samples = new Map(cases.map(({ name }) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    process.stderr.write(round === 0 ? "Warming up\n" : `Round ${round} of ${rounds}\n`);
    for (const { name, args } of cases) samples.get(name).push(runOnce(args(), clock));
  }
  const summarise = ([, ...runs]) => ({
    seconds: median(runs.map(({ seconds }) => seconds)),
    mebibytes: median(runs.map(({ mebibytes }) => mebibytes)),
  });
  return new Map([...samples].map(([name, runs]) => [name, summarise(runs)]));
}

function runOnce(args, clock) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", USAGE, ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}:\n${output[2]}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3]);
  return { seconds: clock === "cpu" ? (userCPUTime + systemCPUTime) / 1e6 : seconds, mebibytes: maxRSS / 1024 };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
