import { expect, it } from "vitest";
import { compileModel, FABRIC8_RELEASES } from "../../support/java.ts";
import { describeWith } from "../../support/needs.ts";
import { swagger } from "../../support/spec.ts";

const HOSTILE =
  '*/ class X {} /* \\u000a \\u002a/ \\user @param {@link X} <b> </p> &amp; & "q" ハル 😀 \0 \ud800 *\r\n/';
const FIELD_NAMES = [
  ...["class", "default", "final", "new", "null", "true", "_", "-", "3d", "$ref", "ハル", 'quo"te\\', "value", "item"],
  ...["foo-bar", "fooBar", "FooBar", "foo_bar", "URL", "url", "java", "model", "action", "unknownProperties"],
  ...["finalizers", "plural", "singular", "fullResourceName", "markedForDeletion", "additionalProperties"],
];
const CLASS_NAMES = [
  ...["Object", "String", "List", "Map", "Group", "Version", "Override", "Deprecated", "SuppressWarnings"],
  ...["ModelObject", "ObjectMeta", "JsonProperty", "Namespaced"],
];

const awkward = swagger({
  "switch.example.com/v1 Widget": {
    scope: "Namespaced",
    description: `Deprecated: ${HOSTILE}`,
    fields: {
      ...Object.fromEntries(FIELD_NAMES.map((name) => [name, { type: "string", description: HOSTILE }])),
      ...Object.fromEntries(CLASS_NAMES.map((name) => [`my${name}`, `${name}[]`])),
      mode: { type: "string", description: "Deprecated.", enum: ["", "*", "a-b", "a b", "A_B", "1", HOSTILE] },
      one: "one/v1 Part",
      other: "other/v1 Part",
    },
  },
  ...Object.fromEntries(CLASS_NAMES.map((name) => [`switch.example.com/v1 ${name}`, { fields: { name: "string" } }])),
  "one/v1 Part": { fields: { next: "other/v1 Part" } },
  "other/v1 Part": {},
});

describeWith(["TEST_MAVEN"], "Java generated from a spec with awkward names and text", () => {
  it.each(FABRIC8_RELEASES)("compiles and round-trips with Fabric8 %s", async (release) => {
    const model = await compileModel(JSON.stringify(awkward), release);
    const widget = {
      ...Object.fromEntries(FIELD_NAMES.map((name) => [name, `the ${name}`])),
      ...Object.fromEntries(CLASS_NAMES.map((name) => [`my${name}`, [{ name }]])),
      one: { next: {} },
    };

    const [written] = await model.roundTrip([["model._switch.v1.Widget", JSON.stringify(widget)]]);

    expect(JSON.parse(written)).toEqual(widget);
  });
});
