import fc from "fast-check";
import { expect, it } from "vitest";
import { contentsOf, SCRIPT_ENVIRONMENT, shell } from "../support/checkouts.ts";
import { git, scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const MARK = "s3cr3tMark";
const FILES = {
  ".gitignore": ".npmrc\n/cache/\n",
  "version.txt": "# The model's release.\nkubernetes=1.35.0\n",
  "charts/a/pin.txt": "v1.35.0\n",
  "matrix.txt": "test on v1.35.0\n",
  "CHANGELOG.md": "# Unreleased\n\n- Earlier.\n",
  "src/main.txt": "a=1\n",
};
const PINS = [
  { file: "version.txt", match: "kubernetes={version}" },
  { file: "charts/*/pin.txt", match: "v{version}" },
  { file: "matrix.txt", match: "test on v{version}", suggest: true },
];

/** What an earlier workflow step may do with the job's secret. */
const PLANTS = [
  "echo key=$SECRET >> version.txt",
  'sed -i "2s/$/ $SECRET/" version.txt',
  "echo key=$SECRET >> matrix.txt",
  'echo "- key=$SECRET" >> CHANGELOG.md',
  "echo key=$SECRET >> src/main.txt",
  "echo key=$SECRET >> charts/a/pin.txt; git update-index --assume-unchanged charts/a/pin.txt",
  "echo key=$SECRET > src/keys.txt",
  "echo key=$SECRET > staged.txt; git add staged.txt",
  'mkdir charts/b; echo "v1.35.0 key=$SECRET" > charts/b/pin.txt',
  "echo key=$SECRET > .npmrc; mkdir cache; echo key=$SECRET > cache/keys.txt",
];

/** None of these writes the secret into a file by itself. */
const STEPS = [
  "env; echo error: $SECRET; echo error: src/main.txt:1: $SECRET >&2",
  "grep -r key= . --exclude-dir=.git || true",
  "find . -name '*.txt' ! -path './.git/*' -exec sed -i 's/key=/key = /' {} +",
  "for file in $(find . -name '*.txt' ! -path './.git/*'); do echo >> $file; done",
  "sed -i.bak s/a=/b=/ src/main.txt",
  "rm -f .gitignore; touch .npmrc",
  "if [ -d src ]; then mv src source; mkdir src; touch src/main.txt; fi",
  "git add -Af; git commit -qm Generate --allow-empty",
  "git stash -qu; git stash pop -q || true",
  "echo error: $SECRET; false",
];

const steps = fc.shuffledSubarray(STEPS, { maxLength: 2 });
const drawn = fc.record({
  plants: fc.subarray(PLANTS, { minLength: 4 }),
  generate: steps,
  format: steps,
  verify: steps,
  hasThreeJobs: fc.boolean(),
});

const leaksIn = (text) => text.match(new RegExp(`[^]{0,60}${MARK}`, "g"));

/** Every object of a repository, whether a branch leads to it or not. */
const objectsIn = (folder) => git(folder, "cat-file", "--batch", "--batch-all-objects");

/** The handover's files, with its packs unpacked. */
function handedOver(folder) {
  const unpacked = scratch();
  shell(unpacked, `git init -q; for pack in $(find ${folder} -name '*.pack'); do git unpack-objects < $pack; done`);
  return shell(folder, "find . -type f -exec cat {} +") + Object.keys(contentsOf(folder)) + objectsIn(unpacked);
}

it("a secret in the environment, a step's output or an uncommitted file reaches no commit, post or handover", async () => {
  const env = { ...SCRIPT_ENVIRONMENT, SECRET: MARK };
  const property = fc.asyncProperty(drawn, async ({ plants, hasThreeJobs, ...phases }) => {
    // A step's text is posted as its name, and the first step shows that the secret was within reach.
    phases.generate = ["echo $SECRET; echo new > model.txt", ...phases.generate];
    const commands = Object.entries(phases).map(([phase, runs]) => [phase, runs.map((run) => ({ run }))]);
    const world = await createWorld({
      files: FILES,
      config: { pins: PINS, changelog: {}, ...Object.fromEntries(commands) },
    });
    const [workspace, handover] = [world.checkout(), scratch()];
    shell(workspace, plants.join("\n"), env);

    if (hasThreeJobs) await world.run({ env, inputs: { stage: "plan", handover } });
    const inputs = hasThreeJobs ? { stage: "regenerate", handover, model: "model", token: "" } : {};
    const { log } = await world.run({ workspace, env, inputs });
    if (hasThreeJobs) await world.run({ env, inputs: { stage: "publish", handover } });

    expect([log, world.fileOn(BRANCH, "version.txt"), world.github.pulls.length]).toEqual([
      expect.stringContaining(MARK),
      expect.stringMatching(/^# The model's release/),
      1,
    ]);
    const { items, statuses } = world.github;
    expect({
      posts: leaksIn(JSON.stringify([items, statuses])),
      commits: leaksIn(objectsIn(world.github.bare)),
      handover: leaksIn(handedOver(handover)),
    }).toEqual({ posts: null, commits: null, handover: null });
  });
  await fc.assert(property, {
    seed: 136,
    numRuns: Number(process.env.TEST_LEAKS ?? 10),
    endOnFailure: true,
    unbiased: true,
  });
});
