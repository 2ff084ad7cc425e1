import { describe, expect, it } from "vitest";
import { learn } from "../../src/init/learn/learn.ts";
import { namedVersionsIn } from "../../src/init/upstream/named-versions.ts";
import { KUBERNETES } from "../../src/init/upstream/profile.ts";

const SETTINGS = (minor) => `KUBERNETES_TAG=v1.${minor}.0\n`;
const FIRST = { file: "settings", match: "KUBERNETES_TAG=v{version}" };

/** Each file is a function from the minor to its text. The repository went from 1.33 to 1.34, and then to 1.35. */
function learnFrom(given, changesSince = {}, alterPrevious = () => {}) {
  const files = Object.entries({ settings: SETTINGS, ...given });
  const upgradeTo = (minor) => {
    const edited = files
      .map(([file, text]) => ({ file, before: text(minor - 1), after: text(minor) }))
      .filter(({ before, after }) => before !== after);
    return {
      from: `1.${minor - 1}.0`,
      to: `1.${minor}.0`,
      commits: [],
      edited,
      editedAtOnce: edited,
      added: [],
      schemas: [],
    };
  };
  const filesAt = (minor) => files.map(([file, text]) => [file, text(minor)]);
  const today = new Map([...filesAt(35), ...Object.entries(changesSince)]);
  const source = { file: "settings", holds: namedVersionsIn("settings", today.get("settings"), KUBERNETES)[0] };
  const upgrades = {
    upstream: KUBERNETES,
    source,
    last: upgradeTo(35),
    previous: upgradeTo(34),
    earlier: new Map(filesAt(33)),
  };
  alterPrevious(upgrades.previous);
  return learn(upgrades, today, [...today.keys()]);
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const each = (from, to, entry, separator = "") => range(from, to).map(entry).join(separator);

it("takes no version that jumped for one that trails the model", () => {
  const lesson = learnFrom({ "chart_test.yaml": (n) => `kubernetes: v1.${n < 35 ? 30 : 34}.0\n` }, {}, (previous) => {
    previous.edited = [];
  });

  expect([lesson.pins, lesson.unproved]).toEqual([[FIRST], []]);
});

describe("learns", () => {
  it.each([
    ["a badge", (n) => `![](badge/Kubernetes-v1.${n}-blue)`, [{ match: "badge/Kubernetes-v{minor}" }]],
    ["a bare number", (n) => `${n}`, [{ match: "{minorNumber}" }]],
    ["a Go module", (n) => `k8s.io/api v0.${n}.0`, [{ match: "k8s.io/api v0.{minorNumber}.{patch}" }]],
    ["a repeated name", (n) => `use models-${n}\nor models-${n}\n`, [{ match: "models-{minorNumber}", all: true }]],
    ["a list that grows", (n) => each(30, n, (m) => `- '1.${m}'\n`), [{ match: "- '{minor}'", list: true }]],
    [
      "a window, newest first",
      (n) => each(0, 2, (back) => `- 1.${n - back}\n`),
      [{ match: "- {minor}", list: { keep: 3 } }],
    ],
    [
      "a window on one line",
      (n) => `python: ["3.12"]\nk8s: [${each(n - 2, n, (m) => `"1.${m}"`, ", ")}]\n`,
      [{ match: expect.stringMatching(/^"(\{minor\}|1\.\{minorNumber\})"$/), list: { keep: 3 } }],
    ],
    [
      "a window that follows patches",
      (n) => each(n - 2, n, (m) => `- v1.${m}.${(n - m) * 4}\n`),
      [{ match: "- v{version}", list: { keep: 3, patches: true } }],
    ],
    [
      "a list that always writes patch 0",
      (n) => each(30, n, (m) => `- k8s@1.${m}.0\n`),
      [{ match: "k8s@{minor}.0", list: true }],
    ],
    [
      "entries of two lines",
      (n) => each(n - 1, n, (m) => `mod v1_${m};\nuse v1_${m}::*;\n`, "\n"),
      [{ match: "v1_{minorNumber}", list: { keep: 2 } }],
    ],
    [
      "a line that only the one above tells from its twin",
      (n) => `[api]\ntag = 1.${n}\n\n[other]\ntag = 1.20\n`,
      [{ match: "[api]\ntag = {minor}" }],
    ],
    [
      "a minimum at the end of a window",
      (n) => `MIN = ${n - 2}\n\n${each(n - 2, n, (m) => `- 1.${m}\n`)}`,
      [
        { match: "MIN = {minorNumber}", behind: 2 },
        { match: "- {minor}", list: { keep: 3 } },
      ],
    ],
    [
      "a range",
      (n) => `Kubernetes 1.${n - 3} through 1.${n}`,
      [{ match: "through {minor}" }, { match: "Kubernetes {minor}", behind: 3 }],
    ],
    ["a file with a BOM and CRLF", (n) => `\uFEFFapi: 1.${n}\r\nname: é\r\n`, [{ match: "api: {minor}" }]],
  ])("%s", (_, text, pins) => {
    const lesson = learnFrom({ "docs/page": text });

    expect(lesson.pins).toEqual([FIRST, ...pins.map((pin) => ({ file: "docs/page", ...pin }))]);
    expect(lesson.remaining).toEqual([]);
  });

  it("the repository's own version, with its table and changelog", () => {
    const lesson = learnFrom({
      "version.json": (n) => `{\n  "version": "${n - 16}.0"\n}\n`,
      "README.md": (n) => each(0, n - 30, (back) => `| ${n - back - 16}.0 | 1.${n - back} | net8 |\n`),
      "CHANGELOG.md": (n) => each(0, n - 30, (back) => `## ${n - back - 16}.0\n\n- News\n\n`),
    });

    expect(lesson).toMatchObject({
      pins: [FIRST, { match: '"version": "{own}"' }, { match: "| {own} | {minor}", list: true }],
      ownVersion: { bump: "major" },
      changelog: { file: "CHANGELOG.md", newSection: "## {own}" },
      reproduced: 6,
      remaining: [],
      otherLines: 1,
    });
  });

  it("a version that copies Kubernetes' as a plain pin", () => {
    const lesson = learnFrom({ "setup.cfg": (n) => `version = 1.${n}.0\n` });
    expect(lesson).toMatchObject({ pins: [FIRST, { match: "version = {version}" }], ownVersion: undefined });
  });

  it("one glob for pages that share a pin, unless it would reach a page that people left alone", () => {
    const pages = Object.fromEntries(["a", "b", "c"].map((name) => [`docs/${name}.md`, (n) => `use models-${n}`]));

    expect(learnFrom(pages).pins).toEqual([FIRST, { file: "docs/*.md", match: "models-{minorNumber}" }]);
    expect(learnFrom({ ...pages, "docs/old.md": () => "use models-20" }).pins).toHaveLength(4);
  });

  it("a workflow's edit as a suggestion", () => {
    const { pins } = learnFrom({ ".github/workflows/ci.yml": (n) => `cluster: v1.${n}\n` });
    expect(pins).toMatchObject([FIRST, { match: "cluster: v{minor}", suggest: true }]);
  });
});

describe("writes no pin for", () => {
  it.each([
    ["a tool that rose by one too", "go.env", (n) => `go 1.${n - 10}\n`],
    ["a library that is level with Kubernetes", "deps", (n) => `golang.org/x/oauth2 v0.${n}.0\n`],
    ["another module in go.mod", "go.mod", (n) => `go.opentelemetry.io/otel v1.${n}.0\n`],
    ["a version that was level only once", "pom.xml", (n) => `<otel>1.${n < 34 ? 20 : n}.0</otel>\n`],
    ["a version with a digest", "images", (n) => `kindest/node:v1.${n}.0@sha256:${String(n).repeat(32)}\n`],
    ["text that is not UTF-8", "notes", (n) => `caf\uFFFD 1.${n}\n\nother 1.20\n`],
    ["a row with a date", "README.md", (n) => each(30, n, (m) => `| 1.${m} | 20${m - 10}-04 |\n`)],
    ["a sentence that was added", "README.md", (n) => each(33, n, (m) => `In 1.${m}, ${"news ".repeat(m)}\n`)],
    ["heads of blocks that differ", "arms", (n) => each(n - 2, n, (m) => `case v1_${m}:\nfix${m * 7}()\n`)],
    ["the last entry of a reworked list", "matrix", (n) => (n < 35 ? "- 1.30\n- 1.34\n" : "- 1.30\n- 1.35\n")],
    ["a tool's version that is bumped each time", "Makefile", (n) => `TOOLS_VERSION = 0.${n - 17}.0\n`],
    [
      "an own version that also rises between upgrades",
      "build",
      (n) => `version = "0.${{ 33: 23, 34: 26, 35: 28 }[n]}"\n`,
    ],
  ])("%s", (_, file, text) => {
    expect(learnFrom({ [file]: text })).toMatchObject({ pins: [FIRST], ownVersion: undefined });
  });

  it.each([
    ["been reworded", "Built for the newest release."],
    ["fallen behind", "Built for Kubernetes 1.34."],
    ["got a twin that must stay", "Built for Kubernetes 1.35.\nBuilt for Kubernetes 1.35. (The first such release.)"],
  ])("a line that has since %s", (_, today) => {
    const { pins } = learnFrom({ "README.md": (n) => `Built for Kubernetes 1.${n}.` }, { "README.md": today });
    expect(pins).toEqual([FIRST]);
  });

  it("an own version that people have raised since", () => {
    const lesson = learnFrom({ build: (n) => `version = "0.${n - 9}"\n` }, { build: 'version = "0.27"\n' });
    expect(lesson).toMatchObject({ pins: [FIRST], ownVersion: undefined });
  });

  it("a changelog whose headings hold a date", () => {
    const changelog = (n) => each(0, 3, (back) => `## 1.${n - back}.0 - 2026-0${5 - back}-11\n`);
    expect(learnFrom({ "CHANGELOG.md": changelog }).changelog).toBeUndefined();
  });
});

describe("writes as a comment, with the reason,", () => {
  const digest = (n) => String(n).repeat(32);
  const goMod = (n, replaced) =>
    `require (\n\tk8s.io/api v0.${n}.0\n\tk8s.io/client-go v0.${n}.0\n)\n\nreplace k8s.io/api => ${replaced}\n`;

  it.each([
    [
      "a pin that the upgrade before left alone",
      "ci.sh",
      (n) => `K8S_IMAGE=1.${n < 35 ? 33 : n}\n`,
      /upgrade to 1\.34\.0 did not/,
    ],
    [
      "a version with a digest",
      "images",
      (n) => `kindest/node:v1.${n}.0@sha256:${digest(n).replaceAll(/\d/g, "a")}\n`,
      /digest/,
    ],
    [
      "a reference to a rule that people add",
      "Makefile",
      (n) => `e2e: e2e-1.${n}\n${each(n - 1, n, (m) => `\ne2e-1.${m}:\n\trun ${digest(m)}\n`)}`,
      /also defined e2e-1\.35/,
    ],
    [
      "a rule that people also add to another rule",
      "Makefile",
      (n) =>
        `all: ${each(n - 2, n, (m) => `test-1.${m}`, " ")} lint-${n * 7}\n${each(30, n, (m) => `\ntest-1.${m}:\n\trun 1.${m}.0\n`)}`,
      /also used the new entry.*all: test-1\.33/,
    ],
    [
      "a list whose newest entry went to a patch of its own",
      "images",
      (n) => each(30, n, (m) => `- image:v1.${m}.${m - 29}\n`),
      /1\.35\.6 here, and 1\.35\.0/,
    ],
    [
      "a version whose predecessor moves down a line",
      "support",
      (n) => `newest = 1.${n}\nolder = 1.${n - 1} until ${n * 7}\n`,
      /line beside it.*older = 1\.34/,
    ],
    [
      "a test image that went to a patch of its own",
      "e2e.sh",
      (n) => `K8S_IMAGE=v1.${n}.${n < 35 ? 0 : 1}\n`,
      /1\.35\.1 here, and 1\.35\.0/,
    ],
    [
      "a module that a replace holds back",
      "go.mod",
      (n) => goMod(n, "example.com/fork v0.30.0"),
      /`replace` in go\.mod/,
    ],
  ])("%s", (_, file, text, reason) => {
    const { pins, unproved } = learnFrom({ [file]: text });

    expect(pins).toEqual([FIRST]);
    expect(unproved[0]).toMatchObject({ pin: { file }, reason: expect.stringMatching(reason) });
  });

  it("the modules that must move with one that a replace holds at an old version", () => {
    const { pins, unproved } = learnFrom({ "go.mod": (n) => goMod(n, "k8s.io/api v0.30.0").replaceAll("\n", "\n\n") });

    expect(pins).toEqual([FIRST]);
    expect(unproved.at(-1)).toMatchObject({
      pin: { match: expect.stringContaining("client-go") },
      reason: expect.stringMatching(/`replace`.*k8s\.io\/api /),
    });
  });

  it("every pin, where the model's own version has none", () => {
    const lesson = learnFrom({
      settings: (n) => `KUBERNETES_TAG=v1.${n}.0-${n * 7}\n`,
      "README.md": (n) => `For Kubernetes 1.${n}`,
    });
    expect(lesson).toMatchObject({ pins: [], unproved: [{ pin: { file: "README.md" } }], reproduced: 0 });
  });
});

it("keeps a first pin that plainly names the upstream, although it is not proved", () => {
  const settings = (n) => `${SETTINGS(n)}KUBERNETES_SHA256=${String(n).repeat(32)}\n`;
  expect(learnFrom({ settings }).pins).toEqual([FIRST]);
});

it("takes an edit that people forgot, and made before the next upgrade, for a right one", () => {
  const { pins } = learnFrom({ "docs/page": (n) => `use models-${n}` }, {}, (previous) => previous.edited.pop());
  expect(pins).toEqual([FIRST, { file: "docs/page", match: "models-{minorNumber}" }]);
});

it("only adds to a list from which the upgrade before dropped nothing", () => {
  const { pins } = learnFrom({ matrix: (n) => each(n < 35 ? 30 : 32, n, (m) => `- 1.${m}\n`) });
  expect(pins).toEqual([FIRST, { file: "matrix", match: "- {minor}", list: true }]);
});

it("learns a table whose last row was a copy, although the two rows before it differ", () => {
  const table = (n) =>
    `| API | Runtime |\n|---|---|\n${each(32, n, (m) => `| 1.${m} | ${m < 34 ? "old" : "new"} |\n`)}`;
  const withOldRow = (previous) => {
    previous.edited.at(-1).after = table(34).replace("new", "old");
  };
  expect(learnFrom({ "README.md": table }, {}, withOldRow).pins).toMatchObject([
    FIRST,
    { file: "README.md", list: true },
  ]);
});

it("moves required Go modules that are at different patches, and leaves an indirect one that lags to tidying", () => {
  const goMod = (n, patch = 0) =>
    `require k8s.io/api v0.${n}.${patch}\nrequire k8s.io/kms v0.${n}.${patch} // indirect\n`;
  const { pins, unproved } = learnFrom({ "go.mod": goMod }, { "go.mod": goMod(35, 2) });

  expect(pins).toMatchObject([FIRST, { match: "k8s.io/api v0.{minorNumber}.{patch}" }]);
  expect(unproved).toMatchObject([{ pin: { match: "k8s.io/kms v0.{minorNumber}.{patch}" } }]);
});

it("never replaces the last constant of an enum", () => {
  const constants = (n) => `enum V {\n${each(30, n, (m) => `  V1_${m}("1.${m}")`, ",\n")};\n}\n`;
  expect(
    learnFrom({ "V.java": constants })
      .pins.slice(1)
      .filter(({ list }) => !list),
  ).toEqual([]);
});

it("lists the lines that remain", () => {
  const { reproduced, remaining } = learnFrom({ "README.md": (n) => each(33, n, (m) => `| 1.${m} | ${m * 99} |\n`) });
  expect({ reproduced, remaining }).toEqual({
    reproduced: 2,
    remaining: [{ file: "README.md", change: "+ | 1.35 | 3465 |" }],
  });
});
