import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  GitRepository
} from "./chunk-6YFENTJ2.js";
import {
  Octokit,
  RESILIENCE_PLUGINS,
  httpStatusOf,
  isRateLimit,
  legacyRestEndpointMethods,
  paginateRest,
  resilienceOptions
} from "./chunk-OC3NIZEQ.js";
import "./chunk-IIFRREPR.js";
import "./chunk-GFZDKUZS.js";
import {
  applyEdits
} from "./chunk-EB5OLRNL.js";
import {
  fetchFor
} from "./chunk-U42246PJ.js";
import {
  apiAddress
} from "./chunk-7WAYIP3Z.js";
import "./chunk-3DQW24AC.js";
import "./chunk-WW4AR54B.js";
import {
  BLOG_POSTS,
  ENHANCEMENTS,
  GATES_SOUGHT_IN_TAG,
  GATE_LISTS_IN_TAG,
  KEP_FILE,
  RELEASE_LIST,
  SOURCE_IN_TAG,
  SPEC_IN_TAG,
  UserError,
  messageOf,
  tagFolder
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/upstreams/kubernetes/download.ts
var { mkdirSync, utimesSync } = require("node:fs");
import path from "node:path";

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path2 = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path2} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path2} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION2 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION2}`
  }
);

// src/upstreams/kubernetes/download.ts
var KubernetesDownloader = class {
  constructor(folder, token, log) {
    this.folder = folder;
    this.token = token;
    this.log = log;
    mkdirSync(folder, { recursive: true });
    this.octokit = new (Octokit2.plugin(...RESILIENCE_PLUGINS))({
      ...resilienceOptions(log),
      auth: token,
      baseUrl: apiAddress(),
      request: { fetch: fetchFor(apiAddress()) }
    });
  }
  folder;
  token;
  log;
  octokit;
  /** Stops paging at the first release of `oldestMinor`, since GitHub lists the newest releases first. */
  async releases(oldestMinor) {
    const listed = [];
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
  async tag(version) {
    const repository = new GitRepository("kubernetes/kubernetes", this.token, this.log);
    await this.log.group(
      `Downloading Kubernetes v${version}`,
      () => repository.download(`refs/tags/v${version}`, WANTED, path.join(this.folder, tagFolder(version)))
    );
    applyEdits(this.folder, [{ path: `${tagFolder(version)}/${GATES_SOUGHT_IN_TAG}`, content: "" }]);
  }
  async keps() {
    const repository = new GitRepository("kubernetes/enhancements", this.token, this.log);
    const target = path.join(this.folder, ENHANCEMENTS);
    await this.log.group(
      "Downloading the KEPs",
      () => repository.download("refs/heads/master", [`/keps/**/${KEP_FILE}`], target)
    );
    utimesSync(target, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
  }
  /** Downloads one small file, if upstream has it. */
  async file(file) {
    const data = await this.contents(file);
    if (!data || !("content" in data)) return;
    applyEdits(this.folder, [{ path: file, content: Buffer.from(data.content, "base64").toString() }]);
  }
  async post(year, isWanted) {
    const listing = await this.contents(`${BLOG_POSTS}/${year}`);
    const entry = Array.isArray(listing) ? listing.find(({ name }) => isWanted(name)) : void 0;
    if (entry) await this.file(`${BLOG_POSTS}/${year}/${entry.name}${entry.type === "dir" ? "/index.md" : ""}`);
  }
  async contents(file) {
    const [owner = "", repo = "", ref, ...path2] = file.split("/");
    try {
      return (await this.octokit.repos.getContent({ owner, repo, ref, path: path2.join("/") })).data;
    } catch (error) {
      if (httpStatusOf(error) === 404) return void 0;
      throw error;
    }
  }
};
function adviceFor(error) {
  const token = "`upstream-token` (GITHUB_TOKEN on the command line)";
  if (isRateLimit(error)) return `Try again later, or raise the rate limit with a github.com token in ${token}.`;
  if (httpStatusOf(error) === 401) return `Check that ${token} is a valid token for github.com.`;
  return "Without access to github.com, name an upstream folder with `upstream-dir`.";
}
var WANTED = [
  `/${SPEC_IN_TAG}`,
  `/${SOURCE_IN_TAG}/*/*/types*.go`,
  `/${SOURCE_IN_TAG}/*/*/register.go`,
  ...GATE_LISTS_IN_TAG.map((file) => `/${file}`),
  "!*_swagger_doc_generated.go",
  "!*_test.go"
];
export {
  KubernetesDownloader
};
