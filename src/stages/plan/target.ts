import type { Target } from "../../decide/decision.ts";
import { trackable } from "../../decide/observed.ts";
import { inputsOf } from "../../decide/work.ts";
import { ifAny } from "../../lists.ts";
import { code } from "../../markdown.ts";
import { type Announced, announceTarget, type Planning } from "../posts/announce.ts";
import { offerLink, openPlaceholder } from "../posts/branch-only.ts";
import { hold, leaveInReview, RETRY_ADVICE } from "../posts/review.ts";
import type { Request, Upgrade, Verdict } from "../values.ts";

/** Does the work that was decided or, where that takes the steps, hands it on as an upgrade. */
export async function actOnTarget(
  run: Planning,
  target: Target,
  request: Request,
  announced: Announced = {},
): Promise<{ verdict: Verdict; upgrade?: Upgrade }> {
  const { version, branch, pull, work } = target;
  const { investigationUrl, ...found } = announced;
  // Asking for the base may take a request, which a pull request that only waits can do without.
  const base = work.do === "wait" || work.do === "hold" ? undefined : await run.forge.base();
  const upgrade = { ...upgradeTo(target, run, request, investigationUrl), base: base || undefined };
  const breaking = pull?.state === "open" ? pull.record?.breaking : undefined;
  const done = (verdict: Verdict) => ({
    verdict: { breaking, ...verdict, ...found, version, branch, issue: upgrade.issue },
  });

  switch (work.do) {
    case "hold":
      return done(await hold(run, target, upgrade.trackingIssue));
    case "wait":
      return done(await leaveInReview(run, target, upgrade.trackingIssue, investigationUrl));
    case "offer":
      if (work.hasFailed) run.log.warn(`A step failed for ${branch}. ${RETRY_ADVICE}`);
      return done(await offerLink(run, upgrade, work.tip));
    case "open": {
      const opened = await openPlaceholder(run, upgrade, work.tip);
      if ("result" in opened) return done(opened);
      const because = "its pull request needs a description";
      const next: Target = { ...target, pull: opened, work: { do: "regenerate", because } };
      // The description links the investigation, which is announced only for work that takes the steps.
      return actOnTarget(run, next, request, await announceTarget(run, next));
    }
    case "regenerate": {
      // `refresh` runs the steps on people's commits and `recreate` pushes a backup of them, so both need them locally.
      if (work.takeover) await run.forge.fetchBranch(branch);
      const explanation = `Regenerating the model, as ${work.because}.`;
      run.log.info(explanation);
      return { ...done({ result: "unchanged", explanation }), upgrade: { ...upgrade, takeover: work.takeover } };
    }
  }
}

function upgradeTo(target: Target, { facts, issues }: Planning, request: Request, investigationUrl?: string): Upgrade {
  const { version, branch, release, pull, revision, missingAssets = [] } = target;
  const trackingIssue = release && trackable(issues.get(release.minor));
  return {
    from: facts.pinned,
    to: version,
    firstPin: facts.firstPin,
    revision,
    followUps: missingAssets.map((asset) => ({
      text:
        `v${version} lacks the asset ${code(asset)}, which v${facts.pinned} has, so what no other asset holds counts as removed. ` +
        "Check that upstream has dropped or renamed it. If it is only late, the bot refreshes this when it arrives.",
    })),
    branch,
    release,
    pull,
    releases: facts.releases,
    patches: ifAny(facts.missingPatches ?? []),
    trackingIssue,
    issue: request.issue ?? (trackingIssue?.number || undefined),
    investigationUrl,
    // Naming an open pull request's version only refreshes it, unless the bot would otherwise pass that version over.
    wasRequested: facts.requested !== undefined && (pull?.state !== "open" || facts.passedOver.has(version)),
    command: facts.command,
    digests: facts.digests,
    inputs: inputsOf(target, facts),
  };
}
