import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { renderNotices } from "./notices.js";

const options = {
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
};

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut what `diff` needs into twenty
 * files that take a millisecond each to load. When every entry point imports `diff`, it stays in one.
 */
async function diffInOneChunk() {
  const { metafile } = await build({ ...options, write: false });
  const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) =>
    entryPoint ? path.resolve(entryPoint) : [],
  );
  const importDiff = `import ${JSON.stringify(path.resolve("src/cli/diff.ts"))};`;
  const load = async ({ path: file }) =>
    entries.includes(file) ? { contents: `${await readFile(file, "utf8")}\n${importDiff}`, loader: "ts" } : undefined;
  return { name: "diff-in-one-chunk", setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) };
}

/** Importing node:fs or node:util loads all that they could export, such as file streams. Requiring them does not. */
async function requireBuiltins(file) {
  const required = (await readFile(file, "utf8")).replace(
    /^import (\{.*\}) from ("node:(?:fs|util)");$/gm,
    (_, names, builtin) => `var ${names.replaceAll(" as ", ": ")} = require(${builtin});`,
  );
  await writeFile(file, required);
}

await rm("dist", { recursive: true, force: true });
// `diff` needs both rewrites to meet its target in the benchmark.
const { metafile } = await build({ ...options, plugins: [await diffInOneChunk()] });
for (const file of Object.keys(metafile.outputs)) if (file.endsWith(".js")) await requireBuiltins(file);
await writeFile("dist/licenses.txt", renderNotices(metafile));
// Node then reads dist/ as ES modules wherever it is copied to.
await writeFile("dist/package.json", '{ "type": "module" }\n');
