import path from "node:path";
import { type FileEdit, lineEndingOf, readText } from "../../../files.ts";
import type { Findings } from "../findings.ts";
import { JavaFile } from "../java/java-file.ts";
import { findFiles } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";

/**
 * The generator plugin's integration tests generate classes from the live schemas, and compare some with `.expected`
 * files. Their settings differ from the model's, so a file's new text is what its own test has just generated.
 */
export function updateExpectedFiles(root: string, model: ModelClasses, findings: Findings): FileEdit[] {
  const changed = new Set([...model.removed, ...model.rewritten.map(({ name }) => name)]);
  return findFiles(root, ["**/src/it/*/expected/*.expected"]).flatMap((file) => {
    const expected = readText(root, file) ?? "";
    const { className } = new JavaFile(file, expected);
    if (!changed.has(className)) return [];

    const name = `\`${path.posix.basename(file)}\``;
    const place = { file, line: 1 };
    if (model.removed.has(className)) {
      findings.followUp(`Delete or replace ${name}, which a test of the generator expects: its class is gone.`, place);
      return [];
    }
    const generated = readText(root, outputOf(file, className));
    if (generated === undefined) {
      findings.followUp(`Check ${name}: its class changed, and the \`generate\` steps did not run its test.`, place);
      return [];
    }
    if (comparable(generated) === comparable(expected)) return [];
    findings.note(`Updated ${name} to what the generator's test now writes.`, place);
    return { path: file, content: generated.replace(/\r?\n/g, lineEndingOf(expected)) };
  });
}

/** Maven's invoker runs each test in a copy of its folder, below target/it. */
function outputOf(expectedFile: string, className: string): string {
  const copy = expectedFile.replace(/src\/it\/([^/]+)\/expected\/[^/]+$/, "target/it/$1");
  return `${copy}/src/generated/java/${className.replaceAll(".", "/")}.java`;
}

/** Ignores line endings and trailing spaces, as the generator's tests do. */
function comparable(text: string): string {
  return text.replace(/ *\r?\n/g, "\n").trim();
}
