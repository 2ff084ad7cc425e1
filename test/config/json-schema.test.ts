import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { DEFAULT_CONFIG, parseModels } from "../../src/config/load.ts";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { PROJECT } from "../support/cli.ts";
import { EXAMPLE } from "../support/example.ts";

const read = (file) => readFileSync(file, "utf8");
const editorAccepts = new Ajv({ strictTypes: false }).compile(JSON.parse(read(`${PROJECT}config.schema.json`)));
const PINS = "pins: [{ file: VERSION, match: '{version}' }]";

const examplesIn = (page) =>
  [...read(`${PROJECT}docs/${page}`).matchAll(/^```yaml\n([^`]*)```/gm)].map(([, text]) => text);
const documented = ["configuration.md", "presets.md"]
  .flatMap(examplesIn)
  .filter((text) => !/\buses:/.test(text))
  .map((text) => (/^(pins|preset):/m.test(text) ? text : `${PINS}\n${text}`));

it.each([
  read(`${EXAMPLE}/${DEFAULT_CONFIG}`),
  ...Object.entries(PRESETS).flatMap(([name, { config }]) => [`preset: ${name}`, stringify(config)]),
  ...documented,
  PINS,
  "preset: fabric8\ndsl: { beta: never }\nmaven: false",
])("editors and the bot both accept valid configuration %#", (text) => {
  expect(editorAccepts(parse(text)), text).toBe(true);
  expect(() => parseModels(text, "config.yml")).not.toThrow();
});

it.each([
  "id: model",
  "preset: fabric9",
  "pins: []",
  "pins: [{ file: VERSION, match: '1.36' }]",
  "preset: fabric8\npins: [{ file: VERSION }]",
  `${PINS}\nstrategie: next`,
  `${PINS}\ndsl: { beta: never }`,
  `${PINS}\ngenerate: [{ run: make, timeoutMinutes: soon }]`,
])("editors and the bot both refuse %j", (text) => {
  expect(editorAccepts(parse(text))).toBe(false);
  expect(() => parseModels(text, "config.yml")).toThrow(/^config\.yml:\d+: /);
});
