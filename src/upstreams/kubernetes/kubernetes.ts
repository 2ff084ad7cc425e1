import path from "node:path";
import { messageOf } from "../../errors.ts";
import type { Log } from "../../log.ts";
import type { ApiModel } from "../../model/api.ts";
import type { Kep } from "../../model/gates.ts";
import {
  type Announcement,
  type Release,
  type ReleaseFacts,
  releasedMinors,
  stableReleasesOf,
} from "../../model/release.ts";
import { isNewer, majorOf, minorOf, nextMinor } from "../../model/version.ts";
import { loadModel } from "../../readers/load.ts";
import { UpstreamFolder } from "../folder.ts";
import { parseRequest, resolveRequest } from "../releases.ts";
import { type StepFacts, type Upstream, type UpstreamSource, upstreamVariables } from "../upstream.ts";
import type { KubernetesDownloader } from "./download.ts";
import { gateListIn, readGates } from "./gates.ts";
import {
  BLOG_POSTS,
  ENHANCEMENTS,
  GATE_LISTS_IN_TAG,
  GATES_SOUGHT_IN_TAG,
  linksOf,
  RELEASE_LIST,
  SOURCE_IN_TAG,
  SPEC_IN_TAG,
  scheduleFile,
  tagFolder,
} from "./layout.ts";
import { scheduledDay } from "./schedule.ts";

/** What Kubernetes has published. Everything is read from the upstream folder, which a downloader may fill first. */
export class Kubernetes implements Upstream {
  readonly name = "Kubernetes";
  private readonly folder: UpstreamFolder;
  private readonly models = new Map<string, ApiModel>();
  private downloader?: Promise<KubernetesDownloader>;

  constructor(
    private readonly options: UpstreamSource,
    private readonly log: Log,
  ) {
    this.folder = new UpstreamFolder(options);
  }

  async releases(since: string): Promise<Release[]> {
    await (await this.download())?.releases(minorOf(since));
    return this.folder.releases(RELEASE_LIST);
  }

  /** A new major is next only once it is released, since its prereleases may overlap with years of further minors. */
  minorAfter(version: string, releases: Release[]): string {
    const later = releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version)));
    return later && majorOf(later) !== majorOf(version) ? later : nextMinor(version);
  }

  async resolve(typed: string): Promise<string> {
    const request = parseRequest(typed, this.name);
    return this.folder.has(`${tagFolder(request)}/${SPEC_IN_TAG}`)
      ? request
      : resolveRequest(request, await this.releases(request), this.name);
  }

  async schema(version: string): Promise<[string]> {
    const spec = `${tagFolder(version)}/${SPEC_IN_TAG}`;
    if (!this.folder.has(spec)) await (await this.download())?.tag(version);
    return [this.folder.required(spec)];
  }

  async model(version: string): Promise<ApiModel> {
    const [specFile] = await this.schema(version);
    const source = `${tagFolder(version)}/${SOURCE_IN_TAG}`;
    const sourceFolder = this.folder.has(source) ? this.folder.pathOf(source) : undefined;
    const model = this.models.get(version) ?? {
      ...(await loadModel({ version, specFile, sourceFolder })),
      ...(await this.gates(version)),
    };
    this.models.set(version, model);
    return model;
  }

  async copyTo(folder: string, version: string): Promise<void> {
    await this.schema(version);
    for (const part of [SPEC_IN_TAG, SOURCE_IN_TAG, ...GATE_LISTS_IN_TAG]) {
      this.folder.copyTo(folder, `${tagFolder(version)}/${part}`);
    }
  }

  async keps(gates: string[]): Promise<Kep[]> {
    const folder = this.folder.pathOf(ENHANCEMENTS);
    const { isFresh, readKeps } = await import("./keps.ts");
    if (!isFresh(folder)) await this.optional("the latest KEPs", async () => (await this.download())?.keps());
    return (await this.optional("the KEPs", async () => readKeps(folder, gates))) ?? [];
  }

  async about(minor: string, releases: Release[], known: Partial<ReleaseFacts> = {}): Promise<ReleaseFacts> {
    const isReleased = stableReleasesOf(minor, releases).length > 0;
    const facts = { minor, isReleased, links: linksOf(minor) };
    if (!isReleased) return { ...facts, day: (await this.scheduledDay(minor)) ?? known.day };
    const published = releases.find(({ version }) => version === `${minor}.0`)?.date;
    const day = published ?? known.day ?? (await this.scheduledDay(minor));
    return { ...facts, day, announcement: known.announcement ?? (await this.announcement(minor, day)) };
  }

  stepVariables(facts: StepFacts): Record<string, string> {
    const { from, to, schema } = facts;
    const named = { KUBERNETES_VERSION: to, KUBERNETES_PREVIOUS_VERSION: from, KUBERNETES_SCHEMA: schema };
    return { ...upstreamVariables(facts, `v${to}`), ...named };
  }

  private async gates(version: string): Promise<Pick<ApiModel, "gates" | "gatesProblem">> {
    const tag = this.folder.pathOf(tagFolder(version));
    if (!gateListIn(tag) && !this.folder.has(`${tagFolder(version)}/${GATES_SOUGHT_IN_TAG}`)) {
      await this.optional(`the feature gates of v${version}`, async () => (await this.download())?.tag(version));
    }
    return readGates(tag);
  }

  private scheduledDay(minor: string): Promise<string | undefined> {
    return this.optional(`the schedule of v${minor}`, async () => {
      const file = scheduleFile(minor);
      await (await this.download())?.file(file);
      return this.folder.has(file) ? scheduledDay(this.folder.text(file), minor) : undefined;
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
      const posts = await glob("**/*.md", { cwd: this.folder.pathOf(BLOG_POSTS), deep: 3 });
      const post = posts
        .sort()
        .find((file) => namesAnnouncement(path.basename(file.replace(/\/index\.md$/, "")), minor));
      return post ? readAnnouncement(this.folder.text(`${BLOG_POSTS}/${post}`), minor) : undefined;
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
  private download(): Promise<KubernetesDownloader> | undefined {
    if (this.options.directory !== undefined) return undefined;
    this.downloader ??= import("./download.ts").then(
      ({ KubernetesDownloader }) => new KubernetesDownloader(this.folder.root, this.options.token, this.log),
    );
    return this.downloader;
  }
}
