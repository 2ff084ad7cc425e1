import { type Post, PullRefused } from "../forge/forge.ts";
import { isPatchUpgrade } from "../model/version.ts";
import type { UpgradePull } from "../plan/observed.ts";
import type { PullRecord } from "../plan/records.ts";
import { branchPushed } from "../report/issue.ts";
import { composePullBody } from "../report/pull-body.ts";
import { placeholderText } from "../report/pull-request.ts";
import { pullRequestTitle } from "../report/titles.ts";
import type { Planning } from "./announce.ts";
import type { Run } from "./project.ts";
import { namedVersion, type Upgrade, type Verdict } from "./values.ts";

/* A branch that has no pull request, because the configuration asks for none or GitHub refused it. */

/** Marked as unfinished, so that the next run of the steps fills it in, whoever has opened it. */
export function placeholderPost(
  { config, upstream }: Run,
  upgrade: Upgrade,
  commit: string,
  given?: string,
): Post & { record: PullRecord } {
  const { from, to, issue, release, digests } = upgrade;
  const names = { version: namedVersion(upgrade), codeName: release?.announcement?.codeName };
  const title = given ?? pullRequestTitle(config, isPatchUpgrade(from, to), names);
  const record: PullRecord = {
    kind: "pull",
    id: config.id,
    from,
    to,
    commit,
    title,
    issue,
    breaking: false,
    ...digests,
    requested: upgrade.wasRequested || undefined,
    unfinished: true,
  };
  const text = placeholderText({ upstream: upstream.name, from, to, issue, footer: config.pullRequest.footer });
  return { title, body: composePullBody("", record, () => text), record };
}

/** Asks first and runs the steps after, so that a refusal costs no build. */
export async function openPlaceholder(
  run: Planning,
  upgrade: Upgrade,
  branch: { commit: string; isDraft: boolean },
): Promise<UpgradePull | Verdict> {
  const { record, ...post } = placeholderPost(run, upgrade, branch.commit);
  try {
    return { ...(await run.forge.createPull(post, upgrade.branch, branch.isDraft)), record, isTakenOver: false };
  } catch (error) {
    if (!(error instanceof PullRefused)) throw error;
    return { ...(await offerLink(run, upgrade, branch.commit)), result: "failed", explanation: error.message };
  }
}

/** The link is on the issue already, unless a run died right after its push. */
export async function offerLink(run: Planning, upgrade: Upgrade, commit: string): Promise<Verdict> {
  const { branch, release, trackingIssue } = upgrade;
  const compareUrl = await run.forge.compareUrl(branch, placeholderPost(run, upgrade, commit));
  if (release && trackingIssue && !trackingIssue.body.includes(`...${branch}?`))
    await run.issues.revise(release.minor, { sections: branchPushed(compareUrl) });
  return {
    result: "unchanged",
    explanation: `The branch ${branch} waits for a person to open its pull request.`,
    compareUrl,
  };
}
