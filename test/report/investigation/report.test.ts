import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { BODY_LIMIT } from "../../../src/markdown.ts";
import { fit } from "../../../src/report/fit.ts";
import { breakingBlocks } from "../../../src/report/investigation/breaking.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { headline } from "../../../src/report/investigation/summary.ts";
import { renderText } from "../../../src/report/terminal.ts";
import { toHtml } from "../../support/html.ts";
import { compare, goKind, goPackage } from "../../support/models.ts";
import { rowsAbout, text } from "./support.ts";

const inVersions = (name, type, ...versions) =>
  Object.fromEntries(versions.map((version) => [`apps/${version} ${name}`, type]));

function release() {
  const common = goPackage("batch/v1beta1", goKind("Job", "k8s:prerelease-lifecycle-gen:introduced=1.31"));
  const ship = (fields) => inVersions("Ship", { scope: "Namespaced", fields }, "v1", "v1beta1", "v1beta2");
  return compare(
    {
      ...ship({
        gone: "string",
        trial: text("This is an alpha field."),
        fast: text("(Alpha) Needs the WarpDrive feature gate."),
      }),
      "apps/v1beta1 Dock": { scope: "Cluster" },
      "v1 PortCondition": { fields: { type: "string" } },
    },
    {
      ...ship({ crew: text("Who is aboard. More words."), fast: text("") }),
      "apps/v1 Dock": { scope: "Cluster" },
      "v1 PortCondition": { fields: { type: text("", { enum: ["Ready"] }) } },
    },
    { before: { ...common, ...goPackage("policy/v1beta1", goKind("Rule")) }, after: common },
  );
}

describe("the Markdown", () => {
  it("reads as a whole", async () => {
    await expect(`${renderInvestigation(await release())}\n`).toMatchFileSnapshot("expected/markdown.snap");
  });

  it("shows a move as one row, and the same change in three versions as one", async () => {
    const markdown = renderInvestigation(await release());
    expect(rowsAbout("Dock", markdown)).toEqual([
      ["Dock", "apps/v1", "Cluster", "graduated from v1beta1, which is no longer served (breaking)"],
      ["Dock", "v1beta1 → v1", "same fields"],
    ]);
    expect(rowsAbout("Ship.gone", markdown)).toEqual([["Ship.gone", "removed", "apps/v1, v1beta2, v1beta1"]]);
  });

  it("speaks Java when it is given the names", async () => {
    const clientNames = {
      language: "Java",
      module: () => "model-apps",
      stays: () => false,
      className: (key) => `com.example.${key.split(".").at(-1)}`,
      field: (_, name) => `String ${name}`,
    };
    const markdown = renderInvestigation({ ...(await release()), clientNames });
    expect(rowsAbout("Dock", markdown)[0].slice(-2)).toEqual(["com.example.Dock", "model-apps"]);
    expect(rowsAbout("Ship.crew", markdown)[0]).toEqual(expect.arrayContaining(["String crew", "model-apps"]));
  });

  it("says that it is a preview only when it is one", async () => {
    expect(renderInvestigation(await release(), { preview: true })).toMatch(/^## Preview/);
    expect(renderInvestigation(await release())).not.toMatch(/preview/i);
  });

  it("says so when nothing changed, and what it could not see", async () => {
    expect(renderInvestigation(await compare({}, {}))).toMatch(
      /No API changes\.\n\nWithout the Go source, this report cannot see/,
    );
  });

  it("is cut to the limit by whole rows, and keeps every breaking change", async () => {
    const fields = (prefix, amount) => ({
      "v1 Ship": {
        fields: Object.fromEntries(
          Array.from({ length: amount }, (_, index) => [prefix + index, text("Words ".repeat(20))]),
        ),
      },
    });
    const investigation = await compare(fields("gone", 300), fields("new", 2000));
    const markdown = renderInvestigation(investigation, {
      budget: { limit: BODY_LIMIT, seeAlso: "See the artifact." },
    });
    const shown = rowsAbout("Ship.new", markdown);
    expect(markdown.length).toBeLessThanOrEqual(BODY_LIMIT);
    expect(rowsAbout("Ship.gone", markdown)).toHaveLength(300);
    expect(shown.at(-1)[3]).toBe("Words ".repeat(20).trim());
    expect(markdown).toContain(`_${2000 - shown.length} more not shown._ See the artifact.`);
  });
});

describe("the opening of the pull request", () => {
  it("has what breaks and every removed field, alpha ones too", async () => {
    expect(rowsAbout("", fit(breakingBlocks(await release())))).toEqual([
      ["Dock", "no longer served; use v1", "apps/v1beta1"],
      ["Ship.gone", "removed", "apps/v1, v1beta2, v1beta1"],
      ["Ship.trial", "removed (alpha field)", "apps/v1, v1beta2, v1beta1"],
    ]);
  });

  it("is a sentence when there is none of that", async () => {
    const investigation = await compare({ "v1 Ship": {} }, { "v1 Ship": { fields: { crew: "string" } } });
    expect(breakingBlocks(investigation)).toEqual(["No beta or GA API breaks, and no field is removed."]);
    expect(headline(investigation)).toBe("No breaking changes; 1 field added.");
  });
});

describe("the terminal", () => {
  it("shows the same tables, and the summary last", async () => {
    await expect(`${stripVTControlCharacters(renderText(await release()))}\n`).toMatchFileSnapshot(
      "expected/terminal.snap",
    );
  });
});

describe("text from upstream", () => {
  const hostile =
    "a|b\n::error::x ##[error]y @octocat fixes #1 <!-- marker --> </details> <img src=x> \u001b[2J\u202e`";
  const investigation = () =>
    compare(
      { "v1 Ship": { fields: { old: text(""), [`gone${hostile}`]: "string" } } },
      { "v1 Ship": { fields: { old: text(`Deprecated: ${hostile}`, { enum: [hostile] }), [hostile]: text(hostile) } } },
    );

  it("stays text in Markdown", async () => {
    const markdown = renderInvestigation(await investigation());
    expect(markdown).not.toMatch(/@octocat|#1|<!--/);
    expect(toHtml(markdown)).not.toMatch(/<img|<\/details>/);
    expect(rowsAbout("Ship.a|b", markdown)).toMatchObject([
      [expect.anything(), "string", "v1", expect.stringContaining("a|b")],
    ]);
  });

  it("stays text in the terminal and in a workflow's log", async () => {
    const withoutColours = renderText(await investigation()).replace(/\p{Cc}\[\d+m/gu, "");
    expect(withoutColours).toContain("a|b");
    expect(withoutColours).not.toMatch(/(?!\n)\p{Cc}|\u202e|##\[|^\s*::/mu);
  });
});
