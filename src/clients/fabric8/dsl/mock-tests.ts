import type { MockTestSettings } from "../../../config/fabric8.ts";
import { type FileEdit, lineEndingOf, readText } from "../../../files.ts";
import type { ApiModel } from "../../../model/api.ts";
import { splitApiVersion } from "../../../model/api-version.ts";
import { capitalize } from "../../../syntax/java-identifiers.ts";
import { headerOf, Refusal } from "../java/editor.ts";
import type { NewEntryPoint } from "./add.ts";
import { attempt, type DslContext } from "./context.ts";
import { asCall } from "./discover.ts";
import { fixtureText, mockTestCode } from "./mock-test-code.ts";
import { groupStem } from "./naming.ts";
import { sampleField } from "./sample-field.ts";

/** Writes the test of a new entry point into the tree, and returns the edit that creates its YAML fixture. */
export function writeMockTest(
  context: DslContext,
  folders: MockTestSettings,
  entryPoint: NewEntryPoint,
  release: ApiModel,
): FileEdit | undefined {
  const { editor, root, findings } = context;
  const { resource } = entryPoint;
  const { group, version } = splitApiVersion(resource.apiVersion);
  const namesWith = (words: string[]) => {
    const name = `${words.map(capitalize).join("")}Test`;
    const fixture = `test-${words.join("-").toLowerCase()}.yml`;
    const paths = { file: `${folders.sources}/${name}.java`, fixturePath: `${folders.resources}/${fixture}` };
    return { name, fixture, ...paths };
  };
  // Two groups may have a kind of the same name.
  const short = namesWith([version, resource.kind]);
  const exists = (file: string) => readText(editor.tree.root, file) !== undefined;
  const { name, fixture, file, fixturePath } =
    !editor.tree.has(short.file) && !exists(short.fixturePath)
      ? short
      : namesWith([version, groupStem(group, resource.kind), resource.kind]);

  const test = { name, entryPoint, client: root.className, fixture, field: sampleField(release, resource.key) };
  const model = editor.tree.file(root.file);
  const call = `\`${asCall(entryPoint.chain)}\``;
  return attempt(context, `Write a mock-server test for ${call}`, () => {
    if (exists(fixturePath)) throw new Refusal(`\`${fixturePath}\` exists`, root.file);
    editor.create(file, packageOfFolder(folders.sources), mockTestCode(test), model);
    findings.note(`Added the mock-server test \`${name}\`.`, { java: file });
    const content = asYamlComment(headerOf(model)) + fixtureText(test);
    return { path: fixturePath, content: content.replace(/\r?\n/g, lineEndingOf(model.text)) };
  });
}

function packageOfFolder(folder: string): string {
  return folder.replace(/^(.*\/)?java\//, "").replaceAll("/", ".");
}

function asYamlComment(header: string): string {
  const comment = header.trim().replace(/^[ \t]*(?:\/\*+|\*+\/|\*|\/\/|(?=\S))/gm, "#");
  return comment && `${comment}\n\n`;
}
