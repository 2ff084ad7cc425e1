import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Config } from "../../config/schema.ts";
import { fillTemplate } from "../../config/template.ts";
import { investigate } from "../../diff/investigate.ts";
import { UserError } from "../../errors.ts";
import { applyEdits, type FileEdit, resolveInside } from "../../files.ts";
import { listed } from "../../git/git.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import type { Log } from "../../log.ts";
import type { Finding } from "../../model/finding.ts";
import { openEnums } from "../../readers/openapi/open-enums.ts";
import type { Upstream } from "../upstream.ts";
import { isFolder, loneFile, SCHEMA_FILE, textsAt } from "./files.ts";
import {
  danglingResources,
  deleteFrom,
  droppedFiles,
  type Published,
  type SchemaFolder,
  writeInto,
  writeOver,
} from "./folder.ts";
import type { SavedSchema, SchemaSource } from "./source.ts";

interface Saving {
  tree: WorkingTree;
  config: Config;
  upstream: Upstream;
  from: string;
  to: string;
  scratch: string;
  alreadySaved?: string;
}

/** The schema that upstream publishes with each release. */
export function publishedSchema(upstream: Upstream, config: Config, tree: WorkingTree, log: Log): SchemaSource {
  const compare = async (from: string, to: string) => {
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  };
  return {
    check: async () => {},
    model: (version) => upstream.model(version),
    compare,
    compareAfterSteps: compare,
    forSteps: (from, to, scratch, alreadySaved) => save({ tree, config, upstream, from, to, scratch, alreadySaved }),
    copyTo: (folder, version) => upstream.copyTo(folder, version),
  };
}

/** With `schema.path` the schema goes into the repository, and otherwise into the scratch folder. */
async function save(saving: Saving): Promise<SavedSchema> {
  const { tree, config, upstream, from, to, scratch } = saving;
  const isCrds = (await upstream.model(to)).spec.format === "crds";
  const next = await textsOf(to, saving, isCrds);
  const [lone] = loneFile(await upstream.schema(to)) ? next : [];

  if (!config.schema.path) {
    applyEdits(
      scratch,
      [...next].map(([name, content]) => ({ path: `schema/${name}`, content })),
    );
    return { location: path.join(scratch, "schema", lone?.[0] ?? ""), edits: [] };
  }

  const previous = fillTemplate(config.schema.path, { version: from });
  const current = fillTemplate(config.schema.path, { version: to });
  const location = resolveInside(tree.root, current);
  // CRDs get a folder even where upstream has them in one file, unless the path is that of a file.
  const isFile = lone && (!isCrds || SCHEMA_FILE.test(current));
  if (existsSync(location) && isFolder(location) === Boolean(isFile)) {
    const [wanted, found] = isFile ? ["file", "folder"] : ["folder", "file"];
    throw new UserError(`\`schema.path\` must name a ${wanted}, but "${current}" is a ${found}.`);
  }
  const pinned = isFile && !isCrds ? new Map() : await textsOf(from, saving, isCrds);
  const saved = isFile
    ? writeOver(current, isCrds ? textIn(tree.root, current) : undefined, lone[1], { pinned, next, isCrds })
    : await saveInFolder(saving, current, { pinned, next, isCrds });
  const followUps = [...saved.followUps, ...(await untrackedCopies(tree, current, saved.edits))];
  return { location, previous, current, ...saved, followUps };
}

/** A release's files by name, as they are saved. */
async function textsOf(version: string, { upstream, config }: Saving, isCrds: boolean): Promise<Map<string, string>> {
  const opensEnums = config.schema.enums === "open" && !isCrds;
  const texts = [...textsAt(await upstream.schema(version))];
  const isJson = (name: string, text: string) => /\.json$/i.test(name) && /^\s*\{/.test(text);
  return new Map(texts.map(([name, text]) => [name, opensEnums && isJson(name, text) ? openEnums(text) : text]));
}

async function saveInFolder({ tree, config, to, alreadySaved }: Saving, place: string, published: Published) {
  const pathOf = (name: string) => path.posix.join(place, name);
  const listing = ["--literal-pathspecs", "ls-tree", "-r", "--name-only", tree.head, pathOf("./")];
  const committed = new Set(await listed(tree.git, listing));
  const folder: SchemaFolder = {
    path: place,
    read: (name) => textIn(tree.root, pathOf(name)),
    isCommitted: (name) => committed.has(pathOf(name)),
    isNamedByPin: (name) => config.pins.some(({ file }) => path.posix.normalize(file) === pathOf(name)),
  };
  const [written, dropped] = [writeInto(folder, published), deleteFrom(folder, published)];

  const deletions = alreadySaved ? [] : dropped.edits;
  // A dropped file that still exists was either restored by a person, or dropped by a patch since the last run.
  const undecided = alreadySaved && alreadySaved !== to ? dropped.edits : [];
  const text = `Upstream's v${to} no longer has this file. Delete it, unless you mean to keep it.`;
  const isGone = (name: string) =>
    folder.read(name) === undefined || deletions.some((edit) => edit.path === pathOf(name));
  const edits = [...deletions, ...written.edits];
  const deleted = droppedFiles(published).filter(folder.isCommitted).filter(isGone).map(pathOf);
  return {
    edits,
    deleted,
    followUps: [
      ...written.followUps,
      ...dropped.followUps,
      ...danglingResources(folder, deleted, edits),
      ...undecided.map(({ path: file }) => ({ text, file })),
    ],
  };
}

/** Saving over an identical untracked file is no change, so the pull request would silently lack that file. */
async function untrackedCopies(tree: WorkingTree, place: string, edits: FileEdit[]): Promise<Finding[]> {
  const untracked = await listed(tree.git, [
    "--literal-pathspecs",
    "ls-files",
    "--others",
    "--exclude-standard",
    place,
  ]);
  const text =
    "This schema was already there as an untracked file, so it was left out. Commit it, or let the bot save it.";
  return edits
    .filter(
      ({ path: file, content }) =>
        untracked.includes(path.posix.normalize(file)) && textIn(tree.root, file) === content,
    )
    .map(({ path: file }) => ({ text, file }));
}

/** Decodes leniently, since the repository's own files may be in any encoding. */
function textIn(root: string, file: string): string | undefined {
  const location = resolveInside(root, file);
  return statSync(location, { throwIfNoEntry: false })?.isFile() ? readFileSync(location, "utf8") : undefined;
}
