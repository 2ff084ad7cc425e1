import { describe, expect, it } from "vitest";
import { MAINTAINER } from "../support/fake/state.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

const logOf = ({ github }, format) => github.git("log", `--format=${format}`, `main..${BRANCH}`).split("\n");
const refsOf = ({ github }) => github.git("for-each-ref", "--format=%(refname)").split("\n");

it("`commit.author` is author, committer and signer-off, and a change of it rewrites the commits", async () => {
  const author = "Zoë O'Neil (CLA) <zoe@example.com>";
  const world = await createWorld({ config: { pullRequest: { signOff: true } } });
  await world.run();
  world.people.commit("main", { [CONFIG_FILE]: configFile({ commit: { author }, pullRequest: { signOff: true } }) });
  expect((await world.run()).result).toBe("updated");
  const format = "%an <%ae>|%cn <%ce>|%(trailers:key=Signed-off-by,valueonly,separator=;)";
  expect(logOf(world, format)).toEqual(Array(2).fill([author, author, author].join("|")));
  world.kubernetes.structuralPatch("1.36.1");
  expect((await world.run()).result).toBe("updated");
});

it("a change of `pullRequest.footer` reaches the open pull request", async () => {
  const world = await createWorld({ config: { pullRequest: { footer: "/kind feature\n" } } });
  await world.run();
  const [pull] = world.github.pulls;
  pull.body += "\n\nOur note.";
  world.people.commit("main", { [CONFIG_FILE]: configFile({ pullRequest: { footer: "/kind api-change" } }) });
  expect(await world.run()).toMatchObject({ result: "updated", pushed: false });
  expect(pull.body).toMatch(/\n\n\/kind api-change\n\n<!--[^\n]*-->\n\nOur note\.$/);
  expect(pull.body).not.toContain("/kind feature");
});

describe.concurrent("`commit.sign`", () => {
  const signing = (config?) => createWorld({ config: { commit: { sign: true }, ...config } });

  it("has GitHub make each commit, leaves no other ref, and still knows the branch as its own", async () => {
    const world = await signing({ generate: [{ run: 'echo "$KUBERNETES_VERSION" > run.sh; chmod +x run.sh' }] });
    const { github } = world;
    expect(await world.run()).toMatchObject({ result: "opened", warnings: "" });
    expect(logOf(world, "%cn")).toEqual(["GitHub", "GitHub"]);
    expect(github.git("ls-tree", BRANCH, "run.sh")).toMatch(/^100755/);
    expect(refsOf(world)).toEqual([`refs/heads/${BRANCH}`, "refs/heads/main"]);

    expect(await world.runByHand({ force: true })).toMatchObject({ result: "unchanged", writes: [] });
    world.kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).result).toBe("updated");
    world.people.amend(BRANCH, {});
    expect((await world.run()).result).toBe("held");
  });

  it("signs what `refresh` adds, and leaves people's commits as they are", async () => {
    const world = await signing({ generate: [{ run: "cat input.txt > model.txt || true" }] });
    const { github, people } = world;
    const command = (name) => world.runOnComment(people.comment(github.pulls[0], `/kube-model-bot ${name}`));
    await world.run();
    people.commit(BRANCH, { "input.txt": "first" });
    people.commit(BRANCH, { "input.txt": "second" });
    expect(await command("refresh")).toMatchObject({ result: "updated", error: "" });
    expect(logOf(world, "%cn")).toEqual(["GitHub", "Maintainer", "Maintainer", "GitHub", "GitHub"]);

    const tip = github.commitOf(BRANCH);
    expect(await command("recreate")).toMatchObject({ result: "updated", error: "" });
    expect(logOf(world, "%cn")).toEqual(["GitHub", "GitHub"]);
    expect(github.commitOf(`${BRANCH}-before-${tip.slice(0, 7)}`)).toBe(tip);
  });

  it("pushes no branch when GitHub does not sign", async () => {
    const world = await signing();
    world.github.tokens.set("ghp_personal", MAINTAINER);
    expect((await world.run({ inputs: { token: "ghp_personal" } })).error).toContain("not for a personal one");
    expect(refsOf(world)).toEqual(["refs/heads/main"]);
  });

  it("spares a commit that a person pushes while GitHub signs", async () => {
    const world = await signing();
    await world.run();
    world.kubernetes.structuralPatch("1.36.1");
    let theirs;
    world.traffic.fault = ({ path }) => {
      if (path.endsWith("/git/commits")) theirs ??= world.people.commit(BRANCH, { "fix.txt": "theirs" });
    };
    expect((await world.run()).error).toContain("The branch moved");
    expect(world.github.commitOf(BRANCH)).toBe(theirs);
    expect(refsOf(world)).toHaveLength(2);
  });
});

describe.concurrent("the commit status", () => {
  const config = { verify: [{ run: 'test "$KUBERNETES_VERSION" != 1.36.1' }] };

  it("tells the result of `verify`, once for each commit", async () => {
    const world = await createWorld({ config });
    const { github } = world;
    github.permissions.statuses = true;
    await world.run();
    const passed = github.commitOf(BRANCH);
    await world.runByHand({ force: true });
    world.kubernetes.structuralPatch("1.36.1");
    await world.run();
    expect(github.statuses).toMatchObject([
      { commit: passed, context: "kube-model-bot/verify", state: "success" },
      { commit: github.commitOf(BRANCH), state: "failure", description: "A verify step failed." },
    ]);
  });

  it.each([
    ["the token may not write one", config, false],
    ["nothing is verified", {}, true],
  ])("is left out when %s", async (_, config, statuses) => {
    const world = await createWorld({ config });
    world.github.permissions.statuses = statuses;
    expect(await world.run()).toMatchObject({ result: "opened", warnings: "" });
    expect(world.github.statuses).toEqual([]);
  });
});

describe.concurrent("a ruleset", () => {
  it("that will refuse the push is named before the steps run", async () => {
    const world = await createWorld();
    world.github.rules = ["deletion", "creation", "required_signatures", "creation"];
    const { result, log, warnings } = await world.run();
    expect(result).toBe("opened");
    expect(warnings).toContain("a ruleset forbids creating it, and wants signed commits, which `commit.sign` gives.");
    expect(log).toMatch(/a ruleset.*Running generate step/s);
    // GitHub matches by fnmatch with FNM_PATHNAME, where only `**` before a slash crosses folders.
    const [, exempt] = /Exempt the branches `(.+?)`/.exec(warnings);
    expect(BRANCH).toMatch(
      new RegExp(`^${exempt.replace(/\*\*\/|\*+/g, (stars) => (stars === "**/" ? "(.+/)?" : "[^/]*"))}$`),
    );
  });

  it.each([
    ["is met", ["required_signatures", "required_linear_history"]],
    ["the server cannot list", undefined],
  ])("that %s is not mentioned", async (_, rules) => {
    const world = await createWorld({ config: { commit: { sign: true } } });
    world.github.rules = rules;
    expect(await world.run()).toMatchObject({ result: "opened", warnings: "" });
  });
});
