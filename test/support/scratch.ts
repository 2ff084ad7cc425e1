import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterThisFile } from "./clean-up.ts";

/** A temporary folder holding the given files, deleted after the test file has run. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "kube-model-bot-test-")));
  afterThisFile(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}

/** Keeps the developer's own git settings out of the tests. */
export const GIT_ENVIRONMENT = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export function git(folder, ...args) {
  const settings = ["user.name=Maintainer", "user.email=maintainer@example.com", "maintenance.auto=false"];
  const env = { ...process.env, ...GIT_ENVIRONMENT };
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: folder,
    env,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  }).trimEnd();
}

/** Makes the folder a repository, if it is none, and commits all that is in it. */
export function commitAll(folder, message = "Add files") {
  git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message", message);
  return folder;
}
