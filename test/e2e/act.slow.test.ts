import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { PLACEHOLDER_ADDRESS } from "../../src/init/action-address.ts";
import { renderWorkflow, WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { runUnderAct } from "../support/act.ts";
import { PROJECT } from "../support/cli.ts";
import { copyOfExample, SAMPLE_UPSTREAM } from "../support/example.ts";
import { MAINTAINER, OUTSIDER } from "../support/fake/state.ts";
import { describeWith } from "../support/needs.ts";
import { scratch, writeFiles } from "../support/scratch.ts";
import { createWorld, TOKEN } from "../support/world.ts";

const isLoopbackOnly = Object.values(networkInterfaces()).every((addresses) => addresses.every((one) => one.internal));

const ENABLE = "PUT /repos/acme/client/actions/workflows/kube-model-bot.yml/enable";
const succeeded = (...jobs) => Object.fromEntries(jobs.map((job) => [job, "success"]));

const FORMS = [
  {
    name: "three jobs",
    firstJob: "plan",
    laterJobs: ["regenerate model", "publish"],
  },
  { name: "one job", oneJob: true, firstJob: "upgrade", laterJobs: [] },
];

// Whatever its flags, act opens a socket to a public address. So this file starts itself again where there is none.
describeWith(["TEST_WORKFLOW_TOOLS"], "the workflows under act", ({ TEST_WORKFLOW_TOOLS: tools }) => {
  if (isLoopbackOnly) {
    const act = (...args) => runUnderAct(tools, ...args);
    describe.each(FORMS)("$name", (form) => exampleTests(act, form));
    describe("several models", () => matrixTests(act));
    return;
  }

  it("pass in a loopback-only network namespace", async () => {
    const vitest = ["node_modules/.bin/vitest", "run", "--project=real", fileURLToPath(import.meta.url)];
    const isolated = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...vitest];
    const env = { NO_COLOR: "1", PATH: `${process.env.PATH}:/usr/sbin` };
    const { stdout } = await execa("unshare", isolated, { cwd: PROJECT, env });
    expect(stdout).toMatch(/Tests +(\d+) passed \(\1\)/);
  });
});

function exampleTests(act, { oneJob, firstJob, laterJobs }) {
  async function exampleWorld() {
    const folder = copyOfExample();
    writeFiles(folder, { [WORKFLOW_FILE]: renderWorkflow(PLACEHOLDER_ADDRESS, { oneJob, keepAlive: true }) });
    const world = await createWorld({ folder, kubernetes: { folder: SAMPLE_UPSTREAM } });
    // The fake has only what the action calls, and this request is the workflow's own.
    world.traffic.fault = ({ method, path, authorizations }) =>
      `${method} ${path}` === ENABLE
        ? (response) => response.writeHead(authorizations.join() === `Bearer ${TOKEN}` ? 204 : 401).end()
        : undefined;
    return world;
  }

  it("upgrades on a schedule, on Node 24, and the next run only keeps the schedule on", async () => {
    const world = await exampleWorld();

    const { log, jobs, requests } = await act(world, "schedule");

    expect(jobs, log).toEqual(succeeded(firstJob, ...laterJobs, "keep-schedule"));
    expect(log).toContain("result=opened");
    expect(requests.map(({ headers }) => headers["user-agent"]).join()).toContain("Node.js/24");
    expect(world.github.issues.map(({ title }) => title)).toEqual(["Upgrade model to v1.34", "Upgrade model to v1.35"]);
    expect(world.fileOn(world.github.pulls[0].branch, "pom.xml")).toContain("<kubernetes.version>1.34.0<");

    const quiet = await act(world, "schedule");
    expect(quiet.jobs).toEqual(succeeded(firstJob, "keep-schedule"));
    expect(quiet).toMatchObject({ writes: [ENABLE], artifacts: [] });
  });

  it("passes dry-run, version and force on from a manual run", async () => {
    const world = await exampleWorld();
    const byHand = (inputs) => act(world, "workflow_dispatch", { inputs });

    const dry = await byHand({ "dry-run": true });
    expect(dry.jobs, dry.log).toEqual(succeeded(firstJob, ...laterJobs));
    expect(dry).toMatchObject({ log: expect.stringContaining("Dry run"), writes: [] });

    const unknown = await byHand({ version: "1.40" });
    expect(unknown.log).toContain('no release "1.40"');
    expect(unknown.jobs).toEqual({ [firstJob]: "failure" });
    expect((await byHand({ version: "1.34" })).log).toContain("result=opened");

    world.people.close(world.github.pulls[0]);
    await byHand({ version: "1.34", force: true });
    expect(world.github.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
  });

  it("starts for a command on a pull request, and refreshes for a maintainer only", async () => {
    const world = await exampleWorld();
    await act(world, "workflow_dispatch");
    const [pull] = world.github.pulls;
    const generated = "src/generated/java/com/example/model/storage/v1/StorageClass.java";
    const tree = () => world.github.git("rev-parse", `${pull.branch}^{tree}`);
    const upgraded = tree();
    const theirs = world.people.commit(pull.branch, { [generated]: world.fileOn("main", generated) });
    const comment = (item, body, author) => {
      const { id } = world.github.addComment(item, body, author);
      const issue = { number: item.number, pull_request: item.branch && { url: `${world.url}/pull` } };
      const payload = { action: "created", issue, comment: { id, body, user: { login: author.login } } };
      return act(world, "issue_comment", { payload });
    };

    expect((await comment(pull, "Shall I say /kube-model-bot refresh?", MAINTAINER)).jobs).toEqual({});
    expect((await comment(world.github.issues[0], "/kube-model-bot refresh", MAINTAINER)).jobs).toEqual({});
    const strangers = await comment(pull, "/kube-model-bot refresh", OUTSIDER);
    expect([strangers.jobs, strangers.writes]).toEqual([succeeded(firstJob), []]);

    const trace = `${scratch()}/trace`;
    const { log, jobs } = await comment(pull, `/kube-model-bot refresh\n"$(touch ${trace})"`, MAINTAINER);
    expect(jobs, log).toEqual(succeeded(firstJob, ...laterJobs));
    expect(existsSync(trace)).toBe(false);
    expect(world.github.git("rev-parse", `${pull.branch}^`)).toBe(theirs);
    expect(tree()).toBe(upgraded);
  });
}

function matrixTests(act) {
  const IDS = ["first", "second"];

  /** Each model is pinned in a file of its own. */
  function modelsWorld({ setup, files } = {}) {
    const models = IDS.map((id) => ({
      id,
      pins: [{ file: `${id}.txt`, match: "{version}" }],
      generate: [{ run: `echo "$KUBERNETES_VERSION" > .${id}-model` }],
    }));
    const pins = Object.fromEntries(IDS.map((id) => [`${id}.txt`, "1.35.0\n"]));
    const workflow = renderWorkflow(PLACEHOLDER_ADDRESS, { setup });
    return createWorld({ config: { models, issue: false }, files: { ...pins, [WORKFLOW_FILE]: workflow, ...files } });
  }
  const published = ({ github }) => github.pulls.map(({ branch }) => branch.split("/")[1]);

  it("gives each model a job, an artifact and a pull request of its own", async () => {
    const world = await modelsWorld();

    const { log, jobs, artifacts } = await act(world, "workflow_dispatch");

    expect(jobs, log).toEqual(succeeded("plan", "regenerate first", "regenerate second", "publish"));
    expect(artifacts).toEqual(["plan", "result-first", "result-second"]);
    expect(world.github.pulls.map(({ branch }) => world.github.git("diff", "--name-only", "main", branch))).toEqual(
      IDS.map((id) => `.${id}-model\n${id}.txt`),
    );
  });

  it("publishes one model when the other's job dies", async () => {
    const world = await modelsWorld({ setup: "- if: matrix.model == 'first'\n  run: exit 1\n" });

    const { log, artifacts } = await act(world, "workflow_dispatch");

    expect(artifacts, log).toEqual(["plan", "result-second"]);
    expect(published(world), log).toEqual(["second"]);
  });

  it("publishes one model when the other cannot be planned", async () => {
    const world = await modelsWorld({ files: { "first.txt": "No version\n" } });

    const { log, jobs } = await act(world, "workflow_dispatch");

    expect(jobs, log).toMatchObject({ plan: "failure", "regenerate second": "success" });
    expect(published(world)).toEqual(["second"]);
  });

  it("runs only the model that is asked for", async () => {
    const world = await modelsWorld();

    const { log, jobs } = await act(world, "workflow_dispatch", { inputs: { model: "second" } });

    expect(jobs, log).toEqual(succeeded("plan", "regenerate second", "publish"));
    expect(published(world)).toEqual(["second"]);
  });
}
