import { lineEndingOf } from "../../files.ts";
import type { Schema } from "../schema/check.ts";

interface Document {
  definitions?: Record<string, Schema>;
  components?: { schemas?: Record<string, Schema> };
}

/**
 * The spec with no closed list of values on any string, since real clusters send values that upstream does not list.
 * The values stay in the descriptions. A spec with nothing to open comes back untouched.
 */
export function openEnums(specText: string): string {
  // Kubernetes' published specs have no such list, and need not be parsed a second time.
  if (!/"enum"\s*:\s*\[/.test(specText)) return specText;
  // Trimming also drops a byte-order mark.
  const json = specText.trim();
  const document: Document = JSON.parse(json);
  const definitions = Object.values(document.definitions ?? document.components?.schemas ?? {});
  const closed = definitions.flatMap((definition) => closedStrings(definition, definition));
  if (closed.length === 0) return specText;

  for (const { schema, field } of closed) {
    field.description = describeValues(field.description ?? "", schema.enum ?? []);
    delete schema.enum;
  }
  const indent = /^\{\r?\n([ \t]+)/.exec(json)?.[1];
  const opened = JSON.stringify(document, null, indent).replaceAll("\n", lineEndingOf(json));
  return opened + specText.slice(specText.trimEnd().length);
}

/** Each string schema with an enum, and the field that holds it, since generators show only a field's description. */
function closedStrings(schema: Schema, field: Schema): { schema: Schema; field: Schema }[] {
  const { properties = {}, items, additionalProperties, allOf = [], anyOf = [], oneOf = [] } = schema;
  const parts = [items, additionalProperties, ...allOf, ...anyOf, ...oneOf].filter((part) => typeof part === "object");
  return [
    ...(schema.type === "string" && schema.enum ? [{ schema, field }] : []),
    ...parts.flatMap((part) => closedStrings(part, field)),
    ...Object.values(properties).flatMap((property) => closedStrings(property, property)),
  ];
}

/** Appends the values that the description lacks. Upstream lists most in this format, but not on lists or maps. */
function describeValues(description: string, values: unknown[]): string {
  const missing = values
    .map((value) => ` - \`${JSON.stringify(value)}\``)
    .filter((line) => !description.includes(line));
  if (missing.length === 0) return description;
  return `${description}\n\nKnown values:\n${missing.join("\n")}`.trimStart();
}
