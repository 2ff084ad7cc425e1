import { expect, it } from "vitest";
import { investigate } from "../../../src/diff/investigate.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { model } from "../../support/models.ts";
import { compareWithGates, text } from "./support.ts";

/** A release with one field for each gate. */
function release(gates, more = {}) {
  const fields = Object.keys(gates).map((gate) => [gate.toLowerCase(), text(`Needs the ${gate} feature gate.`)]);
  return { gates, types: { "apps/v1 Ship": { scope: "Cluster", fields: { ...Object.fromEntries(fields), ...more } } } };
}

it("has what breaks first, then the gates, then the rest", async () => {
  const investigation = await compareWithGates(
    release(
      { WarpDrive: "1.35 Beta on", WarpCore: "1.35 Beta on", AutoPilot: "1.35 Alpha off", EjectorSeat: "1.35 Beta on" },
      { gone: "string", old: "string" },
    ),
    release(
      { WarpDrive: "1.36 GA on", WarpCore: "1.36 GA on", AutoPilot: "1.36 Beta on", EjectorSeat: "1.35 Beta off" },
      { old: text("Deprecated: it does nothing.") },
    ),
  );
  expect(
    renderInvestigation(investigation)
      .match(/^(?:###|-) .*/gm)
      .slice(0, 7),
  ).toEqual([
    "### What breaks",
    "### Feature gates",
    "- **Now GA:** `WarpCore`, `WarpDrive`",
    "- **Now on by default:** `AutoPilot`",
    "- **Now off by default:** `EjectorSeat`",
    "### Other changes",
    "- **Newly deprecated:** `Ship.old` (v1)",
  ]);
});

it("gives any number of gates a few lines, and folds their table", async () => {
  const gates = (prefix, history) => Object.fromEntries(Array.from({ length: 40 }, (_, n) => [prefix + n, history]));
  const markdown = renderInvestigation(
    await compareWithGates(
      release({ ...gates("GoesGa", "1.35 Beta on"), ...gates("TurnsOn", "1.35 Alpha off") }),
      release({ ...gates("GoesGa", "1.36 GA on"), ...gates("TurnsOn", "1.36 Beta on") }),
    ),
  );
  expect(markdown.match(/^- .*/gm)).toEqual(Array(2).fill(expect.stringMatching(/ and 28 more$/)));
  expect(markdown).toContain("<summary>Feature gates and their KEPs (80 rows)</summary>");
});

it("names what breaks only because the configuration says so", async () => {
  const ship = (values) => ({ "apps/v1 Ship": { fields: { flag: text("", { enum: values }) } } });
  const investigation = investigate(await model("1.35.0", ship(["a"])), await model("1.36.0", ship(["a", "b"])), {
    "enum-changed": "breaking",
  });
  expect(renderInvestigation(investigation)).toMatch(/### What breaks\n\n.*\n.*\n\| `Ship.flag` \| gains `b`/);
});
