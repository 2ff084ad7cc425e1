import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { borrowCheckout } from "../../src/checkout/uncommitted.ts";
import { parseModels } from "../../src/config/load.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { compareVersions } from "../../src/model/version.ts";
import { chooseUpstream } from "../../src/upstreams/choose.ts";
import { GeneratedSchema } from "../../src/upstreams/schema/generated.ts";
import { publishedSchema } from "../../src/upstreams/schema/published.ts";
import { crd, publish } from "../support/projects.ts";
import { commitAll, git, scratch, writeFiles } from "../support/scratch.ts";
import { swagger } from "../support/spec.ts";

/** The project a/b, with these files by tag. */
function follow(settings, tags, more = {}) {
  const directory = scratch();
  for (const [tag, files] of Object.entries(tags)) publish(directory, "a/b", tag, files);
  const pins = [{ file: "VERSION", match: "{version}" }];
  const [config] = parseModels(
    JSON.stringify({ pins, upstream: { repository: "a/b", ...settings }, ...more }),
    "bot.yml",
  );
  const warnings = [];
  return {
    config,
    warnings,
    upstream: chooseUpstream({ directory }, { warn: (text) => warnings.push(text) }, config.upstream),
  };
}

describe("a project's releases", () => {
  const names = `v0.9.0 v1.0.0-rc10 v1.0.0-rc2 v1.0.0 v1.3.1 v2.0.0 1.27.0 1.15-beta.0 api/v1.9.1 knative-v1.15.0
    monthly-2026.06 v1.4.0-gke.1 v1.99999999999999999999.0 v../../1.0.0 v1.5.0/../../x 3.0.0-crds`.split(/\s+/);
  const tags = Object.fromEntries(names.map((name) => [name, {}]));

  it.each([
    ["v{version}", ["0.9.0", "1.0.0-rc2", "1.0.0-rc10", "1.0.0", "1.3.1", "2.0.0"]],
    ["{version}", ["1.27.0"]],
    ["api/v{version}", ["1.9.1"]],
    ["knative-v{version}", ["1.15.0"]],
    ["{version}-crds", ["3.0.0"]],
  ])("are the tags like %s", async (tag, versions) => {
    const releases = await follow({ crds: "crds", tag }, tags).upstream.releases("0.1.0");
    expect(releases.map(({ version }) => version)).toEqual(versions);
  });

  it("may skip minors and change their major", async () => {
    const { upstream } = follow({ crds: "crds" }, tags);
    const releases = await upstream.releases("0.9.0");
    const following = ["0.9.0", "1.0.0", "1.3.1", "2.0.0"].map((version) => upstream.minorAfter(version, releases));
    expect(following).toEqual(["1.0", "1.3", "2.0", "2.1"]);
  });

  it("must have some tag of the configured form", async () => {
    const { upstream } = follow({ crds: "crds", tag: "release-{version}" }, tags);
    await expect(upstream.releases("1.0.0")).rejects.toThrow('a/b has no tag like "release-{version}"');
  });

  it("have no version whose numbers are too long to compare", async () => {
    const { upstream } = follow({ crds: "crds" }, tags);
    await expect(upstream.resolve("1.99999999999999999999")).rejects.toThrow("is not a b version");
    expect(() => compareVersions("1.99999999999999999999", "1.0")).toThrow("at most 15 digits");
  });
});

describe("CRDs that have moved", () => {
  const tags = { "v1.0.0": { "old/a.yaml": crd("Widget") }, "v1.1.0": { "new/a.yaml": crd("Widget") } };

  it("are an error that says what to do", async () => {
    const { upstream } = follow({ crds: "old" }, tags);
    await expect(upstream.model("1.1.0")).rejects.toThrow(/has no a\/b\/v1.1.0\/old\..*list the old place and the new/);
  });

  it("are found in either of two places, with a warning", async () => {
    const { upstream, warnings } = follow({ crds: ["old", "new"] }, tags);
    for (const version of ["1.0.0", "1.1.0"])
      expect((await upstream.model(version)).spec.resources).toMatchObject([{ kind: "Widget" }]);
    expect(warnings).toHaveLength(2);
  });
});

describe("the saved schema", () => {
  const closed = { color: { type: "string", enum: ["red"] } };
  const widget = crd("Widget", closed);
  const openapi = JSON.stringify(swagger({ "v1 Pod": { scope: "Namespaced", fields: closed } }));
  const tags = {
    "v1.0.0": { "crds/NOTES.md": "", "crds/a.yaml": widget, ".assets/all-1.0.0.yaml": widget, "more/b.yaml": "" },
    "v1.1.0": {
      "crds/a.yaml": widget,
      "crds/.gitignore": "*",
      "more/b.yaml": crd("Gadget"),
      ".assets/all-1.1.0.yaml": widget,
      "api.json": openapi,
    },
  };
  const save = (settings, place, files = {}) => {
    const { upstream, config } = follow(settings, tags, { schema: { path: place } });
    return publishedSchema(upstream, config, scratch(files)).forSteps("1.0.0", "1.1.0", scratch());
  };

  it.each([
    [{ crds: "crds" }, "kept", ["kept/a.yaml"]],
    [{ crds: "crds/a.yaml" }, "kept/{minor}/", ["kept/1.1/a.yaml"]],
    [{ crds: "crds/a.yaml" }, "kept.yaml", ["kept.yaml"]],
    [{ crds: ["crds", "more/b.yaml"] }, "kept", ["kept/crds/a.yaml", "kept/more/b.yaml"]],
    [{ assets: "all-{version}.yaml" }, "kept", ["kept/all-1.1.0.yaml"]],
    [{ openapi: "api.json" }, "spec", ["spec"]],
  ])("of %j at %s", async (settings, place, files) => {
    expect((await save(settings, place)).edits.map(({ path }) => path)).toEqual(files);
  });

  it("loses what upstream no longer has, and keeps the repository's own notes", async () => {
    const { edits } = await save({ crds: "crds" }, "kept", {
      "kept/old.yaml": "",
      "kept/NOTES.md": "",
      "kept/README.md": "",
    });
    expect(Object.fromEntries(edits.map(({ path, content }) => [path, content]))).toEqual({
      "kept/NOTES.md": null,
      "kept/old.yaml": null,
      "kept/a.yaml": widget,
    });
  });

  it("may not take over a folder that has another use", async () => {
    await expect(save({ crds: "crds" }, ".")).rejects.toThrow('"." holds the pin in "VERSION"');
    await expect(save({ openapi: "api.json" }, "specs", { "specs/own.json": "" })).rejects.toThrow("must name a file");
  });

  it("reaches the steps without being kept, with OpenAPI's enums open", async () => {
    const { location, edits } = await save({ openapi: "api.json" }, undefined);
    expect(edits).toEqual([]);
    expect(readFileSync(location, "utf8")).toContain("Known values");
  });
});

describe("a generated schema", () => {
  async function compare(written, failed) {
    const tree = await WorkingTree.open(commitAll(scratch({ "out/a.yaml": crd("Widget") })));
    // The checkout is put back, so that only git's objects are left of what the steps wrote, as in a job of its own.
    const { files } = await borrowCheckout(tree, { info() {}, warn() {} }, (changes) => {
      writeFiles(tree.root, written);
      return changes();
    });
    return new GeneratedSchema(tree, ["./out/"]).compareAfterSteps("1.0.0", "1.1.0", {
      start: tree.head,
      files,
      failed,
    });
  }

  it("is compared before and after the steps", async () => {
    const { changes } = await compare({ "out/b.yaml": crd("Gadget") }, false);
    expect(changes).toMatchObject([{ type: "resource-added", name: "Gadget" }]);
  });

  it("is compared with the base, even where the steps began from a branch that already has it", async () => {
    const tree = await WorkingTree.open(commitAll(scratch({ "a.yaml": crd("Widget") })));
    writeFiles(tree.root, { "a.yaml": crd("Widget", {}) });
    const written = { files: [], failed: false, start: git(commitAll(tree.root), "rev-parse", "HEAD") };
    const { changes } = await new GeneratedSchema(tree, ["a.yaml"]).compareAfterSteps("1.0.0", "1.1.0", written);
    expect(changes).toMatchObject([{ type: "field-removed", field: "spec.size" }]);
  });

  it("is an error if steps that passed left it unreadable, and a caveat if they failed", async () => {
    const broken = { "out/a.yaml": "a: [" };
    await expect(compare(broken, false)).rejects.toThrow('after the steps: Cannot read the spec "out/a.yaml"');
    expect(await compare(broken, true)).toMatchObject({
      isUnknown: true,
      caveats: ["A step failed and left out unreadable."],
    });
  });
});
