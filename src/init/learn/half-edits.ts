import { majorOf, minorOf } from "../../model/version.ts";
import { isProse } from "../file-kinds.ts";
import { goReplacementOf, isAnotherModule, isGoMod, isIndirect, REPLACED } from "../go-modules.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, type EditedFile, lineShapeOf, neighbours, splitLines, without } from "../lines.ts";
import { distancesIn, minorNumberOf } from "./spelling.ts";
import type { Choice } from "./trial.ts";

/** By file. */
export type Choices = Map<string, Choice[]>;

/** Doubts the pins whose edit is right only together with another edit, which no proved pin makes. */
export function withHalfEditsDoubted(choices: Choices, upgrades: PastUpgrades, today: Map<string, string>): Choices {
  const { upstream, last } = upgrades;
  const inFile = (file: string) => choices.get(file) ?? [];
  const proved = (file: string) => inFile(file).filter(({ doubt }) => !doubt);
  /** The added lines that these choices do not write, where the file still has lines of that shape. */
  const leftBy = ({ file, before, after }: EditedFile, taken: Choice[]) => {
    const shapes = new Set(splitLines(today.get(file) ?? "").map(lineShapeOf));
    const left = without(
      changedLines(before, after).added,
      taken.flatMap(({ made }) => made.added),
    );
    return left.filter((line) => shapes.has(lineShapeOf(line)));
  };
  const unwritten = last.edited.flatMap((edit) => (isProse(edit.file) ? [] : leftBy(edit, proved(edit.file))));
  const defined = new Set(unwritten.flatMap((line) => definedIn(line, last.to)));
  const namesMovedMinor = (line: string) =>
    [last.from, last.to].some((version) => distancesIn(line, { upstream, minor: minorOf(version) }).includes(0));

  const doubtOf = (edit: EditedFile, { made }: Choice): string | undefined => {
    if (isGoMod(edit.file)) {
      const wanted = changedLines(edit.before, edit.after).added.filter(
        (line) => !isAnotherModule(edit.file, line, upstream),
      );
      return goModDoubt(made.added, wanted, inFile(edit.file), today.get(edit.file) ?? "");
    }
    const name = made.added.flatMap((line) => namesIn(line, last.to)).find((one) => defined.has(one));
    if (name) return `The last upgrade also defined ${name}, and no pin can write that.`;
    const left = leftBy(edit, inFile(edit.file)).filter(namesMovedMinor);
    const own = made.added.flatMap((line) => definedIn(line, last.to));
    const use = left.find((line) => namesIn(line, last.to).some((one) => own.includes(one)));
    if (use) return `The last upgrade also used the new entry, and no pin can write that: ${use.trim()}`;
    const beside = neighbours(edit.after)
      .filter((pair) => pair.some((line) => made.added.includes(line)))
      .flat()
      .find((line) => left.includes(line));
    return beside && `The last upgrade also wrote the line beside it, and no pin can write that: ${beside.trim()}`;
  };

  const judged: Choices = new Map(
    last.edited.map((edit) => [
      edit.file,
      inFile(edit.file).map((choice) => ({ ...choice, doubt: choice.doubt ?? doubtOf(edit, choice) })),
    ]),
  );
  // Repeat until nothing changes, since another pin may depend on one that was just doubted.
  return countDoubts(judged) > countDoubts(choices) ? withHalfEditsDoubted(judged, upgrades, today) : judged;
}

/** `lines` are added by one pin, `wanted` are the added lines of upstream's modules, `choices` cover all of go.mod. */
function goModDoubt(lines: string[], wanted: string[], choices: Choice[], goMod: string): string | undefined {
  const moved = choices.flatMap(({ made, doubt }) => (doubt ? [] : made.added.map(lineShapeOf)));
  const isOverridden = (line: string) => {
    const replacement = goReplacementOf(line, goMod);
    return replacement !== undefined && !moved.includes(lineShapeOf(replacement));
  };
  if (lines.some(isOverridden)) return REPLACED;
  const stuck = [...wanted.filter(isOverridden), ...choices.flatMap(({ made, doubt }) => (doubt ? made.added : []))];
  const other = stuck.find((line) => !isIndirect(line));
  return (
    other &&
    `It must move together with a module that ${isOverridden(other) ? "a `replace` in go.mod overrides" : "has no proved pin"}: ${other.trim()}`
  );
}

function countDoubts(choices: Choices): number {
  return [...choices.values()].flat().filter(({ doubt }) => doubt).length;
}

/** The names in a line that have the minor in them, such as e2e-1.36 or V1_36. */
function namesIn(line: string, version: string): string[] {
  const minor = new RegExp(String.raw`(?<!\d)${majorOf(version)}[._-]?${minorNumberOf(version)}(?!\d)`);
  return (line.match(/[a-z][\w.-]*\w/gi) ?? []).filter((name) => minor.test(name) && !/^v[\d.]+$/.test(name));
}

/** The names that the line defines as a rule, key or constant: at most two keywords come before the name. */
function definedIn(line: string, version: string): string[] {
  return namesIn(line, version).filter((name) => /^\s*(\w+ ){0,2}["']?$/.test(line.slice(0, line.indexOf(name))));
}
