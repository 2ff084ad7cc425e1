import type { TypeDefinition } from "../../api/model.ts";
import { capitalize } from "../../syntax/java-identifiers.ts";
import { method } from "./class-file.ts";
import type { Context } from "./context.ts";
import { classDocumentation } from "./documentation.ts";
import { javaType } from "./java-type.ts";
import { JACKSON_ANNOTATIONS } from "./libraries.ts";
import type { Alternative } from "./unions.ts";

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
