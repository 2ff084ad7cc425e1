/* Where Kubernetes publishes its files. Paths in the upstream folder have the form owner/repository/ref/path. */

export const RELEASE_LIST = "kubernetes/kubernetes/releases.json";
export const BLOG_POSTS = "kubernetes/website/main/content/en/blog/_posts";
export const SPEC_IN_TAG = "api/openapi-spec/swagger.json";
export const SOURCE_IN_TAG = "staging/src/k8s.io/api";
/** The path of the list of feature gates, then its path in earlier tags. */
export const GATE_LISTS_IN_TAG = [
  "test/compatibility_lifecycle/reference/versioned_feature_list.yaml",
  "test/featuregates_linter/test_data/versioned_feature_list.yaml",
];
/** A file that marks a tag as downloaded with its list of gates, if it has one. Older caches lack both files. */
export const GATES_SOUGHT_IN_TAG = ".gates-sought";
export const ENHANCEMENTS = "kubernetes/enhancements/master";
export const KEP_FILE = "kep.yaml";

export function tagFolder(version: string): string {
  return `kubernetes/kubernetes/v${version}`;
}

export function scheduleFile(minor: string): string {
  return `kubernetes/sig-release/master/releases/release-${minor}/README.md`;
}

export function linksOf(minor: string): Record<string, string> {
  return {
    "Release page": `https://kubernetes.io/releases/#release-v${minor.replace(".", "-")}`,
    Schedule: `https://github.com/kubernetes/sig-release/tree/master/releases/release-${minor}`,
    Changelog: `https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-${minor}.md`,
    Tag: `https://github.com/kubernetes/kubernetes/releases/tag/v${minor}.0`,
  };
}
