import { deprecationOf } from "../../model/description.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import { type Context, method } from "./class-file.ts";
import { deprecatedMark, getterDocumentation } from "./documentation.ts";
import { javaType } from "./java-type.ts";
import { completeItems } from "./kinds.ts";
import { JACKSON_ANNOTATIONS } from "./libraries.ts";
import type { NumberHandling } from "./numbers.ts";
import type { Property } from "./properties.ts";

export function fieldDeclaration({ field, variable, preset, numbers }: Property, context: Context): string[] {
  const initializer = preset ? ` = ${stringLiteral(preset)}` : "";
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonProperty`)}(${stringLiteral(field.name)})`,
    `private ${javaType(field.type, context, numbers.declaredAs)} ${variable}${initializer};`,
  ];
}

export function getter(property: Property, context: Context): string[] {
  const { field, variable, accessor, itemsOf, numbers } = property;
  const { file } = context;
  // The client walks a list's items without checking for null.
  const value = itemsOf ? `${variable} == null ? ${file.use("java.util.List")}.of() : ${variable}` : variable;
  return [
    ...getterDocumentation(property, file),
    ...method(`public ${javaType(field.type, context, numbers.declaredAs)} get${accessor}()`, `return ${value};`),
  ];
}

export function setters(property: Property, context: Context): string[][] {
  const { field, variable, accessor, numbers } = property;
  const parameter = `${javaType(field.type, context, numbers.declaredAs)} ${variable}`;
  const assignment = `this.${variable} = ${variable};`;
  const methods = [
    method(`public void set${accessor}(${parameter})`, assignment),
    method(`public ${context.file.simpleName} with${accessor}(${parameter})`, assignment, "return this;"),
    ...adders(property, context),
  ];
  const mark = deprecatedMark(deprecationOf(field.description), context.file);
  return methods.map((lines) => [...mark, ...lines]);
}

function adders({ field: { type }, variable, accessor, numbers }: Property, context: Context): string[][] {
  if (!("element" in type)) return [];
  const element = javaType(type.element, context, numbers.declaredAs);
  const [parameters, values] =
    type.shape === "array"
      ? [`${element} item`, "item"]
      : [`${context.file.use("java.lang.String")} key, ${element} value`, "key, value"];
  const signature = `public ${context.file.simpleName} addTo${accessor}(${parameters})`;
  return [method(signature, `this.${variable} = plus(this.${variable}, ${values});`, "return this;")];
}

/** A separate setter for Jackson: a null in JSON is written back, while a null given to `setX` means "absent". */
export function jsonSetter({ field, variable, accessor, itemsOf, numbers }: Property, context: Context): string[] {
  const name = stringLiteral(field.name);
  const converted = numbers.conversion ? `rememberNumbers(${name}, value, ${converter(numbers, context)})` : "value";
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonSetter`)}(${name})`,
    ...method(
      `private void read${accessor}(${javaType(field.type, context, numbers.readAs ?? numbers.declaredAs)} value)`,
      `this.${variable} = rememberNull(${name}, ${numbers.readAs ? `cast(${converted})` : converted});`,
      ...(itemsOf ? completeItems(itemsOf, context) : []),
    ),
  ];
}

/** A getter for Jackson that writes converted numbers back as they were read. Empty if the property converts none. */
export function jsonGetters({ field, variable, accessor, numbers }: Property, context: Context): string[][] {
  if (!numbers.conversion) return [];
  const name = stringLiteral(field.name);
  const signature = `private ${context.file.use("java.lang.Object")} write${accessor}()`;
  return [
    [
      `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonGetter`)}(${name})`,
      ...method(signature, `return numbersAsRead(${name}, this.${variable}, ${converter(numbers, context)});`),
    ],
  ];
}

function converter({ conversion }: NumberHandling, { file }: Context): string {
  return `${file.use("java.lang.Number")}::${conversion}`;
}
