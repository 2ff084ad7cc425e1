import { findAffected } from "../../../src/affected/search.ts";
import { investigate } from "../../../src/diff/investigate.ts";
import { gitIn } from "../../../src/git/git.ts";
import { affectedEntries } from "../../../src/report/affected.ts";
import { load } from "../../support/crds.ts";
import { git, scratch } from "../../support/scratch.ts";

/** A repository that tracks these files. */
export function repository(files) {
  const root = scratch(files);
  git(root, "init", "--quiet");
  git(root, "add", "--all");
  return { root, git: gitIn(root) };
}

export async function between(before, after, severity) {
  return investigate(await load(before), await load(after), severity);
}

/** Each use as "file:line type Name.field". */
export function listed(affected) {
  return affectedEntries(affected).map(
    ({ file, line, type, name, field }) => `${file}:${line} ${type} ${name}${field ? `.${field}` : ""}`,
  );
}

export async function usesIn(files, investigation, selection) {
  return listed(await findAffected(repository(files), investigation, selection));
}
