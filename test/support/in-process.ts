import { loadConfig } from "../../src/config/load.ts";
import { openRepository } from "../../src/github/repository.ts";
import { ReportFolder } from "../../src/report/report-folder.ts";
import { runPass } from "../../src/upgrade.ts";
import { Upstream } from "../../src/upstreams/kubernetes/upstream.ts";
import { REPOSITORY } from "./fake/state.ts";
import { scratch } from "./scratch.ts";
import { CONFIG_FILE, TOKEN } from "./world.ts";

const log = { info() {}, warn() {}, group: (_title, work) => work() };

/** One pass without starting a process, on the fake's clock. For tests that need hundreds of runs. */
export async function runInProcess(world, request = {}) {
  const root = world.checkout();
  const upstream = new Upstream({ directory: world.kubernetes.folder }, log);
  const project = { root, config: loadConfig(root, CONFIG_FILE), upstream, secrets: [TOKEN], log };
  const [owner, repo] = REPOSITORY.split("/");
  const address = { apiUrl: world.url, url: `${world.url}/${REPOSITORY}`, owner, repo, token: TOKEN };
  const first = world.traffic.requests.length;
  const summary = await runPass(project, await openRepository(project, address, false), {
    force: false,
    isManual: false,
    now: world.github.now,
    configFile: CONFIG_FILE,
    program: "kube-model-bot",
    runUrl: world.url,
    reports: new ReportFolder(scratch()),
    ...request,
  });
  const writes = world.traffic.requests.slice(first).filter(({ isWrite }) => isWrite);
  return { ...summary, writes: writes.map(({ method, path }) => `${method} ${path}`) };
}
