import { readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { inspectClient } from "../../../../src/clients/fabric8/client.ts";
import { dslSchema, mavenSchema } from "../../../../src/config/fabric8.ts";
import { investigate } from "../../../../src/diff/investigate.ts";
import { applyEdits } from "../../../../src/files.ts";
import { parseSpec } from "../../../../src/readers/openapi/spec.ts";
import { scratch, writeFiles } from "../../../support/scratch.ts";
import { swagger } from "../../../support/spec.ts";
import { API, CLIENT_FILES, FIXTURES, IMPL, TESTS } from "./sample-client.ts";
import { generatedClasses, MODEL_FILES, TYPES } from "./sample-model.ts";

export const SETTINGS = {
  dsl: {
    client: `${API}/SampleClient.java`,
    implementation: `${IMPL}/SampleClientImpl.java`,
    delegates: [`${API}/SampleClientAdapter.java`],
    tests: { sources: TESTS, resources: FIXTURES },
  },
  maven: { modules: ["model/model-*"] },
};

const SCHEMAS = { previous: "model/schemas/kubernetes-1.1.0.json", current: "model/schemas/kubernetes-1.2.0.json" };

export const SAMPLE_FILES = {
  ...MODEL_FILES,
  ...CLIENT_FILES,
  ...generatedClasses(TYPES),
  [SCHEMAS.previous]: JSON.stringify(swagger(TYPES)),
};

/** The sample's types after a release that adds or replaces these, and removes those given as null. */
export function release(changes, before = {}) {
  return Object.fromEntries(Object.entries({ ...TYPES, ...before, ...changes }).filter(([, type]) => type));
}

export function survey(root, changes, { dsl = {}, maven = {}, before = {} } = {}) {
  const model = (version, types) => ({ version, spec: parseSpec(JSON.stringify(swagger(types))) });
  const settings = {
    dsl: dsl && dslSchema.parse({ ...SETTINGS.dsl, ...dsl }),
    maven: maven && mavenSchema.parse({ ...SETTINGS.maven, ...maven }),
  };
  return inspectClient(
    root,
    settings,
    investigate(model("1.1.0", release(before)), model("1.2.0", release(changes, before))),
  );
}

/**
 * Takes the sample client, with `files` added, through a release. The generator writes the classes of that release,
 * or of the changes given as `generates`. `before` changes the release that the client starts from. With `errors`, the
 * generator fails after that, and these are the lines of its log.
 */
export async function upgrade(changes, options = {}) {
  const { files = {}, before = {}, generates = changes, schemas = SCHEMAS, errors } = options;
  const classes = generatedClasses(release(before));
  const root = options.root ?? scratch({ ...SAMPLE_FILES, ...classes, ...files });
  const client = await survey(root, changes, options);
  const prepared = await client.beforeGenerate(schemas);
  applyEdits(root, prepared.edits);

  applyEdits(
    root,
    Object.keys(classes).map((file) => ({ path: file, content: null })),
  );
  writeFiles(root, generatedClasses(release(generates, before)));

  const updated = await (errors ? client.afterFailedGenerate(errors) : client.afterGenerate());
  applyEdits(root, updated.edits);

  const both = (key) => [...prepared[key], ...updated[key]];
  const edits = both("edits");
  const read = (name) =>
    readFileSync(path.join(root, globSync([`{api,impl,tests,model}/**/${name}`], { cwd: root })[0]), "utf8");
  const basenames = (list) => list.map((edit) => path.basename(edit.path)).sort();
  /** A finding with the text of the line that it points to. */
  const quoted = ({ text, file, line }) => ({
    text,
    file: file && path.basename(file),
    at: file && readFileSync(path.join(root, file), "utf8").split("\n")[line - 1].trim(),
  });
  return {
    root,
    client,
    edits,
    read,
    written: basenames(edits.filter(({ content }) => content !== null)),
    deleted: basenames(edits.filter(({ content }) => content === null)),
    notes: both("notes").map(quoted),
    followUps: both("followUps").map(quoted),
    olderGaps: both("olderGaps").map(quoted),
    removedClasses: both("removedClasses"),
    changedFields: both("changedFields"),
    removedMethods: both("removedMethods"),
  };
}

/** The text of one of the sample's files before any upgrade. */
export function original(name) {
  return SAMPLE_FILES[pathOf(name)];
}

export function pathOf(name) {
  return Object.keys(SAMPLE_FILES).find((file) => file.endsWith(`/${name}`));
}

/** One of the sample's files with a piece replaced, for `files`. */
export function altered(name, piece, replacement) {
  if (!original(name).includes(piece)) throw new Error(`${name} has no "${piece}"`);
  return { [pathOf(name)]: original(name).replace(piece, replacement) };
}
