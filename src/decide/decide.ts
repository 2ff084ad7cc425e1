import { isOpen } from "../forge/forge.ts";
import { stableReleasesOf } from "../model/release.ts";
import { compareVersions, isNewer, isPatchUpgrade, isPrerelease, minorOf } from "../model/version.ts";
import { branchFor, type Decision, type Facts, minorBranch, type Target, type Upcoming } from "./decision.ts";
import { Lookup, type Observed, type Question, type UpgradePull } from "./observed.ts";
import { chooseVersion, type Settled } from "./target.ts";
import { workFor } from "./work.ts";

/**
 * What is left to do or, if that depends on something not yet observed, the question to answer first.
 * Pure: the same facts and observations give the same decision.
 */
export function decide(facts: Facts, observed: Observed): Decision | Question {
  const lookup = new Lookup(observed);
  const { id, requested, pinned, trigger } = facts;
  const wantsPreview = requested && isPrerelease(requested) && requested !== pinned && trigger !== "command-line";
  const intent = wantsPreview ? decidePreview(requested, facts, lookup) : decideUpgrade(facts, lookup);
  const withdrawals = lookup.openPulls().flatMap((pull) => withdrawal(pull, facts, intent.target));
  const reached = lookup
    .openIssues()
    .flatMap(({ record }) => (record && !isNewer(record.minor, pinned) ? record.minor : []))
    .map((minor) => ({ minor, wasMerged: lookup.get("pull", minorBranch(id, minor))?.state === "merged" }));
  return lookup.unanswered ?? { ...intent, withdrawals, reached };
}

type Intent = Pick<Decision, "target" | "upcoming" | "otherwise">;

function decideUpgrade(facts: Facts, lookup: Lookup): Intent {
  const { id, pinned, requested, trigger, hasIssues } = facts;
  const { version, settled } = chooseVersion(facts, lookup);
  const isPatch = version !== undefined && isPatchUpgrade(pinned, version);
  const after = version && !isPatch ? version : pinned;
  const upcoming = hasIssues ? decideUpcoming(after, after === pinned ? settled : [], facts, lookup) : undefined;
  const otherwise = explainRest(pinned, settled);
  const rest = (quietPatch?: Upcoming["quietPatch"]): Intent =>
    upcoming && trigger !== "command-line" ? { upcoming: { ...upcoming, quietPatch }, otherwise } : { otherwise };
  if (!version) return rest();

  const branch = branchFor(id, pinned, version);
  const newest = lookup.get("pull", branch);
  const pull = newest && isOvertaken(newest, facts) ? undefined : newest;
  if (isPatch && !requested && pull?.state !== "open" && !facts.missingPatches?.length) {
    const known = upcoming && lookup.get("issue", upcoming.minor)?.record?.quietPatch;
    if (known?.from === pinned && known.to === version) return rest();
    if (!lookup.get("structureChanged", `${pinned}..${version}`)) return rest({ from: pinned, to: version });
  }

  // The issue comes first, since what it remembers of the release need not be fetched again.
  if (!isPatch) lookup.get("issue", minorOf(version));
  const target = { version, branch, pull, release: isPatch ? undefined : lookup.get("release", minorOf(version)) };
  const work = workFor(target, facts, lookup);
  const proposed = work.do !== "regenerate" && pull?.state === "open" ? pull.record?.to : undefined;
  return { target: { ...target, version: proposed ?? version, work }, upcoming, otherwise };
}

function decideUpcoming(after: string, settled: Settled[], facts: Facts, lookup: Lookup): Upcoming {
  const { releases, trigger } = facts;
  const latest = [after, ...settled.map(({ version }) => version)].sort(compareVersions).at(-1) ?? after;
  const isStillAhead = isPrerelease(latest) && latest === facts.pinned;
  const minor = isStillAhead ? minorOf(latest) : facts.minorAfter(latest);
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

function explainRest(pinned: string, [first]: Settled[]): Decision["otherwise"] {
  if (!first) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version, pull } = first;
  if (first.as === "merged") {
    const explanation =
      `The upgrade to v${version} has been merged, though the pin here says ${pinned}. ` +
      "If it was reverted, run with `force` and that version to propose it again.";
    return { result: "unchanged", explanation, version, pull };
  }
  const explanation = `The upgrade to v${version} was declined. Run with \`force\` to propose it again.`;
  return { result: "declined", explanation, version, pull };
}

function withdrawal(pull: UpgradePull, facts: Facts, target: Target | undefined): Decision["withdrawals"] {
  if (isOvertaken(pull, facts)) return [{ pull, reason: `the model is already at v${facts.pinned}` }];
  if (pull.isTakenOver || facts.command || !target || target.branch === pull.branch) return [];
  return [{ pull, reason: `the upgrade to v${target.version} takes its place` }];
}

/** An open pull request of the bot's whose upgrade people have done themselves. */
function isOvertaken(
  { state, isTakenOver, record }: UpgradePull,
  { pinned, pinsOnlyMinor, missingPatches }: Facts,
): boolean {
  if (state !== "open" || isTakenOver || !record) return false;
  if (record.patches && isPatchUpgrade(record.from, record.to) && minorOf(record.to) === minorOf(pinned))
    return !missingPatches?.length && (pinsOnlyMinor || !isNewer(record.to, pinned));
  return !isNewer(isPatchUpgrade(record.from, record.to) ? record.to : minorOf(record.to), pinned);
}
