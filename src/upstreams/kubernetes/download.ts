import { mkdirSync, utimesSync } from "node:fs";
import path from "node:path";
import { Octokit } from "@octokit/rest";
import { messageOf, UserError } from "../../errors.ts";
import { applyEdits } from "../../files.ts";
import type { Log } from "../../log.ts";
import { fetchFor } from "../../net/fetch.ts";
import { httpStatusOf, isRateLimit, RESILIENCE_PLUGINS, resilienceOptions } from "../../net/resilience.ts";
import { apiAddress } from "../addresses.ts";
import { GitRepository } from "../git-repository.ts";
import type { ListedRelease } from "../releases.ts";
import {
  BLOG_POSTS,
  ENHANCEMENTS,
  GATE_LISTS_IN_TAG,
  GATES_SOUGHT_IN_TAG,
  KEP_FILE,
  RELEASE_LIST,
  SOURCE_IN_TAG,
  SPEC_IN_TAG,
  tagFolder,
} from "./layout.ts";

/** Fills the upstream folder from github.com, or from the mirror that the environment names. */
export class KubernetesDownloader {
  private readonly octokit: Octokit;

  constructor(
    private readonly folder: string,
    private readonly token: string | undefined,
    private readonly log: Log,
  ) {
    mkdirSync(folder, { recursive: true });
    this.octokit = new (Octokit.plugin(...RESILIENCE_PLUGINS))({
      ...resilienceOptions(log),
      auth: token,
      baseUrl: apiAddress(),
      request: { fetch: fetchFor(apiAddress()) },
    });
  }

  /** Stops paging at the first release of `oldestMinor`, since GitHub lists the newest releases first. */
  async releases(oldestMinor: string): Promise<void> {
    const listed: ListedRelease[] = [];
    const query = { owner: "kubernetes", repo: "kubernetes", per_page: 100 };
    try {
      for await (const { data } of this.octokit.paginate.iterator(this.octokit.repos.listReleases, query)) {
        listed.push(...data.map(({ tag_name, draft, published_at }) => ({ tag_name, draft, published_at })));
        if (data.some(({ tag_name }) => tag_name === `v${oldestMinor}.0`)) break;
      }
    } catch (error) {
      throw new UserError(`Could not list the releases of Kubernetes: ${messageOf(error)}. ${adviceFor(error)}`);
    }
    applyEdits(this.folder, [{ path: RELEASE_LIST, content: JSON.stringify(listed) }]);
  }

  async tag(version: string): Promise<void> {
    const repository = new GitRepository("kubernetes/kubernetes", this.token, this.log);
    await this.log.group(`Downloading Kubernetes v${version}`, () =>
      repository.download(`refs/tags/v${version}`, WANTED, path.join(this.folder, tagFolder(version))),
    );
    applyEdits(this.folder, [{ path: `${tagFolder(version)}/${GATES_SOUGHT_IN_TAG}`, content: "" }]);
  }

  async keps(): Promise<void> {
    const repository = new GitRepository("kubernetes/enhancements", this.token, this.log);
    const target = path.join(this.folder, ENHANCEMENTS);
    await this.log.group("Downloading the KEPs", () =>
      repository.download("refs/heads/master", [`/keps/**/${KEP_FILE}`], target),
    );
    // The folder's date tells later runs how old the KEPs are.
    utimesSync(target, new Date(), new Date());
  }

  /** Downloads one small file, if upstream has it. */
  async file(file: string): Promise<void> {
    const data = await this.contents(file);
    if (!data || !("content" in data)) return;
    applyEdits(this.folder, [{ path: file, content: Buffer.from(data.content, "base64").toString() }]);
  }

  async post(year: string, isWanted: (name: string) => boolean): Promise<void> {
    const listing = await this.contents(`${BLOG_POSTS}/${year}`);
    const entry = Array.isArray(listing) ? listing.find(({ name }) => isWanted(name)) : undefined;
    if (entry) await this.file(`${BLOG_POSTS}/${year}/${entry.name}${entry.type === "dir" ? "/index.md" : ""}`);
  }

  private async contents(file: string) {
    const [owner = "", repo = "", ref, ...path] = file.split("/");
    try {
      return (await this.octokit.repos.getContent({ owner, repo, ref, path: path.join("/") })).data;
    } catch (error) {
      if (httpStatusOf(error) === 404) return undefined;
      throw error;
    }
  }
}

function adviceFor(error: unknown): string {
  const token = "`upstream-token` (GITHUB_TOKEN on the command line)";
  if (isRateLimit(error)) return `Try again later, or raise the rate limit with a github.com token in ${token}.`;
  if (httpStatusOf(error) === 401) return `Check that ${token} is a valid token for github.com.`;
  return "Without access to github.com, name an upstream folder with `upstream-dir`.";
}

const WANTED = [
  `/${SPEC_IN_TAG}`,
  `/${SOURCE_IN_TAG}/*/*/types*.go`,
  `/${SOURCE_IN_TAG}/*/*/register.go`,
  ...GATE_LISTS_IN_TAG.map((file) => `/${file}`),
  "!*_swagger_doc_generated.go",
  "!*_test.go",
];
