import { UserError } from "../../errors.ts";
import type { Constraints, Field, FieldType, Keywords, KnownValue, TypeDefinition } from "../../model/api.ts";
import { jsonText, MAX_DEPTH, tooDeep } from "../../syntax/json.ts";
import { asSet, canonical, isStringOrNumber } from "./alternatives.ts";
import type { Schema } from "./check.ts";
import { type Definitions, keyOf } from "./definitions.ts";

/** Kubernetes has about 3,000 fields, and prometheus-operator's CRDs about 11,000. */
const MAX_FIELDS = 1_000_000;

export type TypeIdentity = Pick<TypeDefinition, "key" | "name" | "apiVersion" | "isKind">;

/** Turns the schemas of one release into types and fields. */
export class SchemaReader {
  private fieldCount = 0;
  private readonly objectsUnderWay = new Set<object>();

  /** For OpenAPI, `definitions` resolves `$ref` and `allOf`. For CRDs, `tidy` cleans up descriptions. */
  constructor(private readonly options: { definitions?: Definitions; tidy?: (description: string) => string }) {}

  readType({ key, name, apiVersion, isKind }: TypeIdentity, written: Schema): TypeDefinition {
    const schema = this.merge(written);
    const { type, description, nested, enum: values, constraints } = this.readField("", schema, false);
    const alias = type.shape === "any" && type.isObject ? undefined : type;
    return {
      key,
      name,
      apiVersion,
      isKind,
      description,
      fields: nested ?? new Map(),
      alias,
      enum: values,
      constraints,
    };
  }

  private readField(name: string, written: Schema, required: boolean): Field {
    if (++this.fieldCount > MAX_FIELDS) {
      throw new UserError(`it has more than the limit of ${MAX_FIELDS.toLocaleString("en")} fields`);
    }
    const schema = this.merge(written);
    const text = schema.description ?? "";
    const description = this.options.tidy?.(text) ?? text;
    const type = this.typeOf(schema);
    const levels = type.shape === "primitive" ? [schema] : this.levelsOf(schema);
    return {
      name,
      type,
      description,
      required,
      enum: readEnum(levels.findLast(hasEnum)?.enum, description),
      nested: this.readFields(this.innermost(schema)),
      constraints: constraintsOf(levels),
    };
  }

  private readFields({ properties, required }: Schema): Map<string, Field> | undefined {
    // An allOf can nest an object inside itself. The recursion stops here, as its fields are already being read.
    if (!properties || this.objectsUnderWay.has(properties)) return undefined;
    if (this.objectsUnderWay.size >= MAX_DEPTH) throw tooDeep();
    this.objectsUnderWay.add(properties);
    const requiredNames = required && new Set(required);
    const fields = new Map<string, Field>();
    for (const name in properties) {
      fields.set(name, this.readField(name, properties[name] ?? {}, requiredNames?.has(name) ?? false));
    }
    this.objectsUnderWay.delete(properties);
    return fields;
  }

  private typeOf(schema: Schema, depth = 0): FieldType {
    if (schema.$ref) return { shape: "ref", key: keyOf(schema.$ref) };
    if (depth > MAX_DEPTH) throw tooDeep();
    const type = plainTypeOf(schema);
    const element = this.elementOf(schema);
    if (element) return { shape: type === "array" ? "array" : "map", element: this.typeOf(element, depth + 1) };
    if (schema["x-kubernetes-int-or-string"]) return { shape: "primitive", type: "string", format: "int-or-string" };
    if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
      return { shape: "primitive", type, format: schema.format };
    }
    return type === "object" || schema.properties ? { shape: "any", isObject: true } : { shape: "any" };
  }

  /** The schema, then the schema of its items or map values, and so on. References to aliases are followed. */
  private levelsOf(outermost: Schema): Schema[] {
    const levels: Schema[] = [];
    const followed: Schema[] = [];
    let schema: Schema | undefined = outermost;
    while (schema) {
      const alias = this.aliasBehind(schema);
      if (alias && !followed.includes(alias)) {
        followed.push(alias);
        schema = { ...alias, ...schema, $ref: alias.$ref };
      } else {
        levels.push(schema);
        schema = this.elementOf(schema);
      }
      if (levels.length + followed.length > MAX_DEPTH) throw tooDeep();
    }
    return levels;
  }

  private aliasBehind({ $ref }: Schema): Schema | undefined {
    const target = $ref === undefined ? undefined : this.options.definitions?.get(keyOf($ref));
    return !target || target.properties || (target.type === "object" && !isMap(target)) ? undefined : target;
  }

  private innermost(schema: Schema): Schema {
    const element = this.elementOf(schema);
    return element ? this.innermost(element) : schema;
  }

  private elementOf(schema: Schema): Schema | undefined {
    if (plainTypeOf(schema) === "array") return this.merge(schema.items ?? {});
    return isMap(schema) ? this.merge(schema.additionalProperties) : undefined;
  }

  private merge(schema: Schema): Schema {
    return this.options.definitions?.merge(schema) ?? schema;
  }
}

const hasEnum = (schema: Schema) => schema.enum !== undefined;

function isMap(schema: Schema): schema is Schema & { additionalProperties: Schema } {
  return typeof schema.additionalProperties === "object" && !schema.properties;
}

function plainTypeOf({ type, oneOf, anyOf, items }: Schema): unknown {
  // OpenAPI 3.1 writes a nullable string as ["string", "null"].
  if (Array.isArray(type)) return type.find((choice) => choice !== "null");
  // OpenAPI 3 gives Quantity and IntOrString as a choice, where Swagger 2.0 says string.
  return type ?? (isStringOrNumber(oneOf ?? anyOf) ? "string" : items && "array");
}

/** Keywords that the model holds in another form, or that only document. */
const NO_CONSTRAINTS = new Set([
  ...["$ref", "format", "description", "enum", "items", "properties", "x-kubernetes-int-or-string"],
  ...["x-kubernetes-group-version-kind", "x-fabric8-info", "title", "example", "examples", "externalDocs", "__proto__"],
]);

function constraintsOf(levels: Schema[]): Constraints | undefined {
  // The field's enum comes from the innermost level. An enum of whole lists or maps is kept as a constraint.
  const keywords = levels.map((level, index) =>
    level.enum && index < levels.length - 1 ? { ...keywordsOf(level), enum: asSet(level.enum) } : keywordsOf(level),
  );
  return keywords.some(Boolean) ? keywords.map((found) => found ?? {}) : undefined;
}

function keywordsOf(schema: Schema): Keywords | undefined {
  let keywords: Keywords | undefined;
  for (const keyword in schema) {
    if (NO_CONSTRAINTS.has(keyword) || isPartOfShape(schema, keyword)) continue;
    keywords ??= {};
    keywords[keyword] = keyword === "required" ? undeclared(schema) : schema[keyword];
  }
  return keywords && (keywords.allOf ?? keywords.anyOf ?? keywords.oneOf ?? keywords.not)
    ? canonical(keywords)
    : keywords;
}

/** The names in `required` that `properties` does not declare, as in an object that keeps unknown fields. */
function undeclared({ required = [], properties = {} }: Schema): unknown[] {
  return asSet(required.filter((name) => !Object.hasOwn(properties, String(name))));
}

function isPartOfShape(schema: Schema, keyword: string): boolean {
  switch (keyword) {
    case "type":
      return !Array.isArray(schema.type);
    case "required":
      return undeclared(schema).length === 0;
    case "additionalProperties":
      return isMap(schema);
    case "anyOf":
    case "oneOf":
      return isStringOrNumber(schema[keyword]);
    default:
      return false;
  }
}

function readEnum(values: unknown[] | undefined, description: string): KnownValue[] | undefined {
  if (!values?.length) return undefined;
  const explained = description.matchAll(/^ - `"(.*?)"` ?(.*)$/gm);
  const meanings = new Map([...explained].map(([, value, meaning]) => [value, meaning]));
  return values.map((value) =>
    typeof value === "string"
      ? { value, meaning: meanings.get(value) ?? "" }
      : { value: jsonText(value), isJson: true, meaning: "" },
  );
}
