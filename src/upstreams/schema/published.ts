import { existsSync } from "node:fs";
import path from "node:path";
import type { Config } from "../../config/schema.ts";
import { fillTemplate } from "../../config/template.ts";
import { investigate } from "../../diff/investigate.ts";
import { UserError } from "../../errors.ts";
import { applyEdits, resolveInside } from "../../files.ts";
import type { Log } from "../../log.ts";
import { openEnums } from "../../readers/openapi/open-enums.ts";
import type { Upstream } from "../upstream.ts";
import { filesIn, isFolder, loneFile, SCHEMA_FILE, textsAt } from "./files.ts";
import type { SavedSchema, SchemaSource } from "./source.ts";

interface Saving {
  root: string;
  config: Config;
  upstream: Upstream;
  from: string;
  to: string;
  scratch: string;
}

/** The schema that upstream publishes with each release. */
export function publishedSchema(upstream: Upstream, config: Config, root: string, log: Log): SchemaSource {
  const compare = async (from: string, to: string) => {
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  };
  return {
    check: async () => {},
    model: (version) => upstream.model(version),
    compare,
    compareAfterSteps: compare,
    forSteps: (from, to, scratch) => save({ root, config, upstream, from, to, scratch }),
    copyTo: (folder, version) => upstream.copyTo(folder, version),
  };
}

/** With `schema.path` the schema goes into the repository, and otherwise into the scratch folder. */
async function save(saving: Saving): Promise<SavedSchema> {
  const { root, config, upstream, from, to, scratch } = saving;
  const published = await upstream.schema(to);
  const isCrds = (await upstream.model(to)).spec.format === "crds";
  const opensEnums = config.schema.enums === "open" && !isCrds;
  const texts = [...textsAt(published)].map(([name, text]) => ({
    name,
    content: opensEnums && /\.json$/i.test(name) && /^\s*\{/.test(text) ? openEnums(text) : text,
  }));
  const into = (folder: string) => texts.map(({ name, content }) => ({ path: path.posix.join(folder, name), content }));
  const [file] = loneFile(published) ? texts : [];

  if (!config.schema.path) {
    applyEdits(scratch, into("schema"));
    return { location: path.join(scratch, "schema", file?.name ?? ""), edits: [] };
  }

  const previous = fillTemplate(config.schema.path, { version: from });
  const current = fillTemplate(config.schema.path, { version: to });
  const places = { location: resolveInside(root, current), previous, current };
  // CRDs get a folder even where upstream has them in one file, unless the path is that of a file.
  if (file && (!isCrds || SCHEMA_FILE.test(current))) {
    if (isFolder(places.location))
      throw new UserError(`\`schema.path\` must name a file, but "${current}" is a folder.`);
    return { ...places, edits: [{ path: current, content: file.content }] };
  }
  const written = into(current);
  const stale = (await ownedFiles(saving, current)).filter((owned) => !written.some((edit) => edit.path === owned));
  return { ...places, edits: [...stale.map((owned) => ({ path: owned, content: null })), ...written] };
}

/** All JSON and YAML in the folder, and whatever else came from upstream. A README of the repository's own stays. */
async function ownedFiles({ root, config, upstream, from }: Saving, folder: string): Promise<string[]> {
  const location = resolveInside(root, folder);
  const refuse = (cause: string) =>
    new UserError(`\`schema.path\` must be a folder for upstream's files alone, but "${folder}" ${cause}.`);
  const pin = config.pins.find(({ file }) => !path.relative(location, path.join(root, file)).startsWith(".."));
  if (pin) throw refuse(`holds the pin in "${pin.file}"`);
  if (!isFolder(location)) {
    if (existsSync(location)) throw refuse("is a file");
    return [];
  }
  const fromUpstream = textsAt(await upstream.schema(from));
  return filesIn(location)
    .filter((name) => SCHEMA_FILE.test(name) || fromUpstream.has(name))
    .map((name) => path.posix.join(folder, name));
}
