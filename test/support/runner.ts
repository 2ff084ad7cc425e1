import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import { PROJECT, SKIP_WAITS } from "./cli.ts";
import { GIT_ENVIRONMENT, scratch } from "./scratch.ts";
import { startWarm } from "./warm-action.ts";

const manifest = parse(readFileSync(path.join(PROJECT, "action.yml"), "utf8"));

export const MAIN = path.join(PROJECT, manifest.runs.main);

/**
 * Starts the built action as a runner would. `kill` ends it and all it started; `finished` gives what it left.
 * A run gets a new process only if it names `main`, or sets one of the variables that Node reads as it starts.
 */
export function startAction({ workspace, inputs, env, main }) {
  const temporary = scratch({ output: "", summary: "", waits: "" });
  const given = Object.entries(manifest.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    String(inputs[name] ?? input.default),
  ]);
  const start = main || Object.keys(env ?? {}).some((name) => name.startsWith("NODE_")) ? startCold : startWarm;
  const started = start(main ?? MAIN, {
    cwd: workspace,
    env: {
      ...GIT_ENVIRONMENT,
      ...Object.fromEntries(given),
      PATH: process.env.PATH,
      HOME: temporary,
      TMPDIR: temporary,
      RUNNER_TEMP: temporary,
      GITHUB_WORKSPACE: workspace,
      GITHUB_RUN_ID: "1",
      GITHUB_OUTPUT: path.join(temporary, "output"),
      GITHUB_STEP_SUMMARY: path.join(temporary, "summary"),
      TEST_SKIPPED_WAITS: path.join(temporary, "waits"),
      ...env,
    },
  });
  const finished = started.finished.then(({ exitCode, all }) => {
    const commands = workflowCommands(all);
    const messages = (kind) =>
      commands
        .filter(({ name }) => name === kind)
        .map(({ message }) => message)
        .join("\n");
    return {
      exitCode,
      log: all,
      commands,
      error: messages("error"),
      warnings: messages("warning"),
      outputs: readOutputs(path.join(temporary, "output")),
      skippedWaits: readFileSync(path.join(temporary, "waits"), "utf8").match(/\d+/g)?.map(Number) ?? [],
      summary: readFileSync(path.join(temporary, "summary"), "utf8"),
      temporary,
    };
  });
  return { finished, kill: started.kill };
}

function startCold(main, { cwd, env }) {
  const options = { cwd, env, all: true, reject: false, detached: true, extendEnv: false };
  const child = execa(process.execPath, [...SKIP_WAITS, main], options);
  return { finished: child, kill: () => process.kill(-child.pid, "SIGKILL") };
}

function readOutputs(file) {
  const written = readFileSync(file, "utf8").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  return Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
}

/** The commands that a runner would act on in this output. */
function workflowCommands(output) {
  const commands = [];
  let pausedUntil;
  for (const line of output.split(/\r\n|[\r\n]/)) {
    const [, name, message] = /^\s*::([^\s:]+)[^:]*::(.*)/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)/.exec(line) ?? [];
    if (pausedUntil) pausedUntil = name === pausedUntil ? undefined : pausedUntil;
    else if (name === "stop-commands") pausedUntil = message;
    else if (name) commands.push({ name, message: message.replaceAll("%0A", "\n").replaceAll("%25", "%") });
  }
  return commands;
}
