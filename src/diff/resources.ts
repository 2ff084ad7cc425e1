import type { ApiModel, Resource, SourceResource } from "../model/api.ts";
import { compareStability, versionsOfKinds } from "../model/api-version.ts";
import { type Evidence, evidenceOf } from "../model/change.ts";
import { packageOf } from "../model/definitions.ts";
import { replacementOf } from "./lifecycle.ts";
import { inAnotherGroup } from "./moves.ts";
import type { UnratedChange } from "./severity.ts";

type Known = Resource | SourceResource;

export function resourceChanges(from: ApiModel, to: ApiModel): UnratedChange[] {
  const [served, registered] = [versionsOfKinds(from.spec.resources), versionsOfKinds(from.source?.resources ?? [])];
  const successors = versionsOfKinds(to.spec.resources);
  const added = onlyIn(to, from).map(
    ([resource, evidence]): UnratedChange => ({
      type: "resource-added",
      ...identify(resource),
      ...lineage(resource, served(resource)[0] ?? registered(resource)[0]),
      evidence,
    }),
  );
  const removed = onlyIn(from, to).map(([resource, evidence]): UnratedChange => {
    const [successor] = successors(resource);
    const marked = from.source?.resources.find(({ key }) => key === resource.key);
    const known = successor ? `${successor} ${resource.kind}` : marked && replacementOf(marked);
    const moved = known ? undefined : inAnotherGroup(resource, from.spec, to.spec);
    return {
      type: "resource-removed",
      ...identify(resource),
      replacement: moved ? `${moved} ${resource.kind}` : known,
      evidence,
    };
  });
  return [...added, ...removed];
}

function identify({ apiVersion, kind, scope, key }: Known) {
  return { apiVersion, name: kind, scope, definition: key };
}

/** The resources that one model serves or registers and the other does not. */
function onlyIn(model: ApiModel, other: ApiModel): [Known, Evidence[]][] {
  const served = lacking(model.spec.resources, other.spec.resources);
  const registered = lacking(model.source?.resources ?? [], other.source?.resources ?? []);
  for (const [id, { key }] of registered) {
    if (!sourceCovers(other, packageOf(key))) registered.delete(id);
  }
  return [...new Map([...registered, ...served])].map(([id, resource]) => [
    resource,
    evidenceOf(served.has(id), registered.has(id)),
  ]);
}

function lacking(resources: Known[], others: Known[]): Map<string, Known> {
  const idOf = ({ apiVersion, kind }: Known) => `${apiVersion} ${kind}`;
  const present = new Set(others.map(idOf));
  return new Map(
    resources.filter((resource) => !present.has(idOf(resource))).map((resource) => [idOf(resource), resource]),
  );
}

/** A package that the spec serves but the source lacks is missing from our copy, and was not deleted upstream. */
function sourceCovers({ source, spec }: ApiModel, goPackage: string): boolean {
  if (!source || source.incomplete.includes(goPackage)) return false;
  const isInPackage = (key: string) => packageOf(key) === goPackage;
  return [...source.types.keys()].some(isInPackage) || !spec.resources.some(({ key }) => isInPackage(key));
}

function lineage(
  resource: Known,
  previous: string | undefined,
): Pick<UnratedChange, "graduatedFrom" | "previousVersion"> {
  if (!previous) return {};
  const hasGraduated = compareStability(previous, resource.apiVersion) < 0;
  return hasGraduated ? { graduatedFrom: previous } : { previousVersion: previous };
}
