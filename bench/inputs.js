import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Writes a spec that holds every API of the given one ten times, under other group names. */
export function tenfold(specFile, target) {
  const text = readFileSync(specFile, "utf8");
  const copies = Array.from({ length: 10 }, (_, index) => JSON.parse(renamed(text, `copy${index}`)));
  const merged = (part) => Object.assign({}, ...copies.map((copy) => copy[part]));
  const spec = { ...copies[0], definitions: merged("definitions"), paths: merged("paths") };
  writeFileSync(target, JSON.stringify(spec, null, 2));
  return target;
}

function renamed(text, prefix) {
  return text
    .replace(/io\.k8s\.[\w-]+\./g, `$&${prefix}.`)
    .replaceAll('"group": "', `"group": "${prefix}.`)
    .replaceAll('"/apis/', `"/apis/${prefix}.`)
    .replaceAll('"/api/', `"/apis/${prefix}./`);
}

/** A new repository, pinned at the version, whose one step is the built-in Java generator. */
export function emptyModelRepository(parent, version) {
  const root = mkdtempSync(path.join(parent, "model-"));
  const config = { pins: [{ file: "VERSION", match: "kubernetes {version}" }], generate: [{ java: {} }] };
  mkdirSync(path.join(root, ".github"));
  writeFileSync(path.join(root, ".github/kube-model-bot.yml"), JSON.stringify(config));
  writeFileSync(path.join(root, "VERSION"), `kubernetes ${version}\n`);
  const settings = ["user.name=Benchmark", "user.email=benchmark@example.com", "commit.gpgSign=false"];
  const git = (...args) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: root });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Pin Kubernetes");
  return root;
}

/** A copy of an upstream folder that has only the specs. */
export function withoutSources(upstream, parent) {
  const copy = path.join(parent, "specs-only");
  cpSync(upstream, copy, { recursive: true, filter: (file) => path.basename(file) !== "staging" });
  return copy;
}
