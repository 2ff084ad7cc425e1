import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const PROJECT = new URL("..", import.meta.url);

/** The exports of some of the project's TypeScript files, which Node cannot import as they are. */
export async function importSources(files, folder) {
  const outfile = path.join(folder, `${path.basename(files[0])}.mjs`);
  await build({
    stdin: {
      contents: files.map((file) => `export * from "./${file}";`).join("\n"),
      resolveDir: fileURLToPath(PROJECT),
    },
    bundle: true,
    platform: "node",
    format: "esm",
    // No script parses Go or Java with these sources.
    loader: { ".wasm": "empty" },
    // The test support finds the bundle from its own place.
    define: { "import.meta.url": JSON.stringify(new URL("test/support/", PROJECT)) },
    banner: {
      js: 'import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);',
    },
    outfile,
  });
  return import(pathToFileURL(outfile));
}
