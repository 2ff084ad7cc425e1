import type { Command } from "../../decide/commands.ts";
import type { UpgradePull } from "../../decide/observed.ts";
import { wasMerged } from "../../decide/work.ts";
import { digest } from "../../digest.ts";
import type { CommitSeries } from "../../git/commits.ts";
import type { BranchTip } from "../../git/remote.ts";
import type { Investigation } from "../../model/change.ts";
import type { Part, Regeneration } from "../../model/regeneration.ts";
import { isDraft } from "../../report/pull-request.ts";
import { replyWithBackup } from "../posts/commands.ts";
import { namedVersion, type Upgrade } from "../values.ts";
import type { Run } from "../workspace.ts";

export interface Proposal {
  upgrade: Upgrade;
  regeneration: Regeneration;
  investigation: Investigation;
  title: string;
  isBreaking: boolean;
  /** The branch's open pull request, as it is now. */
  open?: UpgradePull;
}

export interface Pushed {
  commit: string;
  /** False when the branch held this result already. */
  isNew: boolean;
}

/** Pushes only what is new, since every push mails every watcher and starts every check. */
export async function pushBranch(run: Run, proposal: Proposal, tip: BranchTip | undefined): Promise<Pushed> {
  const { forge } = run;
  const { upgrade, open } = proposal;
  const { branch, takeover, command } = upgrade;
  const series = commitsFor(run, proposal);
  if (takeover?.isBuiltOn) {
    const isNew = series.commits.length > 0;
    const onTop = { ...series, parent: takeover.tip, sealed: undefined };
    return { isNew, commit: isNew ? await forge.push(branch, onTop, takeover.tip) : takeover.tip };
  }

  // Commits made on one base would show that base's own commits in a pull request to another.
  const base = await forge.base();
  const hasNewBase = open !== undefined && open.base !== base;
  const isSame = tip?.result === series.sealed?.result && (open || tip?.inputs === series.sealed?.inputs);
  const needsNewCommits = hasNewBase || command?.name === "recreate" || (tip && wasMerged(tip, upgrade.pull));
  if (tip && isSame && !needsNewCommits) return { isNew: false, commit: tip.commit };

  if (takeover && command) await keepAside(run, command, takeover.tip);
  const commit = await forge.push(branch, series, tip?.commit);
  if (hasNewBase) await forge.updatePull(open, { title: open.title, body: open.body, base });
  return { isNew: true, commit };
}

/** Copies people's commits to a backup branch. The reply names it at once, in case the run dies after the push. */
async function keepAside(run: Run, command: Command, tip: string): Promise<void> {
  const branch = `${command.branch}-before-${tip.slice(0, 7)}`;
  if ((await run.forge.tipOf(branch))?.commit !== tip)
    await run.forge.push(branch, { commits: [], parent: tip, signOff: false }, undefined);
  await replyWithBackup(run, command, branch);
}

/** A commit per part, so that a reviewer can skim the generated code and read the rest. */
function commitsFor({ upstream, config }: Run, { upgrade, regeneration, title, isBreaking }: Proposal): CommitSeries {
  const { files, failed } = regeneration;
  const release = `${upstream.name} v${namedVersion(upgrade)}`;
  const messages: [Part, string][] = [
    ["pin", `${title}\n\nMoves the pin to ${release}.`],
    ["generated", `Regenerate the model for ${release}\n\nWritten by the configured steps.`],
    ["edits", `Update hand-written files for ${release}\n\nThese edits are the ones to review.`],
  ];
  const commits = messages
    .map(([part, message]) => ({ message, changes: files.filter((file) => file.part === part) }))
    .filter(({ changes }) => changes.length > 0);
  const { signOff } = config.pullRequest;
  const { author, sign } = config.commit;
  const edits = files.map(({ path, mode, blob, previousBlob, part }) => [path, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title, signOff, ...(author || sign ? [author, sign] : [])]));
  const inputs = failed ? upgrade.inputs.failed : upgrade.inputs.passed;
  return { commits, author, signOff, sealed: { result, inputs, isDraft: isDraft(regeneration), isBreaking } };
}

/** A push with the workflow's own token starts no checks, so this status may be the only check that a reviewer sees. */
export async function reportVerify({ forge, config, runUrl }: Run, proposal: Proposal, commit: string): Promise<void> {
  const { steps, failed } = proposal.regeneration;
  const record = proposal.open?.record;
  const isReported =
    record?.commit === commit &&
    record.config === config.digest &&
    !record.unfinished &&
    failed === Boolean(record.failedAt);
  if (config.verify.length === 0 || isReported) return;
  const phase = steps.find(({ failure }) => failure)?.phase;
  const hasVerified = steps.some((step) => step.phase === "verify" && step.status === "passed");
  // A tick for steps that ran nothing would claim too much.
  if (!failed && !hasVerified) return;
  const description = phase ? `A ${phase} step failed.` : "Every verify step that ran has passed.";
  await forge.setStatus(commit, { name: "kube-model-bot/verify", hasPassed: !failed, description, url: runUrl });
}
