// Java names are dotted just as definition keys are.
export { nameOf as simpleName, packageOf } from "../../../model/definitions.ts";

export function isQualified(name: string): boolean {
  return name.includes(".");
}

/** Finds any of the names as a whole word. A quick test of which files are worth parsing. */
export function anyWord(names: Iterable<string>): RegExp {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}
