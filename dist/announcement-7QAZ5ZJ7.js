import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import "./chunk-DUP3HG5U.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/upstreams/kubernetes/announcement.ts
var import_yaml = __toESM(require_dist(), 1);
var PLACEHOLDER = /^\W*(release name|title|tb[ad])\W*$/i;
var LONGEST_NAME = 80;
function namesAnnouncement(name, minor) {
  const number = minor.replace(".", "[.-]");
  return new RegExp(
    `^(\\d{4}-\\d\\d-\\d\\d-)?kubernetes-v?${number}(-release)?(-announcement|-blog)?(\\.md)?$`,
    "i"
  ).test(name);
}
function readAnnouncement(post, minor) {
  const frontMatter = (0, import_yaml.parseDocument)(post.match(/^---\s*\n(.*?)\r?\n---/s)?.[1] ?? "", { schema: "failsafe" });
  const value = (key) => String(frontMatter.get(key) ?? "");
  const day = value("date").match(/^\d{4}-\d\d-\d\d/)?.[0];
  const slug = value("slug").match(/^[\w.-]+$/)?.[0];
  const prefix = `Kubernetes v${minor}:`;
  const name = value("title").startsWith(prefix) ? value("title").slice(prefix.length).trim() : "";
  if (!day || !slug || value("draft") === "true" || PLACEHOLDER.test(name)) return void 0;
  return {
    url: `https://kubernetes.io/blog/${day.replaceAll("-", "/")}/${slug}/`,
    codeName: name && name.length <= LONGEST_NAME ? name : void 0
  };
}
export {
  namesAnnouncement,
  readAnnouncement
};
