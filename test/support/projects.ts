import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { gitBackend, Refusal } from "./fake/server.ts";
import { git, scratch, writeFiles } from "./scratch.ts";

/** A CRD whose `spec` has these fields, each a type's name or a schema. */
export function crd(kind, fields = { size: "integer" }) {
  const properties = Object.fromEntries(
    Object.entries(fields).map(([name, type]) => [name, typeof type === "string" ? { type } : type]),
  );
  const plural = `${kind.toLowerCase()}s`;
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", properties } } };
  return stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  });
}

/** Adds a tag, with its files, to a project in an upstream folder. Assets go under `.assets/`. */
export function publish(folder, repository, tag, files = {}, date?) {
  relist(folder, repository, tag, [{ tag_name: tag, published_at: date?.toISOString() }]);
  writeFiles(path.join(folder, repository, tag), files);
}

export function unpublish(folder, repository, tag) {
  relist(folder, repository, tag, []);
  rmSync(path.join(folder, repository, tag), { recursive: true, force: true });
}

function relist(folder, repository, tag, entries) {
  const list = path.join(folder, repository, "releases.json");
  const others = existsSync(list)
    ? JSON.parse(readFileSync(list, "utf8")).filter(({ tag_name }) => tag_name !== tag)
    : [];
  writeFiles(path.join(folder, repository), { "releases.json": JSON.stringify([...entries, ...others]) });
}

/** The request handler of a github.com with the projects of an upstream folder: real git, and assets behind a redirect. */
export function fakeProjects(folder) {
  const gitRoot = scratch();
  const tagged = new Set();

  function tagAll(repository) {
    const [bare, list] = [path.join(gitRoot, repository), path.join(folder, repository, "releases.json")];
    if (!existsSync(list)) throw new Refusal(404, "Not Found");
    if (!existsSync(bare)) {
      git(gitRoot, "init", "--quiet", "--bare", "--template=", bare);
      git(bare, "config", "uploadpack.allowFilter", "true");
    }
    for (const { tag_name: tag } of JSON.parse(readFileSync(list, "utf8"))) {
      const tree = path.join(folder, repository, tag);
      if (tagged.has(tree)) continue;
      git(existsSync(tree) ? tree : scratch(), `--git-dir=${bare}`, "--work-tree=.", "add", "--all");
      git(bare, "tag", "--annotate", "-m", tag, tag, git(bare, "commit-tree", git(bare, "write-tree"), "-m", tag));
      tagged.add(tree);
    }
  }

  return (request) => {
    const [, repository, rest] = /^\/([^/]+\/[^/]+)\/(.*)$/.exec(request.path);
    if (request.isGit) {
      tagAll(repository);
      return gitBackend(gitRoot, request);
    }
    const [, tag, name] = /^releases\/download\/(.+)\/([^/]+)$/.exec(rest) ?? [];
    const asset = tag && path.join(folder, repository, tag, ".assets", name);
    if (!asset || !existsSync(asset)) throw new Refusal(404, "Not Found");
    if (request.url.search) return { bytes: readFileSync(asset) };
    return { status: 302, headers: { location: `${request.url}?signed` }, bytes: Buffer.alloc(0) };
  };
}
