import { UserError } from "../../errors.ts";
import { isSameJson, MAX_DEPTH } from "../../syntax/json.ts";
import type { Schema } from "./check.ts";

/** The key of the definition that a `$ref` points to, in whichever file. */
export function keyOf(ref: string): string {
  const key = ref.slice(ref.lastIndexOf("/") + 1);
  return key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key;
}

/** The named schemas of an OpenAPI document, with each `allOf` merged into one schema. */
export class Definitions {
  private readonly merged = new Map<Schema, Schema>();
  private readonly underWay = new Set<Schema>();

  constructor(private readonly schemas: Map<string, Schema>) {}

  get(key: string): Schema | undefined {
    const schema = this.schemas.get(key);
    return schema && this.merge(schema);
  }

  merge(schema: Schema): Schema {
    const { allOf } = schema;
    if (!allOf) return schema;
    const known = this.merged.get(schema);
    if (known) return known;
    // A schema that includes itself adds no constraint, so the cycle ends here.
    if (this.underWay.has(schema)) return {};
    if (this.underWay.size >= MAX_DEPTH) {
      throw new UserError(`its "allOf" nest deeper than the limit of ${MAX_DEPTH} levels`);
    }
    this.underWay.add(schema);
    const { allOf: _, ...own } = schema;
    const parts = [...allOf.map((part) => this.merge(part)), own];
    // OpenAPI 3 allows no keyword beside a $ref, so specs wrap it in allOf to add a description. That stays a
    // reference.
    const isWrapper = parts.filter(({ $ref, properties, required }) => $ref ?? properties ?? required).length <= 1;
    const result = (isWrapper ? parts : parts.map((part) => this.inline(part))).reduce(combine, {});
    this.underWay.delete(schema);
    this.merged.set(schema, result);
    return result;
  }

  private inline(part: Schema): Schema {
    const seen = new Set<Schema>();
    let schema = part;
    for (let target = this.target(schema); target && !seen.has(target); target = this.target(schema)) {
      seen.add(target);
      const { $ref: _, ...own } = schema;
      // A schema that includes a kind does not become that kind.
      const { "x-kubernetes-group-version-kind": __, ...shape } = target;
      schema = combine(shape, own);
    }
    // A reference to another document cannot be merged, so it stays under `allOf`.
    const { $ref, ...known } = schema;
    return $ref ? combine(known, { allOf: [{ $ref }] }) : schema;
  }

  private target({ $ref }: Schema): Schema | undefined {
    return $ref === undefined ? undefined : this.get(keyOf($ref));
  }
}

/** The intersection of two schemas. Where both set a keyword, the first schema's value stays under `allOf`. */
function combine(first: Schema, second: Schema): Schema {
  const both = { ...first, ...second };
  const left = [...(first.allOf ?? []), ...(second.allOf ?? [])];
  for (const keyword in second) {
    if (!(keyword in first) || keyword === "description" || keyword === "allOf") continue;
    if (keyword === "properties") both.properties = combineProperties(first.properties, second.properties);
    else if (keyword === "required") both.required = [...new Set([first.required, second.required].flat())];
    else if (keyword === "items") both.items = { allOf: [first.items ?? {}, second.items ?? {}] };
    else if (!isSameJson(first[keyword], second[keyword])) left.push({ [keyword]: first[keyword] });
  }
  return left.length > 0 ? { ...both, allOf: [...new Set(left)] } : both;
}

function combineProperties(first: Schema["properties"] = {}, second: Schema["properties"] = {}): Schema["properties"] {
  const properties = new Map(Object.entries(first));
  for (const [name, schema] of Object.entries(second)) {
    const earlier = properties.get(name);
    properties.set(name, earlier && earlier !== schema ? { allOf: [earlier, schema] } : schema);
  }
  return Object.fromEntries(properties);
}
