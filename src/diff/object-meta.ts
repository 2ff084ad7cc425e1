import { EMBEDDED_RESOURCE, type Field, type Keywords, PRESERVES_UNKNOWN } from "../model/api.ts";

/** An object of a CRD in the older and in the newer release. */
type Sides = [before: Field, after: Field];

const STRING: Field = { name: "", type: { shape: "primitive", type: "string" }, description: "", required: false };
const IMPLIED: Field[] = [
  { ...STRING, name: "apiVersion" },
  { ...STRING, name: "kind" },
  { ...STRING, name: "metadata", type: { shape: "any", isObject: true } },
];

/**
 * The server keeps and checks the apiVersion, kind and metadata of a resource, embedded or not, whatever the schema
 * says. This adds those fields to both sides, so that only the rules that a CRD puts on them can differ.
 */
export function withObjectMeta([before, after]: Sides, isRoot: boolean): Sides {
  if (!isRoot && !ownKeywords(before)[EMBEDDED_RESOURCE]) return [before, after];
  const staysResource = isRoot || ownKeywords(after)[EMBEDDED_RESOURCE];
  const [older, newer] = [new Map(before.nested), new Map(after.nested)];
  for (const implied of IMPLIED) {
    const { name } = implied;
    const [was, is] = [older.get(name), newer.get(name)];
    if (staysResource) {
      // Only an embedded resource may go without metadata.
      const always = isRoot || name !== "metadata" ? { required: false } : {};
      const pair = aligned([was ?? bare(is ?? implied), is ?? bare(was ?? implied)]);
      older.set(name, { ...pair[0], ...always });
      newer.set(name, { ...pair[1], ...always });
    } else if (is || !ownKeywords(after)[PRESERVES_UNKNOWN]) {
      // The object is no longer an embedded resource, so the server now prunes these fields by the schema.
      const kept = was ?? implied;
      older.set(name, name === "metadata" ? preserving(kept, true) : kept);
    }
  }
  return [
    { ...before, nested: older },
    { ...after, nested: newer },
  ];
}

/** Gives each side the fields that only the other side declares, at every depth. */
function aligned([before, after]: Sides): Sides {
  const [older, newer] = [new Map<string, Field>(), new Map<string, Field>()];
  for (const [name, field] of new Map([...(before.nested ?? []), ...(after.nested ?? [])])) {
    const pair = aligned([before.nested?.get(name) ?? bare(field), after.nested?.get(name) ?? bare(field)]);
    older.set(name, pair[0]);
    newer.set(name, pair[1]);
  }
  // ObjectMeta fixes the types, however loosely a CRD repeats them.
  const type = after.type.shape === "any" ? before.type : after.type;
  const side = (field: Field, nested: Map<string, Field>) =>
    preserving({ ...field, type: field.type.shape === "any" ? type : field.type, nested }, undefined);
  return [side(before, older), side(after, newer)];
}

function bare({ name, type, description }: Field): Field {
  return { name, type, description, required: false };
}

function ownKeywords({ constraints }: Field): Keywords {
  return constraints?.at(-1) ?? {};
}

function preserving(field: Field, flag: true | undefined): Field {
  const constraints = (field.constraints ?? [{}]).map((keywords) => ({ ...keywords, [PRESERVES_UNKNOWN]: flag }));
  return { ...field, constraints };
}
