import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { GIT_ENVIRONMENT } from "./scratch.ts";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const SKIP_WAITS = ["--import", new URL("skip-waits.js", import.meta.url).href];

/** Runs the built command line. Resolves to its exitCode, stdout and stderr, whatever the outcome. */
export function cli(args, { cwd, env } = {}) {
  return execa(process.execPath, [...SKIP_WAITS, `${PROJECT}dist/cli.js`, ...args], {
    cwd,
    env: { ...GIT_ENVIRONMENT, NO_COLOR: "1", ...env },
    reject: false,
  });
}
