import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  THROWAWAY_SETTINGS,
  authorization
} from "./chunk-IIFRREPR.js";
import {
  gitIn
} from "./chunk-GFZDKUZS.js";
import {
  inTemporaryFolder
} from "./chunk-EB5OLRNL.js";
import {
  repositoryAddress,
  takesUpstreamToken
} from "./chunk-7WAYIP3Z.js";
import {
  retrying
} from "./chunk-WW4AR54B.js";
import {
  UserError,
  messageOf
} from "./chunk-DUP3HG5U.js";

// src/upstreams/git-repository.ts
var { existsSync } = require("node:fs");
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
var MISSING = /couldn't find remote ref|repository .*not found|does not appear to be a git repository/i;
var REFUSED = /could not read Username|Authentication failed|error: (401|403|429)/;
var GitRepository = class {
  constructor(repository, token, log) {
    this.log = log;
    this.url = repositoryAddress(repository);
    this.token = takesUpstreamToken(this.url) ? token : void 0;
  }
  log;
  url;
  token;
  objectFormat = "sha1";
  /** The commit of each tag. */
  tags() {
    return this.trying(
      "list the tags",
      () => inTemporaryFolder(async (folder) => {
        const listing = await this.gitIn(folder)(["ls-remote", "--tags", this.url]);
        const lines = listing.matchAll(/^(\w+)\trefs\/tags\/(.+?)(?:\^\{\})?$/gm);
        return new Map([...lines].map(([, commit = "", tag = ""]) => [tag, commit]));
      })
    );
  }
  /** The day on which the tag was made. For a lightweight tag, the day of its commit. */
  dayOf(tag) {
    return this.trying(
      `read ${tag}`,
      () => inTemporaryFolder(async (folder) => {
        const git = await this.fetchInto(folder, `refs/tags/${tag}:refs/tags/wanted`, "tree:0");
        return git(["for-each-ref", "--format=%(creatordate:short)", "refs/tags/wanted"]);
      })
    );
  }
  /** Adds to `target` the files at `ref` that match these gitignore patterns, by a shallow, blobless, sparse fetch. */
  download(ref, patterns, target) {
    return this.trying(`download ${ref.replace(/^refs\/\w+\//, "")}`, async () => {
      await mkdir(path.dirname(target), { recursive: true });
      const partial = await mkdtemp(`${target}.partial-`);
      try {
        const git = await this.fetchInto(partial, ref, "blob:none");
        await git(["sparse-checkout", "set", "--no-cone", ...patterns]);
        await git(["checkout", "--quiet", "FETCH_HEAD"]);
        await this.replaceLinks(git, partial);
        await rm(path.join(partial, ".git"), { recursive: true });
        await (existsSync(target) ? cp(partial, target, { recursive: true }) : rename(partial, target));
      } finally {
        await rm(partial, { recursive: true, force: true });
      }
    });
  }
  /** Creates a repository in the folder, and fetches the one commit at `ref` into it. */
  async fetchInto(folder, ref, filter) {
    const git = this.gitIn(folder);
    await git(["init", "--quiet", `--object-format=${this.objectFormat}`]);
    await git(["remote", "add", "origin", this.url]);
    await git(["fetch", "--quiet", "--depth=1", `--filter=${filter}`, "--no-tags", "origin", ref]).catch((error) => {
      if (/mismatched algorithms/.test(messageOf(error))) this.objectFormat = "sha256";
      throw error;
    });
    return git;
  }
  /** Replaces each symbolic link with its target in upstream's tree, so that no link can lead to a local file. */
  async replaceLinks(git, folder) {
    const entries = (await git(["ls-files", "--stage", "-t", "-z"])).split("\0");
    for (const link of entries.flatMap((entry) => /^H 120000 \w+ 0\t(.+)$/.exec(entry)?.[1] ?? [])) {
      const found = await git(["cat-file", "--batch-check", "--follow-symlinks"], { input: `HEAD:${link}
` });
      const blob = /^(\w+) blob /.exec(found)?.[1];
      await rm(path.join(folder, link));
      if (blob) await git(["cat-file", "blob", blob], { outputFile: path.join(folder, link) });
      else this.log.warn(`Going on without "${link}", a symbolic link that leads to no file of ${this.url}.`);
    }
  }
  gitIn(folder) {
    const config = [
      ["core.autocrlf", "false"],
      ["core.symlinks", "false"],
      ...THROWAWAY_SETTINGS,
      ["http.lowSpeedLimit", "1"],
      ["http.lowSpeedTime", "60"]
    ];
    if (this.token) config.push(...authorization(this.url, this.token));
    return gitIn(folder, { config, env: { GIT_DIR: path.join(folder, ".git") } });
  }
  async trying(what, attempt) {
    try {
      return await retrying(attempt, (error) => MISSING.test(messageOf(error)));
    } catch (error) {
      const cause = messageOf(error);
      throw new UserError(`Could not ${what} of ${this.url}: ${cause}
${this.adviceFor(cause)}`);
    }
  }
  adviceFor(cause) {
    const token = "`upstream-token` (GITHUB_TOKEN on the command line)";
    if (MISSING.test(cause))
      return "Check `upstream`. If it has deleted the pinned version's tag, move the pin to one that exists.";
    if (!REFUSED.test(cause)) return "Without access to it, name an upstream folder with `upstream-dir`.";
    return this.token ? `Check the repository's name, and that ${token} is valid and may read it.` : `Check the repository's name. GitHub also throttles anonymous git, which a token in ${token} avoids.`;
  }
};

export {
  GitRepository
};
