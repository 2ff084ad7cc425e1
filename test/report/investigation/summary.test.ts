import { expect, it } from "vitest";
import { investigate } from "../../../src/diff/investigate.ts";
import { withKeps } from "../../../src/diff/keps.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { compare, goKind, goPackage, model } from "../../support/models.ts";
import { compareWithGates, text } from "./support.ts";

const summaryOf = (investigation) => renderInvestigation(investigation).match(/^ *- .*/gm);

/** A release with one field for each gate. */
function release(gates, more = {}) {
  const fields = Object.keys(gates).map((gate) => [gate.toLowerCase(), text(`Needs the ${gate} feature gate.`)]);
  return { gates, types: { "apps/v1 Ship": { scope: "Cluster", fields: { ...Object.fromEntries(fields), ...more } } } };
}

it("leads with what went GA and what is on, and puts what to do before what is merely so", async () => {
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
  const keps = async () => [{ number: 9, title: "Faster ships", gates: ["WarpDrive", "WarpCore"] }];
  expect(summaryOf(await withKeps(investigation, keps))).toEqual([
    "- **Now GA:**",
    "  - `WarpCore`, `WarpDrive`: `Ship.warpcore`, `Ship.warpdrive` · [KEP-9: Faster ships](https://kep.k8s.io/9)",
    "- **Now on by default:**",
    "  - `AutoPilot`: `Ship.autopilot`",
    "- **Breaking:** `Ship.gone` removed",
    "- **Newly deprecated:** `Ship.old` (v1)",
    "- **Now off by default:** `EjectorSeat`",
  ]);
});

it("fits one screen however many features there are, and says how many it leaves out", async () => {
  const gates = (prefix, history) => Object.fromEntries(Array.from({ length: 40 }, (_, n) => [prefix + n, history]));
  const lines = summaryOf(
    await compareWithGates(
      release({ ...gates("GoesGa", "1.35 Beta on"), ...gates("TurnsOn", "1.35 Alpha off") }),
      release({ ...gates("GoesGa", "1.36 GA on"), ...gates("TurnsOn", "1.36 Beta on") }),
    ),
  );
  expect(lines).toHaveLength(28);
  expect(lines.filter((line) => /^ {2}- Also .* and \d+ more$/.test(line))).toHaveLength(2);
});

it("names a resource once, although it breaks, is no longer served and is deleted from the source", async () => {
  const raft = { scope: "Cluster" };
  const investigation = await compare(
    { "apps/v1beta1 Dock": raft, "apps/v1beta1 Raft": raft },
    { "apps/v1beta1 Raft": raft },
    {
      before: goPackage("apps/v1beta1", goKind("Dock") + goKind("Raft")),
      after: goPackage("apps/v1beta1", goKind("Raft")),
    },
  );
  expect(summaryOf(investigation)).toEqual(["- **Breaking:** `Dock` (v1beta1) no longer served"]);
});

it("names what breaks only because the configuration says so", async () => {
  const ship = (values) => ({ "apps/v1 Ship": { fields: { flag: text("", { enum: values }) } } });
  const investigation = investigate(await model("1.35.0", ship(["a"])), await model("1.36.0", ship(["a", "b"])), {
    "enum-changed": "breaking",
  });
  expect(summaryOf(investigation)).toEqual(["- **Breaking:** `Ship.flag` changed"]);
});
