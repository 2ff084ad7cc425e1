import { groupBy } from "../../../lists.ts";
import { asCall } from "../dsl/discover.ts";
import type { DslOutcome } from "../dsl/edit.ts";
import { type Findings, namesInSentence } from "../findings.ts";
import type { ModelClasses } from "../model-classes.ts";
import type { MavenModule } from "./module.ts";
import { placeOf } from "./pom.ts";
import { schemaElement } from "./previous-schema.ts";

/** Maintainers sometimes keep a retired version. When a whole interface is removed, a note says how to keep it. */
export function offerToKeepInterfaces(
  { model, modules, previousSchema }: { model: ModelClasses; modules: MavenModule[]; previousSchema?: string },
  { removedEntryPoints, removedAccessors }: DslOutcome,
  findings: Findings,
): void {
  if (!previousSchema) return;
  const offers = removedEntryPoints.flatMap(({ chain, className }) => {
    const call = asCall(chain.slice(0, -1));
    const module = modules.find(({ folder }) => model.previous(className)?.path.startsWith(`${folder}/`));
    const isWhole = model.removed.has(className) && removedAccessors.some((accessor) => asCall(accessor) === call);
    return isWhole && module?.latestSchema ? { call, module } : [];
  });
  for (const ofModule of groupBy(offers, ({ module }) => module.name)) {
    const [{ module }] = ofModule;
    const calls = namesInSentence(ofModule.map(({ call }) => call));
    findings.note(
      `To keep ${calls}, add \`${schemaElement(module, previousSchema)}\` above this line of \`${module.name}\`, and ask for a \`refresh\`. Classes, entry points and tests then stay.`,
      placeOf(module.pom, module.latestSchema),
    );
  }
}
