import { expect, it } from "vitest";
import { createQuickWorld } from "../support/in-process.ts";
import { BRANCH } from "../support/world.ts";

const QUIET = { result: "unchanged", ranSteps: false, writes: [] };

it("pushes once, links from the issue, and looks after the pull request that a person opens there", async () => {
  const footer = "```release-note\nNONE\n```";
  const world = await createQuickWorld({ config: { pullRequest: { create: false, footer } } });
  const { github, people } = world;
  expect((await world.run()).outputs).toMatchObject({ result: "pushed", branch: BRANCH, "pull-request-number": "" });
  expect(await world.run()).toMatchObject(QUIET);
  expect(github.pulls).toEqual([]);

  const issue = world.issueFor("v1.36");
  const pull = people.openFromLink(/\((http\S*\/compare\/[^\s)]*)\)/.exec(issue.body)[1]);
  expect(pull).toMatchObject({
    title: "Upgrade model to Kubernetes v1.36 (Sample Name)",
    base: "main",
    branch: BRANCH,
  });
  expect(pull.body).toContain("release-note");
  expect(await world.run()).toMatchObject({ pushed: false, outputs: { "pull-request-number": "3" } });
  expect(pull.body).toMatch(/Fixes #1\..*## Steps.*```release-note\nNONE\n```\n\n<!--/s);
  expect(pull.body).not.toContain("fills in the rest");
  expect(issue.body).not.toContain("/compare/main");
  expect(await world.run()).toMatchObject(QUIET);
});
