import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inTemporaryFolder } from "../../files.ts";
import { asLines, type Git, gitIn } from "../../git/git.ts";

/** A file, with the ids of its contents before and after a commit. */
interface ChangedFile {
  file: string;
  before: string;
  after: string;
}

export interface Commit {
  id: string;
  date: string;
  /** For a merged pull request, its title. */
  subject: string;
  modified: ChangedFile[];
  added: ChangedFile[];
  deleted: ChangedFile[];
}

/** Nobody edits a larger file by hand. */
export const LARGEST_FILE = 200_000;

const MOST_COMMITS = 3000;
const YEAR = 365 * 24 * 60 * 60;

/** A merged pull request counts as one commit. Renames are not looked for, since that reads every generated file. */
const LOG = [
  ...["log", "--first-parent", "--diff-merges=first-parent", "--no-renames", "--no-show-signature"],
  ...["--raw", "--no-abbrev", "-z", "--format=%x01%H %cs %s%n%b"],
];

/** The checked-out branch's history. Ages count from its last commit, so a dormant project's pins are not stale. */
export class History {
  private constructor(
    private readonly git: Git,
    private readonly lastCommitTime: number,
    private readonly byPeople: Set<string>,
  ) {}

  static async open(root: string): Promise<History | "no history" | "shallow" | "partial"> {
    if (!existsSync(path.join(root, ".git"))) return "no history";
    // Keep a partial clone from downloading each blob that it lacks.
    const env = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" };
    const git = gitIn(root, { env, config: [["log.follow", "false"]] });
    if ((await git(["rev-parse", "--is-shallow-repository"])) === "true") return "shallow";
    if (/\.partialclonefilter=(blob:none|tree:)/.test(await git(["config", "--local", "--list"]))) return "partial";
    const [time] = (await git(["rev-list", "--timestamp", "-1", "--ignore-missing", "HEAD", "--"])).split(" ");
    return time ? new History(git, Number(time), await filesByPeople(git)) : "no history";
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

  /** Whether git tracks the file today, and `.gitattributes` marks it as neither generated nor vendored. */
  isKeptByPeople(file: string): boolean {
    return this.byPeople.has(file);
  }

  /** The texts of blobs by id. Missing, large and binary blobs are left out. */
  async read(ids: string[], largest = LARGEST_FILE): Promise<Map<string, string>> {
    const names = [...new Set(ids)].filter((id) => !id.includes("\n"));
    if (names.length === 0) return new Map();
    const sizes = await this.git(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input: asLines(names) });
    const wanted = sizes.split("\n").flatMap((line, index) => {
      const size = Number(/^blob (\d+)$/.exec(line)?.[1]);
      return size <= largest ? { name: names[index] ?? "", size } : [];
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

async function filesByPeople(git: Git): Promise<Set<string>> {
  const tracked = await git(["ls-files", "-z"]);
  const args = ["check-attr", "-z", "--stdin", "linguist-generated", "linguist-vendored"];
  const answers = (await git(args, { input: tracked })).matchAll(/([^\0]+)\0[^\0]+\0([^\0]+)\0/g);
  const files = new Set(tracked.split("\0"));
  for (const [, file = "", value] of answers) if (value === "set" || value === "true") files.delete(file);
  return files;
}

function parseLog(output: string): Commit[] {
  return output
    .split("\x01")
    .slice(1)
    .map((record) => {
      const [, id = "", date = "", first = "", second] = /^(\w+) (\S+) ([^\0\n]*)\n?([^\0\n]+)?/.exec(record) ?? [];
      const subject = first.startsWith("Merge pull request") ? (second ?? first.replace(/ from [^/]+\//, " ")) : first;
      const commit: Commit = { id, date, subject, modified: [], added: [], deleted: [] };
      for (const change of record.matchAll(/:\d+ (\d+) (\w+) (\w+) ([AMD])\0([^\0]+)/g)) {
        const [, mode = "", before = "", after = "", status, file = ""] = change;
        if (status === "D") commit.deleted.push({ file, before, after });
        else if (mode.startsWith("100"))
          (status === "A" ? commit.added : commit.modified).push({ file, before, after });
      }
      return commit;
    });
}
