import { describe, expect, it } from "vitest";
import { scratch } from "../support/scratch.ts";
import { BRANCH, createWorld, TOKEN } from "../support/world.ts";

const basic = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");
const withoutMasks = ({ log }) => log.replace(/^::add-mask::.*$/gm, "");

describe("the token", () => {
  it("is in no step's environment, under whatever name, and neither are the runner's own secrets and files", async () => {
    const world = await createWorld({ config: { generate: [{ run: "env > model.txt" }] } });
    const env = {
      GITHUB_TOKEN: TOKEN,
      REMOTE: `https://${TOKEN}@host`,
      ACTIONS_RUNTIME_TOKEN: "runtime",
      GITHUB_ENV: "file",
      KEPT: "yes",
    };
    await world.run({ env });
    const seen = world.fileOn(BRANCH, "model.txt");
    expect(seen).toContain("KEPT=yes");
    expect(seen).not.toMatch(new RegExp(`${TOKEN}|INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|STEP_SUMMARY)`));
  });

  it("is taken out of what a step prints, before that is logged or posted", async () => {
    const leak = scratch({ leak: `token ${TOKEN}\nheader ${basic(TOKEN)}\n${"x".repeat(290)}${TOKEN}\n` });
    const world = await createWorld({ config: { generate: [{ run: `cat ${leak}/leak; false` }] } });
    const run = await world.run();
    expect(world.github.pulls[0].body).toContain("token ***\nheader ***");
    expect(withoutMasks(run) + JSON.stringify(world.github.items)).not.toContain(TOKEN.slice(0, 8));
  });
});
