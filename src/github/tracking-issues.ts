import { isDeepStrictEqual } from "node:util";
import type { Config } from "../config/schema.ts";
import { lineEndingOf } from "../files.ts";
import { readMarker, renderMarker, splitAtMarker } from "../plan/markers.ts";
import type { Issue, Observed } from "../plan/observed.ts";
import { type IssueRecord, issueRecord } from "../plan/records.ts";
import { type IssueSections, openTasks } from "../report/issue.ts";
import { mergeIssueBody } from "../report/issue-body.ts";
import { issueTitle } from "../report/titles.ts";
import type { IssueUpdate, Post, Writer } from "./writer.ts";

export interface Revision {
  sections?: IssueSections;
  remember?: Partial<IssueRecord>;
  /** The state that the issue should go to, given its revised body. */
  state?: (issue: Issue) => IssueUpdate["state"];
}

/** The tracking issues, by minor, as this run knows them. */
export class TrackingIssues {
  constructor(
    private readonly issues: Observed["issues"],
    private readonly writer: Writer,
    private readonly config: Config,
  ) {}

  get(minor: string): Issue | undefined {
    return this.issues.get(minor);
  }

  /** Opens, adopts or updates the minor's issue. Writes nothing when it already says all that. */
  async revise(minor: string, revision: Revision): Promise<Issue> {
    const known = this.issues.get(minor);
    const issue = known ? await this.update(known, minor, revision) : await this.create(minor, revision);
    const revised = { ...issue, record: readMarker(issue.body, issueRecord) };
    this.issues.set(minor, revised);
    return revised;
  }

  private create(minor: string, revision: Revision): Promise<Issue> {
    return this.writer.createIssue(revisedPost(undefined, minor, revision, this.config), this.config.issue.labels);
  }

  private async update(known: Issue, minor: string, revision: Revision): Promise<Issue> {
    const updateOf = (issue: Issue): IssueUpdate | undefined => {
      const post = revisedPost(issue, minor, revision, this.config);
      const state = revision.state?.({ ...issue, ...post });
      if (!state) return post.title === issue.title && post.body === issue.body ? undefined : post;
      const remember = { ...revision.remember, reopened: state === "reopened" || undefined };
      return { ...revisedPost(issue, minor, { ...revision, remember }, this.config), state };
    };
    if (!updateOf(known)) return known;
    const current = await this.writer.rereadIssue(known);
    const update = updateOf(current);
    if (update) await this.writer.updateIssue(current, update);
    return { ...current, ...update, state: update?.state ?? current.state };
  }
}

function revisedPost(issue: Issue | undefined, minor: string, { sections, remember }: Revision, config: Config): Post {
  const old = issue?.record;
  const record: IssueRecord = { kind: "issue", id: config.id, minor, lines: {}, ...old, ...remember };
  // A title that people chose is theirs.
  const theirs = issue && issue.title !== old?.title ? issue.title : undefined;
  const title = theirs ?? issueTitle(config, minor, record.announcement?.codeName);
  if (theirs === undefined) record.title = title;

  const text = splitAtMarker(issue?.body ?? "").map((part) => part.replace(/^[\r\n]+|\s+$/g, ""));
  const gap = lineEndingOf(issue?.body ?? "").repeat(2);
  const visible = text.filter(Boolean).join(gap);
  const merged = mergeIssueBody(visible, record.lines, {
    ...(old ? {} : openTasks(config.dsl !== false)),
    ...sections,
  });
  const marker = renderMarker(issueRecord.parse({ ...record, lines: merged.written }));
  const isSame = issue && merged.body === visible && isDeepStrictEqual(readMarker(marker, issueRecord), old);
  return { title, body: isSame ? issue.body : merged.body + gap + marker };
}
