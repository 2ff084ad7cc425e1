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

/** Undefined in place of a `UserError`. Any other error is our own bug, and is passed on. */
export function unlessUserError<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
