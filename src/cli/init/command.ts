import { existsSync, statSync } from "node:fs";
import path from "node:path";
import colors from "picocolors";
import { DEFAULT_CONFIG, loadConfig } from "../../config/load.ts";
import { pinFilesIn } from "../../editors/pins/files.ts";
import { readPinned } from "../../editors/pins/read.ts";
import { UserError } from "../../errors.ts";
import { applyEdits, resolveInside } from "../../files.ts";
import { configAdvice, describeSurvey, REPOSITORY_SETTINGS } from "./advice.ts";
import { renderConfig } from "./config-file.ts";
import { survey } from "./survey.ts";
import { PLACEHOLDER_ADDRESS, parseActionAddress, renderWorkflow, WORKFLOW_FILE } from "./workflow-file.ts";

export interface InitOptions {
  repo: string;
  action?: string;
}

/** Writes the configuration and the workflow, where they are missing, and prints what is left to do. */
export async function init({ repo, action }: InitOptions): Promise<void> {
  const root = path.resolve(repo);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  const address = action === undefined ? PLACEHOLDER_ADDRESS : parseActionAddress(action);
  const found = await survey(root);

  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address) },
    { path: WORKFLOW_FILE, content: renderWorkflow(address, "preset" in found ? found.preset.workflowSetup : "") },
  ];
  const missing = files.filter((file) => !existsSync(resolveInside(root, file.path)));
  applyEdits(root, missing);

  const written = missing.map((file) => file.path);
  const pin = checkPin(root);
  const toDo = [
    ...(written.includes(DEFAULT_CONFIG) && "pins" in found ? configAdvice(found) : []),
    ...(written.length > 0 && address === PLACEHOLDER_ADDRESS
      ? [`In ${written.join(" and ")}, replace ${address.repository} with the repository you got the bot from.`]
      : []),
    ...REPOSITORY_SETTINGS,
    existsSync(path.join(root, ".git"))
      ? "Commit both files to the default branch. Then try the workflow from the Actions tab, with dry-run ticked."
      : "Move .github to the root of a git repository: GitHub looks for workflows only there.",
  ];
  const lines = [
    describeSurvey(found),
    ...files.map((file) => (missing.includes(file) ? `Wrote ${file.path}.` : `Kept ${file.path}, which exists.`)),
    pin,
    colors.bold("\nLeft to do:"),
    ...toDo.map((task, index) => `${index + 1}. ${task}`),
  ];
  console.log(lines.join("\n"));
}

/** Reads the pin as a run would, so that a mistake shows now and not on release day. */
function checkPin(root: string): string {
  try {
    const { pins } = loadConfig(root, DEFAULT_CONFIG);
    return `The model is pinned at v${readPinned(pins, pinFilesIn(root))}.`;
  } catch (error) {
    if (error instanceof UserError) return `${colors.yellow("Not ready to run:")} ${error.message}`;
    throw error;
  }
}
