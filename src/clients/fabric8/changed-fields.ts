import type { ChangedField } from "../../model/removals.ts";
import type { ClassExists, JavaFile } from "./java/java-file.ts";
import { unqualified } from "./java/names.ts";

/** One state of a class, and the classes that existed beside it. */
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
    // Callers need the Java name, and their data needs the JSON name.
    const kept = is.fields.find((field) => field.name === name && field.jsonName === jsonName);
    if (!kept) return { className, name, jsonName, oldType: unqualified(type) };
    const [oldType, newType] = [qualify(type, before), qualify(kept.type, after)];
    if (oldType === newType) return [];
    return { className, name, jsonName, oldType: shorten(oldType, newType), newType: shorten(newType, oldType) };
  });
  const constants = was.enumConstants.filter((name) => !is.enumConstants.includes(name));
  return [...fields, ...constants.map((name) => ({ className, name, jsonName: name }))];
}

/** The same type may be written in several ways, and one name may mean classes of two packages. */
function qualify(type: string, { file, exists }: ClassState): string {
  return type.replace(NAME, (name) => (file.resolve(name, exists) ?? name).replace(/^java\.lang\./, ""));
}

/** Keeps only as much of each package as tells the class from those of the other type: `v1beta1.Spec`, `v1.Spec`. */
function shorten(type: string, other: string): string {
  const others = other.match(NAME) ?? [];
  return type.replace(NAME, (name) => {
    const endings = name.split(".").map((_, index, parts) => parts.slice(-index - 1).join("."));
    return endings.find((ending) => !others.some((it) => it !== name && `.${it}`.endsWith(`.${ending}`))) ?? name;
  });
}
