import { execa } from "execa";
import { UserError } from "../errors.ts";
import { withoutSecrets } from "../secrets.ts";

export type Git = (
  args: string[],
  options?: { input?: string; outputFile?: string; env?: Record<string, string> },
) => Promise<string>;

export interface GitOptions {
  env?: Record<string, string>;
  /** Passed through the environment, where neither a file nor the process list shows it. */
  config?: [key: string, value: string][];
}

class GitError extends UserError {
  constructor(
    message: string,
    /** Absent when git did not start, or was ended by a signal. */
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Runs git in a folder. Resolves to stdout, and rejects with stderr on failure. */
export function gitIn(folder: string, { env, config = [] }: GitOptions = {}): Git {
  // Our settings are numbered after those in the environment, such as a proxy or safe.directory.
  const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const settings = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value],
  ]);
  const environment = {
    ...withoutSecrets(process.env, []),
    ...Object.fromEntries(settings),
    GIT_CONFIG_COUNT: String(inherited + config.length),
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
    ...env,
  };
  return async (args, options = {}) => {
    const result = await execa("git", args, {
      cwd: folder,
      env: { ...environment, ...options.env },
      extendEnv: false,
      input: options.input ?? "",
      stdout: options.outputFile ? { file: options.outputFile } : "pipe",
      reject: false,
    });
    if (result.failed)
      throw new GitError(`git ${commandOf(args)} failed: ${result.stderr || result.shortMessage}`, result.exitCode);
    return result.stdout;
  };
}

function commandOf(args: string[]): string | undefined {
  return args.find((argument) => /^[a-z][a-z-]*$/.test(argument));
}

/** The same git, with more variables in its environment. */
export function withEnvironment(git: Git, env: Record<string, string>): Git {
  return (args, options) => git(args, { ...options, env: { ...env, ...options?.env } });
}

/** The entries that a command prints when given `-z`. */
export async function listed(git: Git, args: string[], input?: string): Promise<string[]> {
  return (await git([...args, "-z"], { input })).split("\0").slice(0, -1);
}

/** Input for a command that is given `-z`. */
export function asInput(entries: string[]): string {
  return entries.map((entry) => `${entry}\0`).join("");
}

/** Input for a command that reads one entry per line. */
export function asLines(entries: string[]): string {
  return entries.map((entry) => `${entry}\n`).join("");
}

/** Resolves to undefined if git exits with an error, for commands that report "not found" that way. */
export function orNothing(answer: Promise<string>): Promise<string | undefined> {
  return answer.catch((error) => {
    if (error instanceof GitError && error.status !== undefined) return undefined;
    throw error;
  });
}

/** For `a/b/c`: `a` and `a/b`. */
export function foldersAbove(file: string): string[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}
