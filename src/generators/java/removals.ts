import type { ChangedField, Removals } from "../../model/removals.ts";
import type { GeneratedClass, GeneratedProperty, JavaApi } from "./java-api.ts";

/** The classes, fields and constants of the older API that are gone or changed in the newer one. */
export function removalsBetween(before: JavaApi, after: JavaApi): Removals {
  const classNames = [...before.keys()].sort();
  return {
    removedClasses: classNames.filter((className) => !after.has(className)),
    removedMethods: [],
    changedFields: classNames.flatMap((className) => {
      const [older, newer] = [before.get(className), after.get(className)];
      if (!older || !newer) return [];
      const changes = [...changedProperties(older, newer), ...changedConstants(older, newer)];
      return changes.map((change) => ({ className, ...change }));
    }),
  };
}

type ChangedMember = Omit<ChangedField, "className">;

function changedProperties(before: GeneratedClass, after: GeneratedClass): ChangedMember[] {
  return before.properties.flatMap((older) => {
    const name = older.variable;
    const newer = after.properties.find(({ accessor }) => accessor === older.accessor);
    if (!newer) return { name, oldType: withoutPackages(older.type) };
    const describe = DESCRIPTIONS.find((description) => description(older) !== description(newer));
    return describe ? { name, oldType: describe(older), newType: describe(newer) } : [];
  });
}

/**
 * Ways to describe a property. The first that differs between the old and the new property is reported. Differences in
 * the last two leave callers compiling, but change the JSON.
 */
const DESCRIPTIONS: ((property: GeneratedProperty) => string)[] = [
  ({ type }) => withoutPackages(type),
  ({ type }) => type,
  ({ type, jsonName }) => `@JsonProperty(${JSON.stringify(jsonName)}) ${withoutPackages(type)}`,
  ({ type, preset }) => (preset ? constantType(preset) : type),
];

function changedConstants(before: GeneratedClass, after: GeneratedClass): ChangedMember[] {
  return [...before.constants].flatMap(([name, older]) => {
    const newer = after.constants.get(name);
    if (newer === undefined) return { name, oldType: "String" };
    return newer === older ? [] : { name, oldType: constantType(older), newType: constantType(newer) };
  });
}

function constantType(value: string): string {
  return `String = ${JSON.stringify(value)}`;
}

function withoutPackages(type: string): string {
  return type.replace(/[\w$.]+\./g, "");
}
