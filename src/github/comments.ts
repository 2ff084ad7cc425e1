import { readMarker, renderMarker } from "../plan/markers.ts";
import { commentRecord } from "../plan/records.ts";
import type { Repository } from "./repository.ts";
import { NOT_CREATED } from "./writer.ts";

export interface Comment {
  /** The issue or pull request. */
  on: number;
  id: string;
  /** There is one comment per topic. */
  topic: "investigation" | "held" | "withdrawn";
  text: string;
}

/** Posts the comment, or brings the one that is there up to date. Resolves to its address. */
export async function keepComment(
  { client, trust, writer }: Repository,
  { on, id, topic, text }: Comment,
): Promise<string | undefined> {
  const { octokit, repo } = client;
  const comments =
    on === NOT_CREATED
      ? []
      : await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: on, per_page: 100 });
  const existing = await trust.first(
    comments.filter((comment) => {
      const record = readMarker(comment.body, commentRecord);
      return record?.id === id && record.topic === topic;
    }),
  );
  const body = `${renderMarker({ kind: "comment", id, topic })}\n\n${text}`;
  if (!existing) return writer.createComment(on, body);
  if (existing.body !== body) await writer.updateComment(existing.id, body);
  return existing.html_url;
}
