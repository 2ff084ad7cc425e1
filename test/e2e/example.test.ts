import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { DEFAULT_CONFIG, loadModels } from "../../src/config/load.ts";
import { generateJava } from "../../src/generators/java/generate.ts";
import { loadModel } from "../../src/readers/load.ts";
import { SOURCE_IN_TAG, SPEC_IN_TAG, tagFolder } from "../../src/upstreams/kubernetes/layout.ts";
import { EXAMPLE, SAMPLE_UPSTREAM } from "../support/example.ts";
import { scratch } from "../support/scratch.ts";

// After a change to the generator, `npm test -- --update` brings the example up to date.
it("holds what the generator writes for its pinned version", async () => {
  const version = "1.33.0";
  const tag = `${SAMPLE_UPSTREAM}/${tagFolder(version)}`;
  const model = await loadModel({
    version,
    specFile: `${tag}/${SPEC_IN_TAG}`,
    sourceFolder: `${tag}/${SOURCE_IN_TAG}`,
  });
  const [{ java }] = loadModels(EXAMPLE, DEFAULT_CONFIG)[0].generate;
  const root = scratch();

  await generateJava(model, java, root);

  const classesIn = (cwd) => globSync(`${java.output}/**`, { cwd }).sort();
  for (const file of classesIn(root)) {
    await expect(readFileSync(path.join(root, file), "utf8")).toMatchFileSnapshot(path.join(EXAMPLE, file));
  }
  expect(classesIn(root)).toEqual(expect.arrayContaining(classesIn(EXAMPLE)));
});
