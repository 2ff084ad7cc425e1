/** Paths in the upstream folder: owner, repository, ref, then the path in that repository. */

export const RELEASE_LIST = "kubernetes/kubernetes/releases.json";
export const BLOG_POSTS = "kubernetes/website/main/content/en/blog/_posts";
export const SPEC_IN_TAG = "api/openapi-spec/swagger.json";
export const SOURCE_IN_TAG = "staging/src/k8s.io/api";

export function tagFolder(version: string): string {
  return `kubernetes/kubernetes/v${version}`;
}

export function scheduleFile(minor: string): string {
  return `kubernetes/sig-release/master/releases/release-${minor}/README.md`;
}
