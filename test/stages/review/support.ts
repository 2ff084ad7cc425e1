import { git, scratch } from "../../support/scratch.ts";

export const PINS = [
  { file: "version.txt", match: "kubernetes={version}" },
  { file: "Makefile", match: "KUBERNETES = {minor}" },
];

/** The sample API trades `PodSpec.only35` for another field in 1.36. */
export const POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: sample\nspec:\n  only35: yes please\n";
export const FILES = { Makefile: "KUBERNETES = 1.35\n", "deploy/pod.yaml": POD };
export const BUMP = { "version.txt": "kubernetes=1.36.0\n" };

/** The options of a review that this pull request's event started, in a checkout of one commit and no branch. */
export function reviewOf(number, head, remote, ref, inputs?) {
  const workspace = scratch();
  git(workspace, "init", "--quiet");
  git(workspace, "fetch", "--quiet", "--depth=1", remote, ref);
  git(workspace, "checkout", "--quiet", "--detach", "FETCH_HEAD");
  const folder = scratch({ "event.json": JSON.stringify({ pull_request: { number, head: { sha: head } } }) });
  return {
    workspace,
    event: "pull_request",
    inputs: { stage: "review", ...inputs },
    env: { GITHUB_EVENT_PATH: `${folder}/event.json` },
  };
}
