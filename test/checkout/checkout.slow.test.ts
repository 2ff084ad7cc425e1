import { existsSync } from "node:fs";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { borrowCheckout, editCheckout } from "../../src/checkout/uncommitted.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { contentsOf, SCRIPT_ENVIRONMENT, shell, stateOf } from "../support/checkouts.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";

let library;
beforeAll(() => {
  for (const [name, value] of Object.entries(SCRIPT_ENVIRONMENT)) vi.stubEnv(name, value);
  library = commitAll(scratch({ "lib.txt": "one\n", ".gitignore": "build/\n" }));
  shell(library, "echo two > lib.txt; git commit -qam Two; git tag two; git checkout -q --detach HEAD~");
});

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const addSubmodule = () => `git submodule -q add ${library} sub; git commit -qm Add`;

/** `before` is what a person did, and `step` what the upgrade's command does after the bot's `ownEdit`. */
async function run(protect, before, step, ownEdit = "") {
  const files = { "gen/old.txt": "old\n", "pom.xml": LINES, ".gitignore": ".npmrc\nvenv/\n*.log\n" };
  const root = commitAll(scratch(files));
  shell(root, before);
  const state = stateOf(root);
  const [warnings, seen] = [[], []];
  const { files: changes, leftOut } = await protect(
    await WorkingTree.open(root),
    { warn: (text) => warnings.push(text) },
    async (changed, asFound) => {
      shell(root, ownEdit);
      for (const command of [step].flat()) await asFound(async () => seen.push(shell(root, command)));
      return changed();
    },
  );
  const names = changes.map(({ path, mode }) => (mode === "000000" ? `-${path}` : path));
  return {
    root,
    state,
    changes,
    names,
    seen,
    contents: changes.map(({ blob, mode }) => mode.startsWith("100") && `${git(root, "cat-file", "blob", blob)}\n`),
    leftOut: leftOut.join("\n"),
    warnings: warnings.join("\n"),
  };
}

/** Checks on the way that the checkout is put back, and that no copy is left. */
async function borrow(before, step, ownEdit?) {
  const result = await run(borrowCheckout, before, step, ownEdit);
  expect(stateOf(result.root)).toEqual(result.state);
  expect([
    result.warnings,
    existsSync(`${result.root}/.git/kube-model-bot`) && contentsOf(`${result.root}/.git/kube-model-bot`),
  ]).toEqual(["", expect.toBeOneOf([false, {}])]);
  return result;
}

const edit = (before, step) => run((tree, log, work) => editCheckout(tree, log, "config.yml", work), before, step);

describe("a borrowed checkout yields the upgrade's changes alone, and is put back", () => {
  it.each([
    [
      "new, changed and deleted files",
      "",
      "rm gen/old.txt; echo a > gen/new.txt; chmod +x pom.xml",
      ["gen/new.txt", "-gen/old.txt", "pom.xml"],
    ],
    ["an untracked file that a step deletes", "echo mine > gen/notes", "rm -rf gen", ["-gen/old.txt"]],
    ["a file that was missing before, and is written anew", "rm pom.xml", "echo new > pom.xml", ["pom.xml"]],
    ["a modified file that nothing touches", "echo mine >> pom.xml; chmod 600 pom.xml", "cat pom.xml", []],
    [
      "rewritten ignore rules",
      "echo secret > .npmrc; mkdir venv; echo a > venv/a",
      "echo model.txt > .gitignore; echo a | tee model.txt new.log venv/b; rm new.log venv/b",
      [".gitignore", "model.txt"],
    ],
    [
      "rules of a folder, and of this clone",
      "printf '/a\\nb\\n!keep.log\\nc/d\\n' > gen/.gitignore; git add -A; git commit -qm Rules; echo e > .git/info/exclude",
      "rm gen/.gitignore .git/info/exclude; mkdir -p gen/x/c; touch a b gen/{keep.log,x/a,x/c/d}",
      ["a", "b", "-gen/.gitignore", "gen/keep.log", "gen/x/a", "gen/x/c/d"],
    ],
    ["an ignored file that a step deletes", "echo secret > .npmrc", "git clean -fdxq", []],
    [
      "a step that commits all there is",
      "echo mine > notes; echo staged > staged; git add staged",
      "echo a > model.txt; git add -Af; git commit -qm Generate",
      ["model.txt"],
    ],
    ["a step that changes branch", "", "git checkout -qb other; git commit -q --allow-empty -m Other", []],
    ["a detached HEAD", "git checkout -q --detach", "git commit -q --allow-empty -m Other; git checkout -q main", []],
    [
      "edits that git was told to overlook",
      "git update-index --assume-unchanged pom.xml; git update-index --skip-worktree gen/old.txt; echo mine > gen/old.txt",
      "echo a >> pom.xml; grep mine gen/old.txt",
      ["pom.xml"],
    ],
    ["a file that was missing before", "rm gen/old.txt", "echo a >> pom.xml", ["pom.xml"]],
    [
      "a folder that becomes a link, and a file a folder",
      "echo mine > gen/notes; ln -s pom.xml link",
      "rm -r gen pom.xml link; mkdir pom.xml link; touch pom.xml/a link/b; ln -s pom.xml gen",
      ["gen", "-gen/old.txt", "link/b", "-pom.xml", "pom.xml/a"],
    ],
    [
      "a tracked folder made a repository",
      "echo mine > gen/notes",
      "git init -q gen; echo a > gen/new.txt",
      ["gen/new.txt"],
    ],
    ["an empty new repository", "", "git init -q empty", []],
    [
      "an untracked repository that a step deletes",
      "git init -q tool; cd tool; echo a > a; git add a; git commit -qm Unpushed; echo b > b",
      "rm -rf tool",
      [],
    ],
    [
      "awkward names",
      "echo mine > $'a\\nb'; mkdir '[x] *'; echo '*.tmp' > '[x] */.gitignore'",
      "rm a?b; touch 'é \"q\"' '[x] */c'",
      ["[x] */c", 'é "q"'],
    ],
  ])("with %s", async (_, before, step, names) => {
    const result = await borrow(before, step);
    expect([result.names, result.leftOut]).toEqual([names, ""]);
    expect(existsSync(`${result.root}/gen/.git`)).toBe(false);
  });

  it("without what the old rules ignore, or a new cache that ignores itself", async () => {
    const before = "mkdir venv; touch venv/a; echo 'c/d' > gen/.gitignore; echo e > .git/info/exclude";
    const step =
      "rm {.,gen}/.gitignore .git/info/exclude; mkdir gen/c cache; echo '*' > cache/.gitignore; touch e .npmrc gen/{a.log,c/d} venv/b cache/c";
    const { names, root } = await run(borrowCheckout, before, step);
    expect([names, existsSync(`${root}/venv/a`)]).toEqual([["-.gitignore"], true]);
  });

  it("without storing a large file that it has nothing to do with", async () => {
    const { root } = await borrow("head -c 20000000 /dev/urandom > dump", "echo a > model.txt");
    expect(Number.parseInt(shell(root, "du -sk .git"), 10)).toBeLessThan(2000);
  });
});

describe("nothing uncommitted is among the changes", () => {
  const MOVE_PIN = "sed -i s/5/new/ pom.xml";
  const MOVED = LINES.replace("5", "new");

  it.each([
    ["far from", "sed -i s/1/password/ pom.xml", MOVED.replace("1", "password")],
    ["on the line after", "sed -i '5a password' pom.xml", MOVED.replace("6", "password\n6")],
    ["on the line before", "sed -i s/4/password/ pom.xml", MOVED.replace("4", "password")],
    ["the same as", MOVE_PIN, MOVED],
  ])("with an earlier edit %s the bot's, both of which the steps see", async (_, before, seen) => {
    expect(await borrow(before, ["cat pom.xml", "cat pom.xml"], MOVE_PIN)).toMatchObject({
      contents: [MOVED],
      seen: [seen.trim(), seen.trim()],
      leftOut: "",
    });
  });

  it("when a step changes a modified file, which keeps the bot's edit and reaches the next step", async () => {
    const steps = ["sed -i s/9/formatted/ pom.xml", "tail -2 pom.xml"];
    expect(await borrow("echo password >> pom.xml", steps, MOVE_PIN)).toMatchObject({
      contents: [MOVED],
      seen: ["", "formatted\npassword"],
      leftOut: expect.stringMatching(/^`pom.xml` had uncommitted edits[^\n]+$/),
    });
  });

  it.each([
    ["reformats an untracked file", "echo a=secret > keys", "sed -i 's/=/ = /' keys", "`keys` was untracked"],
    ["adds to an untracked file", "echo secret > keys", "echo more >> keys", "`keys` was untracked"],
    ["reformats a staged file", "echo a=secret > keys; git add keys", "sed -i s/=/:/ keys", "`keys` was untracked"],
    ["deletes a modified file", "echo secret >> pom.xml", "rm pom.xml", "`pom.xml` had"],
    ["makes a modified file a folder", "echo secret >> pom.xml", "rm pom.xml; mkdir pom.xml", "`pom.xml` had"],
    ["moves a modified link", "ln -sf secret pom.xml", "ln -sf secret2 pom.xml", "`pom.xml` had"],
    ["keeps a backup", "echo secret >> pom.xml", "sed -i.bak s/1/0/ pom.xml", "`pom.xml.bak` seems to be"],
    ["moves a folder", "mkdir v1; echo secret > v1/keys", "mv v1 v2", "`v2/keys` seems to be"],
    ["reformats and moves", "mkdir v1; echo a=secret > v1/keys", "sed -i s/=/:/ v1/*; mv v1 v2", "`v2/keys` seems"],
    ["renames an ignored file", "echo secret > .npmrc", "mv .npmrc npmrc", "the uncommitted `.npmrc`"],
  ])("when a step %s, and a follow-up names the file", async (_, before, step, text) => {
    expect(await borrow(before, step)).toMatchObject({ names: [], leftOut: expect.stringContaining(text) });
  });

  it("and a file that only its line endings make look modified is like any other", async () => {
    const before = "printf 'a\\r\\n' | tee a b; git add .; git commit -qm CRLF; echo '* text' > .git/info/attributes";
    expect(await borrow(`${before}; touch a b`, "echo new > a")).toMatchObject({ names: ["a"], leftOut: "" });
  });

  it("and a flood of changed files is counted", async () => {
    const { leftOut } = await borrow("touch {1..60}", "echo a | tee {1..60}");
    expect(leftOut.split("\n").slice(50)).toEqual([expect.stringContaining("left out: 10.")]);
  });
});

describe("a repository inside the checkout", () => {
  it.each([
    ["moved", "", "git -C sub checkout -q two"],
    [
      "checked out and moved",
      "git submodule -q deinit sub",
      "git submodule -q update --init; git -C sub checkout -q two",
    ],
    [
      "moved in the index alone",
      "git submodule -q deinit sub",
      "git update-index --cacheinfo 160000,$(git -C .git/modules/sub rev-parse two),sub",
    ],
    ["moved, with a person's file in it", "echo mine > sub/notes", "git -C sub checkout -q two"],
  ])("is part of the upgrade when it is a submodule that was %s", async (_, before, step) => {
    const { changes, leftOut } = await borrow(`${addSubmodule()}; ${before}`, step);
    expect([changes, leftOut]).toMatchObject([
      [{ path: "sub", mode: "160000", blob: git(library, "rev-parse", "two") }],
      "",
    ]);
  });

  it("is part of the upgrade when it is a submodule that was added or removed", async () => {
    expect((await borrow("", `git submodule -q add ${library} sub`)).names).toEqual([".gitmodules", "sub"]);
    expect((await borrow(`${addSubmodule()}; echo mine > sub/notes`, "git rm -qf sub")).names).toEqual([
      ".gitmodules",
      "-sub",
    ]);
  });

  it.each([
    ["a person's edit", "echo mine > sub/lib.txt", "true"],
    ["a build that it ignores", "", "mkdir sub/build; touch sub/build/a; rm -r sub/build"],
    ["being checked out", "git submodule -q deinit sub", "git submodule -q update --init"],
  ])("is no news because of %s", async (_, before, step) => {
    expect(await borrow(`${addSubmodule()}; ${before}`, step)).toMatchObject({ names: [], leftOut: "" });
  });

  it.each([
    ["output in a submodule", "", "echo a > sub/out", "files in the submodule `sub`"],
    ["output over a person's edit", "echo mine > sub/lib.txt", "echo a > sub/lib.txt", "files in the submodule `sub`"],
    [
      "output in a submodule that is not checked out",
      "git submodule -q deinit sub",
      "echo a > sub/out",
      "files in the submodule `sub`",
    ],
    [
      "a commit in a submodule",
      "",
      "cd sub; echo a > out; git add out; git commit -qm Out",
      "its remote does not have",
    ],
    ["a new repository", "mkdir out; echo mine > out/notes", "git init -q out; echo a > out/a", "wrote to `out`"],
    ["output in an untracked repository", "git init -q tool", "echo a > tool/a", "wrote to `tool`"],
  ])("is reported as left out: %s", async (_, before, step, text) => {
    expect(await borrow(`${addSubmodule()}; ${before}`, step)).toMatchObject({
      names: [],
      leftOut: expect.stringContaining(text),
    });
  });
});

describe("a person's checkout keeps the upgrade, and a copy of what that destroyed", () => {
  it.each([
    ["in a folder that became a repository", "echo mine > gen/notes", "rm -rf gen; git init -q gen", "gen/notes"],
    ["in a submodule", "echo mine > sub/lib.txt", "echo new > sub/lib.txt", "sub/lib.txt"],
  ])("beside the file %s", async (_, before, step, file) => {
    const { root, warnings } = await edit(`${addSubmodule()}; ${before}`, step);
    const [, copy] = /What it held is in "(.+)"/.exec(warnings);
    expect([copy.startsWith(file), contentsOf(root)[copy]]).toEqual([true, "mine\n"]);
  });

  it.each([
    ["an ignored file", "echo mine > .npmrc", "rm .npmrc", ".npmrc"],
    ["a file whose folder became a file", "echo mine > gen/notes", "rm -r gen; touch gen", "gen/notes"],
  ])("out of git's sight for %s", async (_, before, step, file) => {
    const { warnings } = await edit(before, step);
    const [, folder] = /What was there is in "(.+\/\.git\/.+)"/.exec(warnings);
    expect(contentsOf(folder)).toEqual({ [file]: "mine\n" });
  });

  it("but none of what the model before it has changed", async () => {
    const root = commitAll(scratch({ "pom.xml": LINES }));
    const tree = await WorkingTree.open(root);
    const upgrade = (step) =>
      editCheckout(tree, { warn: expect.unreachable }, "config.yml", (changes) => {
        shell(root, step);
        return changes();
      });
    await upgrade("sed -i s/1/first/ pom.xml; touch first");
    expect((await upgrade("sed -i s/9/second/ pom.xml")).files).toMatchObject([{ path: "pom.xml", linesAdded: 1 }]);
    expect(git(root, "status", "--porcelain")).toBe(" M pom.xml\n?? first");
  });

  it("but not a step's commit", async () => {
    const { root, state, warnings } = await edit(
      "echo mine > notes",
      "echo a > model.txt; git add -A; git commit -qm Generate",
    );
    expect(stateOf(root).git).toBe(state.git.replace("?? notes", "?? model.txt\n?? notes"));
    expect(warnings).toContain(git(root, "rev-parse", "HEAD@{1}"));
  });
});
