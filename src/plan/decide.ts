import { compareVersions, isNewer, isPatchUpgrade, isPrerelease, minorOf, nextMinor } from "../model/version.ts";
import { stableReleasesOf } from "../upstreams/releases.ts";
import { isOpen, Knowledge, type Observed, type Pull } from "./observed.ts";
import { branchFor, minorBranch, type Plan, type Situation, type Upcoming, type Upgrade, type Work } from "./plan.ts";
import { workOnPull } from "./refresh.ts";
import { chooseTarget, type Settled } from "./target.ts";

/** What is left to do. Pure: the same releases, pin and observations give the same plan. */
export function decide(situation: Situation, observed: Observed): Plan {
  const github = new Knowledge(observed);
  const { id, requested, pinned } = situation;
  const wantsPreview = requested !== undefined && isPrerelease(requested) && requested !== pinned;
  const plan = wantsPreview ? planPreview(requested, situation, github) : planUpgrade(situation, github);
  return {
    ...plan,
    withdrawals: github.openPulls().flatMap((pull) => withdrawal(pull, pinned, plan.upgrade)),
    reached: github
      .openIssues()
      .flatMap(({ record }) => (record && !isNewer(record.minor, pinned) ? record.minor : []))
      .map((minor) => ({ minor, wasMerged: github.pullOn(minorBranch(id, minor))?.state === "merged" })),
    unanswered: github.unanswered,
  };
}

type Intent = Pick<Plan, "upgrade" | "upcoming" | "otherwise">;

function planUpgrade(situation: Situation, github: Knowledge): Intent {
  const { id, pinned } = situation;
  const { target, settled } = chooseTarget(situation, github);
  const isPatch = target !== undefined && isPatchUpgrade(pinned, target);
  const after = target && !isPatch ? target : pinned;
  const upcoming = planUpcoming(after, after === pinned ? settled : [], situation, github);
  const otherwise = explainRest(pinned, settled);
  if (!target) return { upcoming, otherwise };

  const branch = branchFor(id, pinned, target);
  const newest = github.pullOn(branch);
  const pull = newest && isOvertaken(newest, pinned) ? undefined : newest;
  if (!isPatch) github.issueOf(minorOf(target));
  const work =
    pull?.state === "open" ? workOnPull(pull, target, situation) : firstWork(target, upcoming, situation, github);
  return { upgrade: work && { version: target, branch, isPatch, pull, work }, upcoming, otherwise };
}

function firstWork(
  version: string,
  upcoming: Upcoming,
  { pinned, requested }: Situation,
  github: Knowledge,
): Work | undefined {
  if (requested || !isPatchUpgrade(pinned, version)) return { do: "regenerate", because: `v${version} is out` };
  const quiet = github.issueOf(upcoming.minor)?.record?.quietPatch;
  return quiet?.from === pinned && quiet.to === version ? undefined : { do: "compare", since: pinned };
}

function planUpcoming(after: string, settled: Settled[], situation: Situation, github: Knowledge): Upcoming {
  const { releases, isManual } = situation;
  const latest = [after, ...settled.map(({ version }) => version)].sort(compareVersions).at(-1) ?? after;
  const minor = isPrerelease(latest) ? minorOf(latest) : nextMinor(latest);
  const issue = github.issueOf(minor);
  const candidate = releases.findLast(
    ({ version }) => minorOf(version) === minor && (isManual || version.includes("-rc.")),
  )?.version;
  const isNews = candidate !== undefined && isNewer(candidate, issue?.record?.investigated?.to ?? after);
  const isWanted = stableReleasesOf(minor, releases).length === 0 && (!issue || isOpen(issue));
  return { minor, after, preview: isNews && isWanted ? candidate : undefined };
}

function planPreview(version: string, { pinned, force }: Situation, github: Knowledge): Intent {
  const minor = minorOf(version);
  const shown = github.issueOf(minor)?.record?.investigated;
  const isFinal = shown !== undefined && !isPrerelease(shown.to);
  const isShown = shown?.from === pinned && shown.to === version && !force;
  const explanation = `The issue for v${minor} already has the investigation of v${shown?.to}.`;
  return {
    upcoming: isFinal ? undefined : { minor, after: pinned, preview: isShown ? undefined : version },
    otherwise: { result: "unchanged", explanation, version },
  };
}

function explainRest(pinned: string, [first]: Settled[]): Plan["otherwise"] {
  if (!first) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version, pull } = first;
  if (first.as === "merged") {
    return {
      result: "unchanged",
      explanation: `The upgrade to v${version} has been merged, though the pin here says ${pinned}.`,
      version,
      pull,
    };
  }
  return {
    result: "declined",
    explanation: `The upgrade to v${version} was declined. Run with \`force\` to propose it again.`,
    version,
    pull,
  };
}

function withdrawal(pull: Pull, pinned: string, upgrade: Upgrade | undefined): Plan["withdrawals"] {
  if (isOvertaken(pull, pinned)) return [{ pull, reason: `the model is already at v${pinned}` }];
  if (pull.isTakenOver || !upgrade || upgrade.branch === pull.branch) return [];
  const isReplaced = upgrade.pull?.state === "open" || upgrade.work.do === "regenerate";
  return isReplaced ? [{ pull, reason: `the upgrade to v${upgrade.version} takes its place` }] : [];
}

/** An open pull request of the bot's whose upgrade people have done themselves. */
function isOvertaken({ state, isTakenOver, record }: Pull, pinned: string): boolean {
  if (state !== "open" || isTakenOver || !record) return false;
  return !isNewer(isPatchUpgrade(record.from, record.to) ? record.to : minorOf(record.to), pinned);
}
