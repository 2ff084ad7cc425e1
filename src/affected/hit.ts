import type { Use } from "../model/affected.ts";
import type { Change } from "../model/change.ts";

/** One line of a file that uses one change. */
export interface Hit extends Pick<Use, "through" | "goPackage"> {
  change: Change;
  line: number;
}

/** The removals whose kinds the text names. If it names none, all count, since the package or apiVersion is gone. */
export function namedIn(text: string, removals: Change[]): Change[] {
  const lowerCase = text.toLowerCase();
  const named = removals.filter(({ name }) => lowerCase.includes(name.toLowerCase()));
  return named.length > 0 ? named : removals;
}

/** The line up to its comment, in the commonest languages. */
export function withoutComment(line: string): string {
  return /^\s*(?:\/\/|#|\/?\*|-- |<!--|\{\{-? *\/\*)/.test(line) ? "" : (line.split(/\s(?:\/\/|#)\s/, 1)[0] ?? "");
}
