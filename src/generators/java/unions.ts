import type { FieldType, Spec, TypeDefinition } from "../../model/api.ts";
import { capitalize } from "../../syntax/java-identifiers.ts";
import { type Context, method } from "./class-file.ts";
import { classDocumentation } from "./documentation.ts";
import { javaType } from "./java-type.ts";
import { JACKSON_ANNOTATIONS } from "./libraries.ts";

/** One of the forms that a union takes on the wire. */
interface Alternative {
  name: string;
  type: FieldType;
}

/**
 * The spec leaves JSONSchemaPropsOrArray and its like untyped, so only the name tells what they hold.
 * The alternatives are named as in upstream's Go structs. Undefined for any other type.
 */
export function alternativesOf(type: TypeDefinition, spec: Spec): Alternative[] | undefined {
  const [, key = "", other] = /^(.+)Or(Array|Bool|StringArray)$/.exec(type.key) ?? [];
  if (type.alias?.shape !== "any" || !spec.types.has(key)) return undefined;
  const schema: Alternative = { name: "schema", type: { shape: "ref", key } };
  switch (other) {
    case "Array":
      return [schema, { name: "JSONSchemas", type: { shape: "array", element: schema.type } }];
    case "Bool":
      return [schema, { name: "allows", type: { shape: "primitive", type: "boolean" } }];
    default:
      return [schema, { name: "property", type: { shape: "array", element: { shape: "primitive", type: "string" } } }];
  }
}

/** Jackson picks the constructor by the JSON it meets: an object, an array or a boolean. */
export function renderUnionClass(type: TypeDefinition, alternatives: Alternative[], context: Context): string {
  const { file } = context;
  const name = file.simpleName;
  const creator = file.use(`${JACKSON_ANNOTATIONS}.JsonCreator`);
  const objects = file.use("java.util.Objects");
  const forms = alternatives.map((form) => ({ ...form, java: javaType(form.type, context) }));
  const declaration = [
    ...classDocumentation(type, context),
    '@SuppressWarnings({"serial", "unchecked"})',
    `public final class ${name} implements ${file.use("java.io.Serializable")}`,
  ];
  return file.render(declaration, [
    [`@${file.use(`${JACKSON_ANNOTATIONS}.JsonValue`)}`, "private final Object value;"],
    ...forms.map(({ java }) => [
      `@${creator}(mode = ${creator}.Mode.DELEGATING)`,
      ...method(`public ${name}(${java} value)`, "this.value = value;"),
    ]),
    ...forms.map(({ name, java }) => [
      "/** Null when the value has the other form. */",
      ...method(
        `public ${java} get${capitalize(name)}()`,
        `return value instanceof ${java.replace(/<.*/, "")} ? (${java}) value : null;`,
      ),
    ]),
    override(
      "boolean equals(Object other)",
      `other instanceof ${name} && ${objects}.equals(value, ((${name}) other).value)`,
    ),
    override("int hashCode()", `${objects}.hashCode(value)`),
    override("String toString()", "String.valueOf(value)"),
  ]);
}

function override(signature: string, result: string): string[] {
  return ["@Override", ...method(`public ${signature}`, `return ${result};`)];
}
