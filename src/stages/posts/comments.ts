import { type Comment, firstTrusted } from "../../forge/forge.ts";
import { readMarker, renderMarker } from "../../records/markers.ts";
import { type CommentRecord, commentRecord } from "../../records/records.ts";
import type { Run } from "../workspace.ts";

/** An issue or pull request has one comment per topic. */
type Topic = "investigation" | "held" | "withdrawn" | "review" | `upstream ${string}` | `reply to ${number}`;

export async function findComment(
  { forge, config }: Run,
  on: number,
  topic: Topic,
): Promise<(Comment & { record?: CommentRecord }) | undefined> {
  const comments = (await forge.comments(on)).map((comment) => ({
    ...comment,
    record: readMarker(comment.body, commentRecord),
  }));
  return firstTrusted(
    forge,
    comments.filter(({ record }) => record?.id === config.id && record.topic === topic),
  );
}

/** Posts the comment, or updates the one on that topic. Resolves to its address. */
export async function keepComment(
  run: Run,
  on: number,
  topic: Topic,
  text: string,
  remember: Pick<CommentRecord, "pending" | "kept"> = {},
): Promise<string | undefined> {
  const existing = await findComment(run, on, topic);
  const body = `${renderMarker({ kind: "comment", id: run.config.id, topic, ...remember })}\n\n${text}`;
  const kind = { isReply: topic.startsWith("reply") };
  if (!existing) return run.forge.createComment(on, body, kind);
  if (existing.body !== body) await run.forge.updateComment(existing.id, body, kind);
  return existing.url;
}
