import { catchingUp } from "../../decide/catching-up.ts";
import { decide } from "../../decide/decide.ts";
import { branchFor, type Facts } from "../../decide/decision.ts";
import type { Answers, Observed } from "../../decide/observed.ts";
import { releasesAmong } from "../../decide/releases.ts";
import { changesStructure } from "../../model/change.ts";
import { releasedMinors, stableReleasesOf } from "../../model/release.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { IssueFinder } from "../posts/find-issues.ts";
import { newestPullOn, openPulls } from "../posts/find-pulls.ts";
import { warnOfOrphans } from "../posts/orphans.ts";
import type { Run } from "../workspace.ts";
import { publicationOf } from "./releases.ts";
import type { Watched } from "./watch.ts";

/** Reads what is open, then only as much more as the decision turns out to depend on. Writes nothing. */
export async function observeAndDecide(run: Run, watched: Watched) {
  const { forge, config, upstream, schema, log } = run;
  const issues = new IssueFinder(forge, config);
  const open = await forge.openIssues();
  const observed: Observed = {
    issue: await issues.amongOpen(open),
    pull: await openPulls(forge, config, open),
    tip: new Map(),
    release: new Map(),
    publication: new Map(),
    structureChanged: new Map(),
  };
  if (observed.issue.size + observed.pull.size === 0) await warnOfOrphans(run, open, watched.facts);
  const facts = await completeFacts(run, watched, observed);

  const lookUp: { [Kind in keyof Answers]: (about: string) => Promise<Answers[Kind]> } = {
    async issue(minor) {
      if (!config.issue) return undefined;
      const number = issueNamedByPull(minor, observed);
      const named = number ? await issues.numbered(number, minor) : undefined;
      return named ?? issues.amongClosed(minor, earliestIssueDay(minor, facts));
    },
    pull: (branch) => newestPullOn(forge, config, branch),
    tip: (branch) => forge.tipOf(branch),
    release: (minor) => upstream.about(minor, facts.releases, observed.issue.get(minor)?.record),
    publication: (version) => publicationOf(upstream, version, facts.pinned),
    async structureChanged(versions) {
      const [from = "", to = ""] = versions.split("..");
      const compared = await schema.compare(from, to);
      // A schema that the steps write cannot be compared here, so its patches count as structural.
      const hasChanged = !compared || changesStructure(compared.changes);
      if (!hasChanged) log.info(`v${to} changes no structure. Name it to move the pin anyway.`);
      return hasChanged;
    },
  };
  const answer = async <Kind extends keyof Answers>(ask: Kind, about: string) =>
    observed[ask].set(about, await lookUp[ask](about));

  for (;;) {
    const decision = decide(facts, observed);
    if (!("ask" in decision)) return { facts, decision, observed };
    await answer(decision.ask, decision.about);
  }
}

/** Pull requests tell which versions people named, and whether they want lagging pins moved. */
async function completeFacts({ forge, config }: Run, { facts, lagsAt }: Watched, { pull }: Observed): Promise<Facts> {
  const named = [...pull.values()].map((open) => (open?.record?.requested ? open.record.to : undefined));
  const withNamed = { ...facts, releases: releasesAmong(facts, [facts.requested, ...named]) };
  if (!lagsAt) return withNamed;
  const branch = branchFor(config.id, lagsAt, facts.pinned);
  if (!pull.has(branch)) pull.set(branch, await newestPullOn(forge, config, branch));
  return catchingUp(withNamed, lagsAt, pull);
}

function issueNamedByPull(minor: string, { pull: pulls }: Observed): number | undefined {
  return [...pulls.values()].find((pull) => pull?.record?.issue && minorOf(pull.record.to) === minor)?.record?.issue;
}

/** A minor's issue is opened once the minor before it is out. */
function earliestIssueDay(minor: string, { releases }: Facts): string | undefined {
  const previous = releasedMinors(releases).findLast((released) => isNewer(minor, released));
  return previous && stableReleasesOf(previous, releases)[0]?.date;
}
