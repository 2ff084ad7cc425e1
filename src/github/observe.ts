import type { Config } from "../config/schema.ts";
import { isNewer, minorOf } from "../model/version.ts";
import { decide } from "../plan/decide.ts";
import type { Observed } from "../plan/observed.ts";
import type { Plan, Situation } from "../plan/plan.ts";
import { releasedMinors, stableReleasesOf } from "../upstreams/releases.ts";
import { IssueFinder } from "./find-issues.ts";
import { PullFinder } from "./find-pulls.ts";
import type { Repository } from "./repository.ts";

/** Reads what is open, then only as much of what is closed as the decision turns out to depend on. */
export async function observeAndDecide(
  repository: Repository,
  config: Config,
  situation: Situation,
): Promise<{ plan: Plan; observed: Observed }> {
  const { client, trust, remote } = repository;
  const issues = new IssueFinder(client, trust, config);
  const pulls = new PullFinder(client, trust, remote, config.id);
  const open = await client.octokit.paginate(client.octokit.rest.issues.listForRepo, {
    ...client.repo,
    state: "open",
    per_page: 100,
  });
  const observed: Observed = { issues: await issues.amongOpen(open), pulls: await pulls.amongOpen(open) };

  for (;;) {
    const plan = decide(situation, observed);
    const [question] = plan.unanswered;
    if (!question) return { plan, observed };
    if ("pullOn" in question) {
      observed.pulls.set(question.pullOn, await pulls.onBranch(question.pullOn));
    } else {
      const minor = question.issueOf;
      const number = issueNamedByPull(minor, observed);
      const named = number ? await issues.numbered(number, minor) : undefined;
      observed.issues.set(minor, named ?? (await issues.amongClosed(minor, earliestIssueDay(minor, situation))));
    }
  }
}

function issueNamedByPull(minor: string, { pulls }: Observed): number | undefined {
  return [...pulls.values()].find((pull) => pull?.record?.issue && minorOf(pull.record.to) === minor)?.record?.issue;
}

/** A minor's issue is opened once the minor before it is out. */
function earliestIssueDay(minor: string, { releases }: Situation): string | undefined {
  const previous = releasedMinors(releases).findLast((released) => isNewer(minor, released));
  return previous && stableReleasesOf(previous, releases)[0]?.date;
}
