import { createMemoryWorld } from "../support/in-process.ts";
import { crd, publish, unpublish } from "../support/projects.ts";
import { writeFiles } from "../support/scratch.ts";

const REPOSITORY = "acme/widgets";
const DAY = 24 * 3600 * 1000;

/** A repository with two pins on a project at 1.0.0, whose releases have two assets. Its step copies what it was given. */
export async function createProjectWorld(config = {}, files = {}) {
  const world = await createMemoryWorld({
    files: { "first.txt": "1.0.0\n", "second.txt": "1.0.0\n", ...files },
    config: {
      upstream: { repository: REPOSITORY, assets: ["core.yaml", "extra.yaml"] },
      pins: ["first.txt", "second.txt"].map((file) => ({ file, match: "{version}" })),
      generate: [{ run: 'grep -rho "field[0-9a-z]*" "$UPSTREAM_SCHEMA" > model.txt' }],
      ...config,
    },
  });
  const { github, kubernetes } = world;
  const extra = { ".assets/extra.yaml": crd("Gadget") };
  const project = {
    ...world,
    /** Also moves a tag that exists. Releases with the same `field` have the same structure. */
    release(version, { field = version.replaceAll(".", "x"), isLate = false } = {}) {
      const core = { ".assets/core.yaml": crd("Widget", { [`field${field}`]: "string" }) };
      publish(kubernetes.folder, REPOSITORY, `v${version}`, { ...core, ...(isLate ? {} : extra) }, github.now);
    },
    attachLate: (version) => writeFiles(`${kubernetes.folder}/${REPOSITORY}/v${version}`, extra),
    deleteTag: (version) => unpublish(kubernetes.folder, REPOSITORY, `v${version}`),
    wait(days) {
      github.now = new Date(github.now.getTime() + days * DAY);
    },
    open: () => github.pulls.filter(({ state }) => state === "open"),
    proposed: () => project.open().map(({ branch }) => world.fileOn(branch, "second.txt")),
    branches: () =>
      github.git("for-each-ref", "--format=%(refname:short)", "refs/heads/kube-model-bot").split("\n").filter(Boolean),
    /** Publishes the version and runs the bot. Resolves to the newest pull request. */
    async propose(version, options?) {
      project.release(version, options);
      await world.run();
      return github.pulls.at(-1);
    },
  };
  project.release("1.0.0");
  return project;
}
