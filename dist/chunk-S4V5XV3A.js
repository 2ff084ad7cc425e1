import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/upstreams/kubernetes/layout.ts
var RELEASE_LIST = "kubernetes/kubernetes/releases.json";
var BLOG_POSTS = "kubernetes/website/main/content/en/blog/_posts";
var SPEC_IN_TAG = "api/openapi-spec/swagger.json";
var SOURCE_IN_TAG = "staging/src/k8s.io/api";
function tagFolder(version) {
  return `kubernetes/kubernetes/v${version}`;
}
function scheduleFile(minor) {
  return `kubernetes/sig-release/master/releases/release-${minor}/README.md`;
}

export {
  RELEASE_LIST,
  BLOG_POSTS,
  SPEC_IN_TAG,
  SOURCE_IN_TAG,
  tagFolder,
  scheduleFile
};
