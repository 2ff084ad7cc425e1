import { expect, it } from "vitest";
import { startApiServer } from "../support/api-server.ts";
import { crd } from "../support/crds.ts";
import { describeWith } from "../support/needs.ts";
import { drawing, nextRelease, schemaOf, sketch, valueFor } from "./support/draw.ts";
import { verdicts } from "./support/judge.ts";

/** For a wider draw, list seeds in TEST_SEEDS. */
const SEEDS = (process.env.TEST_SEEDS ?? "1").split(/\s+/).map(Number);
const [KINDS, OBJECTS_OF_EACH] = [30, 30];

describeWith(["TEST_KUBERNETES"], "with a kube-apiserver as the judge", ({ TEST_KUBERNETES }) => {
  it("reports exactly the objects that the old CRDs keep and the new ones refuse or prune", async () => {
    const server = await startApiServer(TEST_KUBERNETES);
    for (const seed of SEEDS) {
      const draw = drawing(seed);
      const kinds = Array.from({ length: KINDS }, (_, index) => {
        const first = sketch(draw);
        return { kind: `Kind${index}`, before: schemaOf(first), after: schemaOf(nextRelease(draw, first)) };
      });
      const objects = kinds.flatMap(({ kind, before }) =>
        Array.from({ length: OBJECTS_OF_EACH }, () => ({
          apiVersion: "shop.example.com/v1",
          kind,
          metadata: { name: "sample" },
          spec: valueFor(draw, before),
        })),
      );
      const [before, after] = ["before", "after"].map((side) => kinds.map((one) => crd(one.kind, { v1: one[side] })));

      const { kept, lost, reported } = await verdicts(server, `seed${seed}`, before, after, objects);

      const explained = (some, others) =>
        some
          .filter((object) => !others.includes(object))
          .map(({ kind, spec }) => JSON.stringify({ seed, spec, ...kinds.find((one) => one.kind === kind) }));
      expect.soft({ missed: explained(lost, reported), falseAlarms: explained(reported, lost) }).toEqual({
        missed: [],
        falseAlarms: [],
      });
      expect(Math.min(lost.length, kept - lost.length)).toBeGreaterThan(30);
    }
  });
});
