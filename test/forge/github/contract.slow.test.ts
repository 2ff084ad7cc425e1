import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { PRIVATE_MEMBER, REPOSITORY } from "../../support/fake/state.ts";
import { githubDescription } from "../../support/github-description.ts";
import { describeWith } from "../../support/needs.ts";
import { freePorts } from "../../support/ports.ts";
import { BRANCH, createWorld, TOKEN } from "../../support/world.ts";

const config = { issue: { labels: ["model"] }, pullRequest: { labels: ["model"] } };

describeWith(["TEST_PACKAGES"], "other accounts of GitHub", ({ TEST_PACKAGES }) => {
  const importPackage = (file) => import(pathToFileURL(path.join(TEST_PACKAGES, "node_modules", file)).href);

  it("GitHub's description agrees with every kind of request the bot makes, and with the fake's replies", async () => {
    const world = await createWorld({ config: { ...config, commit: { sign: true }, verify: [{ run: "true" }] } });
    world.github.permissions.statuses = true;
    world.github.rules = ["required_signatures"];
    world.github.add({ title: "Upgrade model to 1.36", author: PRIVATE_MEMBER });
    await world.run({ download: true });
    world.kubernetes.structuralPatch("1.36.1");
    await world.run({ download: true });
    await world.runOnComment(world.people.comment(world.github.pulls[0], "/kube-model-bot refresh"));
    world.people.close(world.github.pulls[0]);
    world.people.close(world.github.issues[0]);
    await world.runByHand({ force: true }, { download: true });
    world.people.commit("main", { "version.txt": "kubernetes=1.36.1\n" });
    await world.run({ download: true });

    const check = githubDescription(TEST_PACKAGES);
    const exchanges = world.traffic.requests.filter(({ isGit }) => !isGit);
    const results = exchanges.map(check);
    expect(results.flatMap(({ problems }) => problems)).toEqual([]);
    expect([...new Set(results.map(({ operation }) => operation))].sort()).toEqual([
      "git/create-commit",
      "issues/add-labels",
      "issues/create",
      "issues/create-comment",
      "issues/get",
      "issues/list-comments",
      "issues/list-for-repo",
      "issues/update",
      "issues/update-comment",
      "pulls/create",
      "pulls/get",
      "pulls/list",
      "pulls/update",
      "reactions/create-for-issue-comment",
      "repos/create-commit-status",
      "repos/get",
      "repos/get-branch-rules",
      "repos/get-collaborator-permission-level",
      "repos/get-content",
      "repos/list-releases",
    ]);

    const create = exchanges.find(({ method, path }) => method === "POST" && path.endsWith("/issues"));
    expect(check({ ...create, json: { titel: "x" }, reply: { status: 201, json: {} } }).problems).toHaveLength(3);
  });

  it("GitHub's GraphQL schema accepts both documents that switch a draft", async () => {
    const { validate } = await importPackage("@octokit/graphql-schema/index.js");
    const world = await createWorld({ config: { verify: [{ run: 'test "$KUBERNETES_VERSION" != 1.36.1' }] } });
    await world.run();
    for (const patch of ["1.36.1", "1.36.2"]) {
      world.kubernetes.structuralPatch(patch);
      await world.run();
    }
    const documents = world.traffic.requests.filter(({ path }) => path === "/graphql").map(({ json }) => json.query);
    expect(documents.join()).toMatch(/convertPullRequestToDraft.*markPullRequestReadyForReview/);
    expect(documents.map((document) => validate(document))).toEqual([[], []]);
    expect(validate(documents[0].replace("pullRequestId", "id"))).not.toEqual([]);
  });

  it("the main flow passes on an independent emulator, with only git served by the fake", async () => {
    const { createEmulator } = await importPackage("emulate/dist/api.js");
    const [owner, name] = REPOSITORY.split("/");
    const [port] = await freePorts(1);
    const seed = {
      tokens: { [TOKEN]: { login: owner, scopes: ["repo"] } },
      github: { users: [{ login: owner }], repos: [{ owner, name, auto_init: true }] },
    };
    const emulator = await createEmulator({ service: "github", hostname: "127.0.0.1", port, seed });
    onTestFinished(() => emulator.close());
    const api = `http://127.0.0.1:${port}`;
    const get = async (resource) =>
      (await fetch(`${api}/repos/${REPOSITORY}/${resource}`, { headers: { authorization: `token ${TOKEN}` } })).json();
    const everything = async () => ({
      issues: await get("issues?state=all"),
      comments: await get("issues/1/comments"),
      pulls: await get("pulls?state=all"),
    });

    const world = await createWorld({ config });
    expect(await world.run({ env: { GITHUB_API_URL: api } })).toMatchObject({ result: "opened", error: "" });
    const state = await everything();
    expect(state.issues.map(({ title }) => title).sort()).toEqual(["Upgrade model to v1.36", "Upgrade model to v1.37"]);
    expect(state.comments).toMatchObject([{ body: expect.stringContaining("Gadget36") }]);
    expect(state.pulls).toMatchObject([
      { head: { ref: BRANCH }, body: expect.stringContaining("Fixes #1"), labels: [{ name: "model" }] },
    ]);

    expect(await world.run({ env: { GITHUB_API_URL: api } })).toMatchObject({ result: "unchanged", error: "" });
    expect(await everything()).toEqual(state);
  });
});
