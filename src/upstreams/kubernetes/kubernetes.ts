import { cpSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { messageOf, UserError } from "../../errors.ts";
import type { Log } from "../../log.ts";
import type { ApiModel } from "../../model/api.ts";
import {
  type Announcement,
  type Release,
  type ReleaseFacts,
  releasedMinors,
  stableReleasesOf,
} from "../../model/release.ts";
import { isNewer, majorOf, minorOf, nextMinor } from "../../model/version.ts";
import { loadModel } from "../../readers/load.ts";
import { parseRequest, resolveRequest, toReleases } from "../releases.ts";
import type { Upstream, UpstreamSource } from "../upstream.ts";
import type { Downloader } from "./download.ts";
import { BLOG_POSTS, linksOf, RELEASE_LIST, SOURCE_IN_TAG, SPEC_IN_TAG, scheduleFile, tagFolder } from "./layout.ts";
import { scheduledDay } from "./schedule.ts";

/** What Kubernetes has published. Everything is read from the upstream folder, which a downloader may fill first. */
export class Kubernetes implements Upstream {
  readonly name = "Kubernetes";
  private readonly folder: string;
  private readonly models = new Map<string, ApiModel>();
  private downloader?: Promise<Downloader>;

  constructor(
    private readonly options: UpstreamSource,
    private readonly log: Log,
  ) {
    const userCache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "kube-model-bot");
    this.folder = path.resolve(options.directory ?? options.cache ?? userCache);
  }

  async releases(since: string): Promise<Release[]> {
    await (await this.download())?.releases(minorOf(since));
    const file = this.required(RELEASE_LIST);
    try {
      return toReleases(JSON.parse(readUtf8(file)));
    } catch (error) {
      throw new UserError(`"${file}" is not a list of releases as GitHub gives it: ${messageOf(error)}`);
    }
  }

  /** A new major follows only once it is out: its prereleases may run beside years of further minors. */
  minorAfter(version: string, releases: Release[]): string {
    const later = releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version)));
    return later && majorOf(later) !== majorOf(version) ? later : nextMinor(version);
  }

  async resolve(typed: string): Promise<string> {
    const request = parseRequest(typed, this.name);
    return this.has(`${tagFolder(request)}/${SPEC_IN_TAG}`)
      ? request
      : resolveRequest(request, await this.releases(request), this.name);
  }

  async schema(version: string): Promise<string> {
    if (!this.has(tagFolder(version))) await (await this.download())?.tag(version);
    return this.required(`${tagFolder(version)}/${SPEC_IN_TAG}`);
  }

  async model(version: string): Promise<ApiModel> {
    const specFile = await this.schema(version);
    const source = `${tagFolder(version)}/${SOURCE_IN_TAG}`;
    const sourceFolder = this.has(source) ? path.join(this.folder, source) : undefined;
    const model = this.models.get(version) ?? (await loadModel({ version, specFile, sourceFolder }));
    this.models.set(version, model);
    return model;
  }

  async copyTo(folder: string, version: string): Promise<void> {
    await this.schema(version);
    for (const file of [SPEC_IN_TAG, SOURCE_IN_TAG].map((part) => `${tagFolder(version)}/${part}`))
      if (this.has(file))
        cpSync(path.join(this.folder, file), path.join(folder, file), { recursive: true, dereference: true });
  }

  async about(minor: string, releases: Release[], known: Partial<ReleaseFacts> = {}): Promise<ReleaseFacts> {
    const isReleased = stableReleasesOf(minor, releases).length > 0;
    const facts = { minor, isReleased, links: linksOf(minor) };
    if (!isReleased) return { ...facts, day: (await this.scheduledDay(minor)) ?? known.day };
    const published = releases.find(({ version }) => version === `${minor}.0`)?.date;
    const day = published ?? known.day ?? (await this.scheduledDay(minor));
    return { ...facts, day, announcement: known.announcement ?? (await this.announcement(minor, day)) };
  }

  stepVariables({ from, to, schema }: { from: string; to: string; schema: string }): Record<string, string> {
    return { KUBERNETES_VERSION: to, KUBERNETES_PREVIOUS_VERSION: from, KUBERNETES_SCHEMA: schema };
  }

  private scheduledDay(minor: string): Promise<string | undefined> {
    return this.optional(`the schedule of v${minor}`, async () => {
      const file = scheduleFile(minor);
      await (await this.download())?.file(file);
      return this.has(file) ? scheduledDay(readUtf8(path.join(this.folder, file)), minor) : undefined;
    });
  }

  /** `day` is when the minor came out, which tells the downloader where to look. */
  private announcement(minor: string, day: string | undefined): Promise<Announcement | undefined> {
    return this.optional(`the announcement of v${minor}`, async () => {
      const [{ namesAnnouncement, readAnnouncement }, { glob }] = await Promise.all([
        import("./announcement.ts"),
        import("tinyglobby"),
      ]);
      if (day) await (await this.download())?.post(day.slice(0, 4), (name) => namesAnnouncement(name, minor));
      const posts = await glob("**/*.md", { cwd: path.join(this.folder, BLOG_POSTS), absolute: true, deep: 3 });
      const post = posts
        .sort()
        .find((file) => namesAnnouncement(path.basename(file.replace(/\/index\.md$/, "")), minor));
      return post ? readAnnouncement(readUtf8(post), minor) : undefined;
    });
  }

  private async optional<T>(what: string, read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      this.log.warn(`Going on without ${what}: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Loaded on demand: Octokit takes longer to start than a whole diff takes to run. */
  private download(): Promise<Downloader> | undefined {
    if (this.options.directory !== undefined) return undefined;
    this.downloader ??= import("./download.ts").then(
      ({ Downloader }) => new Downloader(this.folder, this.options.token, this.log),
    );
    return this.downloader;
  }

  private has(file: string): boolean {
    return existsSync(path.join(this.folder, file));
  }

  private required(file: string): string {
    if (!this.has(file)) throw new UserError(`The upstream folder "${this.folder}" has no ${file}.`);
    return path.join(this.folder, file);
  }
}

function readUtf8(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}
