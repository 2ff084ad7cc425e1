import type { ApiModel, Field, KnownValue } from "../../../model/api.ts";

/** A string field of a resource and a valid value for it, for a test to set and expect. */
export interface SampleField {
  path: string[];
  value: string;
}

const NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
const MAX_DEPTH = 4;
const YAML_KEYWORD = /^(on|off|yes|no|y|n|true|false|null)$/i;
/** Words with which a description restricts the form of a name. */
const RESTRICTION = /\b(must|format|prefix|reserved|qualified|domain|values)\b/i;

/** The least nested field for which a valid value is known. */
export function sampleField({ spec, source }: ApiModel, key: string): SampleField | undefined {
  let level = [{ key, path: [] as string[] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(({ key, path }) =>
      [...(spec.types.get(key)?.fields.values() ?? [])]
        .filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name)))
        .map((field) => ({ field, owner: key, path: [...path, field.name] })),
    );
    for (const { field, owner, path } of fields) {
      const inSource = source?.types.get(owner)?.fields.get(field.name);
      const value = validValue(field, field.enum ?? inSource?.knownValues);
      if (value) return { path, value };
    }
    level = fields.flatMap(({ field: { type }, path }) => (type.shape === "ref" ? { key: type.key, path } : []));
  }
  return undefined;
}

/** A known value of the field, or "sample" for a field that holds a name. Other strings may have unstated rules. */
function validValue({ name, type, description }: Field, known: KnownValue[] = []): string | undefined {
  if (type.shape !== "primitive" || type.type !== "string" || type.format) return undefined;
  if (known.length > 0)
    return known.find(({ value }) => /^[A-Za-z][\w-]*$/.test(value) && !YAML_KEYWORD.test(value))?.value;
  return /^name$|Name$/.test(name) && !RESTRICTION.test(description) ? "sample" : undefined;
}

/** Whether the field's JSON name also works unchanged as a YAML key and as the name of a Java bean property. */
function isPlainName(name: string): boolean {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && name !== "class" && !YAML_KEYWORD.test(name);
}
