import { expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";

const PINS = 'pins: [{ file: pom.xml, match: "{version}" }]\n';
const STEPS = "generate: [{ run: one }, { run: two }]\n";
const BASE = PINS + STEPS;
const digestOf = (text) => parseModels(text, "bot.yml")[0].digest;

it.each([
  ["labels", `${BASE}pullRequest: { labels: [model] }`],
  ["the issue's settings", `${BASE}issue: { title: "To {minor}", labels: [model] }`],
  ["the strategy", `${BASE}strategy: latest`],
  ["the order of keys", `${STEPS}pins: [{ match: "{version}", file: pom.xml }]`],
  ["comments and layout", `# Ours\r\npins:\r\n  - file: pom.xml\r\n    match: '{version}'\r\n${STEPS}`],
])("the digest ignores %s", (_, text) => {
  expect(digestOf(text)).toBe(digestOf(BASE));
});

it.each([
  ["a pin", BASE.replace("pom.xml", "other.xml")],
  ["a step", BASE.replace("two", "three")],
  ["the order of steps", `${PINS}generate: [{ run: two }, { run: one }]`],
  ["a changelog that is switched on", `${BASE}changelog: {}`],
  ["the sign-off", `${BASE}pullRequest: { signOff: true }`],
])("the digest follows %s", (_, text) => {
  expect(digestOf(text)).not.toBe(digestOf(BASE));
});

it("the digest follows a default that is switched off", () => {
  expect(digestOf(`${PINS}generate: []`)).not.toBe(digestOf(PINS));
});

// Open pull requests hold this. If a new setting's default changes it, each of them runs its steps again.
it("the digest leaves out the defaults, so it stays the same from release to release", () => {
  expect(digestOf(BASE)).toMatchInlineSnapshot(`"092408bd615e"`);
});
