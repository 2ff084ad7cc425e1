import type { ChangedField } from "../../model/removals.ts";
import type { ClassExists, JavaFile } from "./java/java-file.ts";
import { unqualified } from "./java/names.ts";

/** One version of a class's file, with a test for the classes that existed at that time. */
interface ClassState {
  file: JavaFile;
  exists: ClassExists;
}

export type ChangedJsonField = ChangedField & { jsonName: string };

const NAME = /[\w$.]+/g;

/** The fields and enum constants that a class has lost, and the fields that have another type. */
export function compareFields(className: string, before: ClassState, after: ClassState): ChangedJsonField[] {
  const [was, is] = [before.file.outline, after.file.outline];
  const fields = was.fields.flatMap(({ name, jsonName, type }) => {
    // A field survives only if it keeps both names: callers use the Java name, and their data uses the JSON name.
    const kept = is.fields.find((field) => field.name === name && field.jsonName === jsonName);
    if (!kept) return { className, name, jsonName, oldType: unqualified(type) };
    const [oldType, newType] = [qualify(type, before), qualify(kept.type, after)];
    if (oldType === newType) return [];
    return { className, name, jsonName, oldType: shorten(oldType, newType), newType: shorten(newType, oldType) };
  });
  const constants = was.enumConstants.filter((name) => !is.enumConstants.includes(name));
  return [...fields, ...constants.map((name) => ({ className, name, jsonName: name }))];
}

/** Qualifies each class name, since a type has several spellings and two packages may share a simple name. */
function qualify(type: string, { file, exists }: ClassState): string {
  return type.replace(NAME, (name) => (file.resolve(name, exists) ?? name).replace(/^java\.lang\./, ""));
}

/** Drops as much of each package as is not needed to tell the two types apart: `v1beta1.Spec`, `v1.Spec`. */
function shorten(type: string, other: string): string {
  const others = other.match(NAME) ?? [];
  return type.replace(NAME, (name) => {
    const endings = name.split(".").map((_, index, parts) => parts.slice(-index - 1).join("."));
    return endings.find((ending) => !others.some((it) => it !== name && `.${it}`.endsWith(`.${ending}`))) ?? name;
  });
}
