import { expect, it } from "vitest";
import { crd, load, object } from "../../support/crds.ts";
import { compileModel, FABRIC8_RELEASES } from "../../support/java.ts";
import { describeWith } from "../../support/needs.ts";

const INT_OR_STRING = { "x-kubernetes-int-or-string": true };
const listOf = (items) => ({ type: "array", items });
const mapOf = (additionalProperties) => ({ type: "object", additionalProperties });

const SPEC = object({
  seed: INT_OR_STRING,
  seeds: mapOf(listOf(INT_OR_STRING)),
  ratio: { type: "number" },
  ratios: listOf(mapOf({ type: "number" })),
  asn: { type: "integer", format: "int32", maximum: 4294967295 },
  asns: listOf({ type: "integer", format: "int32", maximum: 4294967295 }),
  bytes: { type: "integer", format: "uint64" },
});

/** As text, since JavaScript would round the numbers. */
const OBJECTS = [
  '{"seed":9223372036854775807}',
  '{"seed":"9223372036854775807"}',
  '{"seeds":{"a":[7,"7",-17179869184,null],"b":null}}',
  '{"ratio":10}',
  '{"ratio":9007199254740993}',
  '{"ratios":[{"a":1,"b":0.5,"c":null},null]}',
  '{"asn":4294967295,"asns":[4294967295]}',
  '{"bytes":18446744073709551615}',
  '{"ratio":null}',
  '{"seed":null}',
  "{}",
];

describeWith(["TEST_MAVEN"], "every number that a CRD admits", () => {
  it.each(FABRIC8_RELEASES)("is read and written back with Fabric8 %s", async (release) => {
    const model = await compileModel((await load(crd("Widget", { v1: SPEC }))).spec, release);

    expect(await model.roundTrip(OBJECTS.map((json) => ["model.shop.v1.WidgetSpec", json]))).toEqual(OBJECTS);
    expect(await model.run("UseNumbers")).toEqual([
      "true 7 10.0",
      '{"ratio":2.5,"ratios":[{"a":1.0,"b":2.0}],"seed":1099511627776}',
    ]);
  });
});
