import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { GIT_ENVIRONMENT } from "./scratch.ts";

/** Lets a script commit, and add submodules from folders. */
export const SCRIPT_ENVIRONMENT = {
  ...GIT_ENVIRONMENT,
  GIT_AUTHOR_NAME: "Maintainer",
  GIT_AUTHOR_EMAIL: "maintainer@example.com",
  GIT_COMMITTER_NAME: "Maintainer",
  GIT_COMMITTER_EMAIL: "maintainer@example.com",
  GIT_ALLOW_PROTOCOL: "file:http",
};

export function shell(folder, script, env = {}) {
  return execaSync("bash", ["-ec", script], { cwd: folder, env: { ...SCRIPT_ENVIRONMENT, ...env } }).stdout;
}

/** Each file and link below the folder, with a description of its content. `.git` is left out unless asked for. */
export function contentsOf(folder, { withGit = false } = {}, below = "") {
  const found = {};
  for (const name of readdirSync(path.join(folder, below))) {
    if (name === ".git" && !withGit) continue;
    const file = path.posix.join(below, name);
    const full = path.join(folder, file);
    const status = lstatSync(full);
    if (status.isDirectory()) Object.assign(found, contentsOf(folder, { withGit }, file));
    else if (status.isSymbolicLink()) found[file] = `link to ${readlinkSync(full)}`;
    else {
      const bytes = readFileSync(full);
      const text = bytes.length < 100 ? bytes.toString("latin1") : createHash("sha1").update(bytes).digest("hex");
      found[file] = status.mode & 0o100 ? `executable ${text}` : text;
    }
  }
  return found;
}

/** All that a person would notice of a checkout. */
export function stateOf(folder) {
  const script = "git rev-parse --symbolic-full-name HEAD; git rev-parse HEAD; git status --porcelain -uall";
  return { files: contentsOf(folder), git: shell(folder, script) };
}
