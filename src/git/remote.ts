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

/** A branch's last commit. The seal's fields are set only if that is the bot's own, unmodified commit. */
export interface BranchTip extends Partial<Sealed> {
  commit: string;
}

/** GitHub refused a push: the commit's workflow files are on no branch yet, and the token may not add them. */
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

  /** Moves the branch only if it is still at `expected`. Without `expected`, the branch must not exist yet. */
  async push(branch: string, commit: string, expected = ""): Promise<void> {
    const ref = `refs/heads/${branch}`;
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      try {
        await git(["push", `--force-with-lease=${ref}:${expected}`, "origin", `${commit}:${ref}`]);
      } catch (error) {
        // The push may have worked: after a connection reset, curl sends it again, and the server refuses the repeat.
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

  /** Keeps the commit on the server while `work` runs, under a ref that is not a branch and so starts no workflow. */
  async whileUploaded<T>(name: string, commit: string, work: () => Promise<T>): Promise<T> {
    await this.withObjects(async (git) => {
      await this.uploadLfsContent(git, commit);
      await git(["push", "--force", "origin", `${commit}:refs/${name}`]);
    });
    return work().finally(() => this.withCredentials((git) => git(["push", "origin", `:refs/${name}`])));
  }

  /** Downloads commits that the server made. The checkout must already have their trees and their base. */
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

  /** The file that lists commits fetched without parents. Git's own `shallow` file would make the checkout shallow. */
  private get downloadedTips(): string {
    return path.join(this.tree.privateFolder, "shallow");
  }

  private get lfsUrl(): string {
    return `${this.address.url}.git/info/lfs`;
  }

  /** Maps each of the branches that exists to its commit. */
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

  /** Like `withCredentials`, but the empty repository can also read the checkout's objects, as a push needs. */
  private withObjects<T>(work: (git: Git) => Promise<T>): Promise<T> {
    return this.withCredentials((git, folder) => {
      writeFileSync(path.join(folder, "objects/info/alternates"), this.tree.objects);
      for (const list of [path.join(this.tree.objects, "../shallow"), this.downloadedTips].filter(existsSync))
        appendFileSync(path.join(folder, "shallow"), readFileSync(list));
      return work(git);
    });
  }

  /**
   * Runs git with the token in an empty repository. That hides the token from the checkout's hooks and settings, which
   * a step can change, and avoids sending the header that actions/checkout left there.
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
