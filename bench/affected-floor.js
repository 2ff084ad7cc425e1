// The least that a search must do: read every file of a repository, and parse its manifests.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { loadAll } from "js-yaml";

const [root] = process.argv.slice(2);
const listing = execFileSync("git", ["ls-files", "-z"], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
for (const file of listing.split("\0").slice(0, -1)) {
  const text = readFileSync(path.join(root, file), "utf8");
  if (file.endsWith(".yaml")) loadAll(text);
}
