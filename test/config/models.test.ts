import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { KNOWN_PROJECTS } from "../../src/config/known-projects.ts";
import { parseModels } from "../../src/config/load.ts";

const PINS = 'pins: [{ file: go.mod, match: "v{version}" }]';
const parse = (...lines) => parseModels(lines.join("\n"), "bot.yml");

describe("an upstream", () => {
  it("is Kubernetes, with issues, when left out", () => {
    expect(parse(PINS)).toMatchObject([{ upstream: "kubernetes", strategy: "next", issue: { labels: [] } }]);
  });

  it("brings its own defaults", () => {
    expect(parse(PINS, "upstream: gateway-api", "changelog: {}")).toMatchObject([
      {
        upstream: { name: "Gateway API", tag: "v{version}", source: "crds", paths: ["config/crd/standard"] },
        strategy: "latest",
        issue: false,
        pullRequest: { title: "Upgrade model to Gateway API v{version}" },
        changelog: { patchEntry: "Update the model to Gateway API v{version}" },
      },
    ]);
  });

  it("is named after its repository, and gets issues on request", () => {
    expect(parse(PINS, "upstream: { repository: acme/widgets, assets: [a.yaml, b.yaml] }", "issue: {}")).toMatchObject([
      {
        upstream: { source: "assets", paths: ["a.yaml", "b.yaml"] },
        issue: { title: "Upgrade model to widgets v{minor}" },
      },
    ]);
  });

  it.each(Object.entries(KNOWN_PROJECTS))("may be the word %s", (word, row) => {
    expect(parse(PINS, `upstream: ${word}`)[0].upstream).toEqual(
      parse(PINS, `upstream: ${JSON.stringify(row)}`)[0].upstream,
    );
  });
});

describe("models", () => {
  const file = (pin) => [
    PINS,
    'pullRequest: { title: "bump {upstream}", labels: [all] }',
    "models:",
    "  - { id: core, issue: false }",
    `  - { id: mesh, upstream: istio, pullRequest: { labels: [mesh] }, pins: [{ file: ${pin}, match: "{version}" }] }`,
  ];

  it("take the keys beside them as defaults, one level deep", () => {
    expect(parse(...file("ISTIO"))).toMatchObject([
      {
        id: "core",
        issue: false,
        pins: [{ file: "go.mod" }],
        pullRequest: { title: "bump Kubernetes", labels: ["all"] },
      },
      { id: "mesh", pins: [{ file: "ISTIO" }], pullRequest: { title: "bump Istio", labels: ["mesh"] } },
    ]);
  });

  it("keep their digest when another one's settings change", () => {
    const [before, after] = [parse(...file("A")), parse(...file("B"))];
    expect(after[0].digest).toBe(before[0].digest);
    expect(after[1].digest).not.toBe(before[1].digest);
  });

  it("share a repository, but inherit nothing from another", () => {
    const models = parse(
      PINS,
      "upstream: { repository: a/b, name: B }",
      "models: [{ id: x, upstream: { crds: x } }, { id: y, upstream: { repository: c/d, crds: y } }]",
    );
    expect(models.map(({ upstream }) => upstream.name)).toEqual(["B", "d"]);
  });
});

describe("beside the Fabric8 preset", () => {
  it("a known project is the generator's Go module, and the schema that it writes", () => {
    const [kubernetes, istio] = parse("preset: fabric8", "models: [id: model, { id: istio, upstream: istio }]");
    expect(kubernetes).toEqual({ ...parse("preset: fabric8")[0], siblings: expect.any(Array) });
    expect(istio).toMatchObject({
      upstream: { repository: "istio/client-go", tag: "v{version}", source: "generated" },
      pins: [{ match: "istio.io/client-go v{version}" }],
      pullRequest: { title: "chore(deps): bump Istio from {previousVersion} to {version}", signOff: true },
      dsl: false,
      issue: false,
    });
  });

  it("any other gets the steps and the changelog, but not the pin of Kubernetes", () => {
    const model = ["preset: fabric8", "upstream: { repository: a/b, generated: b.json }"];
    expect(parse(...model, PINS)[0].changelog).toMatchObject({ heading: "Dependency Upgrade" });
    expect(() => parse(...model)).toThrow("pins: is missing");
  });
});

describe("the manual", () => {
  const page = readFileSync(new URL("../../docs/projects.md", import.meta.url), "utf8");

  it.each(page.match(/(?<=^```yaml\n)[^`]*/gm))("has a valid example %#", (text) => {
    expect(() => parse(text.includes("pins:") ? "" : PINS, text)).not.toThrow();
  });

  it("lists every known project", () => {
    const rows = [...page.matchAll(/^\| `([\w-]+)` +\| (\S+\/\S+) +\|.*`(.+)`/gm)].map((row) => row.slice(1));
    const known = Object.entries(KNOWN_PROJECTS).map(([word, row]) => [word, row.repository, row.crds ?? row.assets]);
    expect(rows).toEqual(known);
  });
});

it.each([
  ["upstream: gateway", 'bot.yml:2: upstream: "gateway" is not one of: kubernetes, '],
  ["upstream: { repository: a/b }", "bot.yml:2: upstream: needs exactly one of: crds, assets"],
  ["upstream: { repository: a/b, crds: x, openapi: y }", "upstream: needs exactly one of"],
  ["upstream: { repository: a/.., crds: x }", 'upstream.repository: "a/.." must be OWNER/NAME'],
  ["upstream: { repository: a/b, crds: ../x }", 'upstream.crds: "../x" must be a path inside'],
  ["upstream: { repository: a/b, crds: [x, 'y/*'] }", 'upstream.crds[1]: "y/*" must be a file or folder'],
  ["upstream: { repository: a/b, assets: ../x }", 'upstream.assets: "../x" must be the name of a file'],
  ["upstream: { repository: a/b, crds: x, tag: '../{version}' }", "upstream.tag: "],
  ["upstream: { repository: a/b, crds: x, tag: v1 }", "must be a tag with {version} in it once"],
  ["issue: yes", "bot.yml:2: issue: must be a mapping"],
  ["models: []", "bot.yml:2: models: lists no model"],
  ["modles: []", 'the nearest valid key is "models"'],
  ["models:\n  - istio", "bot.yml:3: models[0]: must be a mapping"],
  ["models:\n  - id: a\n  - id: A", 'bot.yml:4: models[1].id: another model is called "A"'],
  ["models:\n  - id: a\n  - id: b\n    stratgy: next", 'bot.yml:5: models[1]: unknown key "stratgy"'],
  ["models:\n  - models: []", "bot.yml:3: models[0].models: belongs at the top"],
  ["strategy: x\nmodels: [id: a, id: b]", /^bot.yml:2: strategy: "x" is not one of: next, latest$/],
  ["issue: { labels: x }\nmodels:\n  - issue: { title: t }", "bot.yml:2: issue.labels: must be a list"],
  ["upstream: { repository: a/b, generated: s.json }", "generate: must begin with a `run` step"],
  [
    "upstream: { repository: a/b, generated: s.json }\ngenerate: [run: make]\nschema: { path: s }",
    "bot.yml:4: schema.path: needs a schema that upstream publishes",
  ],
  [
    "schema: { path: crds }\nmodels: [{ id: a, upstream: istio }, { id: b, upstream: cert-manager }]",
    'bot.yml:2: schema.path: overlaps that of the model "a"',
  ],
  ["format: &a [*a]", "bot.yml:2: not valid YAML: the alias *a is inside the value that it stands for"],
])("%j is refused with its line", (text, message) => {
  expect(() => parse(PINS, text)).toThrow(message);
});
