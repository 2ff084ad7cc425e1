import type { FieldType, Spec } from "../../api/model.ts";
import type { Investigation } from "../../diff/change.ts";
import { simpleName } from "../../java/source/names.ts";
import type { Findings } from "../findings.ts";
import { type MavenModule, moduleOf } from "./module.ts";
import { specialType } from "./names.ts";
import { escapeXml, insertBeside, placeOf, select } from "./pom.ts";

interface Reference {
  owner: string;
  field: string;
  target: string;
}

/** Lets a module see the classes of another where its types have started to refer to them. */
export function addDependencies(modules: MavenModule[], { from, to }: Investigation, findings: Findings): void {
  const known = new Set(referencesIn(from.spec).map((reference) => JSON.stringify(reference)));
  const handled = new Set<string>();
  for (const reference of referencesIn(to.spec)) {
    if (known.has(JSON.stringify(reference))) continue;
    const { owner, field, target } = reference;
    const user = moduleOf(modules, owner);
    const provider = moduleOf(modules, target);
    const pair = `${user?.name} ${provider?.name ?? target}`;
    if (!user || handled.has(pair) || (provider && reaches(modules, user, provider))) continue;
    handled.add(pair);

    const reason = `\`${simpleName(owner)}.${field}\` refers to \`${target}\``;
    const sibling = user.dependencies.findLast(({ name }) => modules.some((module) => module.name === name));
    const place = () => placeOf(user.pom, sibling?.element);
    if (!provider) {
      findings.followUp(`Give \`${user.name}\` a class to use: ${reason}, which no module generates.`, place());
    } else if (reaches(modules, provider, user)) {
      findings.followUp(
        `Break a cycle between modules: ${reason} of \`${provider.name}\`, which itself depends on \`${user.name}\`.`,
        place(),
      );
    } else if (!sibling) {
      findings.followUp(`Make \`${user.name}\` depend on \`${provider.name}\`: ${reason}.`, place());
    } else {
      // A copy of a dependency on another module has the right group, version and layout.
      const { element } = sibling;
      const [artifact = element] = select(element, "artifactId");
      const { text } = user.pom;
      const xml = `${text.slice(element.start, artifact.start)}<artifactId>${escapeXml(provider.name)}</artifactId>${text.slice(artifact.end, element.end)}`;
      user.pom = insertBeside(user.pom, "after", element, xml);
      const added = user.dependencies.find(({ name }) => name === provider.name);
      findings.note(
        `\`${user.name}\` now depends on \`${provider.name}\`: ${reason}.`,
        placeOf(user.pom, added?.element),
      );
    }
  }
}

function referencesIn({ types }: Spec): Reference[] {
  return [...types.values()].flatMap(({ key, fields }) =>
    [...fields.values()].flatMap(({ name, type }) => {
      const target = targetOf(type);
      return target && !specialType(target) ? { owner: key, field: name, target } : [];
    }),
  );
}

function targetOf(type: FieldType): string | undefined {
  if (type.shape === "ref") return type.key;
  return "element" in type ? targetOf(type.element) : undefined;
}

function reaches(modules: MavenModule[], start: MavenModule, goal: MavenModule): boolean {
  const reached = new Set([start]);
  for (const { dependencies } of reached) {
    for (const module of modules) if (dependencies.some(({ name }) => name === module.name)) reached.add(module);
  }
  return reached.has(goal);
}
