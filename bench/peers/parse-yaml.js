// The floor for CRDs.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { loadAll } from "js-yaml";

const files = process.argv.slice(2).flatMap((folder) => readdirSync(folder).map((file) => path.join(folder, file)));
console.log(files.flatMap((file) => loadAll(readFileSync(file, "utf8"))).length);
