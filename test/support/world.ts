import { stringify } from "yaml";
import { fakeGitHub } from "./fake/github.ts";
import { serve } from "./fake/server.ts";
import { BOT, GitHubState, REPOSITORY } from "./fake/state.ts";
import { fakeUpstream } from "./fake/upstream.ts";
import { releaseDay } from "./kubernetes.ts";
import { People } from "./people.ts";
import { startAction } from "./runner.ts";
import { git, scratch } from "./scratch.ts";

export const TOKEN = "ghs_sampleTokenOfTheWorkflow";
export const BRANCH = "kube-model-bot/model/v1.36";
export const CONFIG_FILE = ".github/kube-model-bot.yml";

/** A configuration whose generator is quick and leaves a trace of the version. */
export function configFile(config = {}) {
  return stringify({
    pins: [{ file: "version.txt", match: "kubernetes={version}" }],
    generate: [{ run: 'echo "$KUBERNETES_VERSION" > model.txt' }],
    ...config,
  });
}

/**
 * A model repository, its maintainers and its upstream. `folder` gives the repository's files instead of `pin`,
 * `config` and `files`. `history`, a file that `git fast-export` wrote, gives all of its branches.
 */
export function createRepository({ pin = "1.35.0", config, files, folder, history, kubernetes = releaseDay() } = {}) {
  const github = new GitHubState(scratch());
  github.tokens.set(TOKEN, BOT);
  if (history) github.importHistory(history);
  else
    github.start(
      folder ?? scratch({ "version.txt": `kubernetes=${pin}\n`, [CONFIG_FILE]: configFile(config), ...files }),
    );
  return {
    github,
    kubernetes,
    people: new People(github),
    issueFor: (minor) => github.issues.find(({ title }) => title.includes(minor)),
    fileOn: (branch, file) => github.read("show", `${github.commitOf(branch)}:${file}`),
  };
}

/** That repository on a fake GitHub, a fake upstream, and the means to run the built action against them. */
export async function createWorld(options?) {
  const repository = createRepository(options);
  const { github, kubernetes } = repository;
  // A second commit makes a checkout of depth one really shallow.
  if (!options?.history)
    github.setBranch("main", github.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Prepare"));

  const traffic = { requests: [], fault: undefined };
  const [server, upstream] = await Promise.all([
    serve(fakeGitHub(github), traffic),
    serve(fakeUpstream(kubernetes.folder), traffic),
  ]);

  const world = {
    ...repository,
    traffic,
    url: server.url,
    upstreamUrl: upstream.url,
    environment: {
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SERVER_URL: server.url,
      GITHUB_API_URL: server.url,
      KUBE_MODEL_BOT_UPSTREAM_API: upstream.url,
      KUBE_MODEL_BOT_UPSTREAM_GIT: `${upstream.url}/kubernetes/kubernetes`,
    },

    /** As actions/checkout leaves it: one commit of one branch. */
    checkout(branch = "main") {
      const workspace = scratch();
      git(workspace, "clone", "--quiet", "--depth=1", "--branch", branch, `file://${github.bare}`, ".");
      git(workspace, "remote", "set-url", "origin", `${server.url}/${REPOSITORY}`);
      return workspace;
    },

    /** A scheduled run. With `download`, upstream comes from the fake instead of `upstream-dir`. `main` names another bundle. */
    async run({ inputs, env, download, main, event = "schedule", workspace = world.checkout() } = {}) {
      const first = traffic.requests.length;
      world.action = startAction({
        main,
        workspace,
        inputs: { token: TOKEN, "upstream-dir": download ? "" : kubernetes.folder, ...inputs },
        env: { ...world.environment, GITHUB_EVENT_NAME: event, ...env },
      });
      const run = await world.action.finished;
      const requests = traffic.requests.slice(first);
      const writes = requests.filter(({ isWrite }) => isWrite).map(({ method, path }) => `${method} ${path}`);
      const ranSteps = run.commands.some(({ message }) => /^Running \w+ step/.test(message));
      return {
        ...run,
        result: run.outputs.result,
        requests,
        writes,
        ranSteps,
        pushed: writes.some((write) => write.endsWith("-pack")),
        workspace,
      };
    },

    runByHand: (inputs = {}, options = {}) => world.run({ inputs, event: "workflow_dispatch", ...options }),
    runOnComment: (event, options = {}) => world.run({ ...options, ...commentEvent(event) }),
  };
  return world;
}

/** The options of a run that this `issue_comment` event started. */
export function commentEvent(event) {
  const folder = scratch({ "event.json": JSON.stringify(event) });
  return { event: "issue_comment", env: { GITHUB_EVENT_PATH: `${folder}/event.json` } };
}
