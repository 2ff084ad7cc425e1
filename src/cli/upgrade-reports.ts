import { isPrerelease, nextMinor } from "../model/version.ts";
import type { Project } from "../project.ts";
import type { Job } from "../regenerate/job.ts";
import type { Regeneration } from "../regenerate/regenerate.ts";
import { BODY_LIMIT } from "../report/fit.ts";
import { aboutRelease, due, investigated, openTasks, proposed } from "../report/issue.ts";
import { renderIssueBody } from "../report/issue-body.ts";
import { isDraft, renderPullRequest, upgradeCommand } from "../report/pull-request.ts";
import type { ReportFolder } from "../report/report-folder.ts";
import { issueTitle, pullRequestTitle } from "../report/titles.ts";
import { type ReleaseFacts, releaseFacts } from "../upstreams/kubernetes/facts.ts";
import type { Watched } from "../watch.ts";

interface LocalUpgrade {
  project: Project;
  watched: Watched;
  job: Job;
  release: ReleaseFacts;
  result: Regeneration;
  configFile: string;
  issue?: number;
}

/** Writes the texts that the bot would post, linked to each other as files. */
export async function writeLocalReports(reports: ReportFolder, upgrade: LocalUpgrade): Promise<void> {
  const { project, watched, job, release, result, configFile, issue } = upgrade;
  const { config } = project;
  const { from, to } = job.investigation;
  const { announcement } = release;
  const hasDsl = config.dsl !== false;
  reports.writeInvestigation(job);

  const tracking = {
    ...aboutRelease(release),
    ...openTasks(hasDsl),
    ...investigated(to.version, "investigation.md", isPrerelease(to.version)),
    ...proposed(result, "[the pull request](pull-request.md)", hasDsl),
  };
  reports.writePost("issue.md", issueTitle(config, release.minor, announcement?.codeName), renderIssueBody(tracking));

  const next = await releaseFacts(project.upstream, nextMinor(to.version), watched.releases);
  const upcoming = { ...aboutRelease(next), ...openTasks(hasDsl), ...due(to, next.minor) };
  reports.writePost(
    "next-issue.md",
    issueTitle(config, next.minor, next.announcement?.codeName),
    renderIssueBody(upcoming),
  );

  const title = pullRequestTitle(config, from.version, to.version, announcement?.codeName);
  const facts = {
    job,
    result,
    announcement,
    issue: issue ? { number: issue, closes: !isDraft(result) } : undefined,
    investigationUrl: "investigation.md",
    command: upgradeCommand({ program: "kube-model-bot", configFile, version: to.version, issue }),
  };
  const budget = { limit: BODY_LIMIT - 1000, seeAlso: "See [the full report](investigation-full.md)." };
  reports.writePost("pull-request.md", title, renderPullRequest(facts, budget));
}
