import type { Config } from "../config/schema.ts";
import { UserError } from "../errors.ts";
import type { Finding } from "../model/finding.ts";

/* With the workflow's own token, GitHub refuses a whole push that changes one workflow file. */

const WORKFLOW = /^(\.\/)?\.github(\/workflows(\/|$)|$)/i;
const OTHER_TOKEN =
  "pass a personal or App token with the right to change workflows as `token` and set `pullRequest.workflowFiles: true`";

export function refuseWorkflowFiles(config: Config, files: string[]): void {
  const workflows = files.filter((file) => !mayPush(config, file));
  if (workflows.length === 0) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. ` +
      `Keep the upgrade away from them, or ${OTHER_TOKEN}.`,
  );
}

/** The changes that can be pushed, and a follow-up for each of the others. */
export function withoutWorkflowFiles<File extends { path: string }>(config: Config, changed: File[]) {
  const leftOut = ({ path }: File): Finding => ({
    text:
      `A step changed \`${path}\`, which is left out because GITHUB_TOKEN may not push workflow files. ` +
      `Commit that change yourself, or ${OTHER_TOKEN}.`,
  });
  return {
    files: changed.filter(({ path }) => mayPush(config, path)),
    followUps: changed.filter(({ path }) => !mayPush(config, path)).map(leftOut),
  };
}

function mayPush({ pullRequest }: Config, file: string): boolean {
  return pullRequest.workflowFiles || !WORKFLOW.test(file);
}
