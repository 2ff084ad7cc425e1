import type { FieldType } from "../../model/api.ts";
import type { Context } from "./class-file.ts";
import { FABRIC8_MODEL, PROVIDED_CLASSES } from "./libraries.ts";

/**
 * The Java type, as the current file spells it. Never a primitive, because any value may be absent. `scalar` replaces
 * the usual class of a string, number or boolean.
 */
export function javaType(type: FieldType, context: Context, scalar?: string, aliases: string[] = []): string {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(scalar ?? classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context, scalar, aliases)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context, scalar, aliases)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      // An alias that contains itself has no Java type, so it falls back to JsonNode.
      const alias = aliases.includes(type.key) ? undefined : context.model.spec.types.get(type.key)?.alias;
      return javaType(alias ?? { shape: "any" }, context, scalar, [...aliases, type.key]);
    }
  }
}

/** Times and bytes stay strings, so that they are written back exactly as they were read. */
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
