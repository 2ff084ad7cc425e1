import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { execaSync } from "execa";
import { postponingSignals } from "../signals.ts";
import type { StepOutput } from "./output.ts";

interface Command {
  script: string;
  folder: string;
  environment: NodeJS.ProcessEnv;
  timeoutMinutes: number;
  output: StepOutput;
}

export interface Failure {
  /** The end of a sentence about the step. */
  cause: string;
  exitStatus?: number;
}

const LAST_OUTPUT_MS = 2000;

/** Runs a Bash script. Resolves to undefined when it passes. None of its processes is left behind. */
export function runCommand({
  script,
  folder,
  environment,
  timeoutMinutes,
  output,
}: Command): Promise<Failure | undefined> {
  return postponingSignals(async (interruption) => {
    const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
      cwd: folder,
      env: environment,
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    const streams = [child.stdout, child.stderr];
    const printed = Promise.all(streams.map((stream) => output.follow(stream)));

    let timedOut = false;
    const stop = () => endProcessTree(child.pid);
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeoutMinutes * 60_000);
    // In a process group of its own, the script would outlive an interrupted run.
    interruption.addEventListener("abort", stop);

    try {
      const [status, signal] = await once(child, "exit");
      kill(-Number(child.pid));
      output.hurry();
      // A daemon that left the group may hold the pipes open for ever.
      await Promise.race([printed, delay(LAST_OUTPUT_MS, undefined, { ref: false })]);
      interruption.throwIfAborted();
      if (timedOut)
        return {
          cause: `was stopped at its time limit of ${timeoutMinutes} min (raise \`timeoutMinutes\` if it needs longer)`,
        };
      return status === 0
        ? undefined
        : { cause: `ended with ${signal ?? `exit status ${status}`}`, exitStatus: status };
    } finally {
      clearTimeout(timer);
      interruption.removeEventListener("abort", stop);
      for (const stream of streams) stream.destroy();
      await printed;
    }
  });
}

/** Ends the process group, and the descendants that moved to groups of their own, as `timeout` and `setsid` do. */
function endProcessTree(root: number | undefined): void {
  const listing = execaSync("ps", ["-A", "-o", "pid=,ppid="], { reject: false }).stdout ?? "";
  const processes = [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }));
  const tree = [Number(root)];
  for (const member of tree) tree.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  for (const pid of [-Number(root), ...tree]) kill(pid);
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // The process has ended already.
  }
}
