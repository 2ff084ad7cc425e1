import { splitApiVersion } from "../../api/api-version.ts";
import type { TypeDefinition } from "../../api/model.ts";
import type { Context } from "./context.ts";
import { documentation } from "./documentation.ts";
import { stringLiteral } from "./identifiers.ts";
import { type JavaFile, method } from "./java-file.ts";
import { javaType } from "./java-type.ts";
import { constantDeclaration } from "./known-values.ts";
import { FABRIC8_ANNOTATIONS, FABRIC8_MODEL, JACKSON_ANNOTATIONS } from "./libraries.ts";
import { LEADING_FIELDS, type Property, propertiesOf } from "./properties.ts";
import { fieldDeclaration, getter, jsonSetter, setters } from "./property-members.ts";
import { type Role, roleOf } from "./role.ts";

export function renderObjectClass(type: TypeDefinition, context: Context): string {
  const { file, model } = context;
  const role = roleOf(type, model.spec);
  const properties = propertiesOf(type, role, model);
  const interfaces = interfacesOf(role, context).join(", ");
  const declaration = [
    ...documentation(type.description, file),
    ...annotationsOf(role, context),
    `@${file.use("java.lang.SuppressWarnings")}({"deprecation", "serial"})`,
    `public class ${file.simpleName} extends ${file.use(context.baseClass)}${interfaces && ` implements ${interfaces}`}`,
  ];
  return file.render(declaration, [
    ...properties.flatMap(({ constants }) => constants.map((constant) => constantDeclaration(constant, file))),
    ...properties.map((property) => fieldDeclaration(property, context)),
    ...properties.flatMap((property) => [getter(property, role, context), ...setters(property, context)]),
    forEachProperty(properties, file),
    ...properties.map((property) => jsonSetter(property, context)),
  ]);
}

function interfacesOf(role: Role, context: Context): string[] {
  const fabric8 = (name: string) => context.file.use(`${FABRIC8_MODEL}.${name}`);
  switch (role.is) {
    case "kind":
      return [fabric8("HasMetadata"), ...(role.resource?.scope === "Namespaced" ? [fabric8("Namespaced")] : [])];
    case "list": {
      const item = javaType({ shape: "ref", key: role.itemKey }, context);
      return [fabric8("KubernetesResource"), `${fabric8("KubernetesResourceList")}<${item}>`];
    }
    case "plain":
      return [];
  }
}

function annotationsOf(role: Role, { file, databind }: Context): string[] {
  if (role.is === "plain") return [];
  const fabric8 = (name: string, value: string) =>
    `@${file.use(`${FABRIC8_ANNOTATIONS}.${name}`)}(${stringLiteral(value)})`;
  const { group, version } = splitApiVersion(role.apiVersion);
  return [
    fabric8("Group", group),
    fabric8("Version", version),
    ...(role.is === "kind" && role.resource ? [fabric8("Plural", role.resource.plural)] : []),
    // Cancels the deserializer inherited from Fabric8's interfaces, which would pick Fabric8's class for the kind.
    `@${file.use(`${databind}.annotation.JsonDeserialize`)}`,
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonPropertyOrder`)}({${LEADING_FIELDS.map(stringLiteral).join(", ")}})`,
  ];
}

function forEachProperty(properties: Property[], file: JavaFile): string[] {
  const [string, object] = [file.use("java.lang.String"), file.use("java.lang.Object")];
  return [
    `@${file.use("java.lang.Override")}`,
    ...method(
      `protected void forEachProperty(${file.use("java.util.function.BiConsumer")}<${string}, ${object}> action)`,
      ...properties.map(({ field, variable }) => `action.accept(${stringLiteral(field.name)}, this.${variable});`),
    ),
  ];
}
