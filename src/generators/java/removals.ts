import type { ChangedField, Removals } from "../../model/removals.ts";
import type { GeneratedClass, GeneratedProperty, JavaApi } from "./java-api.ts";

/** What code that was written against the older classes can no longer rely on. */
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

/** The first of these that tells two properties apart describes the change. The last two still compile, but send other JSON. */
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
