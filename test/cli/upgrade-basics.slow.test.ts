import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { Kubernetes } from "../support/kubernetes.ts";
import { localRepository } from "../support/local-repository.ts";

it("edits the working tree, commits nothing, and writes what the bot would post", async () => {
  const { upgrade, read, report, status, out } = localRepository({
    config: { changelog: { entry: "Fix #{issue}: v{minor}" } },
    files: { "CHANGELOG.md": "# Unreleased\n" },
  });
  expect(await upgrade("--issue", "12")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("v1.35.0 to v1.36.0"),
  });
  expect(status()).toBe(" M CHANGELOG.md\n M version.txt\n?? model.txt");
  expect(read("CHANGELOG.md")).toContain("- Fix #12: v1.36");
  expect(readdirSync(out)).toEqual([
    "investigation-full.md",
    "investigation.md",
    "issue.md",
    "next-issue.md",
    "pull-request.md",
    "report.json",
  ]);
  expect(report("pull-request.md")).toContain("Fixes #12");
  expect(report("next-issue.md")).toContain("2026-08-26");
  expect(await upgrade()).toMatchObject({ exitCode: 0, stdout: "The model is up to date at v1.36.0." });
});

it("exits with 1 when a step fails, and still writes the reports", async () => {
  const { upgrade, report } = localRepository({ config: { verify: [{ run: "echo broken; exit 3" }] } });
  expect(await upgrade()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("exit status 3") });
  expect(report("pull-request.md")).toContain("ended with exit status 3. The terminal has its output.");
});

it("writes no tracking issue for a patch", async () => {
  const kubernetes = new Kubernetes().release("1.35.0").structuralPatch("1.35.1");
  const { upgrade, read, out } = localRepository({ kubernetes });
  expect((await upgrade()).exitCode).toBe(0);
  expect(read("version.txt")).toBe("kubernetes=1.35.1\n");
  expect(readdirSync(out)).toContain("pull-request.md");
  expect(readdirSync(out)).not.toContain("issue.md");
});
