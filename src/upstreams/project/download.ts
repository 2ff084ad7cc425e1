import { mkdirSync } from "node:fs";
import type { ProjectSettings } from "../../config/upstream.ts";
import { digest } from "../../digest.ts";
import { applyEdits } from "../../files.ts";
import type { Log } from "../../log.ts";
import { type Release, releasedMinors, stableReleasesOf } from "../../model/release.ts";
import { isNewer } from "../../model/version.ts";
import type { UpstreamFolder } from "../folder.ts";
import { GitRepository } from "../git-repository.ts";
import { pathsOf, releaseFolder, releaseList, tagOf } from "./layout.ts";

/** Fills the upstream folder with a project's tags and schemas, without one request to the API. */
export class Downloader {
  private readonly repository: GitRepository;
  private listed?: Promise<void>;

  constructor(
    private readonly project: ProjectSettings,
    private readonly folder: UpstreamFolder,
    token: string | undefined,
    private readonly log: Log,
  ) {
    mkdirSync(folder.root, { recursive: true });
    this.repository = new GitRepository(project.repository, token, log);
  }

  /** Asks upstream once, however often it is called. */
  tags(): Promise<void> {
    this.listed ??= this.repository.tags().then((tags) => {
      const content = JSON.stringify(tags.map((tag) => ({ tag_name: tag })));
      applyEdits(this.folder.root, [{ path: releaseList(this.project), content }]);
    });
    return this.listed;
  }

  schema(version: string): Promise<void> {
    return this.project.source === "assets" ? this.assets(version) : this.tree(version);
  }

  /** Drops the candidates that have no asset yet. A tag may precede its release by hours, or never get one. */
  async withoutUnpublished(releases: Release[], since: string): Promise<Release[]> {
    if (this.project.source !== "assets") return releases;
    const newer = releases.filter(({ version }) => isNewer(version, since));
    const unpublished: string[] = [];
    for (const minor of releasedMinors(newer)) {
      for (const { version } of stableReleasesOf(minor, newer).reverse()) {
        if (await this.hasAsset(version)) break;
        unpublished.push(version);
      }
    }
    // Where the pinned release has none either, the name is wrong, and the download will say so.
    const pinned = releases.findLast(({ version }) => !isNewer(version, since));
    if (unpublished.length === 0 || !pinned || !(await this.hasAsset(pinned.version))) return releases;
    const { name, paths } = this.project;
    const advice = "If the file has a new name, add that to `upstream.assets`.";
    this.log.warn(`Passing over ${name} v${unpublished.join(", v")}: no ${paths.join(" or ")} is attached. ${advice}`);
    return releases.filter(({ version }) => !unpublished.includes(version));
  }

  private async tree(version: string): Promise<void> {
    const { project, folder } = this;
    const target = releaseFolder(project, version);
    const patterns = pathsOf(project, version).map((file) => (file === "." ? "/*" : `/${file}`));
    // Another model may have put other parts of this tag there, so a folder that exists need not be complete.
    const receipt = `${target}/.downloaded-${digest(patterns.join("\n"))}`;
    if (folder.has(receipt)) return;
    await this.log.group(`Downloading ${project.name} v${version}`, () =>
      this.repository.download(`refs/tags/${tagOf(project, version)}`, patterns, folder.pathOf(target)),
    );
    applyEdits(folder.root, [{ path: receipt, content: "" }]);
  }

  private async assets(version: string): Promise<void> {
    for (const name of pathsOf(this.project, version)) {
      const file = `${releaseFolder(this.project, version)}/${name}`;
      if (this.folder.has(file)) continue;
      this.log.info(`Downloading ${name} of ${this.project.name} v${version}.`);
      await (await this.asset(version, name)).saveAs(this.folder.pathOf(file));
    }
  }

  private async hasAsset(version: string): Promise<boolean> {
    for (const name of pathsOf(this.project, version))
      if (await (await this.asset(version, name)).exists()) return true;
    return false;
  }

  /** Loaded on demand, since most projects need no HTTP client. */
  private async asset(version: string, name: string) {
    const { Asset } = await import("./assets.ts");
    return new Asset(this.project.repository, tagOf(this.project, version), name);
  }
}
