import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { type Git, type GitOptions, gitIn, listed, orNothing } from "./git.ts";

/** A checkout, as it was opened. `root` may be a folder inside the repository. */
export class WorkingTree {
  private constructor(
    readonly root: string,
    readonly git: Git,
    readonly head: string,
    /** The folder of git's objects. */
    readonly objects: string,
    /** The bot's folder inside `.git`, which `git clean` leaves alone. */
    readonly privateFolder: string,
    private readonly options: GitOptions,
  ) {}

  static async open(root: string, options: GitOptions = {}): Promise<WorkingTree> {
    const git = gitIn(root, options);
    try {
      const found = await git(["rev-parse", "--git-path", "objects", "--git-path", "kube-model-bot", "HEAD"]);
      const [objects = "", own = "", head = ""] = found.split("\n");
      return new WorkingTree(root, git, head, path.resolve(root, objects), path.resolve(root, own), options);
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }

  /** Git in a submodule or another folder of the checkout. `safe.directory` is extended to that folder. */
  gitAt(folder: string): Git {
    const { config = [] } = this.options;
    const trusted = config.filter(([key]) => key === "safe.directory").map(([key]): [string, string] => [key, folder]);
    return gitIn(folder, { ...this.options, config: [...config, ...trusted] });
  }

  /**
   * An existing file's content in the commit, also behind a link. In a submodule, the content in that submodule's HEAD.
   * Undefined if the commit lacks the file.
   */
  async committedContent(file: string, commit = "HEAD"): Promise<Buffer | undefined> {
    const real = realpathSync(path.join(this.root, file));
    let top = path.dirname(real);
    while (!existsSync(path.join(top, ".git")) && top !== path.dirname(top)) top = path.dirname(top);
    const name = path.relative(top, real).replaceAll(path.sep, "/");
    const revision = top === realpathSync(await this.git(["rev-parse", "--show-toplevel"])) ? commit : "HEAD";
    return inTemporaryFolder(async (folder) => {
      const outputFile = path.join(folder, "committed");
      const found = await orNothing(this.gitAt(top)(["cat-file", "--filters", `${revision}:${name}`], { outputFile }));
      return found === undefined ? undefined : readFileSync(outputFile);
    });
  }

  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles(): Promise<string[]> {
    const diff = (...flags: string[]) =>
      listed(this.git, ["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [...new Set([...(await diff()), ...(await diff("--cached"))])];
  }
}
