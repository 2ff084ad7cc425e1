import { UserError } from "../errors.ts";
import { compareText, groupBy } from "../lists.ts";
import type { Affected, FileLine, Use } from "../model/affected.ts";
import type { ApiModel } from "../model/api.ts";
import { CHANGE_TYPES, type Investigation, SEVERITIES } from "../model/change.ts";
import { searchFile } from "./file.ts";
import type { Hit } from "./hit.ts";
import { patchesAmong } from "./kustomize.ts";
import { type SearchedRepository, type Selection, trackedFiles, trackedReader } from "./tracked-files.ts";
import { type Watchlist, watchDue, watchRelease } from "./watchlist.ts";

/** The tracked files, as they are on disk, that use what the release changes. */
export function findAffected(
  repository: SearchedRepository,
  investigation: Investigation,
  selection: Selection = {},
): Promise<Affected> {
  return search(repository, watchRelease(investigation), selection);
}

/** Finds the tracked files that use resources which the release `previous` schedules for removal in `minor`. */
export async function findDue(
  repository: SearchedRepository,
  previous: ApiModel,
  minor: string,
  selection: Selection = {},
): Promise<Affected> {
  const watchlist = watchDue(previous, minor);
  return watchlist.ofKind.size > 0 ? search(repository, watchlist, selection) : nothingFound(watchlist);
}

function nothingFound({ go }: Watchlist): Affected {
  return { uses: [], files: 0, objects: 0, leftOut: 0, skipped: [], hasGoSource: go !== undefined };
}

async function search(repository: SearchedRepository, watchlist: Watchlist, selection: Selection): Promise<Affected> {
  const { files, leftOut, absent } = await trackedFiles(repository, selection);
  const read = trackedReader(repository.root);
  const patches = patchesAmong(files, read);
  const result = { ...nothingFound(watchlist), leftOut };
  result.skipped = absent.map((file) => ({ file, reason: "it is not checked out" }));
  const hits: (Hit & FileLine)[] = [];
  for (const file of files) {
    try {
      const text = read(file);
      if (text === undefined) continue;
      const found = searchFile({ file, text, isPatch: patches.has(file) }, watchlist);
      result[found ? "files" : "leftOut"]++;
      result.objects += found?.objects ?? 0;
      for (const hit of found?.hits ?? []) hits.push({ ...hit, file });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      result.skipped.push({ file, reason: error.message });
    }
  }
  return { ...result, uses: usesOf(hits) };
}

function usesOf(hits: (Hit & FileLine)[]): Use[] {
  const numbers = new Map([...new Set(hits.map(({ change }) => change))].map((change, index) => [change, index]));
  return groupBy(hits, ({ change, through }) => `${numbers.get(change)} ${through}`)
    .map((group): Use => {
      const [{ change, through, goPackage }] = group;
      const places = groupBy(group, ({ file, line }) => `${line} ${file}`).map(([{ file, line }]) => ({ file, line }));
      places.sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
      return { change, through, goPackage, places };
    })
    .sort(worstFirst);
}

function worstFirst(a: Use, b: Use): number {
  // A deletion from the source is only "info" for the API, but the code that uses it no longer compiles.
  const weight = ({ change, goPackage }: Use) => (goPackage ? 0 : SEVERITIES.indexOf(change.severity));
  const by = (key: "apiVersion" | "name" | "field" | "rule") => compareText(a.change[key], b.change[key]);
  const byType = CHANGE_TYPES.indexOf(a.change.type) - CHANGE_TYPES.indexOf(b.change.type);
  return weight(a) - weight(b) || byType || by("apiVersion") || by("name") || by("field") || by("rule");
}
