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

/** Runs git in a folder. Resolves to its output, and rejects with what it said on failure. */
export function gitIn(folder: string, { env, config = [] }: GitOptions = {}): Git {
  // The caller's own settings, a proxy or safe.directory perhaps, keep their numbers.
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
    if (result.failed) throw new UserError(`git ${args[0]} failed: ${result.stderr || result.shortMessage}`);
    return result.stdout;
  };
}
