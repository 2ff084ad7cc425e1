import { describe, expect, it } from "vitest";
import { BODY_LIMIT } from "../../src/markdown.ts";
import { cli } from "../support/cli.ts";
import { goKind, goPackage, openApi3 } from "../support/models.ts";
import { scratch } from "../support/scratch.ts";
import { swagger } from "../support/spec.ts";

const ship = (fields) => swagger({ "apps/v1 Ship": { scope: "Namespaced", fields } });
const manyFields = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`field${index}`, "string"]));

function tag(version, spec, goFiles = {}) {
  const folder = `upstream/kubernetes/kubernetes/v${version}`;
  const sources = Object.entries(goFiles).map(([file, text]) => [`${folder}/staging/src/k8s.io/api/${file}`, text]);
  return { [`${folder}/api/openapi-spec/swagger.json`]: JSON.stringify(spec), ...Object.fromEntries(sources) };
}

const cwd = scratch({
  "upstream/kubernetes/kubernetes/releases.json": JSON.stringify(
    ["v1.36.0", "v1.35.1", "v1.37.0-rc.0"].map((name) => ({ tag_name: name })),
  ),
  ...tag("1.35.1", ship({ crew: "string" }), goPackage("apps/v1", goKind("Ship") + goKind("Raft"))),
  ...tag("1.36.0", ship({}), goPackage("apps/v1", goKind("Ship"))),
  ...tag("1.37.0-rc.0", ship(manyFields)),
  cluster: JSON.stringify(openApi3(ship({ crew: "string" }), "apps/v1")),
  "cut.json": JSON.stringify(ship({})).slice(0, 200),
});
const diff = (...args) => cli(["diff", ...args, "--upstream-dir", "upstream"], { cwd });

describe("diff", () => {
  it("compares versions as people type them, with their Go source", async () => {
    const { exitCode, stdout, stderr } = await diff("V1.35", " v1.36.0", "--format", "json");
    expect([exitCode, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toMatchObject({
      schemaVersion: 1,
      from: "1.35.1",
      to: "1.36.0",
      changes: [
        { type: "resource-removed", apiVersion: "apps/v1", name: "Raft", evidence: ["source"] },
        { type: "field-removed", apiVersion: "apps/v1", name: "Ship", field: "crew", severity: "breaking" },
      ],
    });
  });

  it("compares a release with a cluster's file", async () => {
    expect((await diff("1.36", "cluster")).stdout).toContain("No breaking changes; 1 field added.");
  });

  it("fails on a breaking change only when asked to, and still prints the report", async () => {
    expect(await diff("1.35", "1.36", "--fail-on", "breaking")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("Ship.crew"),
    });
    expect(await diff("1.36", "1.35", "--fail-on", "breaking")).toMatchObject({ exitCode: 0 });
  });

  it("fits Markdown into a comment unless asked for all of it", async () => {
    const args = ["1.36", "1.37.0-rc.0", "--format", "markdown"];
    const [fitted, full] = await Promise.all([diff(...args), diff(...args, "--full")]);
    expect(fitted.stdout.length).toBeLessThan(BODY_LIMIT);
    expect(fitted.stdout).toMatch(/^## Preview.*--full/s);
    expect(full.stdout.match(/`Ship\.field\d+`/g)).toHaveLength(3000);
  });

  it.each([
    ["cut.json", '"cut.json": it is cut off'],
    ["absent.json", '"absent.json": there is no such file'],
    ["1.99", 'no release "1.99"'],
  ])("refuses %s without a report", async (argument, message) => {
    expect(await diff("1.35", argument)).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
