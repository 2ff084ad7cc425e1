import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/load.ts";
import { addEntry, sectionIdentity } from "../../src/editors/changelog/document.ts";
import { updateChangelog } from "../../src/editors/changelog/entries.ts";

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

it("tells a released section from its successor of the same name", () => {
  const identity = (text) => sectionIdentity(text, "Unreleased");
  expect(identity("## Unreleased\n- More\n## 1.0")).toBe(identity("## Unreleased\n## 1.0"));
  expect(identity("## Unreleased\n## 1.1\n## 1.0")).not.toBe(identity("## Unreleased\n## 1.0"));
});

const { changelog: settings } = parseConfig(
  "pins: [{ file: a, match: '{version}' }]\nchangelog: { breakingHeading: Removed }",
  "config",
);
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
