import { describe, expect, it } from "vitest";
import { namesAnnouncement, readAnnouncement } from "../../src/upstreams/kubernetes/announcement.ts";
import { scheduledDay } from "../../src/upstreams/kubernetes/schedule.ts";
import { parseRequest, resolveRequest, toReleases } from "../../src/upstreams/releases.ts";

describe("a version as people type it", () => {
  const tags = ["v1.9.0", "v1.35.10", "v1.37.0-rc.1", "v1.36.0", "v1.35.9", "not-a-version"];
  const releases = toReleases([...tags.map((tag_name) => ({ tag_name })), { tag_name: "v1.36.1", draft: true }]);
  const resolve = (typed) => resolveRequest(parseRequest(typed, "Kubernetes"), releases, "Kubernetes");

  it.each([
    ["1.35", "1.35.10"],
    [" V1.36\n", "1.36.0"],
    ["v1.35.9", "1.35.9"],
    ["1.37.0-RC.1", "1.37.0-rc.1"],
  ])("%j means %s", (typed, version) => expect(resolve(typed)).toBe(version));

  it.each([
    ["1.37", "Nearest: 1.36.0, 1.37.0-rc.1."],
    ["1.36.1", 'no release "1.36.1"'],
    ["1.3", "YAML reads 1.30 as 1.3"],
    ["1", '"1" is not a Kubernetes version'],
    ["1.036", "is not a Kubernetes version"],
  ])("%j is refused", (typed, message) => expect(() => resolve(typed)).toThrow(message));
});

it.each([
  [
    "- **Monday 4th May 2026**: Week 1\r\n- **Wednesday 2nd September 2026**: Week 15 — Kubernetes v1.37.0 released\r\n",
    "2026-09-02",
  ],
  ["- **TBD**: Kubernetes v1.37.0 released", undefined],
  ["- **Wednesday 22nd April 2026**: Kubernetes v1.36.0 released", undefined],
])("reads the schedule %j", (text, day) => expect(scheduledDay(text, "1.37")).toBe(day));

describe("the announcement", () => {
  const post = (title, more = "date: 2026-04-22T23:30:00-08:00") =>
    `---  \r\ntitle: ${title}\r\n${more}\r\nslug: the-slug\r\n---\r\nText`;

  it("gives the code name, and the address on the day as written", () => {
    expect(readAnnouncement(post("'Kubernetes v1.36: Wind & Will (O'' WaW)'"), "1.36")).toEqual({
      url: "https://kubernetes.io/blog/2026/04/22/the-slug/",
      codeName: "Wind & Will (O' WaW)",
    });
  });

  it.each([
    post('"Kubernetes v1.36: <Release Name>"'),
    post('"Kubernetes v1.36: Real"', "date: 2026-04-22\ndraft: true"),
    post('"Kubernetes v1.36: Real"', "date: 2026-04-XX"),
    "No front matter",
  ])("is not there yet in %j", (text) => expect(readAnnouncement(text, "1.36")).toBeUndefined());

  it("is told from the other posts about a release", () => {
    const names = [
      "kubernetes-v1-36-release",
      "kubernetes-1.36.md",
      "kubernetes-v1-36-sneak-peek",
      "kubernetes-v1-3-release",
    ];
    expect(names.map((name) => namesAnnouncement(name, "1.36"))).toEqual([true, true, false, false]);
  });
});
