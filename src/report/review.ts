import { BODY_LIMIT, plain } from "../markdown.ts";
import type { Affected } from "../model/affected.ts";
import type { Investigation } from "../model/change.ts";
import type { Finding } from "../model/finding.ts";
import { isPrerelease } from "../model/version.ts";
import { affectedBlocks } from "./affected.ts";
import { findingText } from "./findings.ts";
import { type Block, fit } from "./fit.ts";
import { investigationBlocks } from "./investigation/markdown.ts";
import { headline } from "./investigation/summary.ts";

export interface ReviewFacts {
  /** Upstream's name. */
  upstream: string;
  from: string;
  to: string;
  /** The pull request's newest commit. */
  head: string;
  /** Absent when the steps write the schema and the pull request does not change that schema. */
  investigation?: Investigation;
  affected?: Affected;
  lagging: Finding[];
  filesUrl?: string;
}

export const NO_LONGER_MOVES = "This pull request no longer moves the pinned version, so there is nothing to review.";

const NOT_REGENERATED =
  "What changes in the API is not known, since the repository's steps write the schema and this pull request leaves it as it was.";

/** Leaves room for the comment's marker. `seeAlso` has no link to the run, or each run would edit the comment. */
const BUDGET = { limit: BODY_LIMIT - 500, seeAlso: "The full report is in the summary of the review's workflow run." };

/** The comment on somebody else's pull request. */
export function renderReview(facts: ReviewFacts): string {
  const { investigation, to } = facts;
  const report = investigation ? investigationBlocks(investigation, { preview: isPrerelease(to) }) : [];
  const folded = investigation ? ["<details>\n<summary>The full report</summary>", ...report, "</details>"] : [];
  return fit([...summaryBlocks(facts), ...folded], BUDGET);
}

/** The review without the full report, which the job's summary shows unfolded. */
export function reviewSummary(facts: ReviewFacts): string {
  return fit(summaryBlocks(facts), { ...BUDGET, seeAlso: "All are in report.json." });
}

function summaryBlocks({ upstream, from, to, head, investigation, affected, lagging, filesUrl }: ReviewFacts): Block[] {
  return [
    `As of ${head.slice(0, 7)}, this pull request moves ${plain(upstream)} from v${from} to **v${to}**.`,
    investigation ? headline(investigation) : NOT_REGENERATED,
    ...(affected ? affectedBlocks(affected, filesUrl) : []),
    { head: "## Pins that lag\n", rows: lagging.map((pin) => `- ${findingText(pin, filesUrl)}`), rank: 110 },
  ];
}
