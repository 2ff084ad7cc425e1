import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { parseSpec } from "../../src/readers/openapi/spec.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { renderJson } from "../../src/report/json.ts";
import { draws } from "../support/full-run.ts";
import { expectMirrored } from "../support/reversal.ts";
import { swagger, withKeysReversed } from "../support/spec.ts";

// Few names, so that two random specs have much in common.
const ids = ["v1", "apps/v1", "apps/v1beta1", "apps/v1alpha1"].flatMap((api) => [`${api} Ship`, `${api} Port`]);
const fieldName = fc.constantFrom("size", "type", "enum", "$ref");
const description = fc.constantFrom(
  "",
  "Words.",
  "Deprecated: gone.",
  "(Alpha) Needs the WarpDrive feature gate.",
  "(Beta)",
);
const field = fc.oneof(
  fc.constantFrom("string", "integer", "string[]", "Ship", "v1 Port[]"),
  fc.record({
    type: fc.constant("string"),
    description,
    enum: fc.option(fc.subarray(["A", "B", "C"]), { nil: undefined }),
  }),
);
const type = fc.record({ description, fields: fc.dictionary(fieldName, field), required: fc.uniqueArray(fieldName) });
const document = fc.dictionary(fc.constantFrom(...ids), type).map((types) => {
  for (const [id, definition] of Object.entries(types))
    if (id.endsWith("Ship")) types[id] = { ...definition, scope: "Namespaced" };
  return swagger({ ...types, "apps/v2 Dock": { scope: "Cluster" } });
});

const load = (json) => ({ version: "1.36.0", spec: parseSpec(JSON.stringify(json)) });
const holds = (property) => fc.assert(fc.property(document, document, property), { seed: 1036, numRuns: draws(200) });

describe("for any two specs", () => {
  it("a spec against itself is empty", () => {
    holds((spec) => {
      expect(investigate(load(spec), load(spec))).toMatchObject({ changes: [], rewordings: 0 });
    });
  });

  it("reversing the diff swaps additions and removals", () => {
    holds((a, b) => expectMirrored(investigate(load(a), load(b)).changes, investigate(load(b), load(a)).changes));
  });

  it("there is one entry for each change, apiVersion, type and field", () => {
    holds((a, b) => {
      const entries = investigate(load(a), load(b)).changes.map((change) =>
        [change.type, change.apiVersion, change.name, change.field].join(),
      );
      expect(entries).toEqual([...new Set(entries)]);
    });
  });

  it("the order of keys in the files does not matter", () => {
    holds((a, b) => {
      expect(renderJson(investigate(load(withKeysReversed(a)), load(withKeysReversed(b))))).toBe(
        renderJson(investigate(load(a), load(b))),
      );
    });
  });

  it("the Markdown names everything that changed", () => {
    holds((a, b) => {
      const investigation = investigate(load(a), load(b));
      const markdown = renderInvestigation(investigation);
      for (const { name, field } of investigation.changes)
        expect(markdown).toContain(`\`${field ? `${name}.${field}` : name}\``);
    });
  });
});
