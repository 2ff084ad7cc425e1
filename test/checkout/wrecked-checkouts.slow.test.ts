import { chmodSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { contentsOf, SCRIPT_ENVIRONMENT, shell, stateOf } from "../support/checkouts.ts";
import { localRepository } from "../support/local-upgrade.ts";
import { commitAll, scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const FILES = { ".gitignore": ".npmrc\nvenv/\n*.log\n", "gen/old.txt": "old\n" };
const IGNORED = /\.npmrc|venv\/|\.log$/m;

/** What a person may have. No two files hold the same. */
const BELONGINGS = {
  untracked: "echo notes > gen/notes; mkdir -p a/b; echo deep > a/b/c; echo script > run.sh; chmod +x run.sh",
  ignored: "echo token > .npmrc; echo build > gen/build.log; mkdir venv; echo python > venv/python",
  large: "seq 400000 > gen/dump",
  links: "ln -s ../elsewhere gen/link; ln -s gen shortcut",
  "nested repository": "git init -q gen/tool; cd gen/tool; echo 1 > one; git add one; git commit -qm One; echo 2 > two",
  submodule: "git submodule -q add $LIBRARY sub; git commit -qm Add; echo edit > sub/lib.txt; echo more > sub/more",
};

const WRECKS = [
  "rm -rf gen a",
  "git clean -ffdxq",
  "find . -name .git -prune -o -type f ! -name version.txt -exec sh -c 'echo wrecked > $0' {} ';'",
  "rm -f .gitignore; echo new > new.log",
  "git init -q gen",
  "git add -Af 2>/dev/null; git commit -qm Wreck",
  "git stash -qa",
  "rm -rf gen; ln -s .github gen",
  "rm -rf a sub; touch a",
  "git submodule -q deinit --force --all",
  "git checkout -qb elsewhere",
];

const drawn = fc.record({
  belongings: fc.subarray(Object.keys(BELONGINGS), { minLength: 3 }),
  wrecks: fc.shuffledSubarray(WRECKS, { minLength: 2, maxLength: 4 }),
  signal: fc.constantFrom("INT", "TERM", "KILL"),
  // A run starts git some 20 to 70 times, so the later moments never come.
  moment: fc.integer({ min: 1, max: 70 }),
});
const runs = (share) => ({
  seed: 136,
  numRuns: share * Number(process.env.TEST_WRECKS ?? 1),
  endOnFailure: true,
  unbiased: true,
});

let library;
beforeAll(() => {
  library = commitAll(scratch({ "lib.txt": "library\n" }));
});

const prepared = (belongings) => `LIBRARY=${library}\n${belongings.map((name) => `(${BELONGINGS[name]})`).join("\n")}`;
/** Git is started after each wreck, which makes that a moment for the signal. */
const stepOf = (wrecks) => wrecks.map((wreck) => `(${wreck}) || true; git --version`).join("\n");

/** A PATH whose git, at its nth start by the bot or a step, signals the bot's process group as a terminal would. */
function pathThatSignals({ signal, moment }) {
  const script = `#!/bin/bash
    PATH=\${PATH#*:}; starts=\${0%/*}/starts
    echo $PPID >> $starts
    if [ $(wc -l < $starts) = ${moment} ]; then kill -${signal} -- -$(head -1 $starts) $$; fi
    kill -0 $(head -1 $starts) && exec git "$@"`;
  const folder = scratch({ git: script });
  chmodSync(`${folder}/git`, 0o755);
  return `${folder}:${process.env.PATH}`;
}

/** What is in no commit. For the nested repository's one commit, its `.git` counts. */
function uncommittedOf(root) {
  const isTheirs = ([file]) =>
    !/^(\.git\/|\.gitmodules|\.github|version\.txt|gen\/tool\/one)|\/\.git(\/index)?$/.test(file) && !(file in FILES);
  return Object.entries(contentsOf(root, { withGit: true })).filter(isTheirs);
}

function expectNothingLost(theirs, root) {
  const everything = new Set(Object.values(contentsOf(root, { withGit: true })));
  expect(theirs.filter(([, content]) => !everything.has(content))).toEqual([]);
}

it("a local upgrade loses no byte of a person's, whatever its steps do and whenever it is stopped", async () => {
  const property = fc.asyncProperty(drawn, async (draw) => {
    const { root, upgrade } = localRepository([stepOf(draw.wrecks)], prepared(draw.belongings), FILES);
    const theirs = uncommittedOf(root);
    await upgrade({ before: `PATH=${pathThatSignals(draw)}` });
    expectNothingLost(theirs, root);
  });
  await fc.assert(property, runs(20));
});

it("the action loses none either, puts the checkout back unless it is killed, and commits nothing ignored", async () => {
  let pushes = 0;
  const property = fc.asyncProperty(drawn, fc.boolean(), async (draw, isLeftAlone) => {
    const world = await createWorld({ files: FILES, config: { generate: [{ run: stepOf(draw.wrecks) }] } });
    const workspace = world.checkout();
    shell(workspace, prepared(draw.belongings));
    const [theirs, before] = [uncommittedOf(workspace), stateOf(workspace)];
    const PATH = isLeftAlone ? process.env.PATH : pathThatSignals(draw);
    const { pushed, error } = await world.run({ workspace, env: { ...SCRIPT_ENVIRONMENT, PATH } });

    expectNothingLost(theirs, workspace);
    if (isLeftAlone || draw.signal !== "KILL") {
      shell(workspace, "rm -f new.log");
      expect(stateOf(workspace)).toEqual(before);
    }
    // Stashing undoes the move of the pin too.
    if (isLeftAlone && !draw.wrecks.includes("git stash -qa")) expect([error, pushed]).toEqual(["", true]);
    if (!pushed) return;
    pushes++;
    expect(world.github.git("ls-tree", "-r", "--name-only", BRANCH)).not.toMatch(IGNORED);
    const published = world.github.git("log", "--patch", "--format=", `main..${BRANCH}`);
    expect(published).not.toMatch(/^\+(notes|deep|script|token|build|python|edit|more|399999)$/m);
  });
  await fc.assert(property, runs(10));
  expect(pushes).toBeGreaterThan(2);
});
