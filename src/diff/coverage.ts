import type { ApiModel, Spec } from "../api/model.ts";
import { reachableFrom } from "../api/references.ts";
import { UserError } from "../errors.ts";

/** Cuts both models down to what both describe, so that what one leaves out never reads as removed. */
export function commonGround(from: ApiModel, to: ApiModel): [ApiModel, ApiModel] {
  const [older, newer] = [from.spec.limitedTo, to.spec.limitedTo];
  if (older && newer && older !== newer) {
    throw new UserError(
      `"${from.version}" describes only ${older} and "${to.version}" only ${newer}. Give two specs of the same API.`,
    );
  }
  requirePaths(from, to);
  requirePaths(to, from);
  return [narrow(from, to.spec), narrow(to, from.spec)];
}

function requirePaths({ version, spec }: ApiModel, other: ApiModel): void {
  if (spec.resources.length === 0 && other.spec.resources.some(({ key }) => spec.types.has(key))) {
    throw new UserError(`"${version}" defines resources but has the paths of none. Give the whole spec.`);
  }
}

function narrow(model: ApiModel, { limitedTo, types: shared }: Spec): ApiModel {
  const { spec, source } = model;
  if (!limitedTo || spec.limitedTo) return model;
  const isCovered = ({ apiVersion }: { apiVersion?: string }) => apiVersion === limitedTo;
  const roots = [...spec.types.values()].filter((type) => isCovered(type) || shared.has(type.key));
  const kept = reachableFrom(
    spec,
    roots.map(({ key }) => key),
  );
  return {
    ...model,
    spec: {
      types: new Map([...spec.types].filter(([key]) => kept.has(key))),
      resources: spec.resources.filter(isCovered),
    },
    source: source && { ...source, resources: source.resources.filter(isCovered) },
  };
}
