import { describe, expect, it } from "vitest";
import { addEntry, addSection, sectionIdentity } from "../../src/changelog/document.ts";
import { updateChangelog } from "../../src/changelog/entries.ts";
import { changelogSchema } from "../../src/config/changelog.ts";
import { fillTemplate } from "../../src/config/template.ts";

it.each([
  ["an empty section", undefined, "## Unreleased\n\n## 1.0\n\n* Old\n", "## Unreleased\n\n* New\n\n## 1.0\n\n* Old\n"],
  [
    "a list with a wrapped item",
    undefined,
    "## [unreleased]\n- One\n  two\n\n[unreleased]: url",
    "## [unreleased]\n- One\n  two\n- New\n\n[unreleased]: url",
  ],
  ["prose", undefined, "## Unreleased\nNothing yet.", "## Unreleased\nNothing yet.\n\n- New"],
  [
    "the right one of recurring headings",
    "Added",
    "# Unreleased\n## Fixed\n* A\n\n## _Added_\n\n# 1.0\n## Added\n",
    "# Unreleased\n## Fixed\n* A\n\n## _Added_\n* New\n\n# 1.0\n## Added\n",
  ],
  [
    "a missing heading",
    "Added",
    "## Unreleased\n\n### Fixed\n\n- A\n\n## 1.0\n",
    "## Unreleased\n\n### Fixed\n\n- A\n\n### Added\n\n- New\n\n## 1.0\n",
  ],
  [
    "a file with a byte-order mark and CRLF",
    undefined,
    "\uFEFF## Unreleased\r\n\r\n- A\r\n",
    "\uFEFF## Unreleased\r\n\r\n- A\r\n- New\r\n",
  ],
  [
    "a file that mixes line endings",
    undefined,
    "## Unreleased\r\n- A\n## 1.0\r",
    "## Unreleased\r\n- A\n- New\n## 1.0\r",
  ],
  [
    "a section after a code block",
    undefined,
    "```\n# Unreleased\n```\n# Unreleased\n",
    "```\n# Unreleased\n```\n# Unreleased\n\n- New\n",
  ],
])("adds an entry to %s, once", (_, heading, before, after) => {
  expect(addEntry(before, "Unreleased", { heading, text: "New" })).toBe(after);
  expect(addEntry(after, "Unreleased", { heading, text: "New" })).toBe(after);
});

it.each([
  ["underlined headings", "UNRELEASED\n=====\n * A¦\n\n2.0.0 / 2026-01-05\n=====\n## Fixes\n * B\n", "\n * New"],
  ["a rule", "## [Unreleased]\n\n- A¦\n\n---\n\n## [2.0.0]\n\n- B\n", "\n- New"],
  ["a rule and no list", "## Unreleased¦\n\n---\n\n## 2.0.0\n\n+ B\n", "\n\n+ New"],
  ["a release at a deeper level", "# Unreleased\n\n- A¦\n\n## widgets 2.0.0\n\n- B\n", "\n- New"],
  ["a nested release with one number", "# Unreleased\n\n- A¦\n\n## v3\n\n- B\n", "\n- New"],
  ["a version in a code fence", "## Unreleased\n\n```\n2.1.0 (abc)\n## 2.0\n```\n\n- A¦\n\n## 2.0\n", "\n- New"],
  ["the entry's text in a code fence", "## Unreleased\n\n```\n- New\n```¦\n", "\n\n- New"],
  ["an item that begins with a version", "## Unreleased\n\n- 1.2 is gone\n- **1.3** too¦\n", "\n- New"],
  ["link references", "## [Unreleased]¦\n\n[Unreleased]:\n  https://example.com\n", "\n\n- New"],
  ["a comment and an anchor", '## Unreleased¦\n\n<!-- next -->\n\n<a name="2"></a>\n## 2.0.0\n', "\n\n- New"],
  ["a heading in a comment", "<!--\n## Unreleased\n-->\n## Unreleased\n\n- A¦\n", "\n- New"],
  ["a loose list and a closing line", "## Unreleased\n\n-   A\n\n-   B¦\n\nThanks!\n", "\n\n-   New"],
  ["a label above a second list", "## Unreleased\n\n- A¦\n\n**Removed**\n\n- B\n", "\n- New"],
  ["a folded past", "## Unreleased\n\n- A¦\n\n<details><summary>Older</summary>\n\n- B\n\n</details>\n", "\n- New"],
  ["advice that names the section", "## Adding unreleased changes\n\n- A\n\n## [Unreleased]\n\n- B¦\n", "\n- New"],
  ["front matter that names it", "---\ntitle: Unreleased changes\n---\n\n## Unreleased\n\n- B¦\n", "\n- New"],
  ["the oldest release first", "## 1.0\n\n- A\n\n## Unreleased\n\n- B¦\n", "\n- New"],
])("finds the place in a changelog with %s", (_, marked, added) => {
  expect(addEntry(marked.replace("¦", ""), "Unreleased", { text: "New" })).toBe(marked.replace("¦", added));
});

it.each([
  ["at the section's level", "## Unreleased\n## Added\n- A¦\n## 1.0\n## Added\n- B\n", "\n- New"],
  ["only in a release", "# Unreleased¦\n\n## 1.0\n### Added\n- B\n", "\n\n## Added\n- New"],
  ["only in a nested release", "## Unreleased¦\n\n### March 2026\n#### Added\n- B\n", "\n\n### Added\n- New"],
  ["only in a release with a name", "## Unreleased\n### Otter\n#### Added\n- B¦\n", "\n\n### Added\n- New"],
  ["below a fence", "## Unreleased\n### Fixed\n```\n2.1.0 (abc)\n```\n### Added\n- A¦\n## 2.0\n", "\n- New"],
  ["to go above a rule", "# Unreleased\n### Fixed\n- A¦\n\n***\n# 1.0\n", "\n\n### Added\n- New"],
])("finds the place for a subheading %s", (_, marked, added) => {
  const entry = { heading: "Added", text: "New" };
  expect(addEntry(marked.replace("¦", ""), "Unreleased", entry)).toBe(marked.replace("¦", added));
});

it.each(["## 2.0\n### Unreleased APIs\n- A\n", "## 2.0\n## 1.1 (unreleased)\n- A\n## 1.0\n"])(
  "does not take a part of the history in %j for the unreleased section",
  (changelog) => expect(addEntry(changelog, "Unreleased", { text: "New" })).toBeUndefined(),
);

it.each([
  ["a fence that is never closed", "## Unreleased\n\n```\ncode\n"],
  ["a release in bold", "# Unreleased\n\n- A\n\n**v2.0.0**\n\n- B\n"],
  ["a release with no space", "## Unreleased\n- A\n##2.0.0\n- B\n"],
  ["no blank line above a release", "Unreleased\n---\n- A\n2.0.0\n=====\n- B\n"],
  ["a release within a list", "## Unreleased\n- A\n  ## 2.0.0\n- B\n"],
  ["a folded release", "## Unreleased\n\n<details><summary>2.0.0</summary>\n\n- B\n\n</details>\n"],
])("hands the entry over after %s", (_, changelog) => {
  expect(updateChangelog(changelog, settings, news)).toEqual({
    edits: [],
    followUps: [{ text: expect.stringContaining('"Support for Kubernetes v1.36"'), file: "CHANGELOG.md", line: 1 }],
  });
});

it.each([
  ["# v2.0.0", "\uFEFF¦# v1.0.0\r\n\r\n* A\r\n", "# v2.0.0\r\n\r\n* New\r\n\r\n"],
  ["## 2.0", "# Changelog of 1.0 and later\n\nText.\n\n¦## 1.0\n- A\n", "## 2.0\n- New\n\n"],
  ["2.0\n===", "¦1.1\n===\n\n- A\n\n---\n\n1.0\n===\n", "2.0\n===\n\n- New\n\n---\n\n"],
  ["## 2.0", '# Log\n\n¦<a name="1"></a>\n## 1.0\n', "## 2.0\n\n- New\n\n"],
  ["## 2.0", "# Changelog¦\n\n[a]: b\n", "\n\n## 2.0\n\n- New"],
  ["## 2.0", "¦", "## 2.0\n\n- New\n"],
])("adds the section %j to %j, once", (heading, marked, added) => {
  const after = addSection(marked.replace("¦", ""), heading, [{ text: "New" }]);
  expect(after).toBe(marked.replace("¦", added));
  expect(addSection(after, heading, [{ text: "More" }])).toBeUndefined();
});

it.each([
  ["releases in bold", "# Changelog\n\n**1.1.0**\n\n- B\n\n**1.0.0**\n\n- A\n"],
  ["the oldest release first", "## 1.9.0\n\n- A\n\n## 1.10.0\n\n- B\n"],
])("opens no section in a changelog with %s", (_, changelog) => {
  expect(addSection(changelog, "## 2.0.0", [{ text: "New" }])).toBeUndefined();
});

it("does not open a section that has been released under another spelling", () => {
  expect(addSection("## [v2.0] - 2026-01-05\n", "## 2.0", [{ text: "New" }])).toBeUndefined();
  expect(addSection("## 2.0.1\n", "## 2.0", [{ text: "New" }])).toContain("New");
});

it.each([
  ["v{minor} ({codeName})", "v1.36 (ハル / Haru)"],
  ["({minor}, {codeName}) in {own}", "(1.36, ハル / Haru) in 20.0"],
  ["feat(api): {codeName}", "feat(api): ハル (Haru)"],
])("does not nest the brackets of a code name in %j", (template, filled) => {
  expect(fillTemplate(template, { version: "1.36.0", codeName: "ハル (Haru)", own: "20.0" })).toBe(filled);
});

it("tells a released section from its successor of the same name", () => {
  const identity = (text) => sectionIdentity(text, "Unreleased");
  expect(identity("## Unreleased\n- More\n## 1.0")).toBe(identity("## Unreleased\n## 1.0"));
  expect(identity("## Unreleased\n## 1.1\n## 1.0")).not.toBe(identity("## Unreleased\n## 1.0"));
});

const settings = changelogSchema.parse({ breakingHeading: "Removed" });
const news = {
  version: "1.36.0",
  isPatch: false,
  removedClasses: ["a.b.One", "a.b.Two"],
  removedMethods: ["client.ones()"],
};

it("lists what was deleted under the breaking heading", () => {
  expect(updateChangelog("## Unreleased\n", settings, news).edits[0].content).toBe(
    "## Unreleased\n\n- Support for Kubernetes v1.36\n\n### Removed\n\n- Kubernetes v1.36 removes:\n  - `client.ones()`\n  - from `a.b`: `One`, `Two`\n",
  );
});

it("leaves the entry to a person rather than put it in a released section", () => {
  expect(updateChangelog("## 1.0\n", settings, news)).toEqual({
    edits: [],
    followUps: [expect.objectContaining({ file: "CHANGELOG.md" })],
  });
});

it("lists the API's breaking changes after the client's", () => {
  const { edits } = updateChangelog("## Unreleased\n", settings, {
    ...news,
    breakingLines: ["`Widget.mode`: loses `Fast`"],
  });
  expect(edits[0].content).toContain("`One`, `Two`\n  - `Widget.mode`: loses `Fast`\n");
});

describe("on a branch with people's commits", () => {
  const base = "## Unreleased\n\n- Old\n\n## 1.0\n";
  const written = (told) => updateChangelog(base, settings, told).edits[0].content;
  const refreshed = (text, told = news, more = {}) => {
    const { edits, followUps } = updateChangelog(text, settings, told, { base, isComplete: true, ...more });
    return [edits[0]?.content ?? text, ...followUps.map((followUp) => followUp.text)];
  };
  const fewer = { ...news, removedClasses: ["a.b.Two"] };
  const none = { version: "1.36.0", isPatch: false };

  it("adds nothing twice, also where people have reworded or deleted it", () => {
    expect(refreshed(written(news))).toEqual([written(news)]);
    const reworded = base.replace("- Old", "- Old\n- We run on 1.36, without One and Two");
    expect(refreshed(reworded, news, { hasFailed: true })).toEqual([reworded]);
    expect(refreshed(written(none))).toEqual([written(none)]);
  });

  it("takes words that name no version for its entry, unless the earlier run had no place to write one", () => {
    const theirs = base.replace("- Old", "- Old\n- The newest Kubernetes works");
    expect(refreshed(theirs, none, { hasRunBefore: true })).toEqual([theirs]);
    expect(refreshed(theirs, none, { hasRunBefore: true, base: "## 1.0\n" })[0]).toContain("1.36");
  });

  it("adds what the branch lacks", () => {
    const theirs = (text) => text.replace("- Old", "- Old\n- A fix, by library 2.1.36");
    expect(refreshed(theirs(base))).toEqual([theirs(written(news))]);
    expect(refreshed(written(none), news, { hasFailed: true })).toEqual([written(news)]);
  });

  it("corrects its own list of removals, once it knows them all", () => {
    expect(refreshed(written(news), fewer)).toEqual([written(fewer)]);
    expect(refreshed(written(news), none)[0]).not.toContain("removes");
    expect(refreshed(written(news), fewer, { isComplete: false })).toEqual([written(news)]);
  });

  it("asks people to correct a list in their words", () => {
    const theirs = written(news).replace("`Two`", "`Two`, alas");
    expect(refreshed(theirs, fewer)).toEqual([theirs, expect.stringContaining("stays after all: `a.b.One`.")]);
  });

  it("moves its own entry to a newer patch, and asks for people's", () => {
    const [first, tenth] = ["1.36.1", "1.36.10"].map((version) => ({ version, isPatch: true }));
    const earlier = { earlierVersion: "1.36.1" };
    expect(refreshed(written(first), tenth, earlier)).toEqual([written(tenth)]);
    const theirs = written(first).replace("Update", "Move");
    expect(refreshed(theirs, tenth, earlier)).toEqual([theirs, expect.stringContaining("still names v1.36.1.")]);
  });
});
