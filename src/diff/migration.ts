import { compareText } from "../lists.ts";
import type { Field, FieldType, Spec } from "../model/api.ts";
import { compareApiVersions } from "../model/api-version.ts";
import type { Change, Investigation } from "../model/change.ts";
import { referenceOf } from "../model/definitions.ts";
import { resolved, typeName } from "./shapes.ts";

/** What changes for someone who takes objects of a kind from one apiVersion to another. */
export interface Migration {
  name: string;
  from: string;
  to: string;
  /** Empty when both versions have the same fields. */
  differences: Difference[];
}

export interface Difference {
  type: "field-added" | "field-removed" | "field-retyped" | "field-required" | "field-optional";
  /** The path from the kind's root, with no mark for lists or maps. */
  field: string;
  before?: string;
  after?: string;
  required?: true;
}

/** One migration for each kind that gains a version, or loses one and is still served. The most stable target wins. */
export function migrationsOf({ from, to, changes }: Investigation): Migration[] {
  const migrations = new Map<string, Migration>();
  for (const change of changes) {
    const [older, newer] = routeOf(change);
    if (!older || !newer) continue;
    const { name } = change;
    const rival = migrations.get(`${name} ${older}`);
    if (rival && compareApiVersions(rival.to, newer) >= 0) continue;
    // Comparing within the newer release leaves out the fields that it adds to both versions.
    const before = rootOf(to.spec, older, name) ?? rootOf(from.spec, older, name);
    const after = rootOf(to.spec, newer, name);
    if (!before || !after) continue;
    const differences = compare(before, after, "", new Set()).sort((a, b) => compareText(a.field, b.field));
    migrations.set(`${name} ${older}`, { name, from: older, to: newer, differences });
  }
  return [...migrations.values()];
}

function routeOf({ type, name, apiVersion, graduatedFrom, previousVersion, replacement = "" }: Change) {
  if (type === "resource-added") return [graduatedFrom ?? previousVersion, apiVersion];
  const [successor, kind] = replacement.split(" ");
  return type === "resource-removed" && kind === name ? [apiVersion, successor] : [];
}

/** An object's fields, with the spec that resolves their references. */
interface Shape {
  spec: Spec;
  fields: Map<string, Field>;
  /** Absent for an inline object. */
  key?: string;
}

function rootOf(spec: Spec, apiVersion: string, kind: string): Shape | undefined {
  const resource = spec.resources.find((served) => served.apiVersion === apiVersion && served.kind === kind);
  return definitionOf(spec, resource?.key);
}

function definitionOf(spec: Spec, key = ""): Shape | undefined {
  const definition = spec.types.get(key);
  return definition && !definition.alias ? { spec, fields: definition.fields, key } : undefined;
}

function shapeOf(spec: Spec, { type, nested }: Field): Shape | undefined {
  return nested ? { spec, fields: nested } : definitionOf(spec, referenceOf(resolved(type, spec))[0]);
}

/** Each pair of types is compared only at its first occurrence, which also ends the walk through a recursive type. */
function compare(before: Shape, after: Shape, prefix: string, seen: Set<string>): Difference[] {
  if (before.key && after.key) {
    // A type that both versions share, such as PodSpec, changes for both alike.
    if (before.key === after.key || seen.has(`${before.key} ${after.key}`)) return [];
    seen.add(`${before.key} ${after.key}`);
  }
  return [...new Set([...before.fields.keys(), ...after.fields.keys()])].sort().flatMap((name): Difference[] => {
    const field = prefix + name;
    const [older, newer] = [before.fields.get(name), after.fields.get(name)];
    if (!newer) return [{ type: "field-removed", field, before: older && typeName(older.type) }];
    if (!older) {
      return [{ type: "field-added", field, after: typeName(newer.type), required: newer.required || undefined }];
    }
    if (wireType(older.type, before.spec) !== wireType(newer.type, after.spec)) {
      return [{ type: "field-retyped", field, before: typeName(older.type), after: typeName(newer.type) }];
    }
    const [inOlder, inNewer] = [shapeOf(before.spec, older), shapeOf(after.spec, newer)];
    const inside = inOlder && inNewer ? compare(inOlder, inNewer, `${field}.`, seen) : [];
    if (older.required === newer.required) return inside;
    return [{ type: newer.required ? "field-required" : "field-optional", field }, ...inside];
  });
}

/** Spells every named object as "object", since each version has its own types and only their fields matter. */
function wireType(type: FieldType, spec: Spec): string {
  return typeName(resolved(type, spec), () => "object");
}
