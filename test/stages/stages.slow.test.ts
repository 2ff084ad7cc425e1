import { expect, it } from "vitest";
import { investigateUpgrade } from "../../src/stages/investigate.ts";
import { plan } from "../../src/stages/plan/plan.ts";
import { publish } from "../../src/stages/publish/publish.ts";
import { regenerate } from "../../src/stages/regenerate/regenerate.ts";
import { createMemoryWorld } from "../support/in-process.ts";
import { releaseDay } from "../support/kubernetes.ts";
import { BRANCH } from "../support/world.ts";

const SCHEDULED = { trigger: "schedule", force: false };

function throughJson(value) {
  const copy = JSON.parse(JSON.stringify(value));
  expect(copy).toEqual(value);
  return copy;
}

/** Each stage starts afresh in a checkout of its own, and knows only the JSON that it is given. */
async function runApart(world) {
  const setUp = () => world.setUp({ workspace: world.checkout() });
  const planned = await plan(await setUp(), throughJson(SCHEDULED));
  const upgrade = throughJson(planned.upgrade);
  const { forge: _, reports: __, ...project } = await setUp();
  const regeneration = throughJson(
    await regenerate(project, upgrade, await investigateUpgrade(project, upgrade.from, upgrade.to)),
  );
  return publish(await setUp(), upgrade, regeneration, planned.outcome.investigation);
}

/** Less commit ids, which hold the time. */
const whatPeopleSee = ({ github }) => ({
  posts: JSON.stringify(github.items).replaceAll(github.commitOf(BRANCH), "tip"),
  commits: github.git("log", "--format=%T %s", BRANCH),
});

it("the stages do the same when their values pass through JSON, for a new pull request and a failing refresh", async () => {
  const kubernetes = releaseDay();
  const config = { changelog: {}, verify: [{ run: 'test "$KUBERNETES_VERSION" = 1.36.0' }] };
  const options = { kubernetes, config, files: { "CHANGELOG.md": "## Unreleased\n" } };
  const [apart, together] = [await createMemoryWorld(options), await createMemoryWorld(options)];

  for (const result of ["opened", "failed"]) {
    expect(await runApart(apart)).toMatchObject({ result, pull: 3 });
    await together.run();
    expect(whatPeopleSee(apart)).toEqual(whatPeopleSee(together));
    kubernetes.structuralPatch("1.36.1");
  }
});

it("`plan` goes on as usual with an alpha of the next major in the release list", async () => {
  const world = await createMemoryWorld({ kubernetes: releaseDay().release("2.0.0-alpha.1") });
  expect((await plan(await world.setUp(), SCHEDULED)).upgrade).toMatchObject({ from: "1.35.0", to: "1.36.0" });
  expect(world.github.issues.map(({ title }) => title)).toEqual(["Upgrade model to v1.36", "Upgrade model to v1.37"]);
});
