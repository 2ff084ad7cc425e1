import { digest } from "../digest.ts";
import { UserError } from "../errors.ts";
import type { CommitSeries } from "../git/commits.ts";
import type { Part, Regeneration } from "../model/regeneration.ts";
import { isPatchUpgrade } from "../model/version.ts";
import { mayOverwrite } from "../plan/work.ts";
import { pullRequestTitle } from "../report/titles.ts";
import { rereadPull } from "./find-pulls.ts";
import type { Run } from "./project.ts";
import { keepPull } from "./pull-request.ts";
import { hold } from "./review.ts";
import { namedVersion, type Upgrade, type Verdict } from "./values.ts";

/** The third stage: commits, branch, pull request, ticks. It runs none of the repository's code. */
export async function publish(run: Run, upgrade: Upgrade, regeneration: Regeneration): Promise<Verdict> {
  const { forge, config } = run;
  const { from, to, branch, release } = upgrade;
  const { files, steps, failed } = regeneration;
  if (files.length === 0 && !run.keepsEdits)
    return { result: failed ? "failed" : "unchanged", explanation: "The upgrade changes no file that git tracks." };
  const paths = files.map(({ path }) => path);
  refuseWorkflowFiles(run, paths);

  // The steps may have taken an hour, and people may have been busy too.
  const open = upgrade.pull?.state === "open" ? await rereadPull(forge, upgrade.pull) : undefined;
  if (open && open.state !== "open") {
    const result = open.state === "merged" ? "unchanged" : "declined";
    return { result, explanation: `#${open.number} was ${open.state} during this run.`, pull: open.number };
  }
  const tip = await forge.tipOf(branch);
  if (!mayOverwrite(tip, upgrade.pull)) return hold(run, { ...upgrade, version: to }, upgrade.trackingIssue);

  const version = namedVersion(upgrade);
  const names = { version, codeName: release?.announcement?.codeName, own: regeneration.own };
  const title = pullRequestTitle(config, isPatchUpgrade(from, to), names);
  const series = commitsFor(run, regeneration, title, version);
  // Commits made on one base would show that base's own commits in a pull request to another.
  const base = await forge.base();
  const hasNewBase = open !== undefined && open.base !== base;
  const isNew = tip?.result !== series.result || hasNewBase;
  const commit = isNew || !tip ? await forge.push(branch, series, tip?.commit) : tip.commit;
  if (hasNewBase) await forge.updatePull(open, { title: open.title, body: open.body, base });
  const { pull, isEdited } = await keepPull(run, { upgrade, regeneration, title, commit, open });

  const verdict = (result: Verdict["result"], explanation: string) => ({ result, explanation, pull: pull.number });
  const step = steps.find(({ failure }) => failure);
  const draft = `The pull request ${pull.reference} is a draft that shows its log.`;
  if (step) return verdict("failed", `The step "${step.name}" ${step.failure?.cause}. ${draft}`);
  if (!open) return verdict("opened", `Opened the pull request ${pull.reference} for v${to}.`);
  if (isNew || isEdited) return verdict("updated", `Updated the pull request ${pull.reference} for v${to}.`);
  return verdict("unchanged", `The pull request ${pull.reference} already holds this result.`);
}

/** A commit per part, so that a reviewer can skim the generated code and read the rest. */
function commitsFor({ upstream, config }: Run, { files }: Regeneration, title: string, version: string): CommitSeries {
  const release = `${upstream.name} v${version}`;
  const messages: [Part, string][] = [
    ["pin", `${title}\n\nMoves the pin to ${release}.`],
    ["generated", `Regenerate the model for ${release}\n\nWritten by the configured steps.`],
    ["edits", `Update hand-written files for ${release}\n\nThese edits are the ones to review.`],
  ];
  const commits = messages
    .map(([part, message]) => ({ message, changes: files.filter((file) => file.part === part) }))
    .filter(({ changes }) => changes.length > 0);
  const { signOff } = config.pullRequest;
  const edits = files.map(({ path, mode, blob, previousBlob, part }) => [path, mode, blob, previousBlob, part]);
  return { commits, signOff, result: digest(JSON.stringify([edits, title, signOff])) };
}

/** GitHub would refuse the whole push. A person's own checkout is not pushed. */
export function refuseWorkflowFiles({ config, keepsEdits }: Run, files: string[]): void {
  const workflows = files.filter((file) => /^(\.\/)?\.github\/workflows\//.test(file));
  if (workflows.length === 0 || config.pullRequest.workflowFiles || keepsEdits) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. Keep the steps away from them, ` +
      "or pass a personal or App token with the right to change workflows as `token` and set `pullRequest.workflowFiles: true`.",
  );
}
