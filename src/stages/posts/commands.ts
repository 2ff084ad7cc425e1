import { type Command, commandList, parseCommand } from "../../decide/commands.ts";
import { isBranchOf } from "../../decide/decision.ts";
import { withoutMarker } from "../../records/markers.ts";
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

  const answered = async (explanation: string, text = explanation) => {
    await reply(run, { pull: pull.number, commentId: comment.id }, text);
    return { ...nothing(explanation), pull: pull.number };
  };
  if (name === "unknown") return answered("That is no command.", `The commands are:\n\n${commandList()}`);
  if (pull.state !== "open")
    return answered(`This pull request is ${pull.state}. Run the workflow with \`force\` for a new one.`);
  if (!comment.isAcknowledged) await forge.acknowledge(comment.id);
  return { name, commentId: comment.id, branch: pull.branch, pull: pull.number };
}

/** Each command has one reply, however often its run is repeated. */
export async function reply(
  run: Run,
  { pull, commentId }: Pick<Command, "pull" | "commentId">,
  text: string,
): Promise<void> {
  await keepComment(run, pull, `reply to ${commentId}`, text);
}

/** Keeps what the reply has said so far, which may be where people's commits went. */
export async function replyWithFailure(run: Run, command: Command): Promise<void> {
  const soFar = await findComment(run, command.pull, `reply to ${command.commentId}`);
  const failure = `That did not work, and [the run's log](${run.runUrl}) says why. Comment again to retry.`;
  const earlier = withoutMarker(soFar?.body ?? "")
    .split("That did not work")[0]
    ?.trim();
  await reply(run, command, earlier ? `${earlier}\n\n${failure}` : failure);
}
