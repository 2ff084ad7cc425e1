import type { Field } from "../model/api.ts";
import { EMBEDDED_RESOURCE } from "../model/api.ts";
import type { Change, ChangeType } from "../model/change.ts";
import { referenceOf } from "../model/definitions.ts";
import { isObject } from "../syntax/json.ts";
import type { Path } from "./documents.ts";
import type { ApiObject } from "./objects.ts";
import { defaultOf, elementsOf, isMissing, isSet, keepsUnknown, type Shape, shapeOf } from "./shape.ts";
import { brokenRules, fits, isPlaceholder } from "./validation.ts";
import { fieldId, kindId, type Watchlist } from "./watchlist.ts";

interface FieldUse {
  change: Change;
  path: Path;
}

/** A position in an object, with its schema in the old and the new release. */
interface Position {
  path: Path;
  before: Shape;
  after: Shape;
  /** The changes to this field, and to the type that the field refers to. */
  changes: Change[];
  /** The definition and field path under which changes to the nested fields are listed. */
  owner: Pick<Change, "definition" | "field">;
  /** This field or a parent is deprecated, so nested fields are not reported as deprecated again. */
  isDeprecated: boolean;
}

/** Checks an object against both releases' schemas, to find deprecated fields and newly rejected values. */
export function fieldUses(object: ApiObject, isComplete: boolean, watchlist: Watchlist): FieldUse[] {
  const id = kindId(object.apiVersion, object.kind);
  const [older, newer] = [watchlist.from.kinds.get(id), watchlist.to.kinds.get(id)];
  if (!older || !newer) return [];
  const isDeprecated = watchlist.ofKind.get(id)?.some(({ type }) => type === "deprecated") ?? false;
  const walk = new Walk(watchlist, isComplete);
  walk.field(object.value, [older, newer], { path: object.path, owner: {}, isDeprecated });
  return walk.uses;
}

class Walk {
  readonly uses: FieldUse[] = [];

  constructor(
    private readonly watchlist: Watchlist,
    private readonly isComplete: boolean,
  ) {}

  field(value: unknown, [older, newer]: [Field, Field], at: Pick<Position, "path" | "owner" | "isDeprecated">): void {
    const [definition] = older.nested ? [] : referenceOf(newer.type);
    const owner = definition ? { definition } : at.owner;
    const changes = [...this.changesOf(at.owner), ...(definition ? this.changesOf(owner) : [])];
    const mayHoldChanges = typeof value === "object" && (!definition || this.watchlist.changedTypes.has(definition));
    if (changes.length === 0 && !mayHoldChanges) return;
    const isDeprecated = at.isDeprecated || this.note(at.path, ofType(changes, "deprecated"));
    const [before, after] = [shapeOf(older, this.watchlist.from.spec), shapeOf(newer, this.watchlist.to.spec)];
    const position = { path: at.path, before, after, changes, owner, isDeprecated };

    const retyping = ofType(changes, "field-retyped");
    const known = this.uses.length;
    this.value(value, position, false);
    if (!retyping) return;
    // For a retyped field, keep only the field's own changes. Changes to its nested fields would be noise.
    const ofRules = this.uses.splice(known).filter(({ change }) => changes.includes(change));
    // A value that fits the new type needs no edit, as when an int32 becomes an int64.
    if (fits(value, after) || !fits(value, before)) return;
    for (const use of ofRules.length > 0 ? ofRules : [{ change: retyping, path: at.path }]) this.uses.push(use);
  }

  private value(value: unknown, at: Position, isElement: boolean): void {
    if (isPlaceholder(value)) return;
    const { path, before, after, changes } = at;
    const ofDefault = isObject(value) ? this.changeOfDefault(value, at) : undefined;
    if ((changes.length > 0 || ofDefault) && brokenRules(value, before).length === 0) {
      for (const rule of brokenRules(value, after))
        this.note(path, changeOfRule(changes, rule, isElement) ?? ofDefault);
      // Kubernetes' spec omits enum values, so removed values are known only from the Go source.
      if (!after.values && typeof value === "string") this.note(path, withdrawalOf(changes, value));
    }
    if (before.element && after.element) {
      const inside = { ...at, before: before.element, after: after.element };
      for (const [key, part] of elementsOf(value, before.element))
        this.value(part, { ...inside, path: [...path, key] }, true);
    } else if (isObject(value) && !before.element && !after.element) {
      this.setFields(value, at);
      if (this.isComplete) this.absentFields(value, at);
    }
  }

  private setFields(object: Record<string, unknown>, at: Position): void {
    const { before, after, isDeprecated } = at;
    const pruning = at.changes.find(({ prunes }) => prunes);
    for (const [name, value] of Object.entries(object)) {
      const [older, newer] = [before.fields?.get(name), after.fields?.get(name)];
      const [path, owner] = [[...at.path, name], fieldOf(at, name)];
      if (older ? !isSet(object, older) : !keepsUnknown(before)) continue;
      if (older && newer) {
        this.field(value, [older, newer], { path, owner, isDeprecated });
      } else if (older) {
        this.note(path, ofType(this.changesOf(owner), "field-removed") ?? changeOfRule(at.changes, EMBEDDED_RESOURCE));
      } else if (newer) {
        if (!fits(value, shapeOf(newer, after.spec))) this.note(path, ofType(this.changesOf(owner), "field-added"));
      } else if (!keepsUnknown(after)) {
        this.note(path, pruning);
      }
    }
  }

  private absentFields(object: Record<string, unknown>, at: Position): void {
    const missing = ({ fields }: Shape) => [...(fields?.values() ?? [])].filter((field) => isMissing(object, field));
    const absent = missing(at.after);
    // An object that already lacked a required field is an excerpt, or was invalid before this release.
    if (absent.length === 0 || missing(at.before).length > 0) return;
    for (const { name } of absent) {
      const changes = this.changesOf(fieldOf(at, name));
      const cause = ofType(changes, "field-required", "field-added") ?? ofType(changes, "default-changed");
      this.note(at.path.length > 0 ? at.path : ["kind"], cause ?? changeOfRule(at.changes, EMBEDDED_RESOURCE));
    }
  }

  /** Finds an added or removed default, which can make an object break an unchanged rule such as `oneOf`. */
  private changeOfDefault(object: Record<string, unknown>, at: Position): Change | undefined {
    if (Object.keys(at.after.keywords).length === 0) return undefined;
    return [at.before, at.after]
      .flatMap(({ fields }) => [...(fields?.values() ?? [])])
      .filter((field) => defaultOf(field) !== undefined && !isSet(object, field))
      .map(({ name }) => ofType(this.changesOf(fieldOf(at, name)), ...CHANGES_OF_DEFAULT))
      .find(Boolean);
  }

  private changesOf(owner: Position["owner"]): Change[] {
    return this.watchlist.ofField.get(fieldId(owner)) ?? [];
  }

  private note(path: Path, change: Change | undefined): boolean {
    if (change) this.uses.push({ change, path });
    return change !== undefined;
  }
}

const CHANGES_OF_DEFAULT: ChangeType[] = ["default-changed", "field-added", "field-removed", "field-retyped"];

function fieldOf({ owner: { definition, field } }: Position, name: string): Position["owner"] {
  return { definition, field: field === undefined ? name : `${field}.${name}` };
}

function ofType(changes: Change[], ...types: ChangeType[]): Change | undefined {
  return changes.find(({ type }) => types.includes(type));
}

function withdrawalOf(changes: Change[], value: string): Change | undefined {
  return changes.find(({ type, removed }) => type === "enum-changed" && removed?.includes(value));
}

/** These keywords work in pairs, so a change to either one may be why a value is rejected. */
const PARTNERS: Record<string, string> = {
  minimum: "exclusiveMinimum",
  maximum: "exclusiveMaximum",
  exclusiveMinimum: "minimum",
  exclusiveMaximum: "maximum",
  "x-kubernetes-list-type": "x-kubernetes-list-map-keys",
};

function changeOfRule(changes: Change[], broken: string, isElement = false): Change | undefined {
  const ofValues = broken === "enum" ? ofType(changes, "enum-changed", "enum-added") : undefined;
  if (ofValues) return ofValues.type === "enum-added" && ofValues.openBecause ? undefined : ofValues;
  const alike = [broken, PARTNERS[broken]].flatMap((name) => changes.filter(({ rule }) => rule && rule === name));
  return alike.find(({ onItems = false }) => onItems === isElement) ?? alike[0];
}
