import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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

/** Writes a folder that holds every CRD of the given one ten times, under other group names. */
export function tenfoldCrds(folder, group, target) {
  mkdirSync(target);
  for (const file of readdirSync(folder)) {
    const text = readFileSync(path.join(folder, file), "utf8");
    for (let index = 0; index < 10; index++) {
      writeFileSync(path.join(target, `${index}-${file}`), text.replaceAll(group, `copy${index}.${group}`));
    }
  }
  return target;
}

/** Writes a spec whose resources each refer to the next, and the last to the first, so that each leads to all. */
export function ring(size, target) {
  const spec = { swagger: "2.0", paths: {}, definitions: {} };
  for (let index = 0; index < size; index++) {
    const kind = { group: "ring", version: "v1", kind: `Link${index}` };
    spec.definitions[`io.k8s.api.ring.v1.Link${index}`] = {
      properties: { next: { $ref: `#/definitions/io.k8s.api.ring.v1.Link${(index + 1) % size}` } },
      "x-kubernetes-group-version-kind": [kind],
    };
    spec.paths[`/apis/ring/v1/link${index}s`] = {
      post: { "x-kubernetes-action": "post", "x-kubernetes-group-version-kind": kind },
    };
  }
  writeFileSync(target, JSON.stringify(spec));
  return target;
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
