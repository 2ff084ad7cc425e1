import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import colors from "picocolors";
import { DEFAULT_CONFIG, loadModels } from "../config/load.ts";
import { UserError } from "../errors.ts";
import { applyEdits, resolveInside } from "../files.ts";
import { pinFilesIn } from "../pins/files.ts";
import { readPinned } from "../pins/read.ts";
import { addressAdvice, findActionAddress } from "./action-address.ts";
import { configAdvice, describeSurvey, presetAdvice, settingsAdvice } from "./advice.ts";
import { renderConfig } from "./config-file.ts";
import { survey } from "./survey.ts";
import { renderWorkflow, WORKFLOW_FILE } from "./workflow-file.ts";

interface InitOptions {
  repo: string;
  action?: string;
  oneJob?: boolean;
  keepAlive?: boolean;
}

/** The folder that holds dist/. */
const BOT_HOME = fileURLToPath(new URL("..", import.meta.url));

/** Writes the configuration and the workflow, where they are missing, and prints what is left to do. */
export async function init({ repo, action, ...jobs }: InitOptions): Promise<void> {
  const root = path.resolve(repo);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  const address = await findActionAddress(action, BOT_HOME);
  const found = await survey(root);
  const setup = "preset" in found ? found.preset.workflowSetup : "";

  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address) },
    { path: WORKFLOW_FILE, content: renderWorkflow(address, { setup, ...jobs }) },
  ];
  const missing = files.filter((file) => !existsSync(resolveInside(root, file.path)));
  applyEdits(root, missing);

  const written = missing.map((file) => file.path);
  const pin = checkPin(root);
  const advice = "preset" in found ? presetAdvice(found.preset) : configAdvice(found);
  const toDo = [
    ...(written.includes(DEFAULT_CONFIG) ? advice : []),
    ...addressAdvice(address, written),
    ...settingsAdvice(found),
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
    const [{ pins }] = loadModels(root, DEFAULT_CONFIG);
    return `The model is pinned at v${readPinned(pins, pinFilesIn(root))}.`;
  } catch (error) {
    if (error instanceof UserError) return `${colors.yellow("Not ready to run:")} ${error.message}`;
    throw error;
  }
}
