import { isBranchOf } from "../../decide/decision.ts";
import { breaksAnything } from "../../diff/breaking.ts";
import { WriteRefused } from "../../forge/forge.ts";
import { affectedFiles } from "../../report/affected.ts";
import { NO_LONGER_MOVES, type ReviewFacts, renderReview, reviewSummary } from "../../report/review.ts";
import { investigateUpgrade } from "../investigate.ts";
import { findComment, keepComment } from "../posts/comments.ts";
import { searchAffected } from "../regenerate/affected.ts";
import type { Outcome } from "../values.ts";
import type { Run } from "../workspace.ts";
import type { UnderReview } from "./base.ts";
import { type PinMove, pinMoveOf } from "./pins.ts";

/** Keeps one comment on a pull request that moves the first pin. It runs no step, and only reads the checkout. */
export async function review(run: Run, underReview: UnderReview): Promise<Outcome> {
  const { number } = underReview.pull;
  const unchanged = (why: string): Outcome => ({
    result: "unchanged",
    explanation: `Pull request ${number} ${why}.`,
    pull: number,
  });
  const reason = reasonToPassOver(underReview);
  if (reason) return unchanged(reason);

  const move = await pinMoveOf(run, underReview);
  if (!move) {
    if (await findComment(run, number, "review")) await comment(run, number, NO_LONGER_MOVES);
    return unchanged("does not move the first pin");
  }

  const facts = await gather(run, underReview, move);
  const { investigation, affected } = facts;
  if (investigation) run.reports.writeInvestigation({ ...investigation, affected });
  const hasCommented = await comment(run, number, renderReview(facts));
  const where = hasCommented ? "" : " The bot may not comment there, so the review is only in the job's summary.";
  return {
    result: "reviewed",
    explanation: `Reviewed pull request ${number}, from v${move.from} to v${move.to}.${where}`,
    pinned: move.from,
    version: move.to,
    pull: number,
    breaking: investigation && breaksAnything(investigation),
    affectedFiles: affected && affectedFiles(affected).length,
    review: reviewSummary(facts),
    investigation,
  };
}

function reasonToPassOver({ pull, isOutdated, models }: UnderReview): string | undefined {
  if (pull.state !== "open") return `is ${pull.state}`;
  if (isOutdated) return "has a newer push, which gets its own run";
  const isOwn = !pull.isFromFork && models.some(({ id }) => isBranchOf(id, pull.branch));
  return isOwn ? "is the bot's own" : undefined;
}

async function gather(run: Run, { pull, base }: UnderReview, move: PinMove): Promise<ReviewFacts> {
  const { tree, upstream, schema, forge } = run;
  // A client's editor would take the pull request's half-finished edits for the client as it was.
  const investigation =
    (await investigateUpgrade({ ...run, editor: undefined }, move.from, move.to)) ??
    (await schema.compareSince?.(base, move.from, move.to));
  const affected = await searchAffected(run, investigation, []);
  const filesUrl = forge.filesUrl(tree.head);
  return { ...move, upstream: upstream.name, head: pull.head, investigation, affected, filesUrl };
}

/** Resolves to false when the token is read-only, or the conversation is locked. */
async function comment(run: Run, number: number, text: string): Promise<boolean> {
  // The server merges anew whenever the base moves. Links to the earlier merge still hold, and are no reason to write.
  const withoutLinkedCommit = (body: string) => body.replace(/\/[\da-f]{40,64}\//g, "/");
  const existing = await findComment(run, number, "review");
  if (existing && withoutLinkedCommit(existing.body).endsWith(withoutLinkedCommit(text))) return true;
  try {
    return (await keepComment(run, number, "review", text)) !== undefined;
  } catch (error) {
    if (error instanceof WriteRefused) return false;
    throw error;
  }
}
