/** What people with write access can tell the bot in a comment on its pull request. */
const COMMANDS = {
  refresh: "runs the upgrade again, on top of any commits of yours",
  recreate: "starts again from the base, after keeping your commits under another branch",
};

export type CommandName = keyof typeof COMMANDS;

/** A command that is to be carried out. */
export interface Command {
  name: CommandName;
  commentId: number;
  pull: number;
  branch: string;
}

const COMMAND_PREFIX = "/kube-model-bot";

/** Only the start of a comment counts, so that quoting a command or explaining it does nothing. */
export function parseCommand(comment: string): CommandName | "unknown" | undefined {
  const [prefix, word = ""] = comment.trim().toLowerCase().split(/\s+/, 2);
  if (prefix !== COMMAND_PREFIX) return undefined;
  return Object.hasOwn(COMMANDS, word) ? (word as CommandName) : "unknown";
}

export function commandList(): string {
  return Object.entries(COMMANDS)
    .map(([name, effect]) => `- \`${COMMAND_PREFIX} ${name}\` ${effect}.`)
    .join("\n");
}
