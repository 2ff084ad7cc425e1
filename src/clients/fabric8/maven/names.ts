import type { FieldType } from "../../../model/api.ts";
import type { ClientNames, Investigation } from "../../../model/change.ts";
import { camelCase, escapeIdentifier } from "../../../syntax/java-identifiers.ts";
import { uncapitalize } from "../dsl/naming.ts";
import { simpleName } from "../java/names.ts";
import { type MavenModule, moduleOf } from "./module.ts";
import type { OlderSchemas } from "./previous-schema.ts";

/** Definitions that Fabric8's generator does not map to a class of their own name, by the end of their key. */
const SPECIAL_TYPES = new Map([
  [".meta.v1.Time", "String"],
  [".runtime.RawExtension", "Object"],
  [".apiextensions.v1.JSON", "JsonNode"],
]);

const PRIMITIVES = new Map([
  ["int64", "Long"],
  ["double", "Double"],
  ["float", "Float"],
  ["integer", "Integer"],
  ["number", "Number"],
  ["boolean", "Boolean"],
]);

/** Predicts from the Maven settings the modules, classes and fields that Fabric8's generator will write. */
export function predictJavaNames(
  modules: MavenModule[],
  { from, to }: Investigation,
  { stays }: OlderSchemas,
): ClientNames {
  const generating = (key: string) => (specialType(key) ? undefined : moduleOf(modules, key));
  return {
    language: "Java",
    module: (key) => generating(key)?.name,
    className: (key) => generating(key)?.className(key),
    stays,
    field(key, jsonName) {
      const field = to.spec.types.get(key)?.fields.get(jsonName) ?? from.spec.types.get(key)?.fields.get(jsonName);
      return field && generating(key) && `${javaType(field.type)} ${fieldName(jsonName)}`;
    },
  };
}

export function specialType(key: string): string | undefined {
  return [...SPECIAL_TYPES].find(([ending]) => key.endsWith(ending))?.[1];
}

function javaType(type: FieldType): string {
  switch (type.shape) {
    case "primitive":
      return PRIMITIVES.get(type.format ?? "") ?? PRIMITIVES.get(type.type) ?? "String";
    case "ref":
      return specialType(type.key) ?? simpleName(type.key);
    case "array":
      return `List<${javaType(type.element)}>`;
    case "map":
      return `Map<String, ${javaType(type.element)}>`;
    case "any":
      return "Object";
  }
}

function fieldName(jsonName: string): string {
  const camel = uncapitalize(camelCase(jsonName));
  return camel === "class" ? "className" : escapeIdentifier(camel);
}
