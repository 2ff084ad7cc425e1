import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { messageOf, UserError } from "../../errors.ts";
import type { Log } from "../../log.ts";
import type { ApiModel } from "../../model/api.ts";
import { minorOf } from "../../model/version.ts";
import { loadModel } from "../../readers/load.ts";
import { parseRequest, type Release, resolveRequest, toReleases } from "../releases.ts";
import type { Announcement } from "./announcement.ts";
import type { Downloader } from "./download.ts";
import { BLOG_POSTS, RELEASE_LIST, SOURCE_IN_TAG, SPEC_IN_TAG, scheduleFile, tagFolder } from "./layout.ts";
import { scheduledDay } from "./schedule.ts";

export interface UpstreamOptions {
  /** A ready upstream folder. With it, nothing is downloaded. */
  directory?: string;
  /** Where downloads go. By default, the user's cache folder. */
  cache?: string;
  /** A token for github.com, which only raises the rate limit. */
  token?: string;
}

/** What Kubernetes has published. Everything is read from the upstream folder, which a downloader may fill first. */
export class Upstream {
  private readonly folder: string;
  private readonly models = new Map<string, ApiModel>();
  private downloader?: Promise<Downloader>;

  constructor(
    private readonly options: UpstreamOptions,
    private readonly log: Log,
  ) {
    const userCache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "kube-model-bot");
    this.folder = path.resolve(options.directory ?? options.cache ?? userCache);
  }

  /** At least every release from the minor of `since` on, oldest version first. */
  async releases(since: string): Promise<Release[]> {
    await (await this.download())?.releases(minorOf(since));
    const file = this.required(RELEASE_LIST);
    try {
      return toReleases(JSON.parse(readUtf8(file)));
    } catch (error) {
      throw new UserError(`"${file}" is not a list of releases as GitHub gives it: ${messageOf(error)}`);
    }
  }

  /** The version that a person's input means. */
  async resolve(typed: string): Promise<string> {
    const request = parseRequest(typed);
    return this.has(`${tagFolder(request)}/${SPEC_IN_TAG}`)
      ? request
      : resolveRequest(request, await this.releases(request));
  }

  async specFile(version: string): Promise<string> {
    if (!this.has(tagFolder(version))) await (await this.download())?.tag(version);
    return this.required(`${tagFolder(version)}/${SPEC_IN_TAG}`);
  }

  async model(version: string): Promise<ApiModel> {
    const specFile = await this.specFile(version);
    const source = `${tagFolder(version)}/${SOURCE_IN_TAG}`;
    const sourceFolder = this.has(source) ? path.join(this.folder, source) : undefined;
    const model = this.models.get(version) ?? (await loadModel({ version, specFile, sourceFolder }));
    this.models.set(version, model);
    return model;
  }

  scheduledDay(minor: string): Promise<string | undefined> {
    return this.optional(`the schedule of v${minor}`, async () => {
      const file = scheduleFile(minor);
      await (await this.download())?.file(file);
      return this.has(file) ? scheduledDay(readUtf8(path.join(this.folder, file)), minor) : undefined;
    });
  }

  /** `day` is when the minor came out, which tells the downloader where to look. */
  announcement(minor: string, day: string | undefined): Promise<Announcement | undefined> {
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
