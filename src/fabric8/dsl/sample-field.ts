import type { Spec } from "../../api/model.ts";

const NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
const MAX_DEPTH = 4;

/** The path to a string field of a resource, as near the top as there is one, for a test to set and expect. */
export function sampleField({ types }: Spec, key: string): string[] | undefined {
  let level = [{ key, path: [] as string[] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(({ key, path }) =>
      [...(types.get(key)?.fields.values() ?? [])]
        .filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name)))
        .map(({ name, type }) => ({ type, path: [...path, name] })),
    );
    const text = fields.find(({ type }) => type.shape === "primitive" && type.type === "string" && !type.format);
    if (text) return text.path;
    level = fields.flatMap(({ type, path }) => (type.shape === "ref" ? { key: type.key, path } : []));
  }
  return undefined;
}

/** The same in JSON and as a bean property, and no word that YAML reads as a boolean or as null. */
function isPlainName(name: string): boolean {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && !/^(class|on|off|yes|no|true|false|null)$/.test(name);
}
