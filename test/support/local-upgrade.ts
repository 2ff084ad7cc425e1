import { execa } from "execa";
import { SCRIPT_ENVIRONMENT, shell } from "./checkouts.ts";
import { PROJECT } from "./cli.ts";
import { releaseDay } from "./kubernetes.ts";
import { commitAll, scratch } from "./scratch.ts";
import { CONFIG_FILE, configFile } from "./world.ts";

/** A repository with these generate steps, in which a person has run `script`. */
export function localRepository(steps, script = "", files = {}) {
  const config = configFile({ generate: steps.map((run) => ({ run })) });
  const root = commitAll(scratch({ "version.txt": "kubernetes=1.35.0\n", [CONFIG_FILE]: config, ...files }));
  shell(root, script);
  const args = [`${PROJECT}dist/cli.js`, "upgrade", "1.36", "--upstream-dir", releaseDay().folder, "--out", scratch()];

  /** Starts the built command line in a process group of its own, as a shell would, with shell words around it. */
  const upgrade = ({ before = "", after = "" } = {}) =>
    execa("bash", ["-c", `${before}\nexec "$@" ${after}`, "bash", process.execPath, ...args], {
      cwd: root,
      env: { ...SCRIPT_ENVIRONMENT, NO_COLOR: "1", TMPDIR: scratch() },
      detached: true,
      reject: false,
    });
  return { root, upgrade };
}
