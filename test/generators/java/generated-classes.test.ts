import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { javaStepSchema } from "../../../src/config/java-step.ts";
import { renderClasses } from "../../../src/generators/java/render.ts";
import { parseSpec } from "../../../src/readers/openapi/spec.ts";
import { definitionKey, swagger, withKeysReversed } from "../../support/spec.ts";

function render(document, { source, ...options } = {}) {
  const model = { version: "1.36.0", spec: parseSpec(JSON.stringify(document)), source };
  return renderClasses(model, javaStepSchema.parse({ package: "m", ...options }));
}

const thingWith = (fields, options) => render(swagger({ "v1 Thing": { fields } }), options).get("m.core.v1.Thing");

const GROUPS = swagger({
  "apps/v1 Deployment": { scope: "Namespaced", fields: { containers: "v1 Container[]" } },
  "apps/v1beta1 Deployment": { scope: "Namespaced" },
  "v1 Container": { fields: { probe: "Probe" } },
  "v1 Probe": { fields: { container: "Container" } },
  "v1 Node": { scope: "Cluster" },
  "networking.k8s.io/v1 IPAddress": { scope: "Cluster", plural: "ipaddresses" },
});

describe("kinds", () => {
  it("tell the client their group, version, plural and scope", () => {
    const classes = render(GROUPS);

    expect(classes.get("m.networking.v1.IPAddress")).toContain(
      '@Group("networking.k8s.io")\n@Version("v1")\n@Plural("ipaddresses")',
    );
    expect(classes.get("m.core.v1.Node")).toMatch(/@Group\(""\).* implements HasMetadata \{/s);
    expect(classes.get("m.apps.v1.Deployment")).toContain("implements HasMetadata, Namespaced {");
    expect(classes.get("m.apps.v1.DeploymentList")).toContain("KubernetesResourceList<Deployment> {");
    expect(classes.get("m.core.v1.Container")).toContain("class Container extends ModelObject {");
  });

  it("are deprecated from the release that the source's lifecycle names", () => {
    const replacement = { apiVersion: "apps/v1", kind: "Deployment" };
    const betaDeprecatedIn = (deprecatedIn) => {
      const resources = [{ key: definitionKey("apps/v1beta1 Deployment"), lifecycle: { deprecatedIn, replacement } }];
      return render(GROUPS, { source: { types: new Map(), resources } }).get("m.apps.v1beta1.Deployment");
    };

    expect(betaDeprecatedIn("1.36")).toContain("Since Kubernetes 1.36. Use apps/v1 Deployment.\n */\n@Deprecated");
    expect(betaDeprecatedIn("1.37")).not.toContain("@Deprecated");
  });

  it.each([
    [7, "com.fasterxml.jackson"],
    [8, "tools.jackson"],
  ])("use the Jackson of Fabric8 %i", (fabric8, jackson) => {
    const node = render(GROUPS, { fabric8 }).get("m.core.v1.Node");

    expect(node).toContain(`import ${jackson}.databind.annotation.JsonDeserialize;`);
  });
});

describe("groups", () => {
  const chosen = (...groups) => [...render(GROUPS, { groups }).keys()].sort();

  it("bring the types they refer to, and no others", () => {
    expect(chosen("apps/v1")).toEqual([
      "m.ModelObject",
      "m.apps.v1.Deployment",
      "m.apps.v1.DeploymentList",
      "m.core.v1.Container",
      "m.core.v1.Probe",
    ]);
  });

  it("stand for all their versions", () => {
    expect(chosen("apps")).toEqual(chosen("apps/v1", "apps/v1beta1"));
    expect(chosen("core")).toContain("m.core.v1.Node");
  });

  it.each([
    ["networking", "It has apps, core, networking.k8s.io."],
    ["apps/v2", "It has apps/v1, apps/v1beta1."],
  ])("refuse %s and say what there is", (group, offer) => {
    expect(() => chosen(group)).toThrow(`"${group}", which version 1.36.0 does not have. ${offer}`);
  });
});

describe("properties", () => {
  it.each([
    ["$ref", "String $ref", "get$ref"],
    ["x-kubernetes-list-type", "String xKubernetesListType", "getXKubernetesListType"],
    ["default", "String _default", "getDefault"],
    ["class", "String classValue", "getClassValue"],
  ])("keep the JSON name %s", (name, declaration, getter) => {
    const thing = thingWith({ [name]: "string" });

    expect(thing).toContain(`@JsonProperty("${name}")\n  private ${declaration};`);
    expect(thing).toContain(`public String ${getter}()`);
  });

  it.each([
    ["Integer", "integer"],
    ["Long", { type: "integer", format: "int64" }],
    ["String", { type: "string", format: "byte" }],
    ["String", { type: "string", format: "date-time" }],
    ["IntOrString", { type: "string", format: "int-or-string" }],
    ["JsonNode", {}],
    [
      "Map<String, List<Double>>",
      { type: "object", additionalProperties: { type: "array", items: { type: "number" } } },
    ],
  ])("have the type %s for %j", (javaType, schema) => {
    expect(thingWith({ value: schema })).toContain(`private ${javaType} value;`);
  });

  it("are deprecated where upstream says so", () => {
    const thing = thingWith({ old: { type: "string", description: "Old. Deprecated: use fresh." }, fresh: "string" });

    const deprecated = [...thing.matchAll(/@Deprecated\n {2}public \w+ (\w+)/g)].map(([, name]) => name);
    expect(deprecated).toEqual(["getOld", "setOld", "withOld"]);
    expect(thing).toMatch(/@deprecated .*use fresh/);
  });

  it("stay strings, with documented constants for the values that the spec or the source knows", () => {
    const description = 'Type.\n\nPossible enum values:\n - `"PIDPressure"` means few PIDs.';
    const knownValues = [
      { value: "Ready", meaning: "means healthy." },
      { value: "PIDPressure", meaning: "" },
    ];
    const source = {
      resources: [],
      types: new Map([[definitionKey("v1 Thing"), { fields: new Map([["type", { knownValues }]]) }]]),
    };

    const thing = thingWith({ type: { type: "string", description, enum: ["PIDPressure"] } }, { source });

    expect(thing).toContain("private String type;");
    expect(thing).toContain('few PIDs. */\n  public static final String TYPE_PID_PRESSURE = "PIDPressure";');
    expect(thing).toContain('public static final String TYPE_READY = "Ready";');
    expect(thing).toContain('<li><code>"Ready"</code> means healthy.');
    expect(thing).not.toContain("Possible enum values");
  });
});

describe("the output", () => {
  it("has no description break out of its Javadoc", () => {
    const unit = fc.constantFrom(..."*/\\u@<>&{} \n\rハ😀\0".split(/(?:)/u), "*/", "\\u002a");
    const code = (source) => source.replace(/ *\/\*\*.*?\*\/\n/gs, "");
    const plain = code(thingWith({ name: "string" }));

    fc.assert(
      fc.property(fc.string({ unit, maxLength: 300, size: "max" }), (description) => {
        const thing = thingWith({ name: { type: "string", description } });

        expect(code(thing)).toBe(plain);
        const comments = thing.match(/\/\*\*.*?\*\//gs).join("");
        expect(comments.replace(/<p>|&#?\w+;/g, "")).not.toMatch(/[\\@<>&]|[^\n -~]/);
      }),
      { seed: 5 },
    );
  });

  it("does not depend on the order of the spec", () => {
    expect(render(withKeysReversed(GROUPS))).toEqual(render(GROUPS));
  });

  it("is refused for a reference that leads nowhere", () => {
    expect(() => thingWith({ part: "Missing" })).toThrow('refers to "io.k8s.api.core.v1.Missing", but does not');
  });
});

it.each(["", "com..example", "com.example.default", "com/example", "1st", "my-model"])(
  'refuses the package "%s"',
  (name) => {
    expect(javaStepSchema.safeParse({ package: name }).error.issues[0].message).toContain(`"${name}" must be a Java`);
  },
);
