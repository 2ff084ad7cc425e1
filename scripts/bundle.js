import { rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { renderNotices } from "./notices.js";

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/action.ts", "src/cli.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // Chunks load on demand, so `diff` does not pay for starting Octokit.
  splitting: true,
  loader: { ".wasm": "file" },
  assetNames: "[name]",
  // The CommonJS dependencies require Node's own modules.
  banner: {
    js: 'import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});
await writeFile("dist/licenses.txt", renderNotices(metafile));
// Node then reads dist/ as ES modules wherever it is copied to.
await writeFile("dist/package.json", '{ "type": "module" }\n');
