import { UserError } from "../errors.ts";

/** Where a workflow gets the bot from. */
export interface ActionAddress {
  repository: string;
  ref: string;
}

export const PLACEHOLDER_ADDRESS: ActionAddress = { repository: "OWNER/kube-model-bot", ref: "v1" };

export function parseActionAddress(typed: string): ActionAddress {
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./-]*)$/.exec(typed.trim()) ?? [];
  if (repository && ref) return { repository, ref };
  throw new UserError(`--action must have the form OWNER/REPO@REF, as after \`uses:\`, not ${JSON.stringify(typed)}.`);
}
