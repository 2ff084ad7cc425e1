// Stands in for actions/upload-artifact and download-artifact, which act cannot fetch offline. It keeps their rules on
// which files go into an artifact and where they come out. Runs on Node 24.
import { cpSync, existsSync, globSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`] ?? "";
const store = process.env.TEST_ARTIFACTS;

export function upload() {
  const artifact = path.join(store, input("name"));
  if (existsSync(artifact) && input("overwrite") !== "true") throw new Error(`${input("name")} exists already.`);
  rmSync(artifact, { recursive: true, force: true });

  // Folders are kept from the first wildcard on.
  const [root] = input("path").split("*");
  const files = globSync(input("path"))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
    .filter((file) => input("include-hidden-files") === "true" || !/(^|\/)\./.test(file));
  for (const file of files) cpSync(path.join(root, file), path.join(artifact, file), { dereference: true });
}

export function download() {
  const names = input("name") ? [input("name")] : globSync(input("pattern"), { cwd: store });
  const isFlat = names.length === 1 || input("merge-multiple") === "true";
  for (const name of names)
    cpSync(path.join(store, name), path.join(input("path"), isFlat ? "" : name), { recursive: true });
}
