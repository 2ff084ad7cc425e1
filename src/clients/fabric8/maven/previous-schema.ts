import { existsSync } from "node:fs";
import path from "node:path";
import { lineAt, resolveInside } from "../../../files.ts";
import type { Change, Investigation } from "../../../model/change.ts";
import { onceForEach } from "../../../model/once.ts";
import { readSpec } from "../../../readers/load.ts";
import type { Findings } from "../findings.ts";
import { anyWord, simpleName } from "../java/names.ts";
import type { ModelSnapshot } from "../model-classes.ts";
import { type MavenModule, moduleOf } from "./module.ts";
import { escapeXml, insertBeside, placeOf } from "./pom.ts";

/** A type that the new spec no longer defines, but that still has a generated class. */
interface Dropped {
  key: string;
  className: string;
  module: MavenModule;
}

/** A dropped class that the generated code of another module still refers to. */
interface Need {
  lost: Dropped;
  file: string;
  line: number;
}

export interface OlderSchemas {
  /** One for each module that must list the previous spec. */
  needs: Need[];
  /** Whether a definition that the new spec lacks will still have its class. */
  stays(key: string): boolean;
}

/**
 * A class is deleted when none of its module's schemas defines it. Code that is generated from other schemas, such as
 * Knative's, may still refer to it; then its module must list the previous spec as well.
 */
export function surveyOlderSchemas(
  root: string,
  modules: MavenModule[],
  classes: ModelSnapshot,
  { from, to }: Investigation,
): OlderSchemas {
  const generated = (key: string): Dropped | undefined => {
    const module = moduleOf(modules, key);
    return module && classes.has(module.className(key)) ? { key, module, className: module.className(key) } : undefined;
  };
  const dropped = [...from.spec.types.keys()].flatMap((key) => (to.spec.types.has(key) ? [] : (generated(key) ?? [])));
  const needs: Need[] = [];
  const isInOlderSchema = olderSchemaTest(root);
  const survives = (type: Dropped) => needs.some(({ lost }) => lost.module === type.module) || isInOlderSchema(type);

  // Classes of the new spec are ignored: once regenerated, they refer to no dropped type.
  const rewritten = new Set([...to.spec.types.keys()].map((key) => generated(key)?.className));
  const mention = anyWord(dropped.map(({ className }) => className));
  const users = [...classes].filter(([name, { text }]) => !rewritten.has(name) && mention.test(text));
  const findNeed = (lost: Dropped): Need | [] => {
    const use = anyWord([lost.className]);
    const [, user] =
      users.find(
        ([name, file]) =>
          !file.path.startsWith(`${lost.module.folder}/`) &&
          use.test(file.text) &&
          dropped.every((other) => other.className !== name || survives(other)),
      ) ?? [];
    return !user || survives(lost) ? [] : { lost, file: user.path, line: lineAt(user.text, user.text.search(use)) };
  };
  // A kept class may itself refer to a class that another module would lose.
  for (let [need] = dropped.flatMap(findNeed); need; [need] = dropped.flatMap(findNeed)) needs.push(need);

  return {
    needs,
    stays(key) {
      const type = to.spec.types.has(key) ? undefined : generated(key);
      // A class that the previous spec did not define either can only come from an older schema.
      return type !== undefined && (!from.spec.types.has(key) || survives(type));
    },
  };
}

/** `previous.file` is absent when the repository does not keep the previous spec. */
export function keepPreviousSchema(
  modules: MavenModule[],
  needs: Need[],
  previous: { version: string; file?: string },
  findings: Findings,
): void {
  for (const { lost, file, line } of needs) {
    const { name } = lost.module;
    const module = modules.find((current) => current.name === name);
    const reason = `the generated \`${path.posix.basename(file, ".java")}\` still refers to \`${simpleName(lost.className)}\``;
    if (previous.file && module?.latestSchema) {
      const place = placeOf(module.pom, module.latestSchema);
      module.pom = insertBeside(module.pom, "before", module.latestSchema, schemaElement(module, previous.file));
      findings.note(`\`${name}\` keeps the ${previous.version} schema, since ${reason} (\`${file}\`).`, place);
    } else {
      findings.followUp(`List the ${previous.version} spec among the schemas of \`${name}\`: ${reason}.`, {
        file,
        line,
      });
    }
  }
}

/** The XML by which a module lists a schema. */
export function schemaElement(module: MavenModule, file: string): string {
  return `<schema>\${project.basedir}/${escapeXml(path.posix.relative(module.folder, file))}</schema>`;
}

/** Lowers the severity of a removal whose class stays. An unserved resource is a warning: it fails on new clusters. */
export function rateForClient(change: Change, { stays }: OlderSchemas): Change {
  const isRemoval = change.type === "type-removed" || change.type === "resource-removed";
  if (!isRemoval || change.severity === "info" || !stays(change.definition ?? "")) return change;
  const wasServed = change.type === "resource-removed" && change.evidence.includes("openapi");
  return { ...change, severity: wasServed ? "warning" : "info" };
}

/** Schemas are megabytes each, so each is read on first use. A missing file defines nothing. */
function olderSchemaTest(root: string): (type: Dropped) => boolean {
  const keysIn = onceForEach((file) => readKeys(root, file));
  return ({ key, module }) => module.otherSchemas.some((file) => keysIn(file).has(key));
}

function readKeys(root: string, file: string): Set<string> {
  const location = resolveInside(root, file);
  return new Set(existsSync(location) ? readSpec(location, file).types.keys() : []);
}
