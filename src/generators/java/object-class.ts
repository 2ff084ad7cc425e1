import type { TypeDefinition } from "../../model/api.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import { type ClassFile, type Context, method } from "./class-file.ts";
import { classDocumentation, constantDeclaration } from "./documentation.ts";
import type { GeneratedClass } from "./java-api.ts";
import { jsonCreator, kindAnnotations, kindInterfaces, roleOf } from "./kinds.ts";
import { type Property, propertiesOf } from "./properties.ts";
import { fieldDeclaration, getter, jsonGetters, jsonSetter, setters } from "./property-members.ts";

export function renderObjectClass(type: TypeDefinition, context: Context, before?: GeneratedClass): string {
  const { file, model } = context;
  const role = roleOf(type, model.spec);
  const properties = propertiesOf(type, role, context, before);
  const interfaces = role ? ` implements ${kindInterfaces(role, context).join(", ")}` : "";
  const declaration = [
    ...classDocumentation(type, context),
    ...(role ? kindAnnotations(role, type.name, context) : []),
    `@${file.use("java.lang.SuppressWarnings")}({"deprecation", "serial"})`,
    `public class ${file.simpleName} extends ${file.use(context.baseClass)}${interfaces}`,
  ];
  return file.render(declaration, [
    ...properties.flatMap(({ constants }) => constants.map((constant) => constantDeclaration(constant, file))),
    ...properties.map((property) => fieldDeclaration(property, context)),
    ...properties.flatMap((property) => [getter(property, context), ...setters(property, context)]),
    forEachProperty(properties, file),
    ...(role ? [jsonCreator(context)] : []),
    ...properties.flatMap((property) => [jsonSetter(property, context), ...jsonGetters(property, context)]),
  ]);
}

function forEachProperty(properties: Property[], file: ClassFile): string[] {
  const [string, object] = [file.use("java.lang.String"), file.use("java.lang.Object")];
  return [
    `@${file.use("java.lang.Override")}`,
    ...method(
      `protected void forEachProperty(${file.use("java.util.function.BiConsumer")}<${string}, ${object}> action)`,
      ...properties.map(({ field, variable }) => `action.accept(${stringLiteral(field.name)}, this.${variable});`),
    ),
  ];
}
