import { DEFAULT_CONFIG } from "../config/load.ts";

interface Upgrade {
  /** How the command line is started. */
  program: string;
  configFile: string;
  version: string;
  issue?: number;
}

/** The command that repeats an upgrade in a local checkout. */
export function upgradeCommand({ program, configFile, version, issue }: Upgrade): string {
  const config = configFile === DEFAULT_CONFIG ? [] : ["--config", quoted(configFile)];
  return [program, "upgrade", version, ...config, ...(issue ? ["--issue", issue] : [])].join(" ");
}

function quoted(argument: string): string {
  return /^[\w./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}
