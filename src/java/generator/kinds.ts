import { splitApiVersion } from "../../api/api-version.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import { method } from "./class-file.ts";
import type { Context } from "./context.ts";
import { javaType } from "./java-type.ts";
import { FABRIC8_ANNOTATIONS, FABRIC8_MODEL, JACKSON_ANNOTATIONS } from "./libraries.ts";
import { LEADING_FIELDS } from "./properties.ts";
import type { KindRole, ListRole } from "./role.ts";

export function kindInterfaces(role: KindRole, context: Context): string[] {
  const fabric8 = (name: string) => context.file.use(`${FABRIC8_MODEL}.${name}`);
  if (role.is === "list") {
    const item = javaType({ shape: "ref", key: role.item.key }, context);
    return [fabric8("KubernetesResource"), `${fabric8("KubernetesResourceList")}<${item}>`];
  }
  return [fabric8("HasMetadata"), ...(role.resource?.scope === "Namespaced" ? [fabric8("Namespaced")] : [])];
}

export function kindAnnotations(role: KindRole, { file, databind }: Context): string[] {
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

/** Reading starts without the preset apiVersion and kind, which an object embedded in another may well lack. */
export function jsonCreator({ file }: Context): string[] {
  const name = file.simpleName;
  return [
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonCreator`)}`,
    ...method(`private static ${name} blank()`, `return new ${name}().withApiVersion(null).withKind(null);`),
  ];
}

/** Servers leave apiVersion and kind off the items of a list, yet demand them when one of those is applied. */
export function completeItems({ apiVersion, item }: ListRole, context: Context): string[] {
  return [
    `for (${javaType({ shape: "ref", key: item.key }, context)} item : getItems()) {`,
    "  if (item != null && item.getKind() == null) {",
    `    item.withApiVersion(${stringLiteral(apiVersion)}).withKind(${stringLiteral(item.name)});`,
    "  }",
    "}",
  ];
}
