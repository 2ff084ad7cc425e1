import { randomUUID } from "node:crypto";
import { execa } from "execa";
import { expect, vi } from "vitest";
import { afterThisFile } from "./clean-up.ts";
import { releaseDay } from "./kubernetes.ts";
import { freePorts } from "./ports.ts";
import { startAction } from "./runner.ts";
import { commitAll, git, scratch, writeFiles } from "./scratch.ts";
import { CONFIG_FILE, commentEvent, configFile } from "./world.ts";

/** `owner` owns each repository, and `stranger` has no part in any. */
const ROLES = { writer: "write", reader: "read" };
const USERS = ["owner", "stranger", ...Object.keys(ROLES)];

/** Everything that would reach beyond loopback is off. */
const settings = (folder, port) => `
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
LFS_START_SERVER = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[mirror]
ENABLED = false
[repository]
DISABLE_MIGRATIONS = true
[log]
LEVEL = Warn
`;

/** Starts Gitea on loopback, until the test file has run. Resolves to its address and each user's token. */
export async function startGitea(binary) {
  const [folder, [port]] = [scratch(), await freePorts(1)];
  writeFiles(folder, { "app.ini": settings(folder, port) });
  const options = { cwd: folder, extendEnv: false, env: { PATH: process.env.PATH, HOME: folder } };
  const gitea = (args, more?) => execa(binary, ["--config", `${folder}/app.ini`, ...args], { ...options, ...more });

  await gitea(["migrate"]);
  const tokens = {};
  for (const user of USERS) {
    const account = [`--username=${user}`, `--email=${user}@example.com`, `--password=${randomUUID()}`];
    const { stdout } = await gitea([
      "admin",
      "user",
      "create",
      ...account,
      "--must-change-password=false",
      "--access-token",
    ]);
    [tokens[user]] = /\b[\da-f]{40}\b/.exec(stdout);
  }

  // As the token of a pull request from a fork.
  const readOnly = ["--username=reader", "--token-name=read-only", "--scopes=read:repository,read:issue"];
  const { stdout } = await gitea(["admin", "user", "generate-access-token", ...readOnly]);
  [tokens.readOnly] = /\b[\da-f]{40}\b/.exec(stdout);

  const server = gitea(["web"], { reject: false, all: true, killSignal: "SIGKILL" });
  afterThisFile(() => server.kill());
  const url = `http://127.0.0.1:${port}`;
  const ready = vi.waitFor(() => fetch(`${url}/api/healthz`).then(() => undefined), {
    timeout: 120_000,
    interval: 250,
  });
  const stopped = await Promise.race([ready, server]);
  if (stopped) throw new Error(`Gitea stopped:\n${stopped.all}`);
  return { url, tokens };
}

/**
 * A new repository on that server, what its people do there, and the means to run the built action with `bot`'s token,
 * in one job or in three.
 */
export async function createGiteaWorld(
  { url, tokens },
  { bot = "owner", jobs = 1, main, config, files, kubernetes = releaseDay() } = {},
) {
  const name = randomUUID();
  const remote = `${url.replace("//", `//owner:${tokens.owner}@`)}/owner/${name}.git`;

  async function request(method, resource, body?, user = "owner") {
    const headers = { authorization: `token ${tokens[user]}`, "content-type": "application/json" };
    const reply = await fetch(`${url}/api/v1/${resource}`, { method, headers, body: JSON.stringify(body) });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${resource}: ${reply.status} ${text}`);
    return text && reply.headers.get("content-type").includes("json") ? JSON.parse(text) : text;
  }
  const api = (method, resource, ...rest) => request(method, `repos/owner/${name}/${resource}`, ...rest);
  const get = (resource) => api("GET", resource);
  /** Gitea follows a push in the background. */
  const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 300 });

  await request("POST", "user/repos", { name, default_branch: "main" });
  for (const [user, permission] of Object.entries(ROLES)) await api("PUT", `collaborators/${user}`, { permission });
  const start = scratch({ "version.txt": "kubernetes=1.35.0\n", [CONFIG_FILE]: configFile(config), ...files });
  git(commitAll(commitAll(start), "Prepare"), "push", "--quiet", remote, "main");
  await eventually(() => get("pulls"));

  function clone(branch, ...flags) {
    const folder = scratch();
    git(folder, "clone", "--quiet", "--branch", branch, ...flags, remote, ".");
    return folder;
  }

  async function oneJob({ inputs, env, event = "schedule", workspace = world.checkout() }) {
    const server = { GITHUB_REPOSITORY: `owner/${name}`, GITHUB_SERVER_URL: url, GITHUB_API_URL: `${url}/api/v1` };
    const run = await startAction({
      main,
      workspace,
      inputs: { token: tokens[bot], "upstream-dir": kubernetes.folder, ...inputs },
      env: { ...server, GITHUB_EVENT_NAME: event, ...env },
    }).finished;
    const ranSteps = run.commands.some(({ message }) => /^Running \w+ step/.test(message));
    return { ...run, result: run.outputs.result, ranSteps, workspace };
  }

  /** As the workflow does it: each job has its own checkout, and the build has no token. Resolves to the last job. */
  async function threeJobs(options) {
    const handover = scratch();
    const job = (stage, more?) => oneJob({ ...options, inputs: { ...options.inputs, stage, handover, ...more } });
    const planned = await job("plan");
    if (planned.result !== "planned") return planned;
    expect(await job("regenerate", { token: "", "upstream-dir": "" })).toMatchObject({ result: "regenerated" });
    return job("publish");
  }

  const world = {
    kubernetes,
    api,
    get,
    eventually,
    clone,
    fileOn: (branch, file) => get(`media/${file}?ref=${branch}`),
    commitOf: (branch) => git(start, "ls-remote", remote, `refs/heads/${branch}`).split("\t")[0],
    /** All that people can see of the issues and pull requests. */
    posts: async () => ({
      // Gitea's own queue touches a pull request some seconds after a push or a merge.
      items: (await get("issues?state=all")).map((item) => ({ ...item, updated_at: undefined })),
      comments: await get("issues/comments"),
    }),

    commit(branch, changed) {
      const folder = clone(branch);
      writeFiles(folder, changed);
      git(commitAll(folder, "A person's change"), "push", "--quiet");
      return git(folder, "rev-parse", "HEAD");
    },

    merge: (number, Do) =>
      eventually(() => api("POST", `pulls/${number}/merge`, { Do, delete_branch_after_merge: true })),

    /** As actions/checkout leaves it: one commit of one branch, and no credentials. */
    checkout() {
      const workspace = clone("main", "--depth=1");
      git(workspace, "remote", "set-url", "origin", `${url}/owner/${name}`);
      return workspace;
    },

    run: (options = {}) => (jobs === 3 ? threeJobs(options) : oneJob(options)),

    /** Posts a comment, and runs the action as its event would. */
    async comment(number, body, user = "writer") {
      const comment = await api("POST", `issues/${number}/comments`, { body }, user);
      const event = { action: "created", issue: await get(`issues/${number}`), comment };
      return { ...(await world.run(commentEvent(event))), commentId: comment.id };
    },
  };
  return world;
}

/** A scheduled run that must neither build nor post. */
export async function expectQuiet(world, result) {
  const before = await world.posts();
  expect(await world.run()).toMatchObject({ result, error: "", ranSteps: false });
  expect(await world.posts()).toEqual(before);
}
