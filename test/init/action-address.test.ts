import { beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { addressAdvice, findActionAddress, PLACEHOLDER_ADDRESS } from "../../src/init/action-address.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";

const COMMIT = "1234567890".repeat(4);

describe("an address that is typed", () => {
  let server;
  let commits;
  beforeAll(() => {
    server = scratch({ "example/bot/action.yml": "" });
    const bot = commitAll(`${server}/example/bot`);
    git(bot, "tag", "v1.1.0");
    commitAll(bot);
    git(bot, "tag", "--message=Release", "v1.2.0");
    git(bot, "tag", "v1");
    commitAll(bot);
    git(bot, "branch", "v1.1.0");
    commits = git(bot, "rev-list", "--reverse", "HEAD").split("\n");
  });
  beforeEach(() => void vi.stubEnv("GITHUB_SERVER_URL", `file://${server}`));

  it.each([
    ["a moving tag, under the release that it is at", "v1", 1, "v1.2.0"],
    ["an annotated tag", "v1.2.0", 1, "v1.2.0"],
    ["a tag, before a branch of that name", "v1.1.0", 0, "v1.1.0"],
    ["a branch", "main", 2, "main"],
  ])("is pinned to the commit of %s", async (_, ref, index, label) => {
    const address = await findActionAddress(`example/bot@${ref}`, server);

    expect(address).toEqual({ repository: "example/bot", ref: commits[index], label });
    expect(addressAdvice(address, ["workflow.yml"])).toEqual([]);
  });

  it("is taken as it is with a commit", async () => {
    expect(await findActionAddress(`example/bot@${COMMIT}`, server)).toEqual({
      repository: "example/bot",
      ref: COMMIT,
    });
  });

  it.each(["v2", "1234567"])("is refused with %s, which a runner would not find", async (ref) => {
    await expect(findActionAddress(`example/bot@${ref}`, server)).rejects.toThrow(`has no tag or branch "${ref}"`);
  });

  it("keeps its tag when the repository cannot be read, and comes with the way to pin it", async () => {
    const address = await findActionAddress("example/other@v1", server);

    expect(address).toEqual({ repository: "example/other", ref: "v1" });
    expect(addressAdvice(address, ["workflow.yml"]).join()).toMatch(/could not be read.*git ls-remote \S+other v1 /);
  });
});

describe("the address of this copy", () => {
  const own = (home) => findActionAddress(undefined, home);
  beforeEach(() => void vi.stubEnv("GITHUB_SERVER_URL", ""));

  function cloneOf(url, files = { "action.yml": "" }) {
    const home = commitAll(scratch(files));
    git(home, "remote", "add", "origin", url);
    git(home, "update-ref", "refs/remotes/origin/main", "HEAD");
    return home;
  }

  it.each(["https://user:secret@github.com/example/bot.js/", "git@github.com:example/bot.js.git"])(
    "is the commit of a clone of %s, until there is one that was not pushed",
    async (url) => {
      const home = cloneOf(url);
      expect(await own(home)).toEqual({ repository: "example/bot.js", ref: git(home, "rev-parse", "HEAD") });
      expect(await own(commitAll(home))).toBe(PLACEHOLDER_ADDRESS);
    },
  );

  it("is unknown in a clone from elsewhere, and in a repository that it was copied into", async () => {
    expect(await own(cloneOf("https://example.com/example/bot"))).toBe(PLACEHOLDER_ADDRESS);
    const client = cloneOf("https://github.com/example/client", { "bot/action.yml": "" });
    expect(await own(client)).toBe(PLACEHOLDER_ADDRESS);
    expect(await own(`${client}/bot`)).toBe(PLACEHOLDER_ADDRESS);
  });

  it.each([
    [`git+ssh://git@github.com/example/bot.git#${COMMIT}`, { repository: "example/bot", ref: COMMIT }],
    ["file:../kube-model-bot-1.0.0.tgz", PLACEHOLDER_ADDRESS],
  ])("is read from npm's note that it came from %s", async (resolved, address) => {
    const packages = { "node_modules/kube-model-bot": { resolved } };
    const modules = scratch({ ".package-lock.json": JSON.stringify({ packages }) });
    expect(await own(`${modules}/kube-model-bot/`)).toEqual(address);
  });
});
