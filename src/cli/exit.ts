import { describeError } from "../errors.ts";

export const BAD_INPUT = 2;

/** Prints what ended a command, and returns the exit status for that. */
export function reportError(error: unknown): number {
  console.error(`error: ${describeError(error)}`);
  return BAD_INPUT;
}
