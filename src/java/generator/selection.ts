import { splitApiVersion } from "../../api/api-version.ts";
import type { ApiModel, FieldType, Spec, TypeDefinition } from "../../api/model.ts";
import { UserError } from "../../errors.ts";
import { PROVIDED_CLASSES } from "./libraries.ts";
import { alternativesOf } from "./unions.ts";

/** The definitions that become classes: those of the chosen groups and all that they refer to. */
export function selectTypes(model: ApiModel, groups: string[] | undefined): TypeDefinition[] {
  const { spec } = model;
  const reached = new Set(groups?.flatMap((group) => typesIn(group, model)) ?? spec.types.values());
  // A Set's iterator also visits what is added on the way.
  for (const type of reached) {
    if (PROVIDED_CLASSES.has(type.key)) continue;
    for (const key of contentsOf(type, spec).flatMap(referencesIn)) {
      const target = spec.types.get(key);
      if (!target) throw new UserError(`"${type.key}" refers to "${key}", which the spec does not define.`);
      reached.add(target);
    }
  }
  return [...reached].filter((type) => !PROVIDED_CLASSES.has(type.key) && (!type.alias || alternativesOf(type, spec)));
}

function typesIn(choice: string, { spec, version }: ApiModel): TypeDefinition[] {
  const all = [...spec.types.values()];
  const chosen = all.filter((type) => choicesFor(type).includes(choice));
  if (chosen.length > 0) return chosen;
  const known = [...new Set(all.flatMap(choicesFor))].sort();
  const versions = known.filter((name) => name.startsWith(`${choice.split("/")[0]}/`));
  const offered = versions.length > 0 ? versions : known.filter((name) => !name.includes("/"));
  throw new UserError(
    `The java step's groups include "${choice}", which Kubernetes ${version} does not have. It has ${offered.join(", ")}.`,
  );
}

/** The entries of `groups` that choose a type: "apps" and "apps/v1". */
function choicesFor({ apiVersion }: TypeDefinition): string[] {
  if (!apiVersion) return [];
  const { group, version } = splitApiVersion(apiVersion);
  const name = group || "core";
  return [name, `${name}/${version}`];
}

function contentsOf(type: TypeDefinition, spec: Spec): FieldType[] {
  const parts = alternativesOf(type, spec) ?? [...type.fields.values()];
  return [...parts.map((part) => part.type), ...(type.alias ? [type.alias] : [])];
}

function referencesIn(type: FieldType): string[] {
  if (type.shape === "ref") return [type.key];
  return "element" in type ? referencesIn(type.element) : [];
}
