import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { upstreamSchema } from "../../src/config/upstream.ts";
import { basicCredentials } from "../../src/secrets.ts";
import { repositoryAddress, takesUpstreamToken } from "../../src/upstreams/addresses.ts";
import { chooseUpstream } from "../../src/upstreams/choose.ts";
import { lookAhead } from "../../src/upstreams/upstream.ts";
import { send, serve } from "../support/fake/server.ts";
import { fakeUpstream } from "../support/fake/upstream.ts";
import { releaseDay } from "../support/kubernetes.ts";
import { crd, fakeProjects, publish } from "../support/projects.ts";
import { commitAll, git, scratch, writeFiles } from "../support/scratch.ts";

/** A github.com on loopback that has the project a/b with these files by tag. */
async function host(tags, { folder = scratch(), handler = fakeProjects } = {}) {
  for (const [tag, files] of Object.entries(tags)) publish(folder, "a/b", tag, files);
  const [traffic, cache, warnings] = [{ requests: [] }, scratch(), []];
  const server = await serve(handler(folder), traffic);
  vi.stubEnv("KUBE_MODEL_BOT_UPSTREAM_API", server.url);
  vi.stubEnv("KUBE_MODEL_BOT_UPSTREAM_SERVER", server.url);
  const log = { info() {}, warn: (text) => warnings.push(text), group: (_title, work) => work() };
  const follow = (settings, token?) =>
    chooseUpstream({ cache, token }, log, upstreamSchema.parse(settings && { repository: "a/b", ...settings }));
  return { folder, traffic, cache, warnings, follow };
}

const kindsOf = async (upstream, version) =>
  (await upstream.model(version)).spec.resources.map(({ kind }) => kind).sort();
const versionsOf = async (upstream, since) => (await upstream.releases(since)).map(({ version }) => version);
const TREE = { "crds/standard/a.yaml": crd("Widget"), "crds/extra/b.yaml": crd("Gadget"), "main.go": "" };
const ASSET = { ".assets/all.yaml": crd("Widget") };

it("takes only the configured part of a tag, once, and more of it for another model", async () => {
  const { follow, cache, traffic } = await host({ "api/v1.0.0": TREE, "v2.0.0": {} });
  const standard = { tag: "api/v{version}", crds: "crds/standard" };
  expect(await versionsOf(follow(standard), "1.0.0")).toEqual(["1.0.0"]);
  expect(await kindsOf(follow(standard), "1.0.0")).toEqual(["Widget"]);
  expect(readdirSync(`${cache}/a/b/api/v1.0.0/crds`)).toEqual(["standard"]);
  expect(await kindsOf(follow({ ...standard, crds: "crds" }), "1.0.0")).toEqual(["Gadget", "Widget"]);
  expect(traffic.requests.filter(({ isGit }) => !isGit)).toEqual([]);
  traffic.requests.length = 0;
  await follow(standard).model("1.0.0");
  expect(traffic.requests).toEqual([]);
});

it("lists tags side by side and once, and keeps a failure for its own model", async () => {
  const { follow, traffic } = await host({ "v1.0.0": TREE });
  // Neither upstream is answered until both have asked.
  const held = [];
  traffic.fault = () =>
    held.length < 2
      ? (response, act) => {
          if (held.push(async () => send(response, await act())) === 2) for (const answer of held) answer();
        }
      : undefined;
  const [missing, present] = [follow({ repository: "a/none", crds: "crds" }), follow({ crds: "crds" })];
  await lookAhead([missing, present]);
  traffic.requests.length = 0;
  await expect(missing.releases("1.0.0")).rejects.toThrow("Could not list the tags");
  expect(await versionsOf(present, "1.0.0")).toEqual(["1.0.0"]);
  expect(traffic.requests).toEqual([]);
});

it("follows a symbolic link within upstream's tree, and none out of it", async () => {
  const { follow, folder, warnings } = await host({ "v1.0.0": TREE });
  mkdirSync(`${folder}/a/b/v1.0.0/linked`);
  symlinkSync("../crds/extra/b.yaml", `${folder}/a/b/v1.0.0/linked/inside.yaml`);
  symlinkSync(`${scratch({ "own.yaml": crd("Secret") })}/own.yaml`, `${folder}/a/b/v1.0.0/linked/outside.yaml`);
  expect(await kindsOf(follow({ crds: "linked" }), "1.0.0")).toEqual(["Gadget"]);
  expect(warnings).toEqual([expect.stringContaining('"linked/outside.yaml", a symbolic link')]);
});

it.each([
  ["a project", { crds: "crds" }, "1.0.0", {}],
  ["Kubernetes", undefined, "1.36.0", { folder: releaseDay().folder, handler: fakeUpstream }],
])("git sends the token with each request for %s, and tries again", async (_name, settings, version, options) => {
  const { follow, traffic } = await host({ "v1.0.0": TREE }, options);
  traffic.fault = () => (traffic.requests.length === 2 ? (reply) => send(reply, { status: 429, json: {} }) : undefined);
  expect(await kindsOf(follow(settings, "the-token"), version)).not.toEqual([]);
  const sent = new Set(traffic.requests.map(({ authorizations }) => authorizations.join()));
  expect(sent).toEqual(new Set([`Basic ${basicCredentials("the-token")}`]));
});

it.each([
  [{}, "https://github.com/a/b", true],
  [{ SERVER: "https://mirror.test/" }, "https://mirror.test/a/b", false],
  [{ GIT: "https://mirror.test/kubernetes/kubernetes.git" }, "https://mirror.test/a/b", false],
  [{ API: "https://mirror.test/api/v3" }, "https://github.com/a/b", false],
  [{ API: "https://mirror.test/api/v3", SERVER: "https://mirror.test" }, "https://mirror.test/a/b", true],
  [{ API: "https://mirror.test/api/v3", SERVER: "http://mirror.test" }, "http://mirror.test/a/b", false],
])("with the mirrors %j, a/b is at %s, and gets the token: %s", (mirrors, address, getsToken) => {
  for (const name of ["API", "GIT", "SERVER"]) vi.stubEnv(`KUBE_MODEL_BOT_UPSTREAM_${name}`, mirrors[name] ?? "");
  expect([repositoryAddress("a/b"), takesUpstreamToken(address)]).toEqual([address, getsToken]);
});

it("names what is missing, without trying again or leaving anything behind", async () => {
  const { follow, traffic, cache } = await host({ "v1.0.0": TREE });
  await expect(follow({ repository: "a/none", crds: "crds" }).releases("1.0.0")).rejects.toThrow("Check `upstream`");
  expect(traffic.requests).toHaveLength(1);
  await expect(follow({ crds: "crds" }).model("0.9.0")).rejects.toThrow("Could not download v0.9.0");
  expect(readdirSync(`${cache}/a/b`)).toEqual([]);
  await expect(follow({ crds: "config" }).model("1.0.0")).rejects.toThrow("b v1.0.0 has no config.");
});

it("downloads an asset through its redirect, without the token, and again if it is cut off", async () => {
  const { follow, traffic, cache } = await host({ "v1.0.0": ASSET });
  traffic.fault = () => (traffic.requests.length === 2 ? "cut-off body" : undefined);
  expect(await kindsOf(follow({ assets: "all.yaml" }, "the-token"), "1.0.0")).toEqual(["Widget"]);
  expect(traffic.requests.map(({ authorizations }) => authorizations)).toEqual([[], [], [], []]);
  expect(readdirSync(`${cache}/a/b/v1.0.0/.assets`)).toEqual(["all.yaml"]);
});

it("tells which assets a release has, and when it was tagged", async () => {
  const { follow } = await host({ "v1.0.0": ASSET, "v1.1.0": {} });
  const upstream = follow({ assets: ["all.yaml", "more-{version}.yaml"] });
  expect([await upstream.assetsOf("1.0.0"), await upstream.assetsOf("1.1.0")]).toEqual([["all.yaml"], []]);
  expect(Date.now() - Date.parse(await upstream.dayOf("1.1.0"))).toBeLessThan(2 * 24 * 3600 * 1000);
  await expect(upstream.model("1.1.0")).rejects.toThrow("b v1.1.0 has no all.yaml or more-1.1.0.yaml.");
});

it("notices a moved tag, and does not read it from the cache", async () => {
  const { follow } = await host({});
  const server = scratch();
  vi.stubEnv("KUBE_MODEL_BOT_UPSTREAM_SERVER", `file://${server}`);
  const revisionWith = async (kind) => {
    writeFiles(`${server}/a/b`, { "crds/a.yaml": crd(kind) });
    git(commitAll(`${server}/a/b`), "tag", "--force", "--annotate", "-m", kind, "v1.0.0");
    const upstream = follow({ crds: "crds" });
    const revision = await upstream.revisionOf("1.0.0");
    expect(await kindsOf(upstream, "1.0.0")).toEqual([kind]);
    expect(await follow({ crds: "crds" }).revisionOf("1.0.0")).toBe(revision);
    return revision;
  };
  expect(await revisionWith("Widget")).not.toBe(await revisionWith("Gadget"));
});
