// Java names and definition keys are both separated by dots, so the same helpers split them.
export { nameOf as simpleName, packageOf } from "../../../model/definitions.ts";

export function isQualified(name: string): boolean {
  return name.includes(".");
}

/** `List<Pod>` for `java.util.List<org.sample.Pod>`. */
export function unqualified(type: string): string {
  return type.replace(/\b(?:[a-z]\w*\.)+/g, "");
}

/** Finds any of the names as a whole word. A quick test of which files are worth parsing. */
export function anyWord(names: Iterable<string>): RegExp {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}
