import { parse, stringify } from "yaml";
import { tableHead, tableRow } from "../../src/markdown.ts";
import { describeConfig } from "./json-schema.js";

const TYPE_NAMES = { string: "text", object: "mapping", boolean: "`true` or `false`" };

export function renderReference(actionYaml) {
  const { inputs, outputs } = parse(actionYaml);
  const inputRows = Object.entries(inputs).map(([name, input]) => [
    `\`${name}\``,
    input.default && `\`${input.default}\``,
    input.description,
  ]);
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]);
  return `${[
    "<!-- Written by `npm run reference` from action.yml and src/config. Edit those. -->",
    "# Reference",
    "Every input, output and configuration key. [Configuration](configuration.md) shows how to use them.",
    "## Inputs",
    table(["Input", "Default", "Description"], inputRows),
    "## Outputs",
    table(["Output", "Description"], outputRows),
    "## Configuration",
    "A preset can supply any key, even a required one. `models` lists [several models](projects.md#many-models-in-one-repository), each with these keys.",
    ...configTables(describeConfig()),
  ].join("\n\n")}\n`;
}

/** A table for the top level, then one per section. Sections with the same keys, as lists of steps have, share one. */
function configTables(config) {
  const namesByTable = new Map();
  for (const [key, property] of Object.entries(config.properties)) {
    const section = mappingIn(property);
    if (!section) continue;
    const text = keyTable(nestedRows(section));
    namesByTable.set(text, [...(namesByTable.get(text) ?? []), `\`${key}\``]);
  }
  return [
    keyTable(Object.keys(config.properties).map((key) => row(config, key))),
    ...[...namesByTable].flatMap(([text, names]) => [`### ${names.join(", ")}`, text]),
  ];
}

function mappingIn(schema) {
  return [schema, schema.items, ...(schema.anyOf ?? [])].find((part) => part?.properties);
}

function nestedRows(mapping, prefix = "") {
  return Object.entries(mapping.properties).flatMap(([key, property]) => {
    const inner = mappingIn(property);
    return [row(mapping, key, prefix), ...(inner ? nestedRows(inner, `${prefix}${key}.`) : [])];
  });
}

function row(mapping, key, prefix = "") {
  const property = mapping.properties[key];
  const whenLeftOut = mapping.required?.includes(key) ? "required" : literal(property.default);
  return [`\`${prefix}${key}\``, typeOf(property), whenLeftOut, property.description];
}

function typeOf(schema) {
  if (schema.enum) return schema.enum.map(literal).join(", ");
  if ("const" in schema) return literal(schema.const);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.allOf) return typeOf(schema.allOf[0]);
  if (schema.items) return `list of ${typeOf(schema.items).replace("mapping", "mappings")}`;
  return TYPE_NAMES[schema.type] ?? schema.type;
}

function literal(value) {
  if (value === undefined) return "";
  return `\`${stringify(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim()}\``;
}

function keyTable(rows) {
  return table(["Key", "Value", "Default", "Description"], rows);
}

function table(columns, rows) {
  return [tableHead(columns), ...rows.map(tableRow)].join("\n");
}
