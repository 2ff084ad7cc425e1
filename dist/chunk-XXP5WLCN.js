import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  isPrerelease,
  minorOf
} from "./chunk-7BTAMPPR.js";

// src/model/release.ts
function stableReleasesOf(minor, releases) {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}
function releasedMinors(releases) {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}

// src/upstreams/project/layout.ts
import path from "node:path";
function releaseList({ repository }) {
  return `${repository}/releases.json`;
}
function tagOf({ tag }, version) {
  return tag.replace("{version}", version);
}
function releaseFolder(project, version) {
  return `${project.repository}/${tagOf(project, version)}${project.source === "assets" ? "/.assets" : ""}`;
}
function pathsOf({ paths }, version) {
  return paths.map((file) => path.posix.normalize(file.replaceAll("{version}", version)).replace(/\/$/, ""));
}

export {
  stableReleasesOf,
  releasedMinors,
  releaseList,
  tagOf,
  releaseFolder,
  pathsOf
};
