import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { contentsOf, shell } from "../support/checkouts.ts";
import { localRepository } from "../support/local-upgrade.ts";
import { commitAll, scratch } from "../support/scratch.ts";

/** Writing more than a megabyte then fails, as it does on a full disk, and without a signal. */
const LITTLE_ROOM = `ulimit -S -f 1000; export NODE_OPTIONS="--import=data:text/javascript,process.on('SIGXFSZ',()=>{})"`;
const NOTES = "mkdir gen; echo mine > gen/notes";

function savedCopy({ stderr }, root) {
  const [, copy] = /What it held is in "(.+)"/.exec(stderr) ?? [];
  return contentsOf(root)[copy];
}

describe("uncommitted work is saved, and the message says where", () => {
  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("when %s arrives during a step", async (signal) => {
    const { root, upgrade } = localRepository([`rm -rf gen; kill -${signal} $PPID; sleep 60`, "touch too-late"], NOTES);
    const run = await upgrade();
    expect([run.signal, savedCopy(run, root), existsSync(`${root}/too-late`)]).toEqual([signal, "mine\n", false]);
  });

  it("by the next run, when one was killed outright", async () => {
    const { upgrade } = localRepository(["rm -rf gen; kill -KILL $PPID"], NOTES);
    await upgrade();
    const [, folder] = /"gen\/notes". What was there is in "(.+)"/.exec((await upgrade()).stderr) ?? [];
    expect(readFileSync(`${folder}/gen/notes`, "utf8")).toBe("mine\n");
  });

  it("when git can store nothing more", async () => {
    const step = "rm -rf gen; ulimit -S -f unlimited; head -c 3000000 /dev/urandom > huge";
    const { root, upgrade } = localRepository([step], NOTES);
    const run = await upgrade({ before: LITTLE_ROOM });
    expect([run.exitCode, savedCopy(run, root)]).toEqual([2, "mine\n"]);
  });

  it("when a step puts a repository in its place", async () => {
    const { root, upgrade } = localRepository(["rm -rf gen; git init -q gen"], NOTES);
    expect(savedCopy(await upgrade(), root)).toBe("mine\n");
  });

  it("when it is in a submodule", async () => {
    const library = commitAll(scratch({ "lib.txt": "one\n" }));
    const before = `git submodule -q add ${library} sub; git commit -qm Add; echo mine > sub/lib.txt`;
    const { root, upgrade } = localRepository(["echo new > sub/lib.txt"], before);
    const run = await upgrade();
    expect([savedCopy(run, root), run.stdout]).toEqual(["mine\n", expect.stringContaining("in the submodule `sub`")]);
  });

  it("when the reader of the log has gone away", async () => {
    const { root, upgrade } = localRepository(["rm -rf gen; seq 200000"], NOTES);
    await upgrade({ after: "2>&1 | head -1" });
    expect(Object.values(contentsOf(root))).toContain("mine\n");
  });
});

it("does not start when there is no room for a copy", async () => {
  const { root, upgrade } = localRepository(["rm -rf gen"], "mkdir gen; head -c 3000000 /dev/urandom > gen/notes");
  const before = contentsOf(root);
  const { exitCode, stderr } = await upgrade({ before: LITTLE_ROOM });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('"gen/notes" is not committed, and no copy')]);
  expect(contentsOf(root)).toEqual(before);
});

it("keeps nothing of a large file that it has nothing to do with", async () => {
  const { root, upgrade } = localRepository(["touch model.txt"], "head -c 20000000 /dev/urandom > dump");
  expect((await upgrade()).exitCode).toBe(0);
  expect(Number.parseInt(shell(root, "du -sk .git"), 10)).toBeLessThan(2000);
});

it.each([
  ["a failed step", "false"],
  ["Ctrl-C", "kill -INT $PPID; sleep 60"],
  ["a step that committed and then failed", "git commit -qam Generate; false"],
])("is not up to date after %s, and goes on as the message says", async (_, failure) => {
  const flag = `${scratch()}/is-repaired`;
  const { root, upgrade } = localRepository([`echo new > model.txt; if [ ! -e ${flag} ]; then ${failure}; fi`]);
  await upgrade();
  const again = await upgrade();
  expect([again.exitCode, again.stderr]).toEqual([2, expect.stringMatching(/1\.36\.0.*not committed.*1\.35\.0/)]);
  shell(root, `touch ${flag}; ${/`(git [^`]+)`/.exec(again.stderr)[1]}`);
  expect(await upgrade()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("v1.35.0 to v1.36.0") });
});

it.each([
  ["with", "yes $(printf %09999d 0)"],
  ["without", "tr '\\0' x < /dev/zero"],
])("makes a step wait for a reader that has stalled, %s line breaks", async (_, printer) => {
  const done = `${scratch()}/has-printed`;
  const { upgrade } = localRepository([`(${printer} || true) | head -c 30000000; touch ${done}`]);
  const reader = `(while read -r line && [[ $line != Running* ]]; do :; done; sleep 3; ls ${done}; wc -c)`;
  const { stdout } = await upgrade({ after: `2>&1 | ${reader}` });
  expect(stdout).toMatch(/^300\d{5}$/);
});
