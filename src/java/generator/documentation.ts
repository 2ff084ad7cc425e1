import { deprecationOf } from "../../api/deprecation.ts";
import { withoutEnumValues } from "../../api/description.ts";
import type { ApiModel, TypeDefinition } from "../../api/model.ts";
import { isNewer, minorOf } from "../../version.ts";
import type { ClassFile } from "./class-file.ts";
import type { Context } from "./context.ts";
import { escapeJavadoc, javadoc, paragraphs } from "./javadoc.ts";
import { knownValuesList } from "./known-values.ts";
import type { Property } from "./properties.ts";

export function classDocumentation(type: TypeDefinition, { model, file }: Context): string[] {
  const notice = deprecationOf(type.description) ?? lifecycleNotice(type, model);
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

/** A prerelease resource is deprecated on a schedule that only the Go source shows. */
function lifecycleNotice({ key }: TypeDefinition, { source, version }: ApiModel): string | undefined {
  const { deprecatedIn, replacement } = source?.resources.find((resource) => resource.key === key)?.lifecycle ?? {};
  if (!deprecatedIn || isNewer(deprecatedIn, minorOf(version))) return undefined;
  const advice = replacement ? ` Use ${replacement.apiVersion} ${replacement.kind}.` : "";
  return `Since Kubernetes ${deprecatedIn}.${advice}`;
}
