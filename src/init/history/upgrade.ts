import { groupBy } from "../../lists.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { isWrittenByTool, withoutToolFiles } from "../file-kinds.ts";
import type { EditedFile } from "../lines.ts";
import type { NamedVersion } from "../upstream/named-versions.ts";
import type { UpstreamProfile } from "../upstream/profile.ts";
import type { Commit, History } from "./history.ts";
import { ownBumpsIn } from "./own-bumps.ts";
import { type KeptSchema, keptSchemas } from "./schemas.ts";

/** One place in a file going to a newer minor. */
export interface Rise {
  commit: Commit;
  file: string;
  from: NamedVersion;
  to: NamedVersion;
}

/** A move to a newer minor that the maintainers made, in one commit or a few. */
export interface PastUpgrade {
  from: string;
  to: string;
  /** Oldest first. */
  commits: Commit[];
  /** `edited`, `editedAtOnce` and `added` leave out generated code. */
  edited: EditedFile[];
  /** The edits of the one commit that moved the model's version. */
  editedAtOnce: EditedFile[];
  added: string[];
  schemas: KeptSchema[];
}

/** Includes the other commits that moved a file to the same minor, since a README is often updated a day later. */
export async function readUpgrade(
  history: History,
  step: Rise,
  rises: Rise[],
  upstream: UpstreamProfile,
): Promise<PastUpgrade> {
  const minor = minorOf(step.to.version);
  const reaches = (together: Rise[]) =>
    together.some(({ to }) => minorOf(to.version) === minor) &&
    !together.some(({ to }) => isNewer(minorOf(to.version), minor));
  const groups = groupBy(rises, ({ commit }) => commit.id)
    .filter((together) => together[0].commit === step.commit || reaches(together))
    .reverse();

  const commits: Commit[] = [];
  let editedAtOnce: EditedFile[] = [];
  for (const [index, commit] of (await history.commits(groups.map(([rise]) => rise.commit.id))).entries()) {
    const edits = await editsIn(history, [commit]);
    if (commit.id === step.commit.id) editedAtOnce = edits;
    else if (ownBumpsIn(edits).length > 0 || isRelease(commit.subject, minor)) continue;
    if (commit.id === step.commit.id || isAbout(commit.subject, minor, upstream)) commits.push(commit);
    else commits.push(onlyIn(commit, groups[index] ?? []));
  }

  const added = commits.flatMap((commit) => commit.added);
  const texts = await history.read(byPeople(history, added, commits).map(({ after }) => after));
  return {
    from: step.from.version,
    to: step.to.version,
    commits,
    edited: commits.length > 1 ? await editsIn(history, commits) : editedAtOnce,
    editedAtOnce,
    added: added
      .filter(({ file, after }) => texts.has(after) && !isWrittenByTool(file, texts.get(after) ?? ""))
      .map(({ file }) => file),
    schemas: await keptSchemas(history, commits, step.to.version, upstream),
  };
}

function namesMinor(subject: string, minor: string): boolean {
  return subject.match(/\d+\.\d+/g)?.includes(minor) ?? false;
}

/** The repository's own releases often add the upstream's version to a table, but are not part of the upgrade. */
function isRelease(subject: string, minor: string): boolean {
  return /\brelease/i.test(subject) && !namesMinor(subject, minor);
}

function isAbout(subject: string, minor: string, { patterns }: UpstreamProfile): boolean {
  return namesMinor(subject, minor) || patterns.wholeName.test(subject);
}

/** Reduces a commit on another subject to the files in which the upstream's version rose. */
function onlyIn(commit: Commit, rises: Rise[]): Commit {
  const modified = commit.modified.filter(({ file }) => rises.some((rise) => rise.file === file));
  return { ...commit, modified, added: [], deleted: [] };
}

async function editsIn(history: History, commits: Commit[]): Promise<EditedFile[]> {
  const changes = byPeople(
    history,
    commits.flatMap(({ modified }) => modified),
    commits,
  );
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  return groupBy(changes, ({ file }) => file).flatMap(([first, ...later]) => {
    const [before, after] = [texts.get(first.before), texts.get((later.at(-1) ?? first).after)];
    if (before === undefined || after === undefined || isWrittenByTool(first.file, after)) return [];
    return { file: first.file, before, after };
  });
}

/** Leaves out changes to generated or vendored files, judging by their paths and `.gitattributes`. */
function byPeople(history: History, changes: Commit["modified"], commits: Commit[]): Commit["modified"] {
  const touched = commits.flatMap(({ modified, added, deleted }) => [...modified, ...added, ...deleted]);
  const plain = new Set(withoutToolFiles([...new Set(touched.map(({ file }) => file))]));
  return changes.filter(({ file }) => plain.has(file) && history.isKeptByPeople(file));
}
