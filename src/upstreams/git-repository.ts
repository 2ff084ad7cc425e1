import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { type Git, gitIn } from "../git/git.ts";
import { authorization, THROWAWAY_SETTINGS } from "../git/network.ts";
import type { Log } from "../log.ts";
import { retrying } from "../net/retry.ts";
import { repositoryAddress, takesUpstreamToken } from "./addresses.ts";

/* Git has one exit status for every failure, so only its wording tells them apart. */
const MISSING = /couldn't find remote ref|repository .*not found|does not appear to be a git repository/i;
const REFUSED = /could not read Username|Authentication failed|error: (401|403|429)/;

/** One of upstream's repositories, read through git. That costs no API quota, and git verifies what arrives. */
export class GitRepository {
  private readonly url: string;
  private readonly token?: string;
  private objectFormat = "sha1";

  constructor(
    repository: string,
    token: string | undefined,
    private readonly log: Log,
  ) {
    this.url = repositoryAddress(repository);
    this.token = takesUpstreamToken(this.url) ? token : undefined;
  }

  /** The commit of each tag. */
  tags(): Promise<Map<string, string>> {
    return this.trying("list the tags", () =>
      inTemporaryFolder(async (folder) => {
        const listing = await this.gitIn(folder)(["ls-remote", "--tags", this.url]);
        // An annotated tag is followed by a second line, with its commit.
        const lines = listing.matchAll(/^(\w+)\trefs\/tags\/(.+?)(?:\^\{\})?$/gm);
        return new Map([...lines].map(([, commit = "", tag = ""]) => [tag, commit]));
      }),
    );
  }

  /** The day on which the tag was made. For a lightweight tag, the day of its commit. */
  dayOf(tag: string): Promise<string> {
    return this.trying(`read ${tag}`, () =>
      inTemporaryFolder(async (folder) => {
        const git = await this.fetchInto(folder, `refs/tags/${tag}:refs/tags/wanted`, "tree:0");
        return git(["for-each-ref", "--format=%(creatordate:short)", "refs/tags/wanted"]);
      }),
    );
  }

  /** Adds to `target` the files at `ref` that match these gitignore patterns, by a shallow, blobless, sparse fetch. */
  download(ref: string, patterns: string[], target: string): Promise<void> {
    return this.trying(`download ${ref.replace(/^refs\/\w+\//, "")}`, async () => {
      await mkdir(path.dirname(target), { recursive: true });
      // The files move to `target` only when all have arrived, so an interrupted download is never read.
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
  private async fetchInto(folder: string, ref: string, filter: string): Promise<Git> {
    const git = this.gitIn(folder);
    await git(["init", "--quiet", `--object-format=${this.objectFormat}`]);
    await git(["remote", "add", "origin", this.url]);
    await git(["fetch", "--quiet", "--depth=1", `--filter=${filter}`, "--no-tags", "origin", ref]).catch((error) => {
      // The local repository must use the server's hash function, so the retry switches to SHA-256.
      if (/mismatched algorithms/.test(messageOf(error))) this.objectFormat = "sha256";
      throw error;
    });
    return git;
  }

  /** Replaces each symbolic link with its target in upstream's tree, so that no link can lead to a local file. */
  private async replaceLinks(git: Git, folder: string): Promise<void> {
    const entries = (await git(["ls-files", "--stage", "-t", "-z"])).split("\0");
    for (const link of entries.flatMap((entry) => /^H 120000 \w+ 0\t(.+)$/.exec(entry)?.[1] ?? [])) {
      const found = await git(["cat-file", "--batch-check", "--follow-symlinks"], { input: `HEAD:${link}\n` });
      const blob = /^(\w+) blob /.exec(found)?.[1];
      await rm(path.join(folder, link));
      if (blob) await git(["cat-file", "blob", blob], { outputFile: path.join(folder, link) });
      else this.log.warn(`Going on without "${link}", a symbolic link that leads to no file of ${this.url}.`);
    }
  }

  private gitIn(folder: string): Git {
    const config: [string, string][] = [
      ["core.autocrlf", "false"],
      ["core.symlinks", "false"],
      ...THROWAWAY_SETTINGS,
      ["http.lowSpeedLimit", "1"],
      ["http.lowSpeedTime", "60"],
    ];
    // GitHub refuses some anonymous requests, so every command sends the token, including the checkout's fetch of
    // blobs.
    if (this.token) config.push(...authorization(this.url, this.token));
    // With GIT_DIR set, git reads no settings from a repository that happens to lie around the folder.
    return gitIn(folder, { config, env: { GIT_DIR: path.join(folder, ".git") } });
  }

  private async trying<T>(what: string, attempt: () => Promise<T>): Promise<T> {
    try {
      return await retrying(attempt, (error) => MISSING.test(messageOf(error)));
    } catch (error) {
      const cause = messageOf(error);
      throw new UserError(`Could not ${what} of ${this.url}: ${cause}\n${this.adviceFor(cause)}`);
    }
  }

  private adviceFor(cause: string): string {
    const token = "`upstream-token` (GITHUB_TOKEN on the command line)";
    if (MISSING.test(cause))
      return "Check `upstream`. If it has deleted the pinned version's tag, move the pin to one that exists.";
    if (!REFUSED.test(cause)) return "Without access to it, name an upstream folder with `upstream-dir`.";
    return this.token
      ? `Check the repository's name, and that ${token} is valid and may read it.`
      : `Check the repository's name. GitHub also throttles anonymous git, which a token in ${token} avoids.`;
  }
}
