import { cpSync, readdirSync } from "node:fs";
import { execa } from "execa";
import { WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { PROJECT } from "./cli.ts";
import { scratch } from "./scratch.ts";
import { TOKEN } from "./world.ts";

/** Runs the workflow of a world's default branch. Call it only where there is no network but loopback. */
export async function runUnderAct(tools, world, event, { inputs = {}, payload } = {}) {
  const first = world.traffic.requests.length;
  const artifacts = scratch();
  const environment = {
    ...world.environment,
    GITHUB_WORKFLOW_REF: `acme/client/${WORKFLOW_FILE}@refs/heads/main`,
    TEST_ARTIFACTS: artifacts,
  };
  const pairs = (flag, values) => Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
  const args = [
    event,
    ...(payload ? [`--eventpath=${scratch({ "event.json": JSON.stringify(payload) })}/event.json`] : []),
    ...pairs("--input", inputs),
    ...pairs("--env", environment),
    ...pairs("--local-repository", localActions(world.fileOn("main", WORKFLOW_FILE))),
    `--secret=GITHUB_TOKEN=${TOKEN}`,
    "--json",
    "--platform=ubuntu-latest=-self-hosted",
    "--action-offline-mode",
    "--container-daemon-socket=-",
    "--no-cache-server",
    "--cache-server-addr=127.0.0.1",
    "--artifact-server-addr=127.0.0.1",
  ];
  // act starts whichever node is first on the path, whatever action.yml asks for.
  const env = { HOME: scratch(), PATH: `${tools}:${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: "1" };
  const { all } = await execa(`${tools}/act`, args, {
    cwd: world.checkout(),
    env,
    extendEnv: false,
    all: true,
    reject: false,
  });

  const entries = all.split("\n").map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const requests = world.traffic.requests.slice(first);
  return {
    log: entries.map(({ msg }) => msg.trimEnd()).join("\n"),
    /** How each job that ran ended, such as `{ "regenerate model": "success" }`. */
    jobs: Object.fromEntries(
      entries
        .filter(({ jobResult }) => jobResult && jobResult !== "skipped")
        .map(({ jobID, matrix, jobResult }) => [[jobID, ...Object.values(matrix ?? {})].join(" "), jobResult]),
    ),
    artifacts: readdirSync(artifacts).sort(),
    requests,
    writes: requests.filter(({ isWrite }) => isWrite).map(({ method, path }) => `${method} ${path}`),
  };
}

/** Folders for the actions that the workflow names. act has its own actions/checkout. */
function localActions(workflow) {
  const bot = scratch();
  for (const file of ["action.yml", "dist"]) cpSync(PROJECT + file, `${bot}/${file}`, { recursive: true });

  const actions = { "OWNER/kube-model-bot@v1": bot };
  for (const [address, verb] of workflow.matchAll(/actions\/(upload|download)-artifact@\w+/g)) {
    actions[address] = scratch({
      "action.yml": "runs: { using: node24, main: main.mjs }\n",
      "main.mjs": `import { ${verb} } from "${new URL("artifact-action.js", import.meta.url)}";\n${verb}();\n`,
    });
  }
  return actions;
}
