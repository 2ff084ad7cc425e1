import { expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";
import { scratch } from "../support/scratch.ts";

const PINS = 'pins: [{ file: version, match: "{version}" }]\n';
const generateIn = (files, more = "") => parseModels(PINS + more, "bot.yml", scratch(files))[0].generate;

it.each(["pom.xml", "build.gradle.kts", "src/generated/java/model/kubernetes/core/v1/Pod.java"])(
  "the Java generator is the default beside %s",
  (file) => expect(generateIn({ [file]: "" })).toMatchObject([{ java: {} }]),
);

it("elsewhere a missing `generate` is an error that shows the choices, each of which is accepted", () => {
  const rust = { "Cargo.toml": "" };
  const choices = ["generate: [{ run: make generate }]", "generate: []", "generate: [{ java: {} }]"];
  for (const choice of choices) expect(() => generateIn(rust)).toThrow(choice);
  expect(choices.map((choice) => generateIn(rust, choice).length)).toEqual([1, 0, 1]);
});
