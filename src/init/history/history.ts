import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inTemporaryFolder } from "../../files.ts";
import { asLines, type Git, gitIn, listed } from "../../git/git.ts";

export interface Commit {
  id: string;
  date: string;
  subject: string;
  /** The files that the commit changed in place, each with the ids of its two contents. */
  modified: { file: string; before: string; after: string }[];
  /** The files that the commit added or deleted. */
  others: string[];
}

/** Nobody edits a larger file by hand. */
export const LARGEST_FILE = 200_000;

const MOST_COMMITS = 3000;
const YEAR = 365 * 24 * 60 * 60;

/** A merged pull request counts as one commit. Renames are not looked for, since that reads every generated file. */
const LOG = [
  ...["log", "--first-parent", "--diff-merges=first-parent", "--no-renames", "--no-show-signature"],
  ...["--raw", "--no-abbrev", "-z", "--format=%x01%H %cs %s"],
];

/** The history of the checked-out branch. Ages count back from its last commit, so a resting project is not stale. */
export class History {
  private constructor(
    private readonly git: Git,
    private readonly lastCommitTime: number,
  ) {}

  static async open(root: string): Promise<History | "no history" | "shallow" | "partial"> {
    if (!existsSync(path.join(root, ".git"))) return "no history";
    // A partial clone would otherwise download each content that it lacks.
    const env = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" };
    const git = gitIn(root, { env, config: [["log.follow", "false"]] });
    if ((await git(["rev-parse", "--is-shallow-repository"])) === "true") return "shallow";
    if (/\.partialclonefilter=(blob:none|tree:)/.test(await git(["config", "--local", "--list"]))) return "partial";
    const [time] = (await git(["rev-list", "--timestamp", "-1", "--ignore-missing", "HEAD", "--"])).split(" ");
    return time ? new History(git, Number(time)) : "no history";
  }

  /** The day that many years before the last commit. */
  dateBefore(years: number): string {
    return new Date((this.lastCommitTime - years * YEAR) * 1000).toISOString().slice(0, 10);
  }

  /** The commits that changed these files, newest first. Each lists only its changes to them. */
  async commitsTo(files: string[], since: string): Promise<Commit[]> {
    if (files.length === 0) return [];
    return parseLog(await this.git([...LOG, `--since=${since}T00:00Z`, `-${MOST_COMMITS}`, "HEAD", "--", ...files]));
  }

  /** These commits with all their changes, in the order given. */
  async commits(ids: string[]): Promise<Commit[]> {
    return parseLog(await this.git([...LOG, "--no-walk=unsorted", ...ids, "--"]));
  }

  /** The files as they were on that day. A file that did not exist yet is left out. */
  async filesOn(date: string, files: string[]): Promise<Map<string, string>> {
    const commit = await this.git(["rev-list", "--first-parent", "-1", `--before=${date}T00:00Z`, "HEAD", "--"]);
    return this.filesAt(commit, commit ? files : []);
  }

  async filesAt(commit: string, files: string[]): Promise<Map<string, string>> {
    const texts = await this.read(files.map((file) => `${commit}:${file}`));
    return new Map([...texts].map(([name, text]) => [name.slice(commit.length + 1), text]));
  }

  /** The files that git does not track, or that `.gitattributes` marks as generated or vendored. */
  async notWrittenByPeople(files: string[]): Promise<Set<string>> {
    const tracked = new Set(await listed(this.git, ["ls-files"]));
    const args = ["check-attr", "-z", "--stdin", "linguist-generated", "linguist-vendored"];
    const answers = (await this.git(args, { input: files.join("\0") })).matchAll(/([^\0]+)\0[^\0]+\0([^\0]+)\0/g);
    const marked = [...answers].flatMap(([, file = "", value]) => (value === "set" || value === "true" ? file : []));
    return new Set([...marked, ...files.filter((file) => !tracked.has(file))]);
  }

  /** Contents by id, less the absent, large and binary ones. */
  async read(ids: string[]): Promise<Map<string, string>> {
    const names = [...new Set(ids)].filter((id) => !id.includes("\n"));
    const sizes = await this.git(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input: asLines(names) });
    const wanted = sizes.split("\n").flatMap((line, index) => {
      const size = Number(/^blob (\d+)$/.exec(line)?.[1]);
      return size <= LARGEST_FILE ? { name: names[index] ?? "", size } : [];
    });
    const bytes = await inTemporaryFolder(async (folder) => {
      const outputFile = path.join(folder, "contents");
      await this.git(["cat-file", "--batch"], { input: asLines(wanted.map(({ name }) => name)), outputFile });
      return readFileSync(outputFile);
    });

    const texts = new Map<string, string>();
    let end = -1;
    for (const { name, size } of wanted) {
      const start = bytes.indexOf("\n", end + 1) + 1;
      end = start + size;
      if (!bytes.subarray(start, end).includes(0)) texts.set(name, bytes.toString("utf8", start, end));
    }
    return texts;
  }
}

function parseLog(output: string): Commit[] {
  return output
    .split("\x01")
    .slice(1)
    .map((record) => {
      const [, id = "", date = "", subject = ""] = /^(\w+) (\S+) ([^\0]*)/.exec(record) ?? [];
      const commit: Commit = { id, date, subject, modified: [], others: [] };
      for (const change of record.matchAll(/:\d+ (\d+) (\w+) (\w+) (\w)\0([^\0]+)/g)) {
        const [, mode = "", before = "", after = "", status, file = ""] = change;
        if (status === "M" && mode.startsWith("100")) commit.modified.push({ file, before, after });
        else commit.others.push(file);
      }
      return commit;
    });
}
