import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { defineConfig } from "vitest/config";

/** Importing a .wasm file gives its address, as it does in the bundle. */
const wasmAddress = {
  name: "wasm-address",
  enforce: "pre",
  load: (id) => (id.endsWith(".wasm") ? `export default ${JSON.stringify(pathToFileURL(id).href)};` : undefined),
};

const MINUTE = 60_000;

export default defineConfig({
  plugins: [wasmAddress],
  test: {
    server: { deps: { inline: [/\.wasm$/] } },
    // The tests mostly wait for the processes they start.
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: {
          name: "offline",
          include: ["test/**/*.test.ts"],
          exclude: ["test/real/**", "test/slow/**"],
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
        },
      },
      {
        extends: true,
        test: {
          name: "real",
          include: ["test/{real,slow}/**/*.test.ts"],
          testTimeout: 20 * MINUTE,
          hookTimeout: 20 * MINUTE,
        },
      },
    ],
  },
});
