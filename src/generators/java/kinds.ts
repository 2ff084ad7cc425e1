import type { Field, Resource, Spec, TypeDefinition } from "../../model/api.ts";
import { splitApiVersion } from "../../model/api-version.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import { type Context, method } from "./class-file.ts";
import { javaType } from "./java-type.ts";
import { FABRIC8_ANNOTATIONS, FABRIC8_MODEL, JACKSON_ANNOTATIONS, LIST_META, OBJECT_META } from "./libraries.ts";

export const LEADING_FIELDS = ["apiVersion", "kind", "metadata"];

export function kindInterfaces(role: KindRole, context: Context): string[] {
  const fabric8 = (name: string) => context.file.use(`${FABRIC8_MODEL}.${name}`);
  if (role.is === "list") {
    const item = javaType({ shape: "ref", key: role.item.key }, context);
    return [fabric8("KubernetesResource"), `${fabric8("KubernetesResourceList")}<${item}>`];
  }
  return [fabric8("HasMetadata"), ...(role.resource?.scope === "Namespaced" ? [fabric8("Namespaced")] : [])];
}

export function kindAnnotations(role: KindRole, kind: string, { file, databind }: Context): string[] {
  const fabric8 = (name: string, value: string) =>
    `@${file.use(`${FABRIC8_ANNOTATIONS}.${name}`)}(${stringLiteral(value)})`;
  const { group, version } = splitApiVersion(role.apiVersion);
  return [
    fabric8("Group", group),
    fabric8("Version", version),
    // Without this, the client takes the class's name for the kind.
    ...(role.is === "kind" && kind !== file.simpleName ? [fabric8("Kind", kind)] : []),
    ...(role.is === "kind" && role.resource?.plural ? [fabric8("Plural", role.resource.plural)] : []),
    // Cancels the deserializer inherited from Fabric8's interfaces, which would pick Fabric8's class for the kind.
    `@${file.use(`${databind}.annotation.JsonDeserialize`)}`,
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonPropertyOrder`)}({${LEADING_FIELDS.map(stringLiteral).join(", ")}})`,
  ];
}

/** Jackson starts from an object without the preset apiVersion and kind, since an embedded object may lack them. */
export function jsonCreator({ file }: Context): string[] {
  const name = file.simpleName;
  return [
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonCreator`)}`,
    ...method(`private static ${name} blank()`, `return new ${name}().withApiVersion(null).withKind(null);`),
  ];
}

/** Fills in the apiVersion and kind of a list's items. Servers omit them in lists, but require them on apply. */
export function completeItems({ apiVersion, item }: ListRole, context: Context): string[] {
  return [
    `for (${javaType({ shape: "ref", key: item.key }, context)} item : getItems()) {`,
    "  if (item != null && item.getKind() == null) {",
    `    item.withApiVersion(${stringLiteral(apiVersion)}).withKind(${stringLiteral(item.name)});`,
    "  }",
    "}",
  ];
}

/** A type's role in the Fabric8 client. A subresource such as Scale is a kind with no `resource`. */
export type KindRole = { is: "kind"; apiVersion: string; resource?: Resource } | ListRole;
export type ListRole = { is: "list"; apiVersion: string; item: TypeDefinition };

/** Undefined for a type that is only ever part of another. */
export function roleOf(type: TypeDefinition, spec: Spec): KindRole | undefined {
  const { apiVersion, fields } = type;
  if (!apiVersion) return undefined;
  if (isKindWith(OBJECT_META, type)) {
    return { is: "kind", apiVersion, resource: spec.resources.find(({ key }) => key === type.key) };
  }
  const item = spec.types.get(itemKeyOf(fields.get("items")) ?? "");
  if (item && isKindWith(LIST_META, type) && isKindWith(OBJECT_META, item)) {
    return { is: "list", apiVersion, item };
  }
  return undefined;
}

function isKindWith(metadataKey: string, { isKind, fields }: TypeDefinition): boolean {
  const metadata = fields.get("metadata")?.type;
  const hasTypeMeta = fields.has("apiVersion") && fields.has("kind");
  return isKind && hasTypeMeta && metadata?.shape === "ref" && metadata.key === metadataKey;
}

function itemKeyOf(items: Field | undefined): string | undefined {
  return items?.type.shape === "array" && items.type.element.shape === "ref" ? items.type.element.key : undefined;
}
