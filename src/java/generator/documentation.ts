import { deprecationOf } from "../../api/deprecation.ts";
import type { ClassFile } from "./class-file.ts";
import { escapeJavadoc, javadoc, paragraphs } from "./javadoc.ts";

/** The Javadoc of a class or getter, followed by `@Deprecated` where the description says so. */
export function documentation(description: string, file: ClassFile, moreBlocks: string[] = []): string[] {
  const notice = deprecationOf(description);
  const tags = notice ? [`@deprecated ${escapeJavadoc(notice)}`] : [];
  return [...javadoc([...paragraphs(description), ...moreBlocks, ...tags]), ...deprecatedMark(description, file)];
}

export function deprecatedMark(description: string, file: ClassFile): string[] {
  return deprecationOf(description) ? [`@${file.use("java.lang.Deprecated")}`] : [];
}
