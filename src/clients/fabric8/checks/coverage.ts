import { groupBy } from "../../../lists.ts";
import type { Resource } from "../../../model/api.ts";
import { splitApiVersion, stabilityOf } from "../../../model/api-version.ts";
import type { Investigation } from "../../../model/change.ts";
import { hasEntryPoint } from "../dsl/add.ts";
import type { DslContext } from "../dsl/context.ts";
import { place } from "../dsl/naming.ts";
import { type FindingSite, type Findings, namesInSentence } from "../findings.ts";
import type { ModelClasses } from "../model-classes.ts";

/** Splits the new release's resources into the added ones and those that the old release served too. */
export function partitionResources({ from, to }: Investigation): { added: Resource[]; older: Resource[] } {
  const served = new Set(from.spec.resources.map(({ key }) => key));
  const { resources } = to.spec;
  return {
    added: resources.filter(({ key }) => !served.has(key)),
    older: resources.filter(({ key }) => served.has(key)),
  };
}

/** `expectedAt` returns the place whose settings should generate a resource's class, or undefined if none should. */
export function reportMissingClasses(
  investigation: Investigation,
  model: ModelClasses,
  expectedAt: (resource: Resource) => FindingSite | undefined,
  findings: Findings,
): void {
  const { added, older } = partitionResources(investigation);
  for (const resource of [...added, ...older].filter((resource) => !model.classOf(resource))) {
    const where = expectedAt(resource);
    if (!where) continue;
    const name = `\`${resource.apiVersion} ${resource.kind}\``;
    if (added.includes(resource)) findings.followUp(`Generate a class for the new resource ${name}.`, where);
    else findings.olderGap(`${name} has no class.`, where);
  }
}

/** Whether a model that holds only some groups or versions is meant to hold this resource. */
export function isModelled(resource: Resource, investigation: Investigation, model: ModelClasses): boolean {
  const groupOf = ({ apiVersion }: Resource) => splitApiVersion(apiVersion).group;
  const group = partitionResources(investigation).older.filter((other) => groupOf(other) === groupOf(resource));
  const withClass = group.filter((other) => model.classOf(other));
  const isWholeGroup = group.length > 0 && withClass.length === group.length;
  return isWholeGroup || withClass.some(({ apiVersion }) => apiVersion === resource.apiVersion);
}

export function reportMissingEntryPoints({ root, model, findings }: DslContext, older: Resource[]): void {
  const missing = older.filter((resource) => {
    const className = stabilityOf(resource.apiVersion) === "ga" && model.classOf(resource);
    return className && !hasEntryPoint(root, className);
  });
  for (const resources of groupBy(missing, ({ apiVersion }) => apiVersion)) {
    const [{ apiVersion }] = resources;
    const kinds = resources.map(({ kind }) => kind);
    const placement = place(root, apiVersion, "never");
    const { file } = placement?.into === "interface" ? placement.home : root;
    findings.olderGap(`\`${apiVersion}\` has no entry point for ${namesInSentence(kinds)}.`, { java: file });
  }
}
