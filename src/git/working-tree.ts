import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { type Git, type GitOptions, gitIn, listed, orNothing } from "./git.ts";

/** A checkout. `head` is the commit at the time of opening, and `root` may be a folder inside the repository. */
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
   * The committed content of a file that exists on disk, following links. For a file in a submodule, the content comes
   * from the submodule's HEAD. Undefined if the commit lacks the file.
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

  /** The committed texts, as of `head`, of the files below `folder` whose names have this ending. */
  async committedTexts(folder: string, ending: string): Promise<Map<string, string>> {
    const entries = await listed(this.git, ["--literal-pathspecs", "ls-tree", "-r", this.head, `${folder}/`]);
    const files = entries.filter((entry) => entry.startsWith("100") && entry.endsWith(ending));
    const input = files.map((entry) => `${entry.split(/\s/)[2]}\n`).join("");
    const output = await inTemporaryFolder(async (temporary) => {
      const outputFile = path.join(temporary, "blobs");
      await this.git(["cat-file", "--batch=%(objectsize)"], { input, outputFile });
      return readFileSync(outputFile);
    });
    let next = 0;
    return new Map(
      files.map((entry) => {
        const start = output.indexOf("\n", next) + 1;
        const end = start + Number(output.toString("utf8", next, start));
        next = end + 1;
        return [entry.slice(entry.indexOf("\t") + 1), output.toString("utf8", start, end)];
      }),
    );
  }

  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles(): Promise<string[]> {
    const diff = (...flags: string[]) =>
      listed(this.git, ["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [...new Set([...(await diff()), ...(await diff("--cached"))])];
  }
}
