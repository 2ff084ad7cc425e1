import { mkdirSync, rmSync } from "node:fs";
import type { ProjectSettings } from "../../config/upstream.ts";
import { digest } from "../../digest.ts";
import { applyEdits } from "../../files.ts";
import type { Log } from "../../log.ts";
import type { UpstreamFolder } from "../folder.ts";
import { GitRepository } from "../git-repository.ts";
import { pathsOf, releaseFolder, releaseList, tagOf } from "./layout.ts";

/** Fills the upstream folder with a project's tags and schemas, without one request to the API. */
export class ProjectDownloader {
  private readonly repository: GitRepository;
  private listed?: Promise<Map<string, string>>;
  private readonly attached = new Map<string, Promise<boolean>>();

  constructor(
    private readonly project: ProjectSettings,
    private readonly folder: UpstreamFolder,
    token: string | undefined,
    private readonly log: Log,
  ) {
    mkdirSync(folder.root, { recursive: true });
    this.repository = new GitRepository(project.repository, token, log);
  }

  /** The commit of each tag. Asks upstream once, however often it is called. */
  tags(): Promise<Map<string, string>> {
    this.listed ??= this.repository.tags().then((tags) => {
      const content = JSON.stringify([...tags.keys()].map((tag) => ({ tag_name: tag })));
      applyEdits(this.folder.root, [{ path: releaseList(this.project), content }]);
      return tags;
    });
    return this.listed;
  }

  dayOf(version: string): Promise<string> {
    return this.repository.dayOf(tagOf(this.project, version));
  }

  async schema(version: string): Promise<void> {
    await this.forgetIfMoved(version);
    await (this.project.source === "assets" ? this.assets(version) : this.tree(version));
  }

  hasAsset(version: string, name: string): Promise<boolean> {
    const key = `${version}/${name}`;
    const answer = this.attached.get(key) ?? this.asset(version, name).then((asset) => asset.exists());
    this.attached.set(key, answer);
    return answer;
  }

  /** Deletes a cached release whose tag has moved. A `diff` that has not listed the tags trusts the cache. */
  private async forgetIfMoved(version: string): Promise<void> {
    const { project, folder } = this;
    const commit = (await this.listed)?.get(tagOf(project, version));
    const home = releaseFolder(project, version);
    if (!commit || folder.has(`${home}/.commit-${commit}`)) return;
    rmSync(folder.pathOf(home), { recursive: true, force: true });
    applyEdits(folder.root, [{ path: `${home}/.commit-${commit}`, content: "" }]);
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

  /** Loaded on demand, since most projects need no HTTP client. */
  private async asset(version: string, name: string) {
    const { Asset } = await import("./assets.ts");
    return new Asset(this.project.repository, tagOf(this.project, version), name);
  }
}
