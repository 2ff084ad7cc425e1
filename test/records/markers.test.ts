import { expect, it } from "vitest";
import { minorInTitle } from "../../src/decide/adoption.ts";
import { readMarker, renderMarker, withoutMarker } from "../../src/records/markers.ts";
import { commentRecord, issueRecord, pullRecord } from "../../src/records/records.ts";
import { readSeal } from "../../src/records/seal.ts";
import { mergeIssueBody } from "../../src/report/issue-body.ts";

// These stand for what is stored on GitHub today. Add to them, but never change one to make a test pass.
const VERSION_1 = {
  issue:
    '{"kind":"issue","id":"model","minor":"1.36","title":"T","day":"2026-04-22","announcement":{"url":"https://kubernetes.io/blog/","codeName":"N"},"investigated":{"from":"1.35.0","to":"1.36.0"},"quietPatch":{"from":"1.35.0","to":"1.35.1"},"dueFrom":"1.35.0","reopened":true,"lines":{"model":[[22,"e0fe5b9bc4f8",false]]}}',
  pull: '{"kind":"pull","id":"model","from":"1.35.0","to":"1.36.0","quietPatch":"1.36.1","commit":"abc","title":"T","issue":1,"closes":true,"codeName":"N","breaking":true,"config":"c","changelog":"d","failedAt":"2026-04-22T10:00:00.000Z","requested":true,"unfinished":true,"withdrawn":true}',
  comment: '{"kind":"comment","id":"model","topic":"investigation"}',
  commit: "tree 1\nparent 2\n\nSubject\n\nKube-Model-Bot: v1 result=abc seal=11f135784caf",
};

it.each([
  ["issue", issueRecord],
  ["pull", pullRecord],
  ["comment", commentRecord],
])("reads a version 1 %s marker whole", (kind, schema) => {
  expect(readMarker(`Text\r\n<!-- kube-model-bot:v1 ${VERSION_1[kind]} -->\r\nMore`, schema)).toEqual(
    JSON.parse(VERSION_1[kind]),
  );
});

it("recognises a line and a commit that version 1 wrote", () => {
  const { lines } = JSON.parse(VERSION_1.issue);
  expect(mergeIssueBody("- [ ] Update the model", lines, { model: ["- [x] Done"] }, ["model"]).body).toBe("- [x] Done");
  expect(readSeal(VERSION_1.commit)?.result).toBe("abc");
  expect(readSeal(VERSION_1.commit.replace("parent 2", "parent 3"))).toBeUndefined();
});

it("carries any text without ending the comment, mentioning or referring", () => {
  const record = { kind: "comment", id: "model", topic: "---> @someone #1\n\u2028<!--" };
  const marker = renderMarker(record);
  expect(marker.slice(4, -3)).not.toMatch(/--|[@#<>\n]/);
  expect(readMarker(marker, commentRecord)).toEqual(record);
});

it.each([
  `> <!-- kube-model-bot:v1 ${VERSION_1.comment} -->`,
  "<!-- kube-model-bot:v1 {damaged} -->",
  `<!-- kube-model-bot:v1 ${VERSION_1.pull} -->`,
])("takes a quoted, damaged or other marker for none: %s", (body) =>
  expect(readMarker(body, commentRecord)).toBeUndefined(),
);

it.each([
  ["Upgrade model to v1.36", "1.36"],
  ["Upgrade model to 1.36.0", "1.36"],
  [" upgrade Model to V1.36.x (Haru)", "1.36"],
  ["Upgrade model to Kubernetes version 1.30", "1.30"],
  ["Upgrade model to k8s v1.36", "1.36"],
  ["Upgrade model to v1.360", "1.360"],
  ["Crash after upgrade model to v1.36", undefined],
  ["Upgrade model to v1.36 - Haru", "1.36"],
  ["Upgrade model to v1.36 breaks the mock server", undefined],
  ["Upgrade Jackson to v1.36", undefined],
  ["Upgrade model to the next release", undefined],
])("finds in the title %j the minor %s", (title, minor) => {
  expect(minorInTitle(title, "Upgrade model to v{minor} ({codeName})")).toBe(minor);
});

it("needs the whole title where the template is little more than the version", () => {
  const titles = ["Kubernetes 1.36", "k8s v1.36.0 (Haru)", "Kubernetes 1.36: pods do not start"];
  expect(titles.map((title) => minorInTitle(title, "Kubernetes {minor}"))).toEqual(["1.36", "1.36", undefined]);
  expect(minorInTitle("Kubernetes 1.36 (Haru) support", "Kubernetes {minor} support")).toBe("1.36");
});

it("takes the marker out of a body, in one pass however many spaces it holds", () => {
  const text = `Above${" ".repeat(3_000_000)}it`;
  expect(withoutMarker(`${text} \r\n<!-- kube-model-bot:v1 {} -->\r\nBelow\r\n`) === `${text}\r\n\r\nBelow`).toBe(true);
});
