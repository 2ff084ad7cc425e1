// Upgrades a scratch copy of the example with the built command line, and shows what the bot would post.
// It uses only Node and git, so that it runs in a fresh clone before anything is installed.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { banner, forTerminal, hasColour } from "./terminal-markdown.js";

const project = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), "kube-model-bot-demo-"));
const repository = path.join(folder, "repository");
const reports = path.join(folder, "reports");

// Signing, hooks and the like in your own git settings have no place in a scratch repository.
const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: repository, env, encoding: "utf8", stdio: "pipe" });
const changes = (...args) =>
  run("git", "diff", "--cached", "--no-renames", hasColour ? "--color" : "--no-color", ...args);
const report = (name) => forTerminal(readFileSync(path.join(reports, name), "utf8"));
const show = (title, text) => console.log(`${banner(title)}\n\n${text.trimEnd()}\n`);

cpSync(path.join(project, "examples/model-repository"), repository, { recursive: true });
run("git", "init");
run("git", "add", "--all");
run("git", "-c", "user.name=Demo", "-c", "user.email=demo@example.com", "commit", "--message", "Add the example");

console.log("Upgrading a copy of examples/model-repository to the newest release in examples/sample-upstream.\n");
const upstream = path.join(project, "examples/sample-upstream");
run(process.execPath, path.join(project, "dist/cli.js"), "upgrade", "--upstream-dir", upstream, "--out", reports);
run("git", "add", "--all");

show("The tracking issue", report("issue.md"));
show("The investigation, a comment on that issue", report("investigation.md"));
show("The pull request", report("pull-request.md"));
show("The changed files", changes("--name-status") + changes("--shortstat"));
show("The edits to the DSL's interfaces and the changelog", changes("--unified=1", "*DSL.java", "CHANGELOG.md"));
show("The next release's issue", report("next-issue.md"));
console.log(`The upgraded repository and the reports as Markdown are in ${folder}`);
