import { readdirSync, readFileSync } from "node:fs";

const LEGAL_FILE = /^(licen[cs]e|notice|copying)/i;

/** The licence texts of every package that has code or WebAssembly in the bundle that esbuild's metafile describes. */
export function renderNotices({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  const introduction = "This folder bundles the following packages, each under its own licence.\n";
  return [introduction, ...notices].join(`\n${"=".repeat(80)}\n`);
}

function noticeOf(folder) {
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be redistributed in the bundle.`);
  const texts = files.sort().map((file) => read(file).replaceAll("\r\n", "\n").trim());
  return `${name} ${version} (${license})\n\n${texts.join("\n\n")}\n`;
}
