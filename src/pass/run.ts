import type { Repository } from "../github/repository.ts";
import type { TrackingIssues } from "../github/tracking-issues.ts";
import type { Result, Situation } from "../plan/plan.ts";
import type { Project } from "../project.ts";
import type { Job } from "../regenerate/job.ts";
import type { ReportFolder } from "../report/report-folder.ts";

/** What a run was asked to do, and where it reports. */
export interface Request {
  version?: string;
  force: boolean;
  isManual: boolean;
  now: Date;
  configFile: string;
  /** How a reader can start the command line of this very release of the bot. */
  program: string;
  /** The page of this workflow run, whose summary holds the full report. */
  runUrl: string;
  reports: ReportFolder;
}

/** What the stages after `decide` work with. */
export interface Run extends Project, Request {
  repository: Repository;
  situation: Situation;
  issues: TrackingIssues;
}

export interface Outcome {
  result: Result;
  explanation: string;
  version?: string;
  branch?: string;
  issue?: number;
  pull?: number;
  breaking?: boolean;
  /** What this run investigated, if anything. */
  job?: Job;
}

export function whereTheRestIs({ runUrl }: Run): string {
  return `The [full report](${runUrl}) is in the run's summary.`;
}
