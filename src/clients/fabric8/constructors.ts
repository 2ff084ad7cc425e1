import type { Span } from "../../syntax/span.ts";
import { type Findings, namesInSentence } from "./findings.ts";
import { JavaFile } from "./java/java-file.ts";
import { anyWord, simpleName, unqualified } from "./java/names.ts";
import type { Variable } from "./java/outline.ts";
import type { SourceTree } from "./java/source-tree.ts";
import { type Replacement, replaceSpans } from "./java/syntax.ts";
import type { Creation } from "./java/usages.ts";
import type { ModelClasses, RewrittenClass } from "./model-classes.ts";

/** A call of a constructor whose parameters changed. Every new field changes the all-arguments constructor. */
interface BrokenCall extends Creation {
  of: RewrittenClass;
}

export function findBrokenCalls(files: JavaFile[], model: ModelClasses): { file: JavaFile; calls: BrokenCall[] }[] {
  const changed = new Map(model.rewritten.filter((of) => lostConstructors(of).length > 0).map((of) => [of.name, of]));
  const names = anyWord([...changed.keys()].map(simpleName)).source;
  const mayCall = new RegExp(`${names}\\s*\\(\\s*[^\\s)]|extends\\s+[\\w.]*${names}`);
  return files
    .filter(({ text }) => mayCall.test(text))
    .map((file) => {
      const calls = file.usages.creations.flatMap((call) => {
        const isHidden = file.usages.declaredTypes.includes(call.name);
        const of = isHidden ? undefined : changed.get(file.resolve(call.name, model.exists) ?? "");
        return of && lostConstructors(of).some(({ length }) => length === call.arguments.length) ? { ...call, of } : [];
      });
      return { file, calls };
    });
}

/** Passes `null` for each new constructor parameter, in the calls where its position is unambiguous. */
export function padConstructorCalls(
  files: JavaFile[],
  { tree, model }: { tree: SourceTree; model: ModelClasses },
  findings: Findings,
): void {
  for (const { file, calls } of findBrokenCalls(files, model)) {
    const padded = calls.flatMap((call) => newParameters(call).map((parameter) => ({ call, ...parameter })));
    const [first] = padded;
    if (!first || file.defect) continue;
    const nulls = padded.map(({ call, position }) => nullAt(position, call.arguments, file.text));
    tree.write(new JavaFile(file.path, replaceSpans(file.text, nulls)));
    const fields = namesInSentence(padded.map(({ call, name }) => `${simpleName(call.of.name)}.${name}`));
    findings.note(
      `Passed \`null\` for the new ${fields} in calls of the constructor.`,
      file.placeAt(first.call.offset),
    );
  }
}

function lostConstructors({ before, after }: RewrittenClass): Variable[][] {
  const kept = after.outline.constructors.map(signatureOf);
  return before.outline.constructors.filter((parameters) => !kept.includes(signatureOf(parameters)));
}

/** Includes parameter names: when one `String` parameter replaces another, a call still compiles but is wrong. */
function signatureOf(parameters: Variable[]): string {
  return parameters.map(({ type, name }) => `${unqualified(type)} ${name}`).join();
}

/** `position` counts the old arguments before a new parameter. Empty if the constructor changed in any other way. */
function newParameters({ of: { before, after }, arguments: given }: BrokenCall): { name: string; position: number }[] {
  const withLength = ({ outline }: JavaFile, length: number) =>
    outline.constructors.filter((it) => it.length === length);
  const [old, ...rivals] = withLength(before, given.length);
  if (!old || rivals.length > 0 || withLength(after, given.length).length > 0) return [];
  const isOld = ({ name }: Variable) => old.some((parameter) => parameter.name === name);
  const [grown, ...others] = after.outline.constructors.filter(
    (it) => signatureOf(it.filter(isOld)) === signatureOf(old),
  );
  if (!grown || others.length > 0 || withLength(after, grown.length).length > 1) return [];
  if (grown.some((parameter) => !isOld(parameter) && /^[a-z]+$/.test(parameter.type))) return [];
  return grown.flatMap((parameter, index) =>
    isOld(parameter) ? [] : { name: parameter.name, position: grown.slice(0, index).filter(isOld).length },
  );
}

/** The `null` gets its own line if the existing arguments are written one per line. */
function nullAt(position: number, given: Span[], text: string): Replacement {
  const gaps = given.slice(1).map((next, index) => text.slice(given[index]?.end, next.start));
  const [gap = ", "] = gaps.every((between) => /^,\s*\n[ \t]*$/.test(between)) ? gaps : [];
  const offset = given[position - 1]?.end ?? given[0]?.start ?? 0;
  return { start: offset, end: offset, text: position > 0 ? `${gap}null` : `null${gap}` };
}
