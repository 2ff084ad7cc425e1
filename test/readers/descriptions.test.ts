import { describe, expect, it } from "vitest";
import { deprecationOf, maturityOf, replacementIn } from "../../src/model/description.ts";

describe("maturity notes", () => {
  it.each([
    ["This is an alpha field and requires enabling the WarpDrive feature gate.", "alpha", ["WarpDrive"]],
    ["(Beta) Using it requires the WarpDrive feature gate. (Alpha) So does its namespace.", "beta", ["WarpDrive"]],
    [
      "This field is beta-level and is only honored by servers that enable the WarpDrive feature.",
      "beta",
      ["WarpDrive"],
    ],
    ["Goes fast.\n\nAlpha, gated by the WarpDrive feature gate.", "alpha", ["WarpDrive"]],
    [
      "This is an optional, beta field that needs the WarpDrive and DRACloak feature gates.",
      "beta",
      ["DRACloak", "WarpDrive"],
    ],
    ["It needs the WarpDrive feature gate to be enabled, which is alpha.", "alpha", ["WarpDrive"]],
    ["Works when the feature gate `WarpDrive` is on.", undefined, ["WarpDrive"]],
    ['Turn it off with the Feature Gate "WarpDrive".', undefined, ["WarpDrive"]],
    ["Versions are sorted by GA > beta > alpha.", undefined, []],
    ["This is alpha-numeric. This feature is off by default.", undefined, []],
    [
      'Mode.\n\nPossible enum values:\n - `"Fast"` This is a beta feature of the WarpDrive feature gate.',
      undefined,
      [],
    ],
  ])("reads %j", (description, stage, gates) => {
    expect(maturityOf(description)).toEqual({ stage, gates, isPartial: false });
  });

  it("knows when only a value is alpha", () => {
    expect(maturityOf("Fast: goes fast. This value is alpha-level.")).toMatchObject({
      stage: "alpha",
      isPartial: true,
    });
  });
});

describe("deprecation notices", () => {
  it.each([
    ["The pilot. Deprecated: Use pilotName instead.\n\nMore text.", "Use pilotName instead.", "pilotName"],
    ["DEPRECATED: use pilots instead", "use pilots instead", "pilots"],
    [
      "This field is deprecated in favor of `spec.crewList`.",
      "This field is deprecated in favor of `spec.crewList`.",
      "spec.crewList",
    ],
    ["Deprecated: It is replaced by CrewList.", "It is replaced by CrewList.", "CrewList"],
    ["A ship. Deprecated in 1.21. To use this field, ask.", "Deprecated in 1.21. To use this field, ask.", undefined],
    ["Deprecated.", "Deprecated.", undefined],
  ])("reads %j", (description, notice, replacement) => {
    expect(deprecationOf(description)).toBe(notice);
    expect(replacementIn(notice)).toBe(replacement);
  });

  it.each([
    "deprecated indicates this version of the custom resource API is deprecated.",
    "Valid options are Retain and Recycle (deprecated).",
    "* FQDN: a domain name. (Deprecated) Nobody reads it.",
    "This replaces the deprecated annotation.",
    'Phase.\n\nPossible enum values:\n - `"Unknown"` Deprecated: nobody sets it.',
  ])("finds none in %j", (description) => {
    expect(deprecationOf(description)).toBeUndefined();
  });
});
