import { describe, expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";
import { fillTemplate } from "../../src/config/template.ts";

const PINS = 'pins:\n  - file: pom.xml\n    match: "<k8s>{version}</k8s>"\n';
const parse = (text) => parseModels(text, "bot.yml")[0];

it("needs only pins, and then runs the built-in generator", () => {
  expect(parse(PINS)).toMatchObject({
    id: "model",
    strategy: "next",
    generate: [{ java: {} }],
    format: [],
    changelog: false,
  });
});

it("reads a file with a byte-order mark and CRLF like a clean one", () => {
  const text = `${PINS}generate:\n  - run: |\n      one\n      two\n`;
  expect(parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(parse(text));
});

it("lets a key replace the preset's, and leaves the preset's other keys on", () => {
  const preset = parse("preset: fabric8");
  const config = parse("preset: fabric8\ngenerate: []\nissue: { labels: [mine] }\nchangelog: false");
  expect(config).toEqual({
    ...preset,
    digest: expect.any(String),
    generate: [],
    issue: { title: preset.issue.title, labels: ["mine"] },
    changelog: false,
  });
});

describe("a mistake is named with its file and line", () => {
  it.each([
    ["", "bot.yml:1: pins: is missing"],
    ["- a list", "bot.yml:1: must be a mapping"],
    [`${PINS}stratgy: next`, 'bot.yml:4: unknown key "stratgy"; the nearest valid key is "strategy"'],
    [
      `${PINS}changelog:\n  file: x\n  secton: y`,
      'bot.yml:6: changelog: unknown key "secton"; the nearest valid key is "section"',
    ],
    [`${PINS}strategy: newest`, 'bot.yml:4: strategy: "newest" is not one of: next, latest'],
    ["preset: fabric9", 'bot.yml:1: preset: "fabric9" is not one of: fabric8'],
    [
      `${PINS}issue:\n  labels:\n    - 1.30`,
      "bot.yml:6: issue.labels[0]: must be text, but YAML reads it as 1.3; put it in quotes",
    ],
    ["pins:\n  - file: a\n    match: {version}", "bot.yml:3: pins[0].match: must be text"],
    ["pins:\n  - file: a\n    match: v1.35.0", 'bot.yml:3: pins[0].match: "v1.35.0" needs {version}'],
    [`${PINS}verify:`, "bot.yml:4: verify: is empty; it must be a list (write [] for none)"],
    [`${PINS}format:\n  - name: nothing`, 'bot.yml:5: format[0]: a step needs either "run" or "java"'],
    [`${PINS}issue: { title: "To {verison}" }`, "bot.yml:4: issue.title: unknown placeholder {verison}"],
    [`${PINS}generate: [java: {}, java: { groups: [apps] }]`, "bot.yml:4: generate: two `java` steps with one output"],
    [`${PINS}pins: []`, "bot.yml:4: not valid YAML"],
    [`${PINS}id: *nowhere`, "bot.yml: not valid YAML"],
    [`${PINS}<<: 3`, "bot.yml: not valid YAML"],
    [`${PINS}id: a/b`, 'bot.yml:4: id: "a/b" must be'],
  ])("%j", (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it.each([
    "../spec.json",
    "a/../../spec.json",
    "/etc/spec.json",
    "C:\\spec.json",
    "..\\spec.json",
    ".git/hooks/pre-push",
  ])("the path %s", (path) => {
    expect(() => parse(`${PINS}schema:\n  path: ${path}`)).toThrow(
      `bot.yml:5: schema.path: "${path}" must be a path inside the repository`,
    );
  });
});

describe("a template", () => {
  const template = "Fix #{issue}: Support for v{minor} ({codeName})";

  it.each([
    [{ issue: 7, codeName: "{version} $&" }, "Fix #7: Support for v1.36 ({version} $&)"],
    [{ issue: 7 }, "Fix #7: Support for v1.36"],
    [{}, "Support for v1.36"],
  ])("with %o", (values, expected) => {
    expect(fillTemplate(template, { version: "1.36.2", ...values })).toBe(expected);
  });
});
