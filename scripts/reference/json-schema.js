import * as z from "zod";
import { presetSchema } from "../../src/config/load.ts";
import { configSchema } from "../../src/config/schema.ts";

/** The configuration as a person writes it in full, before defaults are filled in. */
export function describeConfig() {
  return z.toJSONSchema(z.strictObject({ preset: presetSchema, ...configSchema.shape }), {
    io: "input",
    target: "draft-7",
  });
}

/** For editors. A preset fills in the top level and each section, so their keys are required only without one. */
export function renderJsonSchema() {
  const { required, ...schema } = describeConfig();
  const sections = {};
  for (const [key, property] of Object.entries(schema.properties)) {
    const section = property.anyOf?.[0] ?? property;
    if (section.required) sections[key] = { required: section.required };
    delete section.required;
  }
  const sameKeys = Object.keys(schema.properties).map((key) => [key, { $ref: `#/properties/${key}` }]);
  schema.properties.models = {
    description: "Several models in one file. The keys beside it are their defaults.",
    type: "array",
    minItems: 1,
    items: { type: "object", properties: Object.fromEntries(sameKeys), additionalProperties: false },
  };
  const forEditors = {
    title: "kube-model-bot configuration",
    ...schema,
    if: { anyOf: [{ required: ["preset"] }, { required: ["models"] }] },
    else: { required, properties: sections },
  };
  return `${JSON.stringify(forEditors, null, 2)}\n`;
}
