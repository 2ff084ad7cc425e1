import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { retrying } from "../net/retry.ts";
import { readSeal, type Sealed } from "../records/seal.ts";
import { foldersAbove, type Git, gitIn, orNothing } from "./git.ts";
import { inBatches, lfsFile, lfsPointers, lfsStorage } from "./lfs.ts";
import { authorization, isTransient, THROWAWAY_SETTINGS } from "./network.ts";
import type { WorkingTree } from "./working-tree.ts";

const SHA1_LENGTH = 40;

/** The fields of the seal are present only on the bot's own, untouched commit. */
export interface BranchTip extends Partial<Sealed> {
  commit: string;
}

/** The token may not change workflow files, and those of the pushed commit are on no branch yet. */
export class WorkflowsRefused extends UserError {}

/** In a ruleset's pattern, a final `**` does not cross a slash. */
export const EXEMPT_BRANCHES = "Exempt the branches `kube-model-bot/**/*` from it";

/** The repository's branches on GitHub. */
export class Remote {
  constructor(
    private readonly tree: WorkingTree,
    private readonly address: { url: string; token: string },
  ) {}

  commitOf(branch: string): Promise<string | undefined> {
    return this.withCredentials(async (git) => (await this.lookUp(git, [branch])).get(branch));
  }

  tipOf(branch: string): Promise<BranchTip | undefined> {
    return this.withCredentials(async (git) => {
      if (!(await this.lookUp(git, [branch])).has(branch)) return undefined;
      const commit = await this.fetch(git, `refs/heads/${branch}`, "tree:0");
      return { commit, ...readSeal(await git(["cat-file", "commit", commit])) };
    });
  }

  /** Downloads the branch's tip, and resolves to it. */
  download(branch: string): Promise<string> {
    return this.downloadCommit(`refs/heads/${branch}`);
  }

  /** Adds a commit, and those of its files that the checkout lacks, to the checkout's objects. Takes an id or a ref. */
  downloadCommit(name: string): Promise<string> {
    return this.withObjects(async (git) => {
      const commit = await this.fetch(git, name, "blob:none");
      mkdirSync(this.tree.privateFolder, { recursive: true });
      appendFileSync(this.downloadedTips, `${commit}\n`);
      const wanted = `${commit}\n^${this.tree.head}^{tree}\n`;
      await git(["pack-objects", "--quiet", "--revs", path.join(this.tree.objects, "pack/pack")], { input: wanted });
      return commit;
    });
  }

  /** Fails, without changing anything, when the token may not push or the branch cannot be made. */
  async checkCanPush(branch: string): Promise<void> {
    const [inTheWay] = await this.withObjects(async (git) => {
      await git(["push", "--dry-run", "--force", "origin", `${this.tree.head}:refs/heads/${branch}`]);
      return (await this.lookUp(git, foldersAbove(branch))).keys();
    });
    if (inTheWay)
      throw new UserError(
        `Git cannot make the branch "${branch}" while there is one named "${inTheWay}". Rename or delete that.`,
      );
  }

  /** Moves the branch only if it is still at `expected`, or, without that, only if it does not exist. */
  async push(branch: string, commit: string, expected = ""): Promise<void> {
    const ref = `refs/heads/${branch}`;
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      try {
        await git(["push", `--force-with-lease=${ref}:${expected}`, "origin", `${commit}:${ref}`]);
      } catch (error) {
        // When a connection is reset, curl sends the push again, and the server refuses what it already has.
        const tips = await this.lookUp(git, [branch]).catch(() => undefined);
        if (tips?.get(branch) !== commit) throw error;
      }
    });
  }

  /** Deletes the branch only if it is still at `expected`. */
  delete(branch: string, expected: string): Promise<void> {
    const ref = `refs/heads/${branch}`;
    return this.withCredentials(async (git) => {
      await git(["push", `--force-with-lease=${ref}:${expected}`, "origin", `:${ref}`]).catch(async (error) => {
        if ((await this.lookUp(git, [branch])).get(branch) === expected) throw error;
      });
    });
  }

  /** Puts the commit on the server for as long as `work` takes, under a ref that is no branch and starts no workflow. */
  async whileUploaded<T>(name: string, commit: string, work: () => Promise<T>): Promise<T> {
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      await git(["push", "--force", "origin", `${commit}:refs/${name}`]);
    });
    return work().finally(() => this.withCredentials((git) => git(["push", "origin", `:refs/${name}`])));
  }

  /** Adds commits that the server made to the checkout's objects, which hold their trees and their base already. */
  adopt(commits: string[]): Promise<void> {
    return this.withCredentials(async (git) => {
      await git(["fetch", "--quiet", "--depth=1", "--no-tags", "--filter=tree:0", "origin", ...commits]);
      const input = `${commits.join("\n")}\n`;
      await git(["pack-objects", "--quiet", path.join(this.tree.objects, "pack/pack")], { input });
    });
  }

  /** Stands in for Git LFS's pre-push hook. The content goes up before the commit, so that no pointer dangles. */
  private async uploadLfsContent(git: Git, commit: string): Promise<void> {
    const storage = await lfsStorage(this.tree);
    if (!existsSync(storage)) return;
    const changes = await git(["diff-tree", "-r", "--raw", this.tree.head, commit]);
    const blobs = [...changes.matchAll(/^:\d+ 100\d+ \w+ (\w+)/gm)].map(([, blob = ""]) => blob);
    // A pointer whose content is not here was only moved or copied.
    const ids = [...new Set((await lfsPointers(git, blobs)).values())].filter((id) => existsSync(lfsFile(storage, id)));
    if (ids.length === 0) return;
    const named = await orNothing(git(["config", "--blob", `${this.tree.head}:.lfsconfig`, "lfs.url"]));
    const settings = [`lfs.storage=${storage}`, `lfs.url=${named ?? this.lfsUrl}`, "lfs.locksverify=false"];
    const flags = settings.flatMap((setting) => ["-c", setting]);
    for (const batch of inBatches(ids)) await git([...flags, "lfs", "push", "--object-id", "origin", ...batch]);
  }

  /** Lists the commits that came without their parents. Git's own list would make the user's checkout a shallow one. */
  private get downloadedTips(): string {
    return path.join(this.tree.privateFolder, "shallow");
  }

  private get lfsUrl(): string {
    return `${this.address.url}.git/info/lfs`;
  }

  /** The commits of those branches that exist. */
  private async lookUp(git: Git, branches: string[]): Promise<Map<string, string>> {
    const listing = await git(["ls-remote", "--heads", "origin", ...branches.map((branch) => `refs/heads/${branch}`)]);
    return new Map(
      [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", branch = ""]) => [branch, commit]),
    );
  }

  /** Fetches a commit without its history. Git fetches the objects that the filter left out when it needs them. */
  private async fetch(git: Git, name: string, filter: string): Promise<string> {
    await git(["fetch", "--quiet", "--depth=1", "--no-tags", `--filter=${filter}`, "origin", name]);
    return git(["rev-parse", "FETCH_HEAD"]);
  }

  /** For pushing, the empty repository borrows the checkout's objects. */
  private withObjects<T>(work: (git: Git) => Promise<T>): Promise<T> {
    return this.withCredentials((git, folder) => {
      writeFileSync(path.join(folder, "objects/info/alternates"), this.tree.objects);
      for (const list of [path.join(this.tree.objects, "../shallow"), this.downloadedTips].filter(existsSync))
        appendFileSync(path.join(folder, "shallow"), readFileSync(list));
      return work(git);
    });
  }

  /**
   * Git runs in an empty repository. The checkout's hooks and settings, which a step can change, never see the token,
   * and a header that actions/checkout left there is not sent beside ours.
   */
  private withCredentials<T>(work: (git: Git, folder: string) => Promise<T>): Promise<T> {
    return inTemporaryFolder(async (folder) => {
      const { url, token } = this.address;
      const config: [string, string][] = [
        ...authorization(url, token),
        ...authorization(this.lfsUrl, token),
        ...THROWAWAY_SETTINGS,
        ["remote.origin.url", url],
        // Lets git fetch what a filter, or a blobless checkout, has left out.
        ["remote.origin.promisor", "true"],
      ];
      const git = gitIn(folder, { config, env: { GIT_DIR: folder } });
      const objectFormat = this.tree.head.length === SHA1_LENGTH ? "sha1" : "sha256";
      await git(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
      // Repeating a push is safe: if the first one arrived, the second finds nothing to do.
      const isLasting = (error: unknown) => !isTransient(messageOf(error));
      try {
        return await work((...command) => retrying(() => git(...command), isLasting), folder);
      } catch (error) {
        throw withAdvice(messageOf(error));
      }
    });
  }
}

function withAdvice(message: string): UserError {
  if (!/refusing to allow.*workflow/.test(message)) return new UserError(`${message}\n${advice(message)}`);
  return new WorkflowsRefused(
    `${message}\nOnly a token with the right to change workflows can push this. Pass one as \`token\`.`,
  );
}

function advice(message: string): string {
  if (/stale info/.test(message))
    return "The branch moved during this run, and was left alone. The next run looks at it again.";
  if (/error: 40[13]|denied|could not read Username/i.test(message))
    return "The token probably lacks `contents: write`. Add it to the job's `permissions`.";
  if (/remote rejected/.test(message) && !isTransient(message))
    return `A rule of the repository refuses the push. ${EXEMPT_BRANCHES}.`;
  return "Nothing is lost: the next run goes on where this one stopped.";
}
