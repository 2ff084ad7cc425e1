import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { renderNotices } from "./notices.js";

/** With what they import, these are all that it takes to compare two releases. */
const CORE = [
  "src/upstreams/choose.ts",
  "src/diff/investigate.ts",
  "src/diff/keps.ts",
  "src/report/investigation/markdown.ts",
  "src/report/json.ts",
  "src/report/terminal.ts",
];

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
 * esbuild makes a chunk for each set of entry points that share code, which would cut the core into twenty files that
 * take a millisecond each to load. When every entry point imports all of it, it stays in one.
 */
async function coreInOneChunk() {
  const { metafile } = await build({ ...options, write: false });
  const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) =>
    entryPoint ? path.resolve(entryPoint) : [],
  );
  const imports = CORE.map((file) => `import ${JSON.stringify(path.resolve(file))};`).join("");
  const load = async ({ path: file }) =>
    entries.includes(file) ? { contents: `${await readFile(file, "utf8")}\n${imports}`, loader: "ts" } : undefined;
  return { name: "core-in-one-chunk", setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) };
}

/** To import node:fs or node:util, Node loads all that they could export, such as file streams. Not so to require them. */
async function requireBuiltins(file) {
  const required = (await readFile(file, "utf8")).replace(
    /^import (\{.*\}) from ("node:(?:fs|util)");$/gm,
    (_, names, builtin) => `var ${names.replaceAll(" as ", ": ")} = require(${builtin});`,
  );
  await writeFile(file, required);
}

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({ ...options, plugins: [await coreInOneChunk()] });
for (const file of Object.keys(metafile.outputs)) if (file.endsWith(".js")) await requireBuiltins(file);
await writeFile("dist/licenses.txt", renderNotices(metafile));
// Node then reads dist/ as ES modules wherever it is copied to.
await writeFile("dist/package.json", '{ "type": "module" }\n');
