import type { FieldType } from "../../model/api.ts";
import { camelCase, capitalize, escapeIdentifier } from "../../syntax/java-identifiers.ts";
import type { Context } from "./class-file.ts";
import { FABRIC8_MODEL, PROVIDED_CLASSES } from "./libraries.ts";

/** The type as the file being written spells it. Never a primitive, because any value may be absent. */
export function javaType(type: FieldType, context: Context, aliases: string[] = []): string {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context, aliases)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context, aliases)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      // Java cannot spell a list of lists without end.
      const alias = aliases.includes(type.key) ? undefined : context.model.spec.types.get(type.key)?.alias;
      return javaType(alias ?? { shape: "any" }, context, [...aliases, type.key]);
    }
  }
}

/** Times and bytes stay strings, so that they go back exactly as they came. */
function classOfPrimitive({ type, format }: Extract<FieldType, { shape: "primitive" }>): string {
  switch (type) {
    case "string":
      return format === "int-or-string" ? `${FABRIC8_MODEL}.IntOrString` : "java.lang.String";
    case "integer":
      return format === "int32" ? "java.lang.Integer" : "java.lang.Long";
    case "number":
      return "java.lang.Double";
    case "boolean":
      return "java.lang.Boolean";
  }
}

/**
 * A definition's class, relative to the configured package: io.k8s.api.apps.v1.Deployment becomes apps.v1.Deployment,
 * and io.k8s.apimachinery.pkg.version.Info becomes version.Info.
 */
export function relativeClassName(key: string): string {
  const segments = key.split(".");
  const name = capitalize(camelCase(segments.pop() ?? ""));
  const isVersioned = /^v\d/.test(segments.at(-1) ?? "");
  const packages = segments.slice(isVersioned ? -2 : -1).map((segment) => camelCase(segment).toLowerCase());
  return [...packages, name].map(escapeIdentifier).join(".");
}
