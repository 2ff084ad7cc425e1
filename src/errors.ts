/** A problem with usage, configuration, input or permissions. Its message says what to do, so no stack is shown. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

export function isMissingFile(error: unknown): boolean {
  return hasCode(error, "ENOENT");
}

/** What to show for an error that ends a run. Only our own bugs come with a stack. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isFromSystem = "syscall" in error;
  return error instanceof UserError || isFromSystem
    ? error.message
    : `kube-model-bot has a bug. Please report it.\n${error.stack}`;
}
