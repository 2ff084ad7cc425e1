import { type Command, commandList, parseCommand } from "../../decide/commands.ts";
import { isBranchOf } from "../../decide/decision.ts";
import type { CommentRecord } from "../../records/records.ts";
import type { PostedComment, Verdict } from "../values.ts";
import type { Run } from "../workspace.ts";
import { findComment, keepComment } from "./comments.ts";

/** The command in a comment or, if this model has nothing to carry out, the verdict. */
export async function acceptCommand(run: Run, comment: PostedComment): Promise<Command | Verdict> {
  const { forge, config } = run;
  const nothing = (explanation: string): Verdict => ({ result: "unchanged", explanation });
  const name = parseCommand(comment.body);
  if (!name || !comment.pull) return nothing("The comment is no command on a pull request.");
  // Being a bot or a member is enough for a marker to count, but a command starts a build and a push.
  if (!(await forge.hasWriteAccess(comment.author))) return nothing("Commands are for people with write access.");
  const pull = await forge.pull(comment.pull);
  if (pull.isFromFork || !isBranchOf(config.id, pull.branch))
    return nothing(`${pull.reference} is no upgrade of this model.`);

  // A re-run of a finished command would repeat it on an old checkout, and over people's later commits.
  const earlier = await findComment(run, pull.number, `reply to ${comment.id}`);
  if (earlier && !earlier.record?.pending)
    return { ...nothing("The command has been answered. Comment again to repeat it."), pull: pull.number };

  const answered = async (explanation: string, text = explanation) => {
    await reply(run, { pull: pull.number, commentId: comment.id }, text);
    return { ...nothing(explanation), pull: pull.number };
  };
  if (name === "unknown") return answered("That is no command.", `The commands are:\n\n${commandList()}`);
  if (pull.state !== "open")
    return answered(`This pull request is ${pull.state}. Run the workflow with \`force\` for a new one.`);
  return { name, commentId: comment.id, branch: pull.branch, pull: pull.number };
}

/** Each command has one reply. While that is `pending`, a re-run of the job carries out the command and replaces it. */
export async function reply(
  run: Run,
  { pull, commentId }: Pick<Command, "pull" | "commentId">,
  text: string,
  { pending, kept }: Pick<CommentRecord, "pending" | "kept"> = {},
): Promise<void> {
  const topic = `reply to ${commentId}` as const;
  const backup = kept ?? (await findComment(run, pull, topic))?.record?.kept;
  const sentences = [text, backup && `People's commits are kept in the branch \`${backup}\`.`];
  await keepComment(run, pull, topic, sentences.filter(Boolean).join(" "), { pending, kept: backup });
}

/** Every later version of the reply names the backup branch too. */
export function replyWithBackup(run: Run, command: Command, branch: string): Promise<void> {
  return reply(run, command, "", { pending: true, kept: branch });
}

export function replyWithFailure(run: Run, command: Command): Promise<void> {
  const text = `That did not work, and [the run's log](${run.runUrl}) says why. Comment again to retry.`;
  return reply(run, command, text, { pending: true });
}
