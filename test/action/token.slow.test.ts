import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { git, scratch } from "../support/scratch.ts";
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

  it("is taken out of what a step prints, before that is logged", async () => {
    const leak = scratch({ leak: `token ${TOKEN}\nheader ${basic(TOKEN)}\n${"x".repeat(290)}${TOKEN}\n` });
    const world = await createWorld({ config: { generate: [{ run: `cat ${leak}/leak; false` }] } });
    const run = await world.run();
    expect(run.summary).toContain("token ***\nheader ***");
    expect(withoutMasks(run) + run.summary + JSON.stringify(world.github.items)).not.toContain(TOKEN.slice(0, 8));
  });

  it("is on no command line, in no file and in no log", async () => {
    const { stdout: realGit } = await execa("which", ["git"]);
    const spy = scratch({ git: `#!/bin/sh\necho "$@" >> "$(dirname "$0")/calls"\nexec ${realGit} "$@"\n` });
    chmodSync(path.join(spy, "git"), 0o755);
    const world = await createWorld();
    const run = await world.run({ download: true, env: { PATH: `${spy}:${process.env.PATH}` } });

    expect(readFileSync(path.join(spy, "calls"), "utf8")).toContain("push --force-with-lease");
    const search = await execa("grep", ["-rlF", "-e", TOKEN, "-e", basic(TOKEN), spy, run.workspace, run.temporary], {
      reject: false,
    });
    expect(search).toMatchObject({ exitCode: 1, stdout: "" });
    expect(withoutMasks(run)).not.toContain(TOKEN);
    expect(run.commands).toContainEqual({ name: "add-mask", message: basic(TOKEN) });
  });

  it("does not reach hooks or settings that a step puts in the checkout", async () => {
    const marks = scratch();
    const run = `for hook in pre-push pre-commit reference-transaction; do
        printf '#!/bin/sh\\ntouch ${marks}/hook' > .git/hooks/$hook; chmod +x .git/hooks/$hook
      done; git config url.${marks}/elsewhere.insteadOf http://`;
    const world = await createWorld({ config: { generate: [{ run }] } });
    expect((await world.run()).result).toBe("opened");
    expect(existsSync(`${marks}/hook`)).toBe(false);
  });

  it.each([
    ["by default", "", []],
    ["when it is passed as the upstream token by mistake", TOKEN, []],
    [
      "while an upstream token does",
      "ghp_forGitHubCom",
      ["token ghp_forGitHubCom", `Basic ${btoa("x-access-token:ghp_forGitHubCom")}`],
    ],
  ])("of another server does not go to github.com %s", async (_, given, expected) => {
    const world = await createWorld();
    const { requests } = await world.run({ download: true, inputs: { "upstream-token": given } });
    const upstream = requests.filter(({ url }) => url.origin === world.upstreamUrl);
    expect(upstream.length).toBeGreaterThan(0);
    expect([...new Set(upstream.flatMap(({ authorizations }) => authorizations))]).toEqual(expected);
  });
});

describe("pushing sends one header, the bot's, whatever actions/checkout left", () => {
  const header = (world) =>
    `[http "${world.url}/"]\n\textraheader = AUTHORIZATION: basic ${basic("the checkout's token")}\n`;

  it.each([
    ["v4 and v5", (world, workspace) => appendFileSync(`${workspace}/.git/config`, header(world))],
    [
      "v6 and v7",
      (world, workspace) => {
        git(
          workspace,
          "config",
          `includeIf.gitdir:${workspace}/.git.path`,
          `${scratch({ credentials: header(world) })}/credentials`,
        );
      },
    ],
    [
      "a header in the global settings",
      (world) => ({ GIT_CONFIG_GLOBAL: `${scratch({ global: header(world) })}/global` }),
    ],
  ])("%s", async (_, persist) => {
    const world = await createWorld();
    const workspace = world.checkout();
    const run = await world.run({ workspace, env: persist(world, workspace) });
    expect(run).toMatchObject({ result: "opened", error: "" });
    const sent = run.requests.filter(({ isGit }) => isGit).map(({ authorizations }) => authorizations.join());
    expect([...new Set(sent)]).toEqual([`Basic ${basic(TOKEN)}`]);
  });
});
