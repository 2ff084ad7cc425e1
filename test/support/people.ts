import { MAINTAINER } from "./fake/state.ts";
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

  /** Opens a pull request from the page that a link leads to, with the form as the link filled it in. */
  openFromLink(link) {
    const { pathname, searchParams } = new URL(link);
    const [base, branch] = pathname.split("/compare/")[1].split("...");
    const body = searchParams.get("body").replaceAll("\n", "\r\n");
    return this.github.add({ title: searchParams.get("title"), body, base, branch, draft: false });
  }

  /** Returns the `issue_comment` event that GitHub would send. */
  comment(item, body, author = MAINTAINER) {
    const { id } = this.github.addComment(item, body, author);
    const issue = { number: item.number, pull_request: item.branch && {} };
    return { action: "created", issue, comment: { id, body, user: { login: author.login } } };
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
