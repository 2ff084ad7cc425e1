import path from "node:path";
import type { DslSettings } from "../../config/fabric8.ts";
import type { Investigation } from "../../model/change.ts";
import { type ClientUpdate, NO_UPDATE } from "../editor.ts";
import { partitionResources } from "./checks/coverage.ts";
import { Losses } from "./checks/losses.ts";
import { padConstructorCalls } from "./constructors.ts";
import { asCall, chainTo, type DslInterface, discoverDsl, interfacesOf } from "./dsl/discover.ts";
import { entryPointName, place } from "./dsl/naming.ts";
import { Findings } from "./findings.ts";
import type { CompileError } from "./java/compile-errors.ts";
import { simpleName } from "./java/names.ts";
import type { SourceTree } from "./java/source-tree.ts";
import { moduleOf } from "./maven/module.ts";
import type { OlderSchemas } from "./maven/previous-schema.ts";
import { followTests } from "./tests/follow.ts";
import type { Regenerated } from "./update.ts";

/**
 * For a `generate` step that also compiles hand-written code: edits the files with compile errors, and no others,
 * since the model may be half generated. Undefined unless every such file was edited.
 */
export function repair(client: Regenerated, { to }: Investigation, errors: CompileError[]): ClientUpdate | undefined {
  const { tree, model } = client;
  const broken = errors.map((error) => sourceOf(error, tree));
  const findings = new Findings();
  const brokenFiles = () => model.handWritten.filter((file) => broken.includes(file.path));
  const losses = new Losses(model, undefined);
  const { fixtures } = followTests(brokenFiles(), { tree, model, losses, spec: to.spec, findings });
  padConstructorCalls(brokenFiles(), client, findings);
  const isRepaired = broken.length > 0 && broken.every((file) => tree.edits.some((edit) => edit.path === file));
  return isRepaired ? { ...NO_UPDATE, edits: [...tree.edits, ...fixtures], ...findings.located(tree) } : undefined;
}

/** What is known without a generated model: where the compiler stopped, and what the spec asks of the DSL. */
export function explainFailure(
  client: Regenerated,
  investigation: Investigation,
  older: OlderSchemas,
  errors: CompileError[],
): ClientUpdate {
  const { tree, model, dsl } = client;
  const findings = new Findings();
  for (const error of errors) {
    const file = sourceOf(error, tree);
    if (file) findings.followUp(`Make \`${path.posix.basename(file)}\` compile.`, { file, line: error.line });
  }
  if (dsl) {
    const root = discoverDsl(tree, model, dsl);
    reportWaitingRemovals(root, investigation, older, findings);
    reportWaitingAdditions(root, { ...client, dsl }, investigation, findings);
  }
  return { ...NO_UPDATE, ...findings.located(tree) };
}

/** Also matches by the path's ending: a compiler that ran in a subfolder reports paths relative to that folder. */
function sourceOf({ file }: CompileError, tree: SourceTree): string | undefined {
  const [only, ...others] = tree.has(file) ? [file] : tree.paths.filter((path) => path.endsWith(`/${file}`));
  return others.length === 0 ? only : undefined;
}

const WAITING = "Waiting for the model:";

function reportWaitingRemovals(
  root: DslInterface,
  { from, to }: Investigation,
  older: OlderSchemas,
  findings: Findings,
) {
  const going = from.spec.resources.filter(({ key }) => !to.spec.types.has(key) && !older.stays(key));
  for (const owner of interfacesOf(root)) {
    for (const { name, className, apiVersion } of owner.entryPoints) {
      if (!going.some((resource) => resource.apiVersion === apiVersion && resource.kind === simpleName(className)))
        continue;
      findings.followUp(`${WAITING} remove \`${asCall(chainTo(owner, name))}\`.`, { java: owner.file, method: name });
    }
  }
}

function reportWaitingAdditions(
  root: DslInterface,
  { modules, dsl }: Regenerated & { dsl: DslSettings },
  investigation: Investigation,
  findings: Findings,
) {
  const existing = interfacesOf(root).flatMap(({ entryPoints }) => entryPoints);
  for (const resource of partitionResources(investigation).added) {
    const { apiVersion, kind, key } = resource;
    const placement = place(root, apiVersion, dsl.beta);
    const getsClass = modules.length > 0 ? moduleOf(modules, key) : placement?.into !== "new group";
    const exists = existing.some((entry) => entry.apiVersion === apiVersion && simpleName(entry.className) === kind);
    if (!placement || !getsClass || exists) continue;
    const home = placement.into === "interface" ? placement.home : undefined;
    const name = entryPointName(resource);
    const method = home ? `\`${asCall(chainTo(home, name))}\`` : `\`${name}()\`, in a new interface,`;
    findings.followUp(`${WAITING} add ${method} for \`${apiVersion} ${kind}\`.`, { java: (home ?? root).file });
  }
}
