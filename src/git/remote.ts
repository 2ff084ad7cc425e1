import { cpSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { basicCredentials } from "../secrets.ts";
import { type Git, gitIn } from "./git.ts";
import { readSeal, type Sealed } from "./seal.ts";
import type { WorkingTree } from "./working-tree.ts";

/** It has a `result` when it is the bot's own, untouched commit. */
export interface BranchTip extends Partial<Sealed> {
  commit: string;
}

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
      const commit = await this.fetch(git, branch);
      return { commit, ...readSeal(await git(["cat-file", "commit", commit])) };
    });
  }

  textOf(branch: string, file: string): Promise<string> {
    return this.withCredentials(async (git) =>
      git(["cat-file", "blob", `${await this.fetch(git, branch)}:${path.posix.normalize(file)}`]),
    );
  }

  /** Adds the tip and those of its files that the checkout lacks to the checkout's objects. */
  download(branch: string): Promise<void> {
    return this.withCredentials(async (git) => {
      const commit = await this.fetch(git, branch);
      const wanted = `${commit}\n^${this.tree.head}^{tree}\n`;
      await git(["pack-objects", "--quiet", "--revs", path.join(this.tree.objects, "pack/pack")], { input: wanted });
    });
  }

  /** Fails, without changing anything, when the token may not push or the branch cannot be made. */
  async checkCanPush(branch: string): Promise<void> {
    const folders = [...branch.matchAll(/\//g)].map(({ index }) => branch.slice(0, index));
    const [inTheWay] = await this.withCredentials(async (git) => {
      await git(["push", "--dry-run", "--force", this.address.url, `${this.tree.head}:refs/heads/${branch}`]);
      return (await this.lookUp(git, folders)).keys();
    });
    if (inTheWay)
      throw new UserError(
        `Git cannot make the branch "${branch}" while there is one named "${inTheWay}". Rename or delete that.`,
      );
  }

  /** Moves the branch only if it is still at `expected`, or, without that, only if it does not exist. */
  async push(branch: string, commit: string, expected = ""): Promise<void> {
    const ref = `refs/heads/${branch}`;
    await this.withCredentials((git) =>
      git(["push", `--force-with-lease=${ref}:${expected}`, this.address.url, `${commit}:${ref}`]),
    );
  }

  /** The commits of those branches that exist. */
  private async lookUp(git: Git, branches: string[]): Promise<Map<string, string>> {
    const listing = await git([
      "ls-remote",
      "--heads",
      this.address.url,
      ...branches.map((branch) => `refs/heads/${branch}`),
    ]);
    return new Map(
      [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, commit = "", branch = ""]) => [branch, commit]),
    );
  }

  private async fetch(git: Git, branch: string): Promise<string> {
    await git(["fetch", "--quiet", "--depth=1", "--no-tags", this.address.url, `refs/heads/${branch}`]);
    return git(["rev-parse", "FETCH_HEAD"]);
  }

  /**
   * Git runs in an empty repository that borrows the checkout's objects. The checkout's hooks and settings, which a
   * step can change, never see the token, and a header that actions/checkout left there is not sent beside ours.
   */
  private withCredentials<T>(work: (git: Git) => Promise<T>): Promise<T> {
    return inTemporaryFolder(async (folder) => {
      const header = `http.${this.address.url}.extraheader`;
      const config: [string, string][] = [
        [header, ""],
        [header, `Authorization: Basic ${basicCredentials(this.address.token)}`],
        ["credential.helper", ""],
        ["core.hooksPath", path.join(folder, "no-hooks")],
      ];
      const git = gitIn(folder, { config, env: { GIT_DIR: folder } });
      await git(["init", "--quiet", "--bare", "--template="]);
      writeFileSync(path.join(folder, "objects/info/alternates"), this.tree.objects);
      const shallow = path.join(this.tree.objects, "../shallow");
      if (existsSync(shallow)) cpSync(shallow, path.join(folder, "shallow"));
      try {
        return await work(git);
      } catch (error) {
        throw new UserError(`${messageOf(error)}\n${advice(messageOf(error))}`);
      }
    });
  }
}

/** Git has one exit status for all of these, so only its wording tells them apart. */
function advice(message: string): string {
  if (/refusing to allow.*workflow/.test(message))
    return "Only a token with the right to change workflows can push this. Pass one as `token`.";
  if (/stale info/.test(message))
    return "The branch moved during this run, and was left alone. The next run looks at it again.";
  if (/error: 40[13]|denied|could not read Username/i.test(message))
    return "The token probably lacks `contents: write`. Add it to the job's `permissions`.";
  if (/remote rejected/.test(message))
    return "A rule of the repository refuses the push. Exempt the branches `kube-model-bot/**` from it.";
  return "Nothing is lost: the next run goes on where this one stopped.";
}
