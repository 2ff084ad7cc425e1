import { UserError } from "../../errors.ts";
import type { ApiModel, TypeDefinition } from "../../model/api.ts";
import { splitApiVersion } from "../../model/api-version.ts";
import { reachableFrom } from "../../model/definitions.ts";
import { PROVIDED_CLASSES } from "./libraries.ts";
import { alternativesOf } from "./unions.ts";

/** The definitions that become classes: those of the chosen groups and all that they refer to. */
export function selectTypes(model: ApiModel, groups: string[] | undefined): TypeDefinition[] {
  const { spec } = model;
  // Types that only provided classes refer to, such as OwnerReference, come from Fabric8 and are not generated.
  const types = new Map([...spec.types].filter(([key]) => !PROVIDED_CLASSES.has(key)));
  const chosen = groups?.flatMap((group) => keysIn(group, model)) ?? [...types.keys()];
  return [...reachableFrom({ ...spec, types }, chosen)]
    .filter((key) => !PROVIDED_CLASSES.has(key))
    .flatMap((key) => {
      const type = types.get(key);
      if (!type) throw new UserError(`The spec refers to "${key}", but does not define it.`);
      return !type.alias || alternativesOf(type, spec) ? type : [];
    });
}

function keysIn(choice: string, { spec, version }: ApiModel): string[] {
  const all = [...spec.types.values()];
  const chosen = all.filter((type) => choicesFor(type).includes(choice));
  if (chosen.length > 0) return chosen.map(({ key }) => key);
  const known = [...new Set(all.flatMap(choicesFor))].sort();
  const versions = known.filter((name) => name.startsWith(`${choice.split("/")[0]}/`));
  const offered = versions.length > 0 ? versions : known.filter((name) => !name.includes("/"));
  throw new UserError(
    `The java step's groups include "${choice}", which version ${version} does not have. It has ${offered.join(", ")}.`,
  );
}

/** The entries of `groups` that would select a type, such as "apps" and "apps/v1". */
function choicesFor({ apiVersion }: TypeDefinition): string[] {
  if (!apiVersion) return [];
  const { group, version } = splitApiVersion(apiVersion);
  const name = group || "core";
  return [name, `${name}/${version}`];
}
