import { git, scratch, writeFiles } from "./scratch.ts";

/** What maintainers do between the bot's runs. */
export class People {
  constructor(readonly github) {}

  /** Returns the new commit. */
  commit(branch, files, ...flags) {
    const clone = scratch();
    git(clone, "clone", "--quiet", "--branch", branch, this.github.bare, ".");
    writeFiles(clone, files);
    git(clone, "add", "--all");
    git(
      clone,
      "commit",
      "--quiet",
      "--allow-empty",
      ...(flags.length > 0 ? flags : ["--message", "A person's change"]),
    );
    git(clone, "push", "--quiet", "--force");
    return git(clone, "rev-parse", "HEAD");
  }

  /** Keeps the bot's name and message on the commit. */
  amend(branch, files) {
    return this.commit(branch, files, "--amend", "--no-edit");
  }

  /** Squashes, and closes what the body says it fixes. */
  merge(pull) {
    const { github } = this;
    const commit = github.git("commit-tree", github.mergedTree(pull), "-p", pull.base, "-m", pull.title);
    github.setState(pull, "closed");
    github.git("update-ref", `refs/heads/${pull.base}`, commit);
    pull.merged = true;
    for (const [, number] of pull.body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi))
      this.close(github.items[number - 1]);
  }

  close(item, reason?) {
    this.github.setState(item, "closed", reason);
  }

  reopen(item) {
    this.github.setState(item, "open");
  }

  deleteBranch(branch) {
    this.github.git("update-ref", "-d", `refs/heads/${branch}`);
  }

  /** Ticks the box of each line that holds the text. */
  tick(item, text = "") {
    item.body = item.body.replace(/- \[ \].*/g, (line) => (line.includes(text) ? line.replace("[ ]", "[x]") : line));
  }
}
