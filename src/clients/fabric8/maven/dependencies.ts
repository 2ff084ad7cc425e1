import type { XmlElement } from "@rgrove/parse-xml";
import type { Spec } from "../../../model/api.ts";
import type { Investigation } from "../../../model/change.ts";
import { referenceOf } from "../../../model/definitions.ts";
import type { Findings } from "../findings.ts";
import { simpleName } from "../java/names.ts";
import { homeOf, type MavenModule, moduleOf } from "./module.ts";
import { specialType } from "./names.ts";
import { escapeXml, insertBeside, type Pom, placeOf, select } from "./pom.ts";

interface Reference {
  owner: string;
  field: string;
  target: string;
}

/** Adds a Maven dependency wherever a module's types have started to refer to the classes of another module. */
export function addDependencies(modules: MavenModule[], { from, to }: Investigation, findings: Findings): void {
  const known = new Set(referencesIn(from.spec).map((reference) => JSON.stringify(reference)));
  const handled = new Set<string>();
  for (const reference of referencesIn(to.spec)) {
    if (known.has(JSON.stringify(reference))) continue;
    const { owner, field, target } = reference;
    const user = moduleOf(modules, owner);
    const provider = homeOf(modules, target);
    const pair = `${user?.name} ${provider?.name ?? target}`;
    if (!user || handled.has(pair) || (provider && reaches(modules, user, provider))) continue;
    handled.add(pair);

    const reason = `\`${simpleName(owner)}.${field}\` refers to \`${target}\``;
    const sibling = user.dependencies.findLast(({ name }) => modules.some((module) => module.name === name));
    const place =
      (name = sibling?.name) =>
      () =>
        placeOf(user.pom, user.dependencies.find((dependency) => dependency.name === name)?.element);
    if (!provider) {
      findings.followUp(`Give \`${user.name}\` a class to use: ${reason}, which no module generates.`, place());
    } else if (reaches(modules, provider, user)) {
      const cycle = `${reason} of \`${provider.name}\`, which itself depends on \`${user.name}\``;
      findings.followUp(`Break a cycle between modules: ${cycle}.`, place());
    } else if (sibling) {
      user.pom = withCopyOf(user.pom, sibling.element, provider.name);
      findings.note(`\`${user.name}\` now depends on \`${provider.name}\`: ${reason}.`, place(provider.name));
    } else {
      findings.followUp(`Make \`${user.name}\` depend on \`${provider.name}\`: ${reason}.`, place());
    }
  }
}

/** Copies an existing dependency on a sibling module, since it has the right groupId, version and layout. */
function withCopyOf(pom: Pom, dependency: XmlElement, artifactId: string): Pom {
  const [artifact = dependency] = select(dependency, "artifactId");
  const start = pom.text.slice(dependency.start, artifact.start);
  const end = pom.text.slice(artifact.end, dependency.end);
  return insertBeside(pom, "after", dependency, `${start}<artifactId>${escapeXml(artifactId)}</artifactId>${end}`);
}

function referencesIn({ types }: Spec): Reference[] {
  return [...types.values()]
    .flatMap(({ key: owner, fields }) =>
      [...fields.values()].flatMap(({ name, type }) =>
        referenceOf(type).map((target) => ({ owner, field: name, target })),
      ),
    )
    .filter(({ target }) => !specialType(target));
}

function reaches(modules: MavenModule[], start: MavenModule, goal: MavenModule): boolean {
  const reached = new Set([start]);
  for (const { dependencies } of reached) {
    for (const module of modules) if (dependencies.some(({ name }) => name === module.name)) reached.add(module);
  }
  return reached.has(goal);
}
