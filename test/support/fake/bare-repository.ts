import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { git, scratch, writeFiles } from "../scratch.ts";

/** What `git init` writes, less the objects' folder, with nothing that would pack refs. */
function startRepository(gitFolder, branch, isBare) {
  mkdirSync(path.join(gitFolder, "refs/heads"), { recursive: true });
  writeFiles(gitFolder, {
    HEAD: `ref: refs/heads/${branch}\n`,
    config: `[core]\nbare = ${isBare}\n[gc]\nauto = 0\n[maintenance]\nauto = false\n[receive]\nautogc = false\n`,
  });
}

/** A real git repository. Starting processes is most of what the tests cost, so branches are handled as plain files. */
export class BareRepository {
  #answers = new Map();

  constructor(readonly bare) {
    startRepository(bare, "main", true);
    writeFiles(bare, { "objects/info/packs": "" });
  }

  git(...args) {
    return git(this.bare, ...args);
  }

  /** For a command that names objects by their ids, and so always gives the same answer. */
  read(...args) {
    const key = args.join(" ");
    if (!this.#answers.has(key)) this.#answers.set(key, this.git(...args));
    return this.#answers.get(key);
  }

  /** Makes a folder's files the first commit of main. */
  start(folder) {
    const inFolder = (...args) => git(folder, `--git-dir=${this.bare}`, "--work-tree=.", ...args);
    inFolder("add", "--all");
    inFolder("commit", "--quiet", "--allow-empty", "--message", "Add files");
  }

  importHistory(file) {
    execFileSync("git", ["fast-import", "--quiet"], { cwd: this.bare, input: readFileSync(file) });
  }

  /** As GitHub writes one that came by API: its own committer and time, and the message with no newline added. */
  writeCommit({ tree, parents, message }, login, isSigned) {
    const signature = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n c2FtcGxl\n -----END PGP SIGNATURE-----\n ";
    const person = `${login} <${login}@users.noreply.github.com> 1800000000 +0000`;
    const headers = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${person}`,
      ...(isSigned ? ["committer GitHub <noreply@github.com> 1800000000 +0000", signature] : [`committer ${person}`]),
    ];
    const options = { cwd: this.bare, input: `${headers.join("\n")}\n\n${message}`, encoding: "utf8" };
    return execFileSync("git", ["hash-object", "-w", "-t", "commit", "--stdin"], options).trim();
  }

  has(object) {
    return spawnSync("git", ["cat-file", "-e", object], { cwd: this.bare }).status === 0;
  }

  commitOf(branch) {
    return tipIn(this.bare, branch);
  }

  setBranch(branch, commit) {
    writeFiles(this.bare, { [`refs/heads/${branch}`]: `${commit}\n` });
  }

  /** A checkout that shares this repository's objects, so that nothing has to be fetched or pushed. */
  linkedCheckout(branch) {
    const folder = scratch();
    startRepository(path.join(folder, ".git"), branch, false);
    writeFiles(folder, { [`.git/refs/heads/${branch}`]: `${this.commitOf(branch)}\n` });
    symlinkSync(path.join(this.bare, "objects"), path.join(folder, ".git/objects"));
    git(folder, "read-tree", "--reset", "-u", "HEAD");
    return folder;
  }

  /** As a forced push from a linked checkout. Returns the new tip. */
  takeBranchFrom(checkout, branch) {
    this.setBranch(branch, tipIn(path.join(checkout, ".git"), branch));
    return this.commitOf(branch);
  }
}

function tipIn(gitFolder, branch) {
  const ref = path.join(gitFolder, "refs/heads", branch);
  return statSync(ref, { throwIfNoEntry: false })?.isFile() ? readFileSync(ref, "utf8").trim() : undefined;
}
