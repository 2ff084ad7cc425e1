import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { PROJECT } from "./support/cli.ts";

/** The folders and files of src/, from the shared pieces along the pass to the entry points. */
const ORDER = `
  errors log digest version markdown syntax net workspace
  config api upstream project pins watch plan diff java fabric8 regenerate report github pass upgrade
  init commands action cli
`.match(/\w+/g);

it("imports run one way", () => {
  const source = path.join(PROJECT, "src");
  const rankOf = (file) => ORDER.indexOf(/^\w+/.exec(file)[0]);
  const files = globSync("**/*.ts", { cwd: source });
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);

  const backwards = files.flatMap((file) =>
    [...readFileSync(path.join(source, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)]
      .map(([, address]) => path.join(path.dirname(file), address))
      .filter((imported) => rankOf(imported) > rankOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(backwards).toEqual([]);
});
