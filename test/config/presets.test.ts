import { describe, expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { movePins } from "../../src/pins/pins.ts";
import { readPinned } from "../../src/pins/read.ts";
import { filesOf, KUBERNETES } from "../pins/support.ts";
import { CLIENTS } from "../support/clients.ts";

describe.each(Object.keys(PRESETS))("the preset %s", (name) => {
  const [{ pins }] = parseModels(`preset: ${name}`, "config.yml");

  it("reads the version from a client's files", () => {
    const files = CLIENTS[name]("1.33.0");
    expect(readPinned(pins, filesOf(files))).toMatch(/^1\.33(\.0)?$/);
  });

  it.each([
    ["clean files", (text) => text],
    ["files with CRLF and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ])("moves every pin in %s, and nothing else", (_, saved) => {
    const [before, after] = ["1.33.0", "1.34.2"].map(CLIENTS[name]);
    const differing = Object.keys(after).filter((file) => after[file] !== before[file]);

    const files = filesOf(Object.fromEntries(Object.entries(before).map(([file, text]) => [file, saved(text)])));
    const { edits } = movePins({ pins }, files, "1.34.2", KUBERNETES);

    expect(edits).toMatchObject(differing.map((path) => ({ path, content: Buffer.from(saved(after[path])) })));
  });

  it("keeps its pins when its steps are switched off", () => {
    const [config] = parseModels(`preset: ${name}\ngenerate: []\nformat: []\nverify: []`, "config.yml");
    expect(config).toMatchObject({ pins, generate: [], format: [], verify: [] });
  });
});

it("finds the other models that Fabric8's go.mod requires", () => {
  const goMod = "require (\n\tknative.dev/eventing-github v0.49.1\n\tsigs.k8s.io/gateway-api v1.5.1\r\n)\n";
  expect(PRESETS.fabric8.otherModels(() => goMod)).toMatchObject([{ upstream: "gateway-api" }]);
  expect(PRESETS.fabric8.otherModels(() => undefined)).toEqual([]);
});

it("refuses a preset that has no settings for the model's upstream", () => {
  const text = "upstream: gateway-api\npreset: kubernetes-client-python\npins: [{ file: a, match: 'v{version}' }]";
  expect(() => parseModels(text, "config.yml")).toThrow(/config.yml:2: preset: .* is for Kubernetes only/);
});

it("gives Fabric8's editor to another model only where the steps write its schema", () => {
  const mavenOf = (upstream) =>
    parseModels(`preset: fabric8\nupstream: ${upstream}\npins: [{ file: a, match: 'v{version}' }]`, "config.yml")[0]
      .maven;
  expect(mavenOf("istio")).toBeTruthy();
  expect(mavenOf("{ repository: a/b, generated: b.json }")).toBeTruthy();
  expect(mavenOf("{ repository: a/b, crds: crds }")).toBe(false);
});
