import { fork } from "node:child_process";
import { closeSync, openSync, readFileSync, truncateSync } from "node:fs";
import path from "node:path";
import { afterThisFile } from "./clean-up.ts";
import { SKIP_WAITS } from "./cli.ts";
import { scratch } from "./scratch.ts";

const idle = new Set();

/** Runs the bundle in a process that an earlier run has left idle: loading it takes longer than most runs do. */
export function startWarm(main, { cwd, env }) {
  const [warm = startProcess()] = idle;
  idle.delete(warm);
  const { child, log } = warm;
  truncateSync(log);

  const finished = new Promise((resolve) => {
    const finish = (exitCode) => {
      child.off("exit", finish);
      resolve({ exitCode: exitCode ?? undefined, all: readFileSync(log, "utf8").trimEnd() });
    };
    child.once("exit", finish).once("message", ({ exitCode }) => {
      finish(exitCode);
      if (!warm.isKilled) idle.add(warm);
    });
  });
  child.send({ main, cwd, env });
  return { finished, kill: warm.kill };
}

function startProcess() {
  const log = path.join(scratch(), "log");
  const output = openSync(log, "a");
  const child = fork(new URL("warm-action-process.js", import.meta.url), {
    execArgv: SKIP_WAITS,
    env: {},
    stdio: ["ignore", output, output, "ipc"],
    detached: true,
  });
  closeSync(output);

  const warm = {
    child,
    log,
    isKilled: false,
    kill() {
      warm.isKilled = true;
      process.kill(-child.pid, "SIGKILL");
    },
  };
  child.on("exit", () => idle.delete(warm));
  afterThisFile(() => {
    idle.delete(warm);
    child.kill("SIGKILL");
  });
  return warm;
}
