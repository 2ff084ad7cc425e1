import type { FieldType } from "../model/api.ts";

/** The formats for which generators choose another class. The server ignores hyphens in a format's name. */
const OF_ANOTHER_CLASS: Record<string, string[]> = {
  integer: ["int32"],
  number: ["float"],
  string: ["byte", "date", "datetime", "duration", "intorstring"],
};

/** The remaining string formats that the server validates. It ignores formats that are in neither list. */
const CHECKED =
  /^(?:bsonobjectid|uri|email|hostname|ipv[46]|cidr|mac|uuid[345]?|isbn(?:1[03])?|creditcard|ssn|(?:hex|rgb)color|k8s(?:short|long)name)$/;

/** Drops a format that only validates. A format stays if generators choose another class for it. */
export function withoutRuleFormat(type: FieldType): FieldType {
  if ("element" in type) return { ...type, element: withoutRuleFormat(type.element) };
  if (type.shape !== "primitive") return type;
  const format = type.format?.replaceAll("-", "") ?? "";
  return { ...type, format: OF_ANOTHER_CLASS[type.type]?.includes(format) ? format : undefined };
}

/** The format as the server checks it, or undefined where it checks nothing. */
export function checkedFormat(format: unknown): string | undefined {
  return CHECKED.exec(String(format).replaceAll("-", ""))?.[0];
}
