import { expect, it } from "vitest";
import { createWorld } from "../support/world.ts";

async function opened() {
  const world = await createWorld();
  await world.run();
  return { world, pull: world.github.pulls[0], issue: world.issueFor("1.36") };
}

it("keeps the notes below a description whose end marker was deleted", async () => {
  const { world, pull } = await opened();
  pull.body = pull.body.replace("<!-- kube-model-bot:end -->", "My notes.");
  await world.runByHand({ force: true });
  expect([pull.body.match(/My notes\./g), pull.body.match(/## Steps/g)]).toEqual([["My notes."], ["## Steps"]]);
});

it.each(["Look: $&", "$& Look:"])("knows its pull request after typing on the marker's line: %s", async (typed) => {
  const { world, pull } = await opened();
  pull.body = pull.body.replace(/<!-- kube-model-bot:v1 .* -->/, typed);
  expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });
  await world.runByHand({ force: true });
  expect(pull.body).toContain("Look:");
});

it("does not wait for a box in a comment or in code", async () => {
  const { world, pull, issue } = await opened();
  issue.body = `<!--\n- [ ] Hidden\n-->\n\n\`\`\`\n- [ ] Example\n\`\`\`\n\n${issue.body}`;
  await world.run();
  expect(pull.body).toContain(`Fixes #${issue.number}`);
  issue.body = `1) [ ] Real\n\n${issue.body}`;
  await world.run();
  expect(pull.body).toContain(`Part of #${issue.number}`);
});
