import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  digest
} from "./chunk-Z6RJMY5B.js";
import {
  GitRepository
} from "./chunk-ELTSP6RU.js";
import "./chunk-KRWGSRK5.js";
import "./chunk-URACKX3Q.js";
import {
  applyEdits
} from "./chunk-R2JLCIGH.js";
import {
  isNewer,
  pathsOf,
  releaseFolder,
  releaseList,
  releasedMinors,
  stableReleasesOf,
  tagOf
} from "./chunk-3DP2W6BD.js";
import "./chunk-S7E3STRO.js";

// src/upstreams/project/download.ts
var { mkdirSync } = require("node:fs");
var Downloader = class {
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
  /** Asks upstream once, however often it is called. */
  tags() {
    this.listed ??= this.repository.tags().then((tags) => {
      const content = JSON.stringify(tags.map((tag) => ({ tag_name: tag })));
      applyEdits(this.folder.root, [{ path: releaseList(this.project), content }]);
    });
    return this.listed;
  }
  schema(version) {
    return this.project.source === "assets" ? this.assets(version) : this.tree(version);
  }
  /** A tag may precede its release by hours, or never get one. Those that the bot might take must have their assets. */
  async withoutUnpublished(releases, since) {
    if (this.project.source !== "assets") return releases;
    const newer = releases.filter(({ version }) => isNewer(version, since));
    const unpublished = [];
    for (const minor of releasedMinors(newer)) {
      for (const { version } of stableReleasesOf(minor, newer).reverse()) {
        if (await this.hasAsset(version)) break;
        unpublished.push(version);
      }
    }
    const pinned = releases.findLast(({ version }) => !isNewer(version, since));
    if (unpublished.length === 0 || !pinned || !await this.hasAsset(pinned.version)) return releases;
    const { name, paths } = this.project;
    const advice = "If the file has a new name, add that to `upstream.assets`.";
    this.log.warn(`Passing over ${name} v${unpublished.join(", v")}: no ${paths.join(" or ")} is attached. ${advice}`);
    return releases.filter(({ version }) => !unpublished.includes(version));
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
  async hasAsset(version) {
    for (const name of pathsOf(this.project, version))
      if (await (await this.asset(version, name)).exists()) return true;
    return false;
  }
  /** Loaded on demand, since most projects need no HTTP client. */
  async asset(version, name) {
    const { Asset } = await import("./assets-7FZYI33I.js");
    return new Asset(this.project.repository, tagOf(this.project, version), name);
  }
};
export {
  Downloader
};
