import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseModels } from "../../../src/config/load.ts";
import { WorkingTree } from "../../../src/git/working-tree.ts";
import { chooseUpstream } from "../../../src/upstreams/choose.ts";
import { publishedSchema } from "../../../src/upstreams/schema/published.ts";
import { crd, publish } from "../../support/projects.ts";
import { commitAll, scratch, writeFiles } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";

const [WIDGET, GADGET, OLD, OWN] = ["Widget", "Gadget", "Old", "Own"].map((kind) => crd(kind));
const FOREIGN = OWN.replace(/example\.com/g, "ours.dev");
const OPENAPI = JSON.stringify(swagger({ "v1 Thing": { fields: { mode: { type: "string", enum: ["Fast"] } } } }));
const TAGS = {
  "v1.0.0": {
    "crds/a.yaml": WIDGET,
    "crds/old.yaml": OLD,
    "crds/NOTES.md": "Upstream's notes\n",
    "crds/README.md": "First\n",
    "crds/kustomization.yaml": "resources: [a.yaml, old.yaml]\n",
    "more/b.yaml": GADGET,
    ".assets/all-1.0.0.yaml": WIDGET,
    "api.json": OPENAPI,
  },
  "v1.1.0": {
    "crds/a.yaml": WIDGET,
    "crds/new.yaml": GADGET,
    "crds/README.md": "Second\n",
    "crds/kustomization.yaml": "resources: [a.yaml, new.yaml, policy.yaml]\n",
    "crds/policy.yaml": "kind: ValidatingAdmissionPolicy\n",
    "crds/.gitignore": "*",
    "more/b.yaml": GADGET,
    ".assets/all-1.1.0.yaml": WIDGET,
    "api.json": OPENAPI,
  },
};
const SCHEMAS = ["kept/a.yaml", "kept/new.yaml"];
/** For a folder that has the pinned release without its kustomization. */
const SAVED = [...SCHEMAS, "kept/policy.yaml"];
const FIRST_SAVED = ["kept/a.yaml", "kept/kustomization.yaml", "kept/new.yaml", "kept/policy.yaml"];

/** `files` are committed, and `later` is written after that. Deletions are listed with a minus. */
async function save({ settings = { crds: "crds" }, place = "kept", files, later = {}, pins = [], alreadySaved } = {}) {
  const directory = scratch();
  for (const [tag, published] of Object.entries(TAGS)) publish(directory, "a/b", tag, published);
  const written = {
    pins: ["VERSION", ...pins].map((file) => ({ file, match: "{version}" })),
    upstream: { repository: "a/b", ...settings },
    schema: place ? { path: place } : {},
  };
  const [config] = parseModels(JSON.stringify(written), "bot.yml");
  const log = { info() {}, warn: expect.unreachable };
  const root = commitAll(scratch({ VERSION: "1.0.0", ...files }));
  writeFiles(root, later);
  const upstream = chooseUpstream({ directory }, log, config.upstream);
  const source = publishedSchema(upstream, config, await WorkingTree.open(root), log);
  const saved = await source.forSteps("1.0.0", "1.1.0", scratch(), alreadySaved);
  return { ...saved, names: saved.edits.map(({ path, content }) => (content === null ? `-${path}` : path)) };
}

describe("the schema is saved", () => {
  it.each([
    [{ crds: "crds/a.yaml" }, "kept/{minor}/", ["kept/1.1/a.yaml"]],
    [{ crds: "crds/a.yaml" }, "kept.yaml", ["kept.yaml"]],
    [{ crds: "crds/a.yaml" }, ".", ["a.yaml"]],
    [{ crds: ["crds/a.yaml", "more/b.yaml"] }, "kept", ["kept/crds/a.yaml", "kept/more/b.yaml"]],
    [{ assets: "all-{version}.yaml" }, "kept", ["kept/all-1.1.0.yaml"]],
    [{ openapi: "api.json" }, "spec", ["spec"]],
  ])("from %j at %s", async (settings, place, names) => {
    expect((await save({ settings, place })).names).toEqual(names);
  });

  it("only where the path can hold it", async () => {
    await expect(save({ files: { kept: "" } })).rejects.toThrow('must name a folder, but "kept" is a file');
    const settings = { openapi: "api.json" };
    await expect(save({ settings, files: { "kept/own.json": "" } })).rejects.toThrow("must name a file");
  });

  it("for the steps alone, with OpenAPI's enums open", async () => {
    const { location, edits } = await save({ settings: { openapi: "api.json" }, place: "" });
    expect([edits, readFileSync(location, "utf8")]).toEqual([[], expect.stringContaining("Known values")]);
  });
});

describe("in the schema's folder, the bot", () => {
  const OLD_COPY = { "kept/old.yaml": OLD };

  it("leaves the repository's own files alone, whatever their names", async () => {
    const names = ["mine.yaml", "old.yaml", "NOTES.md", "README.md", "kustomization.yaml", "policy.yaml"];
    const files = Object.fromEntries(names.map((name) => [`kept/${name}`, OWN]));
    expect(await save({ files })).toMatchObject({ names: SCHEMAS, deleted: [], followUps: [] });
  });

  it("starts with all of upstream's YAML, and no README", async () => {
    expect((await save()).names).toEqual(FIRST_SAVED);
  });

  it.each([
    ["as published", OLD],
    ["with CRLF and a byte-order mark", `\uFEFF${OLD.replaceAll("\n", "\r\n")}`],
    ["with a licence header", `# Licensed to all.\n${OLD}`],
  ])("deletes and names a CRD that upstream dropped, saved %s", async (_, content) => {
    expect(await save({ files: { "kept/old.yaml": content }, place: "./kept/" })).toMatchObject({
      names: ["-kept/old.yaml", ...SAVED],
      deleted: ["kept/old.yaml"],
    });
  });

  it("keeps unchanged copies of upstream's other files up to date", async () => {
    const copies = ["NOTES.md", "kustomization.yaml"].map((name) => [`kept/${name}`, TAGS["v1.0.0"][`crds/${name}`]]);
    expect((await save({ files: Object.fromEntries(copies) })).names.sort()).toEqual(
      ["-kept/NOTES.md", "kept/kustomization.yaml", ...SAVED].sort(),
    );
  });

  it("deletes no edits that are in no commit", async () => {
    expect((await save({ later: { "kept/old.yaml": `# Mine.\n${OLD}` } })).names).toEqual(SAVED);
  });

  it("does not delete a restored file again", async () => {
    expect(await save({ files: OLD_COPY, alreadySaved: "1.1.0" })).toMatchObject({
      names: SAVED,
      deleted: [],
      followUps: [],
    });
  });

  it.each([
    [
      "an own file with a new schema's name",
      { files: { "kept/new.yaml": OWN } },
      "kept/new.yaml",
      FIRST_SAVED.toSpliced(2, 1),
    ],
    [
      "a schema to which an own CRD was added",
      { files: { "kept/a.yaml": `${WIDGET}\n---\n${FOREIGN}` } },
      "kept/a.yaml",
      SAVED.slice(1),
    ],
    [
      "a dropped schema with an own CRD",
      { files: { "kept/old.yaml": `${OLD}\n---\n${FOREIGN}` } },
      "kept/old.yaml",
      SAVED,
    ],
    [
      "a single file with an own CRD",
      { settings: { crds: "crds/a.yaml" }, place: "all.yaml", files: { "all.yaml": `${WIDGET}\n---\n${FOREIGN}` } },
      "all.yaml",
      [],
    ],
    [
      "an own kustomization that lists a deleted file",
      { files: { ...OLD_COPY, "kept/kustomization.yaml": "resources:\n- ./old.yaml\n- mine.yaml\n" } },
      "kept/kustomization.yaml",
      ["-kept/old.yaml", ...SAVED],
    ],
    ["a dropped file that a pin names", { files: OLD_COPY, pins: ["kept/old.yaml"] }, "kept/old.yaml", SAVED],
    ["a file that a later patch may have dropped", { files: OLD_COPY, alreadySaved: "1.0.1" }, "kept/old.yaml", SAVED],
    ["a schema that lies there untracked", { later: { "kept/new.yaml": GADGET } }, "kept/new.yaml", FIRST_SAVED],
  ])("hands over %s", async (_, options, file, names) => {
    expect(await save(options)).toMatchObject({ names, followUps: [{ file }] });
  });
});
