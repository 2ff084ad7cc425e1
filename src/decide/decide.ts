import { isOpen } from "../forge/forge.ts";
import { stableReleasesOf } from "../model/release.ts";
import { isNewer, isPatchUpgrade, isPrerelease, minorOf } from "../model/version.ts";
import { branchFor, type Decision, type Facts, type Upcoming } from "./decision.ts";
import { Lookup, type Observed, type Question } from "./observed.ts";
import { allowsMinor, whyGone } from "./releases.ts";
import { chooseVersion, type Settled, takesAnyPatch } from "./target.ts";
import { decideTidying, isOvertaken } from "./tidying.ts";
import { workFor } from "./work.ts";

/**
 * What is left to do or, if that depends on something not yet observed, the question to answer first.
 * Pure: the same facts and observations give the same decision.
 */
export function decide(facts: Facts, observed: Observed): Decision | Question {
  const lookup = new Lookup(observed);
  const { requested, pinned, trigger } = facts;
  const wantsPreview = requested && isPrerelease(requested) && requested !== pinned && trigger !== "command-line";
  const intent = wantsPreview ? decidePreview(requested, facts, lookup) : decideUpgrade(facts, lookup);
  const tidying = decideTidying(facts, intent.target, lookup);
  return lookup.unanswered ?? { ...intent, ...tidying };
}

type Intent = Pick<Decision, "target" | "upcoming" | "otherwise">;

function decideUpgrade(facts: Facts, lookup: Lookup): Intent {
  const { id, pinned, trigger } = facts;
  const { version, settled } = chooseVersion(facts, lookup);
  const isPatch = version !== undefined && isPatchUpgrade(pinned, version);
  const after = version && !isPatch ? version : pinned;
  const upcoming = decideUpcoming(after, after === pinned ? settled : undefined, facts, lookup);
  const otherwise = explainRest(pinned, settled);
  const rest = (quietPatch?: Upcoming["quietPatch"]): Intent =>
    upcoming && trigger !== "command-line" ? { upcoming: { ...upcoming, quietPatch }, otherwise } : { otherwise };
  if (!version) return rest();

  const branch = branchFor(id, pinned, version);
  const newest = lookup.get("pull", branch);
  const pull = newest && isOvertaken(newest, facts) ? undefined : newest;
  const isInReview = pull?.state === "open" && !(pull.record && whyGone(pull.record, facts));
  if (isPatch && !isInReview && !takesAnyPatch(facts)) {
    const known = upcoming && lookup.get("issue", upcoming.minor)?.record?.quietPatch;
    if (known?.from === pinned && known.to === version) return rest();
    if (!lookup.get("structureChanged", `${pinned}..${version}`)) return rest({ from: pinned, to: version });
  }

  // The issue is asked for first: its marker stores the release's date and name, which saves fetching them.
  if (!isPatch) lookup.get("issue", minorOf(version));
  const release = isPatch ? undefined : lookup.get("release", minorOf(version));
  const target = { version, branch, pull, release, ...lookup.get("publication", version) };
  const work = workFor(target, facts, lookup);
  const proposed = work.do !== "regenerate" && pull?.state === "open" ? pull.record?.to : undefined;
  return { target: { ...target, version: proposed ?? version, work }, upcoming, otherwise };
}

function decideUpcoming(
  after: string,
  settled: Settled | undefined,
  facts: Facts,
  lookup: Lookup,
): Upcoming | undefined {
  const { releases, trigger, hasIssues, command } = facts;
  // A command's run may overlap a scheduled one, and both would open the issue.
  if (!hasIssues || command) return undefined;
  const latest = settled?.version ?? after;
  const isStillAhead = isPrerelease(latest) && latest === facts.pinned;
  const minor = isStillAhead ? minorOf(latest) : facts.minorAfter(latest);
  if (!allowsMinor(minor, facts.versions)) return undefined;
  const issue = lookup.get("issue", minor);
  const isWorthAPreview = (version: string) =>
    trigger === "manual" || (trigger === "schedule" && version.includes("-rc"));
  const candidate = releases.findLast(({ version }) => minorOf(version) === minor && isWorthAPreview(version))?.version;
  const isNews = candidate !== undefined && isNewer(candidate, issue?.record?.investigated?.to ?? after);
  const isWanted = stableReleasesOf(minor, releases).length === 0 && (!issue || isOpen(issue));
  return { minor, after, preview: isNews && isWanted ? candidate : undefined };
}

function decidePreview(version: string, { pinned, force }: Facts, lookup: Lookup): Intent {
  const minor = minorOf(version);
  const shown = lookup.get("issue", minor)?.record?.investigated;
  const isFinal = shown !== undefined && !isPrerelease(shown.to);
  const isShown = shown?.from === pinned && shown.to === version && !force;
  const explanation = `The issue for v${minor} already has the investigation of v${shown?.to}.`;
  return {
    upcoming: isFinal ? undefined : { minor, after: pinned, preview: isShown ? undefined : version },
    otherwise: { result: "unchanged", explanation, version },
  };
}

function explainRest(pinned: string, settled: Settled | undefined): Decision["otherwise"] {
  if (!settled) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version, pull } = settled;
  if (settled.as === "merged") {
    const explanation =
      `The upgrade to v${version} has been merged, though the pin here says ${pinned}. ` +
      "If it was reverted, run with `force` and that version to propose it again.";
    return { result: "unchanged", explanation, version, pull };
  }
  const explanation = `The upgrade to v${version} was declined. Run with \`force\` to propose it again.`;
  return { result: "declined", explanation, version, pull };
}
