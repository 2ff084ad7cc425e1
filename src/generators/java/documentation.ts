import type { ApiModel, KnownValue, TypeDefinition } from "../../model/api.ts";
import { deprecationOf, withoutEnumValues } from "../../model/description.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { stringLiteral } from "../../syntax/java-identifiers.ts";
import type { ClassFile, Context } from "./class-file.ts";
import { escapeJavadoc, javadoc, paragraphs } from "./javadoc.ts";
import type { Constant, Property } from "./properties.ts";

export function classDocumentation(type: TypeDefinition, { model, file }: Context): string[] {
  const notice = deprecationOf(type.description) ?? versionNotice(type, model) ?? lifecycleNotice(type, model);
  return documentation(paragraphs(type.description), notice, file);
}

export function getterDocumentation({ field, constants }: Property, file: ClassFile): string[] {
  const blocks = [...paragraphs(withoutEnumValues(field.description)), ...knownValuesList(constants)];
  return documentation(blocks, deprecationOf(field.description), file);
}

export function deprecatedMark(notice: string | undefined, file: ClassFile): string[] {
  return notice ? [`@${file.use("java.lang.Deprecated")}`] : [];
}

function documentation(blocks: string[], notice: string | undefined, file: ClassFile): string[] {
  const tags = notice ? [`@deprecated ${escapeJavadoc(notice)}`] : [];
  return [...javadoc([...blocks, ...tags]), ...deprecatedMark(notice, file)];
}

function versionNotice({ key, isKind }: TypeDefinition, { spec }: ApiModel): string | undefined {
  const deprecation = isKind ? spec.resources.find((resource) => resource.key === key)?.deprecation : undefined;
  return deprecation && (deprecation.warning || "Its CRD marks this version as deprecated.");
}

/** A prerelease resource is deprecated on a schedule that only the Go source shows. */
function lifecycleNotice({ key }: TypeDefinition, { source, version }: ApiModel): string | undefined {
  const { deprecatedIn, replacement } = source?.resources.find((resource) => resource.key === key)?.lifecycle ?? {};
  if (!deprecatedIn || isNewer(deprecatedIn, minorOf(version))) return undefined;
  const advice = replacement ? ` Use ${replacement.apiVersion} ${replacement.kind}.` : "";
  return `Since Kubernetes ${deprecatedIn}.${advice}`;
}

function knownValuesList(constants: Constant[]): string[] {
  if (constants.length === 0) return [];
  const items = constants.map((constant) => `<li>${explain(constant)}`);
  return ["<p>Known values, though a cluster may send others:", "<ul>", ...items, "</ul>"];
}

export function constantDeclaration(constant: Constant, file: ClassFile): string[] {
  return [
    ...javadoc([explain(constant)]),
    `public static final ${file.use("java.lang.String")} ${constant.name} = ${stringLiteral(constant.value)};`,
  ];
}

function explain({ value, meaning }: KnownValue): string {
  return `<code>"${escapeJavadoc(value)}"</code> ${escapeJavadoc(meaning)}`.trimEnd();
}
