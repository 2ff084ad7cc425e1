import type { Finding } from "../../model/finding.ts";
import type { ClientUpdate } from "../editor.ts";
import type { SourceTree } from "./java/source-tree.ts";

type Line = { file: string; line: number };

/** A line of a file. A function or a Java name is resolved last, since edits may still move the line. */
export type FindingSite = Line | (() => Line) | { java: string; method?: string };

type Kind = "notes" | "followUps" | "olderGaps";

export class Findings {
  readonly #entries: { kind: Kind; text: string; place?: FindingSite }[] = [];

  note(text: string, place?: FindingSite): void {
    this.#entries.push({ kind: "notes", text, place });
  }

  followUp(text: string, place?: FindingSite): void {
    this.#entries.push({ kind: "followUps", text, place });
  }

  olderGap(text: string, place?: FindingSite): void {
    this.#entries.push({ kind: "olderGaps", text, place });
  }

  located(tree: SourceTree): Pick<ClientUpdate, Kind> {
    const all = (wanted: Kind): Finding[] =>
      this.#entries.filter(({ kind }) => kind === wanted).map(({ text, place }) => ({ text, ...locate(tree, place) }));
    return { notes: all("notes"), followUps: all("followUps"), olderGaps: all("olderGaps") };
  }
}

function locate(tree: SourceTree, place: FindingSite | undefined): Omit<Finding, "text"> {
  if (typeof place === "function") return place();
  if (!place || "file" in place) return { ...place };
  if (!tree.has(place.java)) return {};
  const file = tree.file(place.java);
  return file.placeAt(file.defect?.offset ?? (file.method(place.method ?? "") ?? file.outline).nameOffset);
}

/** Names as code, in a sentence: `a`, `b` and `c`. */
export function namesInSentence(names: Iterable<string>): string {
  return new Intl.ListFormat("en-GB").format([...new Set(names)].map((name) => `\`${name}\``));
}
