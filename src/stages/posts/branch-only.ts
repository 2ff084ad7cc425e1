import type { UpgradePull } from "../../decide/observed.ts";
import { PullRefused } from "../../forge/forge.ts";
import type { BranchTip } from "../../git/remote.ts";
import { pinFilesOf } from "../../pins/files.ts";
import { movePins } from "../../pins/pins.ts";
import { branchPushed } from "../../report/issue.ts";
import { composePullBody } from "../../report/pull-body.ts";
import { placeholderText } from "../../report/pull-request.ts";
import type { Upgrade, Verdict } from "../values.ts";
import type { Run } from "../workspace.ts";
import type { Planning } from "./announce.ts";
import { recordOf, titleOf } from "./record.ts";

/* A branch that has no pull request, because the configuration asks for none or GitHub refused it. */

/** A short description marked as unfinished, so that the next run fills it in, whoever opens the pull request. */
export function placeholderPost(run: Run, upgrade: Upgrade, tip: BranchTip, title: string) {
  const { from, to, issue } = upgrade;
  const record = {
    ...recordOf(run, upgrade, { commit: tip.commit, title, breaking: tip.isBreaking === true }),
    unfinished: true,
  };
  const text = placeholderText({ upstream: run.upstream.name, from, to, issue, footer: run.config.pullRequest.footer });
  return { title, body: composePullBody("", record, () => text), record };
}

/** Opens the pull request before the steps run again, so that a second refusal costs no build. */
export async function openPlaceholder(run: Planning, upgrade: Upgrade, tip: BranchTip): Promise<UpgradePull | Verdict> {
  const { record, ...post } = placeholderPost(run, upgrade, tip, await plannedTitle(run, upgrade));
  try {
    return { ...(await run.forge.createPull(post, upgrade.branch, tip.isDraft === true)), record, isTakenOver: false };
  } catch (error) {
    if (!(error instanceof PullRefused)) throw error;
    return { ...(await offerLink(run, upgrade, tip)), result: "failed", explanation: error.message };
  }
}

/** The link is on the issue already, unless a run died right after its push. */
export async function offerLink(run: Planning, upgrade: Upgrade, tip: BranchTip): Promise<Verdict> {
  const { branch, release, trackingIssue } = upgrade;
  const post = placeholderPost(run, upgrade, tip, await plannedTitle(run, upgrade));
  const compareUrl = await run.forge.compareUrl(branch, post);
  if (release && trackingIssue && !trackingIssue.body.includes(`...${branch}?`))
    await run.issues.revise(release.minor, { sections: branchPushed(compareUrl) });
  const explanation = `The branch ${branch} waits for a person to open its pull request.`;
  return { result: "unchanged", explanation, breaking: tip.isBreaking, compareUrl };
}

async function plannedTitle(run: Run, upgrade: Upgrade): Promise<string> {
  const followed = { name: run.upstream.name, releases: upgrade.releases };
  const from = upgrade.firstPin && upgrade.from;
  return titleOf(run, upgrade, movePins(run.config, await pinFilesOf(run.tree), upgrade.to, followed, { from }).own);
}
