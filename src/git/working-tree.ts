import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { type Git, type GitOptions, gitIn } from "./git.ts";

export interface FileChange {
  path: string;
  /** Git's mode and object id after the change. All zeros for a deleted file. */
  mode: string;
  blob: string;
  previousBlob: string;
  linesAdded: number;
  linesDeleted: number;
}

const SUBMODULE = "160000";

/** A checkout whose states can be recorded and compared without touching its index, branches or HEAD. */
export class WorkingTree {
  private constructor(
    readonly root: string,
    readonly git: Git,
    readonly head: string,
    /** The folder of git's objects. */
    readonly objects: string,
    private readonly index: string,
  ) {}

  static async open(root: string, options?: GitOptions): Promise<WorkingTree> {
    const git = gitIn(root, options);
    try {
      const found = await git(["rev-parse", "--git-path", "objects", "--git-path", "index", "HEAD"]);
      const [objects = "", index = "", head = ""] = found.split("\n");
      return new WorkingTree(root, git, head, path.resolve(root, objects), path.resolve(root, index));
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }

  /** Records every file that git does not ignore. Resolves to a tree's id. */
  snapshot(): Promise<string> {
    return this.withAllStaged((git) => git(["write-tree", "--missing-ok"]));
  }

  /** Discards every change since the snapshot. Only for a checkout that no person works in. */
  async restore(snapshot: string): Promise<void> {
    await this.withAllStaged((git) => git(["read-tree", "--reset", "-u", snapshot]));
  }

  async changes(before: string, after: string): Promise<FileChange[]> {
    const diff = (format: string) => this.git(["diff-tree", "-r", "-z", "--relative", format, before, after]);
    const [raw, lines] = await Promise.all([diff("--raw"), diff("--numstat")]);
    const counts = lines.split("\0").map((entry) => entry.split("\t", 2).map((amount) => Number(amount) || 0));
    return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)]
      .map(([, mode = "", previousBlob = "", blob = "", file = ""], index) => {
        const [linesAdded = 0, linesDeleted = 0] = counts[index] ?? [];
        return { path: file, mode, blob, previousBlob, linesAdded, linesDeleted };
      })
      .filter(({ mode }) => mode !== SUBMODULE);
  }

  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles(): Promise<string[]> {
    const diff = (...flags: string[]) =>
      this.list(["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [...new Set([...(await diff()), ...(await diff("--cached"))])];
  }

  untrackedFiles(): Promise<string[]> {
    return this.list(["ls-files", "--others", "--exclude-standard"]);
  }

  private async list(args: string[]): Promise<string[]> {
    return (await this.git([...args, "-z"])).split("\0").filter(Boolean);
  }

  private withAllStaged<T>(work: (git: Git) => Promise<T>): Promise<T> {
    return inTemporaryFolder(async (folder) => {
      const env = { GIT_INDEX_FILE: path.join(folder, "index") };
      // A copy of the real index spares git from reading every file again. Git judges it by its time stamp.
      if (existsSync(this.index)) cpSync(this.index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
      const git: Git = (args) => this.git(args, { env });
      await git(["add", "--all", "--sparse", "."]);
      return work(git);
    });
  }
}
