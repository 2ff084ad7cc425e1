import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/upstreams/kubernetes/layout.ts
var RELEASE_LIST = "kubernetes/kubernetes/releases.json";
var BLOG_POSTS = "kubernetes/website/main/content/en/blog/_posts";
var SPEC_IN_TAG = "api/openapi-spec/swagger.json";
var SOURCE_IN_TAG = "staging/src/k8s.io/api";
var GATE_LISTS_IN_TAG = [
  "test/compatibility_lifecycle/reference/versioned_feature_list.yaml",
  "test/featuregates_linter/test_data/versioned_feature_list.yaml"
];
var GATES_SOUGHT_IN_TAG = ".gates-sought";
var ENHANCEMENTS = "kubernetes/enhancements/master";
var KEP_FILE = "kep.yaml";
function tagFolder(version) {
  return `kubernetes/kubernetes/v${version}`;
}
function scheduleFile(minor) {
  return `kubernetes/sig-release/master/releases/release-${minor}/README.md`;
}
function linksOf(minor) {
  return {
    "Release page": `https://kubernetes.io/releases/#release-v${minor.replace(".", "-")}`,
    Schedule: `https://github.com/kubernetes/sig-release/tree/master/releases/release-${minor}`,
    Changelog: `https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-${minor}.md`,
    Tag: `https://github.com/kubernetes/kubernetes/releases/tag/v${minor}.0`
  };
}

export {
  RELEASE_LIST,
  BLOG_POSTS,
  SPEC_IN_TAG,
  SOURCE_IN_TAG,
  GATE_LISTS_IN_TAG,
  GATES_SOUGHT_IN_TAG,
  ENHANCEMENTS,
  KEP_FILE,
  tagFolder,
  scheduleFile,
  linksOf
};
