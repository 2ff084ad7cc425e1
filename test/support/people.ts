import { git, writeFiles } from "./scratch.ts";

/** What maintainers do between the bot's runs. */
export class People {
  constructor(readonly github) {}

  /** Returns the new commit. */
  commit(branch, files, ...flags) {
    const checkout = this.github.linkedCheckout(branch);
    writeFiles(checkout, files);
    git(checkout, "add", "--all");
    git(checkout, "commit", "--allow-empty", ...(flags.length > 0 ? flags : ["--message", "A person's change"]));
    return this.github.takeBranchFrom(checkout, branch);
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
    github.setBranch(pull.base, commit);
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
