import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { affectedCases } from "./affected.js";
import { emptyModelRepository, ring, tenfold, tenfoldCrds, withoutSources } from "./inputs.js";
import { measure } from "./measure.js";

const VERSIONS = ["1.35.0", "1.36.0"];
const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const CLI = inProject("dist/cli.js");

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "7" }, clock: { type: "string", default: "wall" } },
});
const upstream = positionals[0] ?? process.env.TEST_UPSTREAM ?? "";
const tags = VERSIONS.map((version) => path.resolve(upstream, `kubernetes/kubernetes/v${version}`));
const specs = tags.map((tag) => path.join(tag, "api/openapi-spec/swagger.json"));
const rounds = Number(values.rounds);
if (!specs.every(existsSync) || !(rounds >= 1) || !["wall", "cpu"].includes(values.clock)) {
  console.error(`usage: npm run bench -- <upstream folder with ${VERSIONS.join(" and ")}> [--rounds N] [--clock cpu]`);
  process.exit(2);
}

const scratch = mkdtempSync(path.join(tmpdir(), "kube-model-bot-bench-"));
try {
  const cases = [
    ...kubernetesCases(scratch),
    ...ringCases(scratch),
    ...crdCases(scratch),
    ...affectedCases(scratch, upstream),
  ];
  const results = measure(cases, rounds, values.clock);
  const rows = cases.map((benchmark) => judge(benchmark, results));
  console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, medians of ${rounds} runs\n`);
  console.log("| Case | Time | Peak memory | Target |\n| --- | --- | --- | --- |");
  for (const { cells } of rows) console.log(`| ${cells.join(" | ")} |`);
  process.exitCode = rows.every(({ isMet }) => isMet) ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function kubernetesCases(folder) {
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
  const withoutGo = upgradeFrom(withoutSources(upstream, folder));
  return [
    floor,
    { ...diff, baseline: floor, target: 1.6 },
    hasSource && { ...withSource, baseline: floor, target: 3.5 },
    { name: "api-smart-diff", args: () => [inProject("bench/peers/api-smart-diff.js"), ...specs], baseline: floor },
    { name: "`diff` of tenfold specs", args: () => [CLI, "diff", ...large], baseline: diff, target: 12 },
    { name: "`upgrade`, generating all Java", args: withoutGo, baseline: floor, target: 9 },
    hasSource && { name: "`upgrade` with the Go sources", args: upgradeFrom(upstream), baseline: floor, target: 9 },
  ].filter(Boolean);
}

function ringCases(folder) {
  const [empty, ...rings] = [0, 5000, 50_000].map((size) => ring(size, path.join(folder, `ring-${size}.json`)));
  const small = { name: "`diff` of a ring", args: () => [CLI, "diff", empty, rings[0]] };
  const large = { name: "`diff` of a tenfold ring", args: () => [CLI, "diff", empty, rings[1]] };
  return [small, { ...large, baseline: small, target: 12 }];
}

function crdCases(folder) {
  const project = path.resolve(upstream, "prometheus-operator/prometheus-operator");
  const crds = ["v0.92.0", "v0.93.0"].map((tag) => path.join(project, tag, "example/prometheus-operator-crd"));
  if (!crds.every(existsSync)) {
    console.error("The upstream folder lacks prometheus-operator 0.92.0 and 0.93.0, so the CRD cases are left out.");
    return [];
  }
  const large = crds.map((from, index) =>
    tenfoldCrds(from, "monitoring.coreos.com", path.join(folder, `crds-${index}`)),
  );
  const floor = { name: "Parse both CRD folders", args: () => [inProject("bench/peers/parse-yaml.js"), ...crds] };
  const diff = { name: "`diff` of the CRDs", args: () => [CLI, "diff", ...crds] };
  return [
    floor,
    { ...diff, baseline: floor, target: 1.6 },
    { name: "`diff` of tenfold CRDs", args: () => [CLI, "diff", ...large], baseline: diff, target: 12 },
  ];
}

/** `target` is the highest ratio allowed to the baseline's time. With `less`, only the time added to that case counts. */
function judge(benchmark, results) {
  const { name, baseline, target, mostMebibytes } = benchmark;
  const secondsOf = ({ name, less }) => results.get(name).seconds - (less ? secondsOf(less) : 0);
  const ratio = baseline && secondsOf(benchmark) / secondsOf(baseline);
  const { mebibytes } = results.get(name);
  const isMet = !(ratio > target || mebibytes > mostMebibytes);
  const limits = [target && `${target} ×`, mostMebibytes && `${mostMebibytes} MiB`, !isMet && "**missed**"];
  const cells = [
    name,
    baseline ? `${ratio.toFixed(2)} × ${baseline.name}` : `${secondsOf(benchmark).toFixed(2)} s`,
    `${mebibytes.toFixed(0)} MiB`,
    limits.filter(Boolean).join(", "),
  ];
  return { cells, isMet };
}
