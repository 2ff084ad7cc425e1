import type { ProjectSettings } from "../../config/upstream.ts";
import { digest } from "../../digest.ts";
import { UserError } from "../../errors.ts";
import type { Log } from "../../log.ts";
import type { ApiModel } from "../../model/api.ts";
import { type Release, type ReleaseFacts, releasedMinors, stableReleasesOf } from "../../model/release.ts";
import { isNewer, isVersion, minorOf, nextMinor } from "../../model/version.ts";
import { loadModel } from "../../readers/load.ts";
import { UpstreamFolder } from "../folder.ts";
import { parseRequest, resolveRequest } from "../releases.ts";
import { textsAt } from "../schema/files.ts";
import { type StepFacts, type Upstream, type UpstreamSource, upstreamVariables } from "../upstream.ts";
import type { ProjectDownloader } from "./download.ts";
import { pathsOf, releaseFolder, releaseList, tagOf } from "./layout.ts";

/** Any project on GitHub, as the configuration describes it. It is read from the upstream folder, like Kubernetes. */
export class ConfiguredProject implements Upstream {
  readonly name: string;
  private readonly folder: UpstreamFolder;
  private readonly schemas = new Map<string, string[]>();
  private readonly models = new Map<string, ApiModel>();
  private downloader?: Promise<ProjectDownloader>;

  constructor(
    private readonly settings: ProjectSettings,
    private readonly source: UpstreamSource,
    private readonly log: Log,
  ) {
    this.name = settings.name;
    this.folder = new UpstreamFolder(source);
  }

  async lookAhead(): Promise<void> {
    await (await this.download())?.tags();
  }

  /** Fails if no tag matches `upstream.tag`, since the model would otherwise seem up to date for ever. */
  async releases(): Promise<Release[]> {
    const { repository, tag } = this.settings;
    await this.lookAhead();
    const releases = this.folder.releases(releaseList(this.settings), tag);
    if (releases.length > 0) return releases;
    throw new UserError(
      `${repository} has no tag like "${tag}", where {version} stands for one like 1.2.3. Correct \`upstream.tag\`.`,
    );
  }

  async assetsOf(version: string): Promise<string[]> {
    const { settings, folder } = this;
    if (settings.source !== "assets") return [];
    const downloader = await this.download();
    const has = (name: string) =>
      downloader?.hasAsset(version, name) ?? folder.has(`${releaseFolder(settings, version)}/${name}`);
    const answers = await Promise.all(pathsOf(settings, version).map(has));
    return settings.paths.filter((_, index) => answers[index]);
  }

  async dayOf(version: string): Promise<string | undefined> {
    return (await this.download())?.dayOf(version);
  }

  /** An upstream folder that a person provides has no commit ids, so the revision is then a digest of its files. */
  async revisionOf(version: string): Promise<string | undefined> {
    const { settings, folder } = this;
    const tags = await (await this.download())?.tags();
    if (tags) return digest([tags.get(tagOf(settings, version)), ...(await this.assetsOf(version))].join());
    const files = pathsOf(settings, version).map((file) => `${releaseFolder(settings, version)}/${file}`);
    const present = files.filter((file) => folder.has(file)).map((file) => folder.pathOf(file));
    return present.length > 0 ? digest(JSON.stringify([...textsAt(present)].sort())) : undefined;
  }

  /** Projects skip minors, and a new major can follow any of them. */
  minorAfter(version: string, releases: Release[]): string {
    return releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version))) ?? nextMinor(version);
  }

  async resolve(typed: string): Promise<string> {
    const request = parseRequest(typed, this.name);
    const isAtHand = isVersion(request) && this.folder.has(releaseFolder(this.settings, request));
    return isAtHand ? request : resolveRequest(request, await this.releases(), this.name);
  }

  async schema(version: string): Promise<string[]> {
    const schema = this.schemas.get(version) ?? (await this.findSchema(version));
    this.schemas.set(version, schema);
    return schema;
  }

  async model(version: string): Promise<ApiModel> {
    const model = this.models.get(version) ?? (await loadModel({ version, specFile: await this.schema(version) }));
    this.models.set(version, model);
    return model;
  }

  async copyTo(folder: string, version: string): Promise<void> {
    await this.schema(version);
    const home = releaseFolder(this.settings, version);
    for (const file of pathsOf(this.settings, version)) this.folder.copyTo(folder, `${home}/${file}`);
  }

  async about(minor: string, releases: Release[], known: Partial<ReleaseFacts> = {}): Promise<ReleaseFacts> {
    const [first] = stableReleasesOf(minor, releases);
    const page = `https://github.com/${this.settings.repository}/releases`;
    const announcement = first && { url: `${page}/tag/${tagOf(this.settings, first.version)}` };
    return {
      minor,
      isReleased: first !== undefined,
      day: first?.date ?? known.day,
      announcement,
      links: { Releases: page },
    };
  }

  stepVariables(facts: StepFacts): Record<string, string> {
    return upstreamVariables(facts, tagOf(this.settings, facts.to));
  }

  /** Only one of the configured paths must exist, so that the list can hold both the old and the new location. */
  private async findSchema(version: string): Promise<string[]> {
    const { settings, folder, name } = this;
    if (settings.source === "generated")
      throw new UserError(`The schema of ${name} is written by the steps, so only \`upgrade\` can compare releases.`);
    await (await this.download())?.schema(version);
    const home = releaseFolder(settings, version);
    const paths = pathsOf(settings, version);
    const missing = paths.filter((file) => !folder.has(`${home}/${file}`));
    const lack = this.source.directory
      ? `The upstream folder "${folder.root}" has no ${missing.map((file) => `${home}/${file}`).join(" or ")}.`
      : `${name} v${version} has no ${missing.join(" or ")}.`;
    const advice = `Check \`upstream.${settings.source}\`. If the files have moved, list the old place and the new.`;
    if (missing.length === paths.length) throw new UserError(`${lack} ${advice}`);
    if (missing.length > 0) this.log.warn(`${lack} Going on with the rest of \`upstream.${settings.source}\`.`);
    return paths.filter((file) => !missing.includes(file)).map((file) => folder.pathOf(`${home}/${file}`));
  }

  private download(): Promise<ProjectDownloader> | undefined {
    if (this.source.directory !== undefined) return undefined;
    this.downloader ??= import("./download.ts").then(
      ({ ProjectDownloader }) => new ProjectDownloader(this.settings, this.folder, this.source.token, this.log),
    );
    return this.downloader;
  }
}
