import type { Field, Resource, Spec } from "../model/api.ts";
import { compareApiVersions, splitApiVersion } from "../model/api-version.ts";
import { referenceOf } from "../model/definitions.ts";

/**
 * The share of the old kind's fields that a kind of the same name in another group must have to count as a move. The
 * name is not enough, since unrelated groups reuse names such as Gateway.
 */
const LIKENESS = { ofNewKind: 0.5, ofExistingKind: 0.8 };
const DEPTH_COMPARED = 3;

/** The apiVersion that now serves a kind that has left its group. Undefined unless exactly one group fits best. */
export function inAnotherGroup(gone: Pick<Resource, "apiVersion" | "kind" | "key">, from: Spec, to: Spec) {
  const namesakes = to.resources.filter(({ kind }) => kind === gone.kind);
  if (namesakes.length === 0) return undefined;
  const paths = pathsIn(from, from.types.get(gone.key)?.fields);
  const candidates = namesakes.flatMap(({ apiVersion, key }) => {
    const theirs = new Set(pathsIn(to, to.types.get(key)?.fields));
    const likeness = paths.length === 0 ? 1 : paths.filter((path) => theirs.has(path)).length / paths.length;
    const existed = from.resources.some((old) => old.kind === gone.kind && groupIn(old) === groupIn({ apiVersion }));
    return likeness >= LIKENESS[existed ? "ofExistingKind" : "ofNewKind"] ? { apiVersion, likeness, existed } : [];
  });
  type Candidate = (typeof candidates)[number];
  const byFit = (a: Candidate, b: Candidate) => Number(a.existed) - Number(b.existed) || b.likeness - a.likeness;
  const [best] = candidates.sort(byFit);
  if (!best || candidates.some((other) => byFit(best, other) === 0 && groupIn(other) !== groupIn(best)))
    return undefined;
  const versions = namesakes.filter((namesake) => groupIn(namesake) === groupIn(best));
  return versions.sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion))[0]?.apiVersion;
}

function groupIn({ apiVersion }: { apiVersion: string }): string {
  return splitApiVersion(apiVersion).group;
}

/** The paths of a kind's fields, without the apiVersion, kind and metadata that every kind has. */
function pathsIn(spec: Spec, fields: Map<string, Field> | undefined, parents: string[] = []): string[] {
  if (parents.length === DEPTH_COMPARED) return [];
  return [...(fields?.values() ?? [])].flatMap(({ name, type, nested }) => {
    if (parents.length === 0 && ["apiVersion", "kind", "metadata"].includes(name)) return [];
    const path = [...parents, name];
    const inside = pathsIn(spec, nested ?? spec.types.get(referenceOf(type)[0] ?? "")?.fields, path);
    return inside.length > 0 ? inside : path.join(".");
  });
}
