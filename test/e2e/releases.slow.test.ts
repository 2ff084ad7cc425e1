import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { newestOfEachMinor } from "../../src/model/release.ts";
import { toReleases } from "../../src/upstreams/releases.ts";
import { describeWith } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

const config = {
  schema: { path: "schemas/kubernetes-{version}.json" },
  generate: [{ java: { output: "generated", package: "com.example.model" } }],
};

describeWith(["TEST_UPSTREAM", "TEST_DATA"], "real Kubernetes releases", ({ TEST_UPSTREAM, TEST_DATA }) => {
  const kubernetes = { folder: TEST_UPSTREAM };

  it.each([
    { pin: "1.35.0", to: "1.36", kind: "MutatingAdmissionPolicy", next: "1.37", date: "2026-08-26", download: false },
    { pin: "1.35.0", to: "1.36", kind: "MutatingAdmissionPolicy", next: "1.37", date: "2026-08-26", download: true },
    {
      pin: "1.28.2",
      to: "1.29",
      kind: "ServiceCIDR",
      next: "1.30",
      date: "2024-04-17",
      download: false,
      version: "1.29",
    },
    {
      pin: "1.28.2",
      to: "1.29",
      kind: "ServiceCIDR",
      next: "1.30",
      date: "2024-04-17",
      download: true,
      version: "1.29",
    },
  ])("from $pin to $to, downloading: $download", async ({ pin, to, kind, next, date, download, version }) => {
    const world = await createWorld({ pin, config, kubernetes });
    const run = () => (version ? world.runByHand({ version }, { download }) : world.run({ download }));
    const first = await run();
    expect(first).toMatchObject({ exitCode: 0, result: "opened", warnings: "" });
    expect(world.github.issues.map(({ title }) => title)).toEqual([
      `Upgrade model to v${to}`,
      `Upgrade model to v${next}`,
    ]);
    expect(world.issueFor(to).comments).toMatchObject([{ body: expect.stringContaining(kind) }]);
    expect(world.issueFor(to).body).toContain("kubernetes.io/blog/");
    expect(world.issueFor(next).body).toContain(date);

    const { branch } = first.outputs;
    expect(world.github.git("ls-tree", "-r", "--name-only", branch)).toContain(`/${kind}.java`);
    const published = path.join(TEST_UPSTREAM, `kubernetes/kubernetes/v${to}.0/api/openapi-spec/swagger.json`);
    expect(world.github.git("rev-parse", `${branch}:schemas/kubernetes-${to}.0.json`)).toBe(
      world.github.git("hash-object", published),
    );
    expect(await run()).toMatchObject({ exitCode: 0, result: "unchanged", writes: [], ranSteps: false });
  });

  it("gives 1.30.9 a patch pull request for its nine newly required fields", async () => {
    const folder = scratch({
      "kubernetes/kubernetes/releases.json": '[{ "tag_name": "v1.30.9" }, { "tag_name": "v1.30.0" }]',
    });
    for (const tag of ["v1.30.0", "v1.30.9"]) {
      cpSync(path.join(TEST_UPSTREAM, "kubernetes/kubernetes", tag), path.join(folder, "kubernetes/kubernetes", tag), {
        recursive: true,
      });
    }
    const world = await createWorld({ pin: "1.30.0", config, kubernetes: { folder } });
    const { outputs } = await world.run();
    expect(outputs).toMatchObject({ result: "opened", branch: "kube-model-bot/model/v1.30-patch", "issue-number": "" });
    const { changes } = JSON.parse(readFileSync(path.join(outputs["report-dir"], "report.json"), "utf8"));
    expect(changes.filter(({ type }) => type === "field-required")).toHaveLength(9);
  });

  it("fits the pull request for the whole jump within GitHub's limit", async () => {
    const world = await createWorld({ pin: "1.28.2", config: { strategy: "latest" }, kubernetes });
    expect(await world.run()).toMatchObject({ exitCode: 0, result: "opened", outputs: { version: "1.36.0" } });
  });

  it("chooses by version from the list in its real, interleaved order", () => {
    const listed = JSON.parse(readFileSync(path.join(TEST_DATA, "releases.json"), "utf8"));
    const newestPatch = (minor) => {
      const patches = listed.map(({ tag_name }) => new RegExp(`^v${minor}\\.(\\d+)$`).exec(tag_name)?.[1] ?? -1);
      return `${minor}.${Math.max(...patches)}`;
    };
    expect(newestOfEachMinor(toReleases(listed)).slice(-4)).toEqual(["1.33", "1.34", "1.35", "1.36"].map(newestPatch));
  });
});
