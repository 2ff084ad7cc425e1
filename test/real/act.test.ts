import { cpSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, it } from "vitest";
import { PROJECT } from "../support/cli.ts";
import { copyOfExample, SAMPLE_UPSTREAM } from "../support/example.ts";
import { describeWith } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { createWorld, TOKEN } from "../support/world.ts";

const isLoopbackOnly = Object.values(networkInterfaces()).every((addresses) => addresses.every((one) => one.internal));

// Whatever its flags, act opens a socket to a public address. So this file starts itself again where there is none.
describeWith(["TEST_WORKFLOW_TOOLS"], "the example workflow under act", ({ TEST_WORKFLOW_TOOLS: tools }) => {
  if (isLoopbackOnly) return workflowTests(tools);

  it("passes in a loopback-only network namespace", async () => {
    const vitest = ["node_modules/.bin/vitest", "run", "--project=real", fileURLToPath(import.meta.url)];
    const isolated = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...vitest];
    const env = { NO_COLOR: "1", PATH: `${process.env.PATH}:/usr/sbin` };
    const { stdout } = await execa("unshare", isolated, { cwd: PROJECT, env });
    expect(stdout).toMatch(/Tests +(\d+) passed \(\1\)/);
  });
});

function workflowTests(tools) {
  const ENABLE = "PUT /repos/acme/client/actions/workflows/kube-model-bot.yml/enable";

  async function exampleWorld() {
    const world = await createWorld({ folder: copyOfExample(), kubernetes: { folder: SAMPLE_UPSTREAM } });
    // The fake has only what the action calls, and this request is the workflow's own.
    world.traffic.fault = ({ method, path, authorizations }) =>
      `${method} ${path}` === ENABLE
        ? (response) => response.writeHead(authorizations.join() === `Bearer ${TOKEN}` ? 204 : 401).end()
        : undefined;
    return world;
  }

  /** Runs the workflow as it is shipped, and resolves to act's log and the writes that reached GitHub. */
  async function act(world, event, inputs = {}) {
    const first = world.traffic.requests.length;
    const environment = {
      ...world.environment,
      GITHUB_WORKFLOW_REF: "acme/client/.github/workflows/kube-model-bot.yml@refs/heads/main",
    };
    const pairs = (flag, values) => Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
    const args = [
      event,
      ...pairs("--input", inputs),
      ...pairs("--env", environment),
      `--secret=GITHUB_TOKEN=${TOKEN}`,
      `--local-repository=OWNER/kube-model-bot@v1=${publishedAction()}`,
      "--platform=ubuntu-latest=-self-hosted",
      "--action-offline-mode",
      "--container-daemon-socket=-",
      "--no-cache-server",
      "--cache-server-addr=127.0.0.1",
      "--artifact-server-addr=127.0.0.1",
    ];
    // act starts whichever node is first on the path, whatever action.yml asks for.
    const env = { HOME: scratch(), PATH: `${tools}:/usr/bin:/bin`, ACT_DISABLE_VERSION_CHECK: "1" };
    const { all: log } = await execa(`${tools}/act`, args, { cwd: world.checkout(), env, extendEnv: false, all: true });
    const requests = world.traffic.requests.slice(first);
    return {
      log,
      requests,
      writes: requests.filter(({ isWrite }) => isWrite).map(({ method, path }) => `${method} ${path}`),
    };
  }

  it("upgrades on a schedule, on Node 24, and the next run only keeps the schedule on", async () => {
    const world = await exampleWorld();

    const { log, requests } = await act(world, "schedule");

    expect(log).toContain("result=opened");
    expect(requests.map(({ headers }) => headers["user-agent"]).join()).toContain("Node.js/24");
    expect(world.github.issues.map(({ title }) => title)).toEqual(["Upgrade model to v1.34", "Upgrade model to v1.35"]);
    expect(world.fileOn(world.github.pulls[0].branch, "pom.xml")).toContain("<kubernetes.version>1.34.0<");
    expect((await act(world, "schedule")).writes).toEqual([ENABLE]);
  });

  it("passes dry-run, version and force on from a manual run", async () => {
    const world = await exampleWorld();
    const byHand = (inputs) => act(world, "workflow_dispatch", inputs);

    expect(await byHand({ "dry-run": true })).toMatchObject({ log: expect.stringContaining("Dry run"), writes: [] });
    await expect(byHand({ version: "1.40" })).rejects.toThrow('no release "1.40"');
    expect((await byHand({ version: "1.34" })).log).toContain("result=opened");

    world.people.close(world.github.pulls[0]);
    expect((await byHand({ version: "1.34" })).log).toContain("result=declined");
    await byHand({ version: "1.34", force: true });
    expect(world.github.pulls.filter(({ state }) => state === "open")).toHaveLength(1);
  });
}

/** What a runner needs of the action's repository. Nothing is installed there. */
function publishedAction() {
  const folder = scratch();
  for (const file of ["action.yml", "dist"]) cpSync(PROJECT + file, `${folder}/${file}`, { recursive: true });
  return folder;
}
