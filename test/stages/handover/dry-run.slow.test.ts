import { expect, it } from "vitest";
import { dryRunForge } from "../../../src/forge/dry-run.ts";
import { jobsOf } from "../../support/jobs.ts";
import { CONFIG_FILE } from "../../support/world.ts";
import { createProjectWorld } from "../releases-world.ts";

it("a dry run in three jobs gets through when it would open a waiting branch's pull request", async () => {
  const world = await createProjectWorld({ pullRequest: { create: false } });
  await world.propose("1.1.0");
  const config = world.fileOn("main", CONFIG_FILE).replace("create: false", "create: true");
  world.people.commit("main", { [CONFIG_FILE]: config });
  const jobs = jobsOf({
    async setUp(options) {
      const run = await world.setUp(options);
      return { ...run, forge: dryRunForge(run.log, run.forge) };
    },
  });
  await jobs.plan();
  await jobs.regenerate();
  expect([(await jobs.publish()).result, world.open()]).toEqual(["opened", []]);
});
