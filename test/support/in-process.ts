import { loadConfig } from "../../src/config/load.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { GitHubForge } from "../../src/github/forge.ts";
import { ReportFolder } from "../../src/report/report-folder.ts";
import { runStages } from "../../src/run/run.ts";
import { setUpProject } from "../../src/setup.ts";
import { REPOSITORY } from "./fake/state.ts";
import { scratch } from "./scratch.ts";
import { CONFIG_FILE, TOKEN } from "./world.ts";

const log = { info() {}, warn() {}, group: (_title, work) => work() };

/** One pass without starting a process, on the fake's clock. For tests that need hundreds of runs. */
export async function runInProcess(world, request = {}) {
  const tree = await WorkingTree.open(world.checkout());
  const config = loadConfig(tree.root, CONFIG_FILE);
  const checkout = { tree, configFile: CONFIG_FILE, keepsEdits: false, secrets: [TOKEN], log };
  const project = setUpProject(checkout, config, { directory: world.kubernetes.folder });
  const [owner, repo] = REPOSITORY.split("/");
  const address = { apiUrl: world.url, url: `${world.url}/${REPOSITORY}`, owner, repo, token: TOKEN };
  const first = world.traffic.requests.length;
  const forge = new GitHubForge(address, tree, config, log);
  const run = {
    ...project,
    forge,
    now: world.github.now,
    program: "kube-model-bot",
    runUrl: world.url,
    reports: new ReportFolder(scratch()),
  };
  const { outcome } = await runStages(run, {
    force: false,
    ...request,
    trigger: request.isManual ? "manual" : "schedule",
  });
  const writes = world.traffic.requests.slice(first).filter(({ isWrite }) => isWrite);
  return { ...outcome, writes: writes.map(({ method, path }) => `${method} ${path}`) };
}
