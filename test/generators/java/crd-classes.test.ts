import { describe, expect, it } from "vitest";
import { javaStepSchema } from "../../../src/config/java-step.ts";
import { renderClasses } from "../../../src/generators/java/render.ts";
import { crd, load, object, STRING } from "../../support/crds.ts";
import { withKeysReversed } from "../../support/spec.ts";

async function classesOf(content) {
  const classes = renderClasses(await load(content), javaStepSchema.parse({ package: "model" }));
  return Object.fromEntries(
    [...classes].map(([name, source]) => [name.replace(/^model\.(?:shop\.v1\.)?/, ""), source]),
  );
}
const widget = (properties) => crd("Widget", { v1: object(properties) });

describe("classes for a CRD", () => {
  it("are named after their paths, and typed all the way down", async () => {
    const classes = await classesOf(
      widget({
        parts: { type: "array", items: object({ port: { "x-kubernetes-int-or-string": true } }) },
        zones: { type: "object", additionalProperties: object({ name: STRING }) },
        extra: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
      }),
    );
    expect(Object.keys(classes).sort()).toEqual([
      "ModelObject",
      "Widget",
      "WidgetList",
      "WidgetSpec",
      "WidgetSpecParts",
      "WidgetSpecZones",
    ]);
    expect(classes.Widget).toMatch(
      /@Plural\("widgets"\).*implements HasMetadata, Namespaced.*private WidgetSpec spec;/s,
    );
    expect(classes.WidgetList).toContain("KubernetesResourceList<Widget>");
    expect(classes.WidgetSpec.match(/(?<=private )\S.*(?=;)/g)).toEqual([
      "JsonNode extra",
      "List<WidgetSpecParts> parts",
      "Map<String, WidgetSpecZones> zones",
    ]);
    expect(classes.WidgetSpecParts).toContain("private IntOrString port;");
  });

  it("keep enums open, with a name for each operator", async () => {
    const { WidgetSpec } = await classesOf(widget({ match: { ...STRING, enum: ["=", "!=", "=~", "Any"] } }));
    expect(WidgetSpec).toContain("private String match;");
    expect(WidgetSpec.match(/MATCH_\w+ = ".*"/g)).toEqual([
      'MATCH_NOT_EQUAL = "!="',
      'MATCH_EQUAL = "="',
      'MATCH_EQUAL_TILDE = "=~"',
      'MATCH_ANY = "Any"',
    ]);
  });

  it("get names that differ in more than case, whatever the order of the input", async () => {
    const leaf = object({ a: STRING });
    const crds = [widget({ tlsKey: leaf, tlskey: leaf, tls: object({ key: leaf }) }), crd("WidgetSpec", { v1: leaf })];
    const classes = await classesOf(crds);
    const names = Object.keys(classes).map((name) => name.toLowerCase());
    expect([new Set(names).size, classes.WidgetSpec.includes("HasMetadata")]).toEqual([11, true]);
    expect(await classesOf(withKeysReversed(crds.toReversed()))).toEqual(classes);
  });

  it("get names that a file system takes", async () => {
    const deep = Array.from({ length: 40 }).reduce((inner) => object({ configuration: inner }), STRING);
    const names = Object.keys(await classesOf(widget({ deep })));
    expect(names).toHaveLength(44);
    expect(Math.max(...names.map(({ length }) => length))).toBeLessThanOrEqual(200);
  });

  it("leave out a version that is not served, and mark one that is deprecated", async () => {
    const versions = {
      v1: { entry: { deprecated: true, deprecationWarning: "Use v2." } },
      v0: { entry: { served: false } },
    };
    const classes = await classesOf(crd("Widget", versions));
    expect(Object.keys(classes).sort()).toEqual(["ModelObject", "Widget", "WidgetList"]);
    expect(classes.Widget).toMatch(/@deprecated Use v2\..*@Deprecated/s);
  });
});
