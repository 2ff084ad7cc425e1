import type { FieldType } from "../../api/model.ts";
import type { Context } from "./context.ts";
import { FABRIC8_MODEL, PROVIDED_CLASSES } from "./libraries.ts";

/** The type as the file being written spells it. Never a primitive, because any value may be absent. */
export function javaType(type: FieldType, context: Context): string {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      return javaType(context.model.spec.types.get(type.key)?.alias ?? { shape: "any" }, context);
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
