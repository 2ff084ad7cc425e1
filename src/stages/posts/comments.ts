import { type Comment, firstTrusted } from "../../forge/forge.ts";
import { readMarker, renderMarker } from "../../records/markers.ts";
import { commentRecord } from "../../records/records.ts";
import type { Run } from "../workspace.ts";

/** An issue or pull request has one comment per topic. */
type Topic = "investigation" | "held" | "withdrawn" | `reply to ${number}`;

export async function findComment({ forge, config }: Run, on: number, topic: Topic): Promise<Comment | undefined> {
  const onTopic = (await forge.comments(on)).filter(({ body }) => {
    const record = readMarker(body, commentRecord);
    return record?.id === config.id && record.topic === topic;
  });
  return firstTrusted(forge, onTopic);
}

/** Posts the comment, or brings the one that is there up to date. Resolves to its address. */
export async function keepComment(run: Run, on: number, topic: Topic, text: string): Promise<string | undefined> {
  const existing = await findComment(run, on, topic);
  const body = `${renderMarker({ kind: "comment", id: run.config.id, topic })}\n\n${text}`;
  if (!existing) return run.forge.createComment(on, body);
  if (existing.body !== body) await run.forge.updateComment(existing.id, body);
  return existing.url;
}
