import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { git, scratch } from "../scratch.ts";
import { gitBackend, page, Refusal } from "./server.ts";
import { contentShape, releaseShape } from "./shapes.ts";

/** The request handler of a github.com that publishes what an upstream folder holds. */
export function fakeUpstream(folder) {
  const gitRoot = scratch();
  const tagged = new Set();
  const bare = path.join(gitRoot, "kubernetes/kubernetes");
  git(gitRoot, "init", "--quiet", "--bare", bare);
  git(bare, "config", "uploadpack.allowFilter", "true");

  /** A tag is made when it is first asked for, which spares the tests from packing every real release. */
  function tagOnDemand({ bytes }) {
    const tag = /ref-prefix refs\/tags\/(v[\w.-]+)/.exec(bytes.toString("latin1"))?.[1];
    const tree = path.join(folder, "kubernetes/kubernetes", tag ?? "");
    if (!tag || tagged.has(tag) || !existsSync(tree)) return;
    git(tree, `--git-dir=${bare}`, "--work-tree=.", "add", "--all");
    git(bare, "tag", tag, git(bare, "commit-tree", git(bare, "write-tree"), "-m", tag));
    tagged.add(tag);
  }

  function publishKeps() {
    const [tree, keps] = [
      path.join(folder, "kubernetes/enhancements/master"),
      path.join(gitRoot, "kubernetes/enhancements"),
    ];
    if (!existsSync(tree) || existsSync(keps)) return;
    git(gitRoot, "init", "--quiet", "--bare", keps);
    git(keps, "config", "uploadpack.allowFilter", "true");
    git(tree, `--git-dir=${keps}`, "--work-tree=.", "add", "--all");
    git(keps, "branch", "master", git(keps, "commit-tree", git(keps, "write-tree"), "-m", "KEPs"));
  }

  return (request) => {
    const { url } = request;
    if (request.isGit) {
      publishKeps();
      tagOnDemand(request);
      return gitBackend(gitRoot, request);
    }
    if (request.path === "/repos/kubernetes/kubernetes/releases") {
      const releases = JSON.parse(readFileSync(path.join(folder, "kubernetes/kubernetes/releases.json"), "utf8"));
      return page(request, releases, (release) => releaseShape(url.origin, release));
    }
    const [, repository, file] = /^\/repos\/(kubernetes\/[^/]+)\/contents\/(.+)$/.exec(request.path) ?? [];
    const target = repository && path.join(folder, repository, url.searchParams.get("ref"), file);
    if (!target || !existsSync(target)) throw new Refusal(404, "Not Found");
    if (statSync(target).isFile()) {
      return {
        json: {
          ...contentShape(url.origin, file, "file"),
          encoding: "base64",
          content: readFileSync(target, "base64"),
        },
      };
    }
    const entries = readdirSync(target, { withFileTypes: true });
    return {
      json: entries.map((entry) => contentShape(url.origin, `${file}/${entry.name}`, entry.isFile() ? "file" : "dir")),
    };
  };
}
