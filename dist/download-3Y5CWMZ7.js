import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  GitRepository
} from "./chunk-6YFENTJ2.js";
import "./chunk-IIFRREPR.js";
import "./chunk-GFZDKUZS.js";
import {
  applyEdits
} from "./chunk-EB5OLRNL.js";
import "./chunk-7WAYIP3Z.js";
import "./chunk-WW4AR54B.js";
import {
  digest,
  pathsOf,
  releaseFolder,
  releaseList,
  tagOf
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/upstreams/project/download.ts
var { mkdirSync, rmSync } = require("node:fs");
var ProjectDownloader = class {
  constructor(project, folder, token, log) {
    this.project = project;
    this.folder = folder;
    this.log = log;
    mkdirSync(folder.root, { recursive: true });
    this.repository = new GitRepository(project.repository, token, log);
  }
  project;
  folder;
  log;
  repository;
  listed;
  attached = /* @__PURE__ */ new Map();
  /** The commit of each tag. Asks upstream once, however often it is called. */
  tags() {
    this.listed ??= this.repository.tags().then((tags) => {
      const content = JSON.stringify([...tags.keys()].map((tag) => ({ tag_name: tag })));
      applyEdits(this.folder.root, [{ path: releaseList(this.project), content }]);
      return tags;
    });
    return this.listed;
  }
  dayOf(version) {
    return this.repository.dayOf(tagOf(this.project, version));
  }
  async schema(version) {
    await this.forgetIfMoved(version);
    await (this.project.source === "assets" ? this.assets(version) : this.tree(version));
  }
  hasAsset(version, name) {
    const key = `${version}/${name}`;
    const answer = this.attached.get(key) ?? this.asset(version, name).then((asset) => asset.exists());
    this.attached.set(key, answer);
    return answer;
  }
  /** Deletes a cached release whose tag has moved. A `diff` that has not listed the tags trusts the cache. */
  async forgetIfMoved(version) {
    const { project, folder } = this;
    const commit = (await this.listed)?.get(tagOf(project, version));
    const home = releaseFolder(project, version);
    if (!commit || folder.has(`${home}/.commit-${commit}`)) return;
    rmSync(folder.pathOf(home), { recursive: true, force: true });
    applyEdits(folder.root, [{ path: `${home}/.commit-${commit}`, content: "" }]);
  }
  async tree(version) {
    const { project, folder } = this;
    const target = releaseFolder(project, version);
    const patterns = pathsOf(project, version).map((file) => file === "." ? "/*" : `/${file}`);
    const receipt = `${target}/.downloaded-${digest(patterns.join("\n"))}`;
    if (folder.has(receipt)) return;
    await this.log.group(
      `Downloading ${project.name} v${version}`,
      () => this.repository.download(`refs/tags/${tagOf(project, version)}`, patterns, folder.pathOf(target))
    );
    applyEdits(folder.root, [{ path: receipt, content: "" }]);
  }
  async assets(version) {
    for (const name of pathsOf(this.project, version)) {
      const file = `${releaseFolder(this.project, version)}/${name}`;
      if (this.folder.has(file)) continue;
      this.log.info(`Downloading ${name} of ${this.project.name} v${version}.`);
      await (await this.asset(version, name)).saveAs(this.folder.pathOf(file));
    }
  }
  /** Loaded on demand, since most projects need no HTTP client. */
  async asset(version, name) {
    const { Asset } = await import("./assets-K4JEIPST.js");
    return new Asset(this.project.repository, tagOf(this.project, version), name);
  }
};
export {
  ProjectDownloader
};
