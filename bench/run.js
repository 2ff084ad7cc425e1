import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { emptyModelRepository, tenfold, withoutSources } from "./inputs.js";
import { measure } from "./measure.js";

const VERSIONS = ["1.35.0", "1.36.0"];
const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const CLI = inProject("dist/cli.js");

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "7" } },
});
const upstream = positionals[0] ?? process.env.TEST_UPSTREAM ?? "";
const tags = VERSIONS.map((version) => path.resolve(upstream, `kubernetes/kubernetes/v${version}`));
const specs = tags.map((tag) => path.join(tag, "api/openapi-spec/swagger.json"));
const rounds = Number(values.rounds);
if (!specs.every(existsSync) || !(rounds >= 1)) {
  console.error(`usage: npm run bench -- <upstream folder with ${VERSIONS.join(" and ")}> [--rounds N]`);
  process.exit(2);
}

const scratch = mkdtempSync(path.join(tmpdir(), "kube-model-bot-bench-"));
try {
  const cases = casesIn(scratch);
  const results = measure(cases, rounds);
  const rows = cases.map((benchmark) => judge(benchmark, results));
  console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, medians of ${rounds} runs\n`);
  console.log("| Process | Time | Relative | Peak memory | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
  for (const { cells } of rows) console.log(`| ${cells.join(" | ")} |`);
  process.exitCode = rows.every(({ isMet }) => isMet) ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function casesIn(folder) {
  const large = specs.map((spec, index) => tenfold(spec, path.join(folder, `tenfold-${index}.json`)));
  const hasSource = tags.every((tag) => existsSync(path.join(tag, "staging")));
  if (!hasSource) console.error("The upstream folder has no Go sources, so they are left out of every case.");
  const fromUpstream = ["--upstream-dir", upstream];
  const floor = { name: "Parse both specs", args: () => [inProject("bench/peers/parse-only.js"), ...specs] };
  const diff = { name: "`diff` of the specs", args: () => [CLI, "diff", ...specs] };
  const withSource = { name: "`diff` with the Go sources", args: () => [CLI, "diff", ...VERSIONS, ...fromUpstream] };
  const upgradeFrom = (source) => () => {
    const root = emptyModelRepository(folder, VERSIONS[0]);
    return [CLI, "upgrade", VERSIONS[1], "--repo", root, "--out", `${root}-report`, "--upstream-dir", source];
  };
  const generating = { seconds: 1.5, mebibytes: 200 };
  const constants = { name: "The same, with the Go sources", args: upgradeFrom(upstream), target: generating };
  return [
    floor,
    { ...diff, baseline: floor, target: { ratio: 2.5, mebibytes: 140 } },
    ...(hasSource ? [{ ...withSource, baseline: floor, target: { ratio: 6 } }] : []),
    { name: "api-smart-diff", args: () => [inProject("bench/peers/api-smart-diff.js"), ...specs], baseline: floor },
    { name: "`diff` of tenfold specs", args: () => [CLI, "diff", ...large], baseline: diff, target: { ratio: 12 } },
    { name: "`upgrade`, generating all Java", args: upgradeFrom(withoutSources(upstream, folder)), target: generating },
    ...(hasSource ? [constants] : []),
  ];
}

function judge({ name, baseline, target = {} }, results) {
  const { seconds, mebibytes } = results.get(name);
  const measured = { seconds, mebibytes, ratio: baseline && seconds / results.get(baseline.name).seconds };
  const units = { ratio: "×", seconds: "s", mebibytes: "MiB" };
  const limits = Object.entries(target);
  const isMet = limits.every(([quantity, limit]) => measured[quantity] <= limit);
  const cells = [
    name,
    `${seconds.toFixed(2)} s`,
    baseline ? `${measured.ratio.toFixed(1)} × "${baseline.name}"` : "",
    `${mebibytes.toFixed(0)} MiB`,
    limits.map(([quantity, limit]) => `${limit} ${units[quantity]}`).join(", "),
    limits.length > 0 ? (isMet ? "yes" : "**no**") : "",
  ];
  return { cells, isMet };
}
