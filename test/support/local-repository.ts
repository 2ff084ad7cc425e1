import { readFileSync } from "node:fs";
import { cli } from "./cli.ts";
import { releaseDay } from "./kubernetes.ts";
import { commitAll, git, scratch } from "./scratch.ts";
import { CONFIG_FILE, configFile } from "./world.ts";

/** A person's own checkout, and the built `upgrade` command for it. */
export function localRepository({ config, files, kubernetes = releaseDay() } = {}) {
  const root = commitAll(
    scratch({ "version.txt": "kubernetes=1.35.0\n", [CONFIG_FILE]: configFile(config), ...files }),
  );
  const out = scratch();
  return {
    root,
    out,
    upgrade: (...args) => cli(["upgrade", "--repo", root, "--upstream-dir", kubernetes.folder, "--out", out, ...args]),
    read: (file) => readFileSync(`${root}/${file}`, "utf8"),
    report: (file) => readFileSync(`${out}/${file}`, "utf8"),
    status: () => git(root, "status", "--porcelain"),
  };
}
