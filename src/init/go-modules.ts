import type { UpstreamProfile } from "./upstream/profile.ts";

export function isGoMod(file: string): boolean {
  return /(^|\/)go\.mod$/.test(file);
}

/** A line of go.mod names its module in full, so there is no need to guess whose version it holds. */
export function isAnotherModule(file: string, line: string, upstream: UpstreamProfile): boolean {
  return isGoMod(file) && !upstream.goModules.test(line);
}

/** An indirect requirement needs no pin, since `go mod tidy` moves it. */
export function isIndirect(line: string): boolean {
  return line.includes("// indirect");
}

/** The `replace` line that decides the version of the module which this line requires. */
export function goReplacementOf(requirement: string, goMod: string): string | undefined {
  const [, module] = /^\s*(?:require\s+)?(\S+) v[^=]*$/.exec(requirement) ?? [];
  return module && goMod.split(/\r?\n/).find((line) => /^\s*(?:replace\s+)?(\S+)\s*=>/.exec(line)?.[1] === module);
}

export const REPLACED = "A `replace` in go.mod decides this module's version, and no pin moves that line.";
