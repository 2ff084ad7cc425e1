import { groupBy } from "../../../lists.ts";
import { splitApiVersion } from "../../../model/api-version.ts";
import type { Investigation } from "../../../model/change.ts";
import { type ClientUpdate, NO_UPDATE } from "../../editor.ts";
import { partitionResources } from "../checks/coverage.ts";
import { Findings, namesInSentence } from "../findings.ts";
import type { SourceTree } from "../java/source-tree.ts";
import { addDependencies } from "./dependencies.ts";
import { type MavenModule, moduleOf } from "./module.ts";
import { placeOf, select } from "./pom.ts";
import { keepPreviousSchema, type OlderSchemas } from "./previous-schema.ts";

/** Makes the changes to the Maven build that the generator's output needs in order to compile. */
export function prepareModules(
  { tree, modules, older }: { tree: SourceTree; modules: MavenModule[]; older: OlderSchemas },
  investigation: Investigation,
  previousSchema: string | undefined,
): ClientUpdate {
  const untouched = new Set(modules.map(({ pom }) => pom));
  const findings = new Findings();
  addDependencies(modules, investigation, findings);
  const { version } = investigation.from;
  keepPreviousSchema(modules, older.needs, { version, file: previousSchema }, findings);
  reportUnclaimedGroups(modules, investigation, findings);
  return {
    ...NO_UPDATE,
    edits: modules.filter(({ pom }) => !untouched.has(pom)).map(({ pom }) => ({ path: pom.file, content: pom.text })),
    ...findings.located(tree),
  };
}

/** Modules include groups by pattern, so the generator silently skips a new group. */
function reportUnclaimedGroups(modules: MavenModule[], investigation: Investigation, findings: Findings): void {
  const { added } = partitionResources(investigation);
  const unclaimed = investigation.to.spec.resources.filter(({ key }) => !moduleOf(modules, key));
  const pom = modules[0]?.parent ?? modules[0]?.pom;
  const place = pom && placeOf(pom, select(pom.project, "modules")[0]);
  for (const resources of groupBy(unclaimed, ({ apiVersion }) => splitApiVersion(apiVersion).group)) {
    const { group } = splitApiVersion(resources[0].apiVersion);
    const kinds = namesInSentence(resources.map(({ kind }) => kind));
    if (resources.some((resource) => added.includes(resource))) {
      findings.followUp(`Choose a module for the group \`${group}\`: none generates ${kinds}.`, place);
    } else {
      findings.olderGap(`No module generates ${kinds} of the group \`${group}\`.`, place);
    }
  }
}
