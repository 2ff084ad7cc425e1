import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import colors from "picocolors";
import { DEFAULT_CONFIG, loadModels } from "../config/load.ts";
import { UserError } from "../errors.ts";
import { applyEdits, resolveInside } from "../files.ts";
import { gitIn } from "../git/git.ts";
import { pinFilesOf } from "../pins/files.ts";
import { readPinned } from "../pins/read.ts";
import { addressAdvice, findActionAddress } from "./action-address.ts";
import { pinAdvice, settingsAdvice, upgradeAdvice } from "./advice.ts";
import { renderConfig, renderModelsToAdd } from "./config-file.ts";
import { describeSurvey } from "./summary.ts";
import { survey } from "./survey.ts";
import { profileOf } from "./upstream/profile.ts";
import { REVIEW_WORKFLOW_FILE, renderReviewWorkflow, renderWorkflow, WORKFLOW_FILE } from "./workflow-file.ts";

interface InitOptions {
  repo: string;
  action?: string;
  upstream?: string;
  review?: boolean;
  oneJob?: boolean;
  keepAlive?: boolean;
}

/** The folder that holds dist/. */
const BOT_HOME = fileURLToPath(new URL("..", import.meta.url));

/** Writes the configuration and the workflow, where they are missing, and prints what is left to do. */
export async function init({ repo, action, upstream, review, oneJob, keepAlive }: InitOptions): Promise<void> {
  const root = path.resolve(repo);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  if (review && (oneJob || keepAlive))
    throw new UserError("--one-job and --keep-alive shape the workflow that upgrades, which --review does not write.");
  const wanted = upstream === undefined ? undefined : profileOf(upstream);
  const address = await findActionAddress(action, BOT_HOME);
  const found = await survey(root, { upstream: wanted, review });

  const setup = "preset" in found ? found.preset.workflowSetup : "";
  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address, review) },
    review
      ? { path: REVIEW_WORKFLOW_FILE, content: renderReviewWorkflow(address) }
      : { path: WORKFLOW_FILE, content: renderWorkflow(address, { setup, oneJob, keepAlive }) },
  ];
  const missing = files.filter((file) => !existsSync(resolveInside(root, file.path)));
  applyEdits(root, missing);

  const written = missing.map((file) => file.path);
  const isNew = written.includes(DEFAULT_CONFIG);
  const toDo = [
    ...(isNew ? pinAdvice(found) : []),
    ...(isNew && !review ? upgradeAdvice(found) : []),
    ...(!isNew && wanted
      ? [`To follow ${wanted.name} too, add this to ${DEFAULT_CONFIG}:\n\n${renderModelsToAdd(found)}`]
      : []),
    ...addressAdvice(address, written),
    ...(review ? [] : settingsAdvice(found)),
    lastTask(root, review),
  ];
  const lines = [
    describeSurvey(found),
    ...files.map((file) => (missing.includes(file) ? `Wrote ${file.path}.` : `Kept ${file.path}, which exists.`)),
    ...(await checkPins(root)),
    colors.bold("\nLeft to do:"),
    ...toDo.map((task, index) => `${index + 1}. ${task}`),
  ];
  console.log(lines.join("\n"));
}

function lastTask(root: string, review = false): string {
  if (!existsSync(path.join(root, ".git")))
    return "Move .github to the root of a git repository: GitHub looks for workflows only there.";
  const next = review
    ? "The next pull request that moves a first pin gets the review."
    : "Then try the workflow from the Actions tab, with dry-run ticked.";
  return `Commit both files to the default branch. ${next}`;
}

/** Reads the pins as a run would, so that a mistake shows now and not on release day. */
async function checkPins(root: string): Promise<string[]> {
  try {
    const models = loadModels(root, DEFAULT_CONFIG, root);
    const files = await pinFilesOf({ root, git: gitIn(root) });
    return models.map(
      ({ id, pins }) => `The model${models.length > 1 ? ` "${id}"` : ""} is pinned at v${readPinned(pins, files)}.`,
    );
  } catch (error) {
    if (error instanceof UserError) return [`${colors.yellow("Not ready to run:")} ${error.message}`];
    throw error;
  }
}
