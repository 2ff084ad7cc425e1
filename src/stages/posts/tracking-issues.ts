import { isDeepStrictEqual } from "node:util";
import type { Observed, TrackingIssue } from "../../decide/observed.ts";
import { lineEndingOf } from "../../files.ts";
import type { Issue, IssueUpdate, Post } from "../../forge/forge.ts";
import { readMarker, renderMarker, withoutMarker } from "../../records/markers.ts";
import { type IssueRecord, issueRecord } from "../../records/records.ts";
import { type IssueSections, openTasks, sectionsOf } from "../../report/issue.ts";
import { mergeIssueBody } from "../../report/issue-body.ts";
import { issueTitle } from "../../report/titles.ts";
import type { Run } from "../workspace.ts";
import { asTrackingIssue } from "./find-issues.ts";

export interface Revision {
  sections?: IssueSections;
  remember?: Partial<IssueRecord>;
  /** The state that the issue should go to, given its revised body. */
  state?: (issue: Issue) => IssueUpdate["state"];
}

/** The tracking issues, by minor, as this run knows them. */
export class TrackingIssues {
  constructor(
    private readonly run: Run,
    private readonly issues: Observed["issue"],
  ) {}

  get(minor: string): TrackingIssue | undefined {
    return this.issues.get(minor);
  }

  /** Opens, adopts or updates the minor's issue. Writes nothing when it already says all that. */
  async revise(minor: string, revision: Revision): Promise<TrackingIssue> {
    const known = this.issues.get(minor);
    const { forge, config } = this.run;
    const create = () =>
      forge.createIssue(revisedPost(undefined, minor, revision, this.run), config.issue ? config.issue.labels : []);
    const revised = asTrackingIssue(await (known ? this.update(known, minor, revision) : create()), config);
    this.issues.set(minor, revised);
    return revised;
  }

  private async update(known: TrackingIssue, minor: string, revision: Revision): Promise<Issue> {
    const updateOf = (issue: TrackingIssue): IssueUpdate | undefined => {
      const post = revisedPost(issue, minor, revision, this.run);
      const state = revision.state?.({ ...issue, ...post });
      if (!state) return post.title === issue.title && post.body === issue.body ? undefined : post;
      const remember = { ...revision.remember, reopened: state === "reopened" || undefined };
      return { ...revisedPost(issue, minor, { ...revision, remember }, this.run), state };
    };
    if (!updateOf(known)) return known;
    // People may have edited the issue since it was observed.
    const current = asTrackingIssue((await this.run.forge.issue(known.number)) ?? known, this.run.config);
    const update = updateOf(current);
    if (update) await this.run.forge.updateIssue(current, update);
    return { ...current, ...update, state: update?.state ?? current.state };
  }
}

function revisedPost(issue: TrackingIssue | undefined, minor: string, revision: Revision, run: Run): Post {
  const { config, editor } = run;
  const tasks = editor?.tasks ?? [];
  const old = issue?.record;
  // A marker that was copied from another issue still tells which lines the bot wrote.
  const lines = readMarker(issue?.body, issueRecord)?.lines ?? {};
  const record: IssueRecord = { kind: "issue", id: config.id, minor, lines, ...old, ...revision.remember };
  // The bot never replaces a title that people chose.
  const theirs = issue && issue.title !== old?.title ? issue.title : undefined;
  const title = theirs ?? issueTitle(config, minor, record.announcement?.codeName);
  if (theirs === undefined) record.title = title;

  const gap = lineEndingOf(issue?.body ?? "").repeat(2);
  const visible = withoutMarker(issue?.body ?? "");
  const wanted = { ...(old ? {} : openTasks(tasks)), ...revision.sections };
  const merged = mergeIssueBody(visible, record.lines, wanted, sectionsOf(tasks));
  const revised = issueRecord.parse({ ...record, lines: merged.written });
  if (issue && merged.body === visible && isDeepStrictEqual(readMarker(renderMarker(revised), issueRecord), old))
    return { title, body: issue.body };
  return { title, body: merged.body + gap + renderMarker({ ...revised, number: issue?.number || undefined }) };
}
