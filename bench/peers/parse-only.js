// The floor: no program can compare two specs without reading them.
import { readFileSync } from "node:fs";

const specs = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, "utf8")));
console.log(specs.length);
