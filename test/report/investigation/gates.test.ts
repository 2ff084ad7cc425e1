import { describe, expect, it } from "vitest";
import { withKeps } from "../../../src/diff/keps.ts";
import { changesStructure } from "../../../src/model/change.ts";
import { stateIn } from "../../../src/model/gates.ts";
import { parseGateList } from "../../../src/readers/gates.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { readGates } from "../../../src/upstreams/kubernetes/gates.ts";
import { readKeps } from "../../../src/upstreams/kubernetes/keps.ts";
import { GATE_LISTS_IN_TAG } from "../../../src/upstreams/kubernetes/layout.ts";
import { toHtml } from "../../support/html.ts";
import { goPackage } from "../../support/models.ts";
import { scratch } from "../../support/scratch.ts";
import { compareWithGates, gateList, kepFile, rowsAbout, text } from "./support.ts";

const ship = (fields, apiVersion = "apps/v1") => ({ [`${apiVersion} Ship`]: { scope: "Cluster", fields } });
const behind = (gate, stage = "alpha") => text(`This is an ${stage} field and requires the ${gate} feature gate.`);
const FAST = ship({ fast: behind("WarpDrive") });
const ofType = ({ changes }, wanted) => changes.filter(({ type }) => type === wanted);

/** Ship's Go source, from its fields' markers. */
function marked(markers) {
  const fields = Object.entries(markers).map(
    ([name, gate]) => `\t// +featureGate=${gate}\n\tF${name} string \`json:"${name}"\`\n`,
  );
  return goPackage("apps/v1", `// +genclient\n\ntype Ship struct {\n${fields.join("")}}`);
}

describe("the list of gates", () => {
  const list = gateList({ WarpDrive: "1.9 Alpha off, 1.30 Beta on, 1.36 GA on" });
  const warpDriveIn = (version, file = list) => stateIn(parseGateList(file).get("WarpDrive"), version);

  it.each([
    ["1.8.0", undefined],
    ["1.29.3", "alpha"],
    ["1.30.0", "beta"],
    ["1.36.0-rc.0", "stable"],
  ])("says that in %s the gate is %s", (version, stage) => expect(warpDriveIn(version)?.stage).toBe(stage));

  it("keeps a gate off while it waits for the oldest compatible minor", () => {
    const repeated = gateList({ WarpDrive: "1.37 Beta off, 1.37 Beta on" });
    for (const file of [repeated, `${repeated}    minCompatibilityVersion: "1.37"\n`]) {
      expect(["1.37.0", "1.38.0"].map((version) => warpDriveIn(version, file).enabledByDefault)).toEqual([false, true]);
    }
  });

  it.each(GATE_LISTS_IN_TAG)("is read at %s, however it was saved", (file) => {
    const resaved = `\ufeff---\n${list.replace(/^ {2}(- | {2})/gm, "    $1").replaceAll('"', "'")}`;
    expect(readGates(scratch({ [file]: resaved.replaceAll("\n", " \r\n") }))).toEqual({ gates: parseGateList(list) });
  });

  it.each([
    ["[]\n", "it names no gate"],
    ["<html>Not found</html>", "it is not a list of gates"],
    [list.slice(0, list.lastIndexOf("    version")), "the history of WarpDrive is incomplete"],
  ])("is unusable when it is %j", (content, gatesProblem) => {
    expect(readGates(scratch({ [GATE_LISTS_IN_TAG[0]]: content }))).toEqual({ gatesProblem });
  });
});

describe("a gate", () => {
  it.each([
    ["1.35 Beta on", "1.35 Beta on, 1.36 GA on", { before: "beta", after: "stable", enabledByDefault: true }],
    ["1.35 Beta off", "1.35 Beta off, 1.36 Beta on", { after: "beta", wasEnabledByDefault: false }],
    ["1.35 Beta on", "1.35 Beta off", { before: "beta", enabledByDefault: false, wasEnabledByDefault: true }],
    ["1.35 Alpha off", "1.35 Alpha off, 1.36 Deprecated off", { before: "alpha", after: "deprecated" }],
    ["1.33 Beta on", "1.33 Beta on, 1.37 GA on", undefined],
    ["1.35 GA on", "1.35 GA on, 1.36 GA on", undefined],
  ])("that was %s and is %s", async (older, newer, expected) => {
    const investigation = await compareWithGates(
      { types: FAST, gates: { WarpDrive: older } },
      { types: FAST, gates: { WarpDrive: newer } },
    );
    const change = { type: "gate-changed", name: "WarpDrive", covers: ["Ship.fast"], severity: "info", ...expected };
    expect(investigation.changes).toMatchObject(expected ? [change] : []);
    expect(changesStructure(investigation.changes)).toBe(false);
  });

  it("counts when either release names it, in a marker or a description, and otherwise not", async () => {
    const gates = (history) => ({
      OldNote: history,
      Marker: history,
      Told: history,
      NeverNamed: history,
      Ship: history,
    });
    const fields = { b: "string", c: text("Enable Told to use this field. It is part of a Ship.") };
    const investigation = await compareWithGates(
      { types: ship({ a: behind("OldNote"), ...fields }), gates: gates("1.35 Beta on") },
      { types: ship({ a: "string", ...fields }), go: marked({ b: "Marker" }), gates: gates("1.36 GA on") },
    );
    expect(ofType(investigation, "gate-changed")).toMatchObject([
      { name: "Marker", covers: ["Ship.b"], evidence: ["source"] },
      { name: "OldNote", covers: ["Ship.a"], evidence: ["openapi"] },
      { name: "Told", covers: ["Ship.c"] },
    ]);
  });

  it.each([
    ["no list", undefined, FAST, "alpha"],
    ["a list of other gates", { Other: "1.30 Beta on" }, FAST, "alpha"],
    ["neither the gate nor its field", { Other: "1.30 Beta on" }, ship({}), undefined],
  ])("has the right past when the older release has %s", async (_, gates, types, before) => {
    const newer = { types: FAST, gates: { WarpDrive: "1.35 Alpha off, 1.36 Beta on" } };
    expect(ofType(await compareWithGates({ types, gates }, newer), "gate-changed")).toMatchObject([{ before }]);
  });

  it("that left the list unfinished is not guessed at", async () => {
    const { changes, caveats } = await compareWithGates(
      { types: FAST, gates: { WarpDrive: "1.35 Beta on" } },
      { version: "1.40.0", types: FAST, gates: { Other: "1.40 Beta on" } },
    );
    expect(changes).toEqual([]);
    expect(caveats).toContainEqual(expect.stringContaining("1.40.0 no longer lists WarpDrive"));
  });

  it("is not said to move when only its description catches up, unless there is no list", async () => {
    const catchUp = (gates) =>
      compareWithGates({ types: FAST, gates }, { types: ship({ fast: behind("WarpDrive", "beta") }), gates });
    const listed = await catchUp({ WarpDrive: "1.33 Beta on" });
    expect(listed.changes).toMatchObject([{ type: "maturity-changed", before: "alpha", after: "beta" }]);
    expect(renderInvestigation(listed)).not.toContain("WarpDrive");
    expect(renderInvestigation(await catchUp())).toMatch(/no list of feature gates.*Alpha to beta:\*\* `WarpDrive`/s);
  });
});

describe("a field", () => {
  const gates = { On: "1.30 Beta on", WarpDrive: "1.30 Beta on", CloakingDevice: "1.35 Alpha off" };

  it("that is new says whether a default cluster has it", async () => {
    const fields = {
      on: behind("WarpDrive"),
      off: behind("CloakingDevice"),
      marked: text("It hides more when the CloakingDevice feature is enabled."),
      plain: text("It hides more when the CloakingDevice feature is enabled."),
    };
    const investigation = await compareWithGates(
      { types: { ...ship({}), ...ship({}, "apps/v1beta1") }, gates },
      {
        types: { ...ship(fields), ...ship({ on: fields.on, trial: fields.on }, "apps/v1beta1") },
        go: marked({ marked: "On" }),
        gates,
      },
    );
    const rows = rowsAbout("Ship.", renderInvestigation(investigation));
    expect(Object.fromEntries(rows.map((row) => [row[0], row[4]]))).toEqual({
      "Ship.on": "yes",
      "Ship.off": "no",
      "Ship.marked": "yes",
      "Ship.plain": "",
      "Ship.trial": "no (beta API)",
    });
  });

  it.each([
    [{ next: behind("WarpDrive"), other: behind("CloakingDevice") }, "next"],
    [{ next: behind("WarpDrive"), rival: behind("WarpDrive") }, undefined],
    [{ next: "string" }, undefined],
  ])("that goes is replaced only by the one that comes with its gate", async (fields, replacement) => {
    const investigation = await compareWithGates({ types: FAST, gates }, { types: ship(fields), gates });
    // The description says alpha, but the list knows better.
    expect(ofType(investigation, "field-removed")).toMatchObject([{ replacement, severity: "breaking" }]);
  });
});

describe("the KEPs", () => {
  const folder = scratch({
    "keps/sig-a/5-first-try/kep.yaml": kepFile(5, "First try", ["WarpDrive"], "status: withdrawn\n"),
    "keps/sig-a/7-builds-on-it/kep.yaml": kepFile(7, "Builds on it", ["Towing", "WarpDrive"]),
    "keps/sig-a/engines/9-warp/kep.yaml": `\ufeff${kepFile(
      '"9"',
      '"Warp](https://example.com) @octocat <img src=x>"',
      ['"WarpDrive"'],
      "creation-date: 2021-13-45\n",
    ).replaceAll("\n", "\r\n")}`,
    "keps/sig-b/11-broken/kep.yaml": kepFile(11, "[unclosed", ["WarpDrive"]),
    "keps/sig-b/12-longer-name/kep.yaml": kepFile(12, "Another gate", ["WarpDriveTwo"]),
    "keps/sig-b/13-no-metadata/README.md": "name: WarpDrive",
    "keps/NNNN-template/kep.yaml": kepFile("NNNN", "Template", ["WarpDrive"]),
  });
  const lookUp = async (gates) => readKeps(folder, gates);
  const goingGa = () =>
    compareWithGates(
      { types: FAST, gates: { WarpDrive: "1.35 Beta on" } },
      { types: FAST, gates: { WarpDrive: "1.36 GA on" } },
    );

  it("of a gate start with its own, and leave out one that does not parse", async () => {
    expect((await withKeps(await goingGa(), lookUp)).changes).toMatchObject([{ keps: [9, 7, 5] }]);
  });

  it("have titles that stay text", async () => {
    const markdown = renderInvestigation(await withKeps(await goingGa(), lookUp));
    expect(toHtml(markdown)).toContain('<a href="https://kep.k8s.io/9">KEP-9: Warp](');
    expect(toHtml(markdown)).not.toMatch(/@octocat|<img|href="https:\/\/example/);
  });
});
