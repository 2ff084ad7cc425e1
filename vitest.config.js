import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Importing a .wasm file gives its address, as it does in the bundle. */
const wasmAddress = {
  name: "wasm-address",
  enforce: "pre",
  load: (id) => (id.endsWith(".wasm") ? `export default ${JSON.stringify(pathToFileURL(id).href)};` : undefined),
};

/** Files that start a JVM or a server take longest. Started last, they would leave the other cores idle at the end. */
class ToolsFirst extends BaseSequencer {
  async sort(files) {
    const needsTools = ({ moduleId }) => readFileSync(moduleId, "utf8").includes("describeWith(");
    return (await super.sort(files)).sort((a, b) => needsTools(b) - needsTools(a));
  }
}

const MINUTE = 60_000;

export default defineConfig({
  plugins: [wasmAddress],
  test: {
    server: { deps: { inline: [/\.wasm$/] } },
    setupFiles: ["test/support/setup.ts"],
    unstubEnvs: true,
    sequence: { sequencer: ToolsFirst },
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: {
          name: "offline",
          include: ["test/**/*.test.ts"],
          exclude: ["**/*.slow.test.ts"],
          // Loading the sources anew for each file would take longer than most of the tests.
          isolate: false,
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
        },
      },
      {
        extends: true,
        test: {
          name: "real",
          include: [
            "test/**/*.slow.test.ts",
            "test/{stages,forge}/*.test.ts",
            "test/action/release-day.test.ts",
            "test/diff/properties.test.ts",
            "test/report/markdown.test.ts",
          ],
          env: { TEST_FULL_RUN: "1" },
          // These tests often wait for a process or a server.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
          testTimeout: 20 * MINUTE,
          hookTimeout: 20 * MINUTE,
        },
      },
    ],
  },
});
