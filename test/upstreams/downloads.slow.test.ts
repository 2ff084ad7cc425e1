import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cli } from "../support/cli.ts";
import { Kubernetes, releaseDay } from "../support/kubernetes.ts";
import { scratch } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

describe("downloading", () => {
  it("takes only the spec and the Go types of a tag, and only once", async () => {
    const kubernetes = releaseDay();
    const api = "kubernetes/v1.36.0/staging/src/k8s.io/api/core/v1";
    for (const file of [
      "types.go",
      "register.go",
      "types_test.go",
      "types_swagger_doc_generated.go",
      "generated.pb.go",
    ])
      kubernetes.write(`${api}/${file}`, "package v1\n");
    const world = await createWorld({ kubernetes });
    const cache = scratch();
    const diff = () =>
      cli(["diff", "1.35.0", "1.36.0"], {
        env: { ...world.environment, XDG_CACHE_HOME: cache, GITHUB_TOKEN: "of-another-server" },
      });

    expect(await diff()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Gadget36") });
    expect(readdirSync(`${cache}/kube-model-bot/kubernetes/${api}`)).toEqual(["register.go", "types.go"]);
    expect(world.traffic.requests.flatMap(({ authorizations }) => authorizations)).toEqual([]);
    world.traffic.requests.length = 0;
    expect((await diff()).exitCode).toBe(0);
    expect(world.traffic.requests).toEqual([]);
  });

  it("pages through the releases as far as the pinned minor and no further", async () => {
    const kubernetes = releaseDay();
    const filler = (minor, length) =>
      Array.from({ length }, (_, patch) => ({
        tag_name: `v1.${minor}.${patch + 1}`,
        published_at: "2026-01-01T00:00:00Z",
      }));
    kubernetes.write(
      "kubernetes/releases.json",
      JSON.stringify([...filler(34, 150), ...kubernetes.releases, ...filler(33, 300)]),
    );
    const run = await (await createWorld({ kubernetes })).run({ download: true });
    expect(run.outputs).toMatchObject({ result: "opened", version: "1.36.0" });
    expect(run.requests.filter(({ path }) => path.endsWith("/releases"))).toHaveLength(2);
  });
});

describe("a patch that only rewords is not downloaded again", () => {
  const downloadsOrWrites = ({ requests }) => requests.filter(({ isGit, isWrite }) => isGit || isWrite);

  it("for a pull request in review", async () => {
    const world = await createWorld();
    await world.run();
    world.kubernetes.rewordingPatch("1.36.1");
    expect(await world.run({ download: true })).toMatchObject({ result: "unchanged", ranSteps: false });
    expect(downloadsOrWrites(await world.run({ download: true }))).toEqual([]);
  });

  it("for the pinned minor", async () => {
    const kubernetes = new Kubernetes().release("1.35.0", { day: "2025-12-17" }).rewordingPatch("1.35.1");
    const world = await createWorld({ kubernetes });
    expect(await world.run({ download: true })).toMatchObject({ result: "up-to-date", ranSteps: false });
    expect(downloadsOrWrites(await world.run({ download: true }))).toEqual([]);
  });
});

it("goes on without a schedule or an announcement that cannot be fetched", async () => {
  const world = await createWorld();
  world.traffic.fault = ({ path }) => (path.includes("/contents/") ? "rate limit" : undefined);
  const run = await world.run({ download: true });
  expect(run).toMatchObject({ exitCode: 0, result: "opened" });
  expect(run.warnings).toContain("Going on without the announcement of v1.36");
  expect(world.github.pulls[0].title).toBe("Upgrade model to Kubernetes v1.36");
});
