import { lineAt } from "../../../files.ts";
import type { Spec } from "../../../model/api.ts";
import { capitalize } from "../../../syntax/java-identifiers.ts";
import { findBrokenCalls } from "../constructors.ts";
import { type Findings, namesInSentence } from "../findings.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, packageOf, simpleName, unqualified } from "../java/names.ts";
import type { Occurrence } from "../java/usages.ts";
import type { ModelClasses } from "../model-classes.ts";
import type { Losses } from "./losses.ts";
import type { IsRewritten } from "./rewritten.ts";

/** The prefixes of a field's methods, on its class and on the builder that Sundrio generates. */
const ACCESSORS = "get set has build with withNew edit editOrNew addTo addAllTo removeFrom removeAllFrom".split(" ");

export function reportRemovedUses(model: ModelClasses, losses: Losses, findings: Findings): void {
  for (const file of model.handWritten) {
    const inCode = losses.usesIn(file);
    const uses = inCode.length > 0 ? inCode : losses.importsIn(file);
    report(findings, file, uses, (names) => `Update the code that uses ${names}, which this upgrade removes.`);
  }
}

/** Without a compiler the receiver of a call is unknown, so a call counts if its file names the class or package. */
export function reportChangedFieldUses(
  model: ModelClasses,
  spec: Spec,
  isRewritten: IsRewritten,
  findings: Findings,
): void {
  const { handWritten } = model;
  const liveFields = new Set([...spec.types.values()].flatMap(({ fields }) => [...fields.keys()]));
  for (const { className, name, jsonName, oldType = "", newType } of model.changedFields) {
    // Where only the package of the type changed, builder chains compile as before.
    if (newType && unqualified(newType) === unqualified(oldType)) continue;
    const accessor = anyWord(ACCESSORS.map((prefix) => prefix + capitalize(name.replace(/^_/, ""))));
    const fate = newType ? `is now \`${newType}\`` : "is gone";
    for (const file of handWritten.filter(({ text }) => accessor.test(text))) {
      const isLikely = liveFields.has(jsonName)
        ? namesClass(file, className)
        : file.text.includes(packageOf(className));
      const calls = isLikely ? file.usages.calls.filter((call) => accessor.test(call.name)) : [];
      const lineOf = ({ offset }: Occurrence) => file.text.split("\n")[lineAt(file.text, offset) - 1] ?? "";
      const unseen = calls.filter((call) => !newType || !isRewritten(file, lineOf(call)));
      report(findings, file, unseen, (names) => `Check ${names}: \`${simpleName(className)}.${name}\` ${fate}.`);
    }
  }
}

/** Reports the broken constructor calls that `padConstructorCalls` could not repair. */
export function reportConstructorCalls(model: ModelClasses, isRewritten: IsRewritten, findings: Findings): void {
  for (const { file, calls } of findBrokenCalls(model.handWritten, model)) {
    const unseen = calls.filter(({ of, offset, arguments: given }) => {
      const mayFit = of.after.outline.constructors.some(({ length }) => length === given.length);
      return !mayFit || !isRewritten(file, file.text.slice(offset, given.at(-1)?.end));
    });
    report(
      findings,
      file,
      unseen,
      (names) => `Update the call of the constructor of ${names}: its parameters changed.`,
    );
  }
}

function namesClass(file: JavaFile, className: string): boolean {
  const wanted = (name: string | undefined) => name === className || name === `${className}Builder`;
  return (
    file.text.includes(simpleName(className)) &&
    file.usages.types.some(({ name }) => wanted(file.resolve(name, wanted)))
  );
}

/** Adds one follow-up per file, at the first use. */
function report(findings: Findings, file: JavaFile, uses: Occurrence[], text: (names: string) => string): void {
  const [first] = uses;
  if (first) findings.followUp(text(namesInSentence(uses.map(({ name }) => name))), file.placeAt(first.offset));
}
