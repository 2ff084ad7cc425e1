import { existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { javaStepSchema } from "../../../src/config/java-step.ts";
import { generateJava } from "../../../src/generators/java/generate.ts";
import { parseSpec } from "../../../src/readers/openapi/spec.ts";
import { scratch, writeFiles } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";

const FOLDER = "src/generated/java/model/kubernetes";
const PROBE = `${FOLDER}/core/v1/Probe.java`;
const BOTH = { "v1 Probe": {}, "v1 Volume": {} };
const NO_PROBE = { "v1 Volume": {} };

function generate(root, types, { version = "1.35.0", ...options } = {}) {
  const spec = parseSpec(JSON.stringify(swagger(types)));
  return generateJava({ version, spec }, javaStepSchema.parse(options), root);
}

async function generated() {
  const root = scratch();
  await generate(root, BOTH);
  return root;
}

const read = (root, file) => readFileSync(path.join(root, file), "utf8");
const filesIn = (root) => globSync("**", { cwd: root }).sort();

describe("generateJava", () => {
  it("works with no settings", async () => {
    const root = scratch();

    expect(await generate(root, BOTH)).toMatchObject({ written: 3, unchanged: 0, deleted: 0 });
    expect(filesIn(root)).toEqual([`${FOLDER}/ModelObject.java`, PROBE, `${FOLDER}/core/v1/Volume.java`]);
  });

  it("writes only the classes that a new release changes, and deletes those it removes", async () => {
    const root = await generated();

    const result = await generate(root, { "v1 Volume": {}, "v1 Taint": {} }, { version: "1.36.0" });

    expect(result).toMatchObject({ written: 1, unchanged: 2, deleted: 1 });
    expect(existsSync(path.join(root, PROBE))).toBe(false);
  });

  it("takes a checkout with CRLF and a byte-order mark for unchanged, and keeps CRLF when it rewrites", async () => {
    const root = await generated();
    writeFiles(root, { [PROBE]: `\uFEFF${read(root, PROBE).replaceAll("\n", "\r\n")}` });

    expect(await generate(root, BOTH)).toMatchObject({ written: 0 });
    await generate(root, { ...BOTH, "v1 Probe": { fields: { port: "integer" } } });

    expect(read(root, PROBE)).toContain("private Integer port;\r\n");
  });

  it("still knows its files under a licence header", async () => {
    const root = await generated();
    writeFiles(root, { [PROBE]: `/* Licensed to all. */\n${read(root, PROBE)}` });

    expect(await generate(root, NO_PROBE)).toMatchObject({ deleted: 1 });
  });

  it("deletes neither hand-written files, in any encoding, nor a person's copy of a generated one", async () => {
    const root = await generated();
    const theirs = {
      [`${FOLDER}/core/v1/Probes.java`]: Buffer.from("// caf\xe9", "latin1"),
      [`${FOLDER}/core/v1/MyProbe.java`]: read(root, PROBE),
    };
    writeFiles(root, theirs);

    await generate(root, NO_PROBE);

    expect(filesIn(root)).toEqual(expect.arrayContaining(Object.keys(theirs)));
  });

  it("shares an output folder with another step, even one in a subpackage", async () => {
    const root = await generated();
    await generate(root, BOTH, { package: "model.kubernetes.extra" });

    expect(await generate(root, BOTH)).toMatchObject({ written: 0, unchanged: 3, deleted: 0 });
  });

  it("writes nothing when a hand-written file is in the way", async () => {
    const root = scratch({ [PROBE]: "class Probe {}" });

    await expect(generate(root, BOTH)).rejects.toThrow(`would overwrite "${PROBE}", which it did not generate`);
    expect(filesIn(root)).toEqual([PROBE]);
    expect(read(root, PROBE)).toBe("class Probe {}");
  });

  it("does not follow a link out of the repository", async () => {
    const [root, outside] = [scratch(), scratch()];
    symlinkSync(outside, path.join(root, "src"));

    await expect(generate(root, BOTH)).rejects.toThrow("leads out of the repository");
    expect(filesIn(outside)).toEqual([]);
  });
});
