import { vi } from "vitest";
import { summarise } from "../../src/action/outputs.ts";
import { onRunner } from "../../src/checkout/place.ts";
import { loadModels } from "../../src/config/load.ts";
import { UserError } from "../../src/errors.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { ReportFolder } from "../../src/report/report-folder.ts";
import { setUpWorkspace } from "../../src/setup.ts";
import { answering, runStages } from "../../src/stages/run.ts";
import { IS_FULL_RUN } from "./full-run.ts";
import { MEMORY_URL, MemoryForge } from "./memory-forge.ts";
import { scratch } from "./scratch.ts";
import { CONFIG_FILE, createRepository, createWorld, TOKEN } from "./world.ts";

/** For the cases in test/stages. `npm test` plays them in memory, and .ci/run again with the bundle and the fake GitHub. */
export const createQuickWorld = IS_FULL_RUN ? createWorld : createMemoryWorld;

/** Like `createWorld`, with the stages in this process, the in-memory forge and the state's clock. */
export async function createMemoryWorld(options?) {
  const repository = createRepository(options);
  const { github, kubernetes } = repository;
  let tree;

  /** A run puts its checkout back as it was, so one serves until main moves. */
  async function treeOfMain() {
    if (tree?.head !== github.commitOf("main")) tree = await WorkingTree.open(world.checkout());
    return tree;
  }

  const world = {
    ...repository,
    checkout: (branch = "main") => github.linkedCheckout(branch),

    /** What a stage is given. */
    async setUp({ workspace, configFile = CONFIG_FILE, token = TOKEN, log = recordingLog() } = {}) {
      const tree = workspace ? await WorkingTree.open(workspace) : await treeOfMain();
      const [config] = loadModels(tree.root, configFile);
      const checkout = { tree, configFile, place: onRunner(tree, log), secrets: [token], log };
      return {
        ...setUpWorkspace(checkout, config, { directory: kubernetes.folder }),
        forge: new MemoryForge(github, tree, config.pullRequest.base, github.tokens.get(token)),
        reports: new ReportFolder(scratch()),
        now: github.now,
        takesCommands: true,
        program: "kube-model-bot",
        runUrl: `${MEMORY_URL}/actions/runs/1`,
      };
    },

    async run({ inputs = {}, env = {}, event = "schedule", workspace, comment } = {}) {
      const log = recordingLog();
      const run = await world.setUp({ workspace, configFile: inputs.config, token: inputs.token, log });
      const { version, force = false } = inputs;
      const trigger = version || event.endsWith("_dispatch") ? "manual" : "schedule";
      const request = { trigger, version, force, comment };
      for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
      try {
        const { outcome, error } = await answering(run, request, (command) => runStages(run, request, command)).catch(
          asFailure,
        );
        if (error && !(error instanceof UserError)) throw error;
        const { writes } = run.forge;
        const hasFailed = outcome.result === "failed";
        return {
          result: outcome.result,
          exitCode: hasFailed ? 1 : 0,
          error: hasFailed ? outcome.explanation : "",
          outputs: summarise(outcome).outputs,
          summary: summarise(outcome).summary,
          log: log.lines.join("\n"),
          warnings: log.warnings.join("\n"),
          ranSteps: log.lines.some((line) => /^Running \w+ step/.test(line)),
          writes,
          pushed: writes.some((write) => write.startsWith("push")),
          workspace: run.tree.root,
        };
      } finally {
        vi.unstubAllEnvs();
      }
    },

    runByHand: (inputs = {}, options = {}) => world.run({ inputs, event: "workflow_dispatch", ...options }),
    runOnComment({ issue, comment: { id, body, user } }) {
      const comment = { id, body, author: user.login, pull: issue.pull_request && issue.number };
      return world.run({ event: "issue_comment", comment });
    },
  };
  return world;
}

function asFailure(error) {
  return { outcome: { result: "failed", explanation: error.message }, error };
}

export function recordingLog() {
  const [lines, warnings] = [[], []];
  return {
    lines,
    warnings,
    info: (text) => lines.push(text),
    warn: (text) => warnings.push(text),
    group(title, work) {
      lines.push(title);
      return work();
    },
  };
}
