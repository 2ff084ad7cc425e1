import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { PROJECT } from "../support/cli.ts";

/** The folders and files of src/, from the shared pieces to the entry points. */
const ORDER = `
  errors signals log digest lists markdown files secrets syntax net model records git
  config readers diff affected upstreams clients pins changelog generators steps checkout forge decide report stages
  setup init action cli
`.match(/\w+/g);

/** One implementation behind a seam. */
const IMPLEMENTATION = /^(upstreams\/(?!schema)\w+\/|clients\/\w+\/|generators\/\w+\/|forge\/\w+\/)/;
const MAY_CHOOSE_ONE = /^(setup\.ts|upstreams\/choose\.ts|action\/.*)$/;

const source = path.join(PROJECT, "src");
const files = globSync("**/*.ts", { cwd: source });
const imports = files.flatMap((file) =>
  [...readFileSync(path.join(source, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(
    ([, address]) => ({ file, imported: path.join(path.dirname(file), address) }),
  ),
);

it("imports run one way", () => {
  const rankOf = (file) => ORDER.indexOf(/^\w+/.exec(file)[0]);
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
  expect(imports.filter(({ file, imported }) => rankOf(imported) > rankOf(file))).toEqual([]);
});

it("shared code imports no upstream, client editor, generator or forge, only their interfaces", () => {
  const reaching = imports.filter(({ file, imported }) => {
    const folder = IMPLEMENTATION.exec(imported)?.[0];
    return folder && !file.startsWith(folder);
  });
  expect(reaching.filter(({ file }) => !MAY_CHOOSE_ONE.test(file))).toEqual([]);
  expect(reaching).not.toEqual([]);
});

it("the stage that runs the repository's code imports nothing that reaches a forge", () => {
  const fromRegenerate = imports.filter(({ file }) => file.startsWith("stages/regenerate/"));
  expect(fromRegenerate).not.toEqual([]);
  expect(fromRegenerate.filter(({ imported }) => /^(forge|stages\/(plan|posts|publish))\//.test(imported))).toEqual([]);
});
