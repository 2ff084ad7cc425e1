import { existsSync } from "node:fs";
import path from "node:path";
import { lineAt, resolveInside } from "../../../files.ts";
import type { Investigation } from "../../../model/change.ts";
import { readSpec } from "../../../readers/load.ts";
import type { Findings } from "../findings.ts";
import { anyWord, simpleName } from "../java/names.ts";
import type { SourceTree } from "../java/source-tree.ts";
import { type MavenModule, moduleOf } from "./module.ts";
import { escapeXml, insertBeside, placeOf } from "./pom.ts";

export interface Generator {
  tree: SourceTree;
  modules: MavenModule[];
  /** The files of all generated classes, by qualified name. */
  classes: Map<string, string>;
}

/** A type that has left the spec, and whose class exists. */
interface Dropped {
  key: string;
  className: string;
  module: MavenModule;
}

/**
 * A class is deleted when none of its module's schemas defines it. Code that is generated from other schemas, such as
 * Knative's, may still refer to it; then its module lists the previous spec as well.
 */
export function keepPreviousSchema(
  generator: Generator,
  { from, to }: Investigation,
  previous: string | undefined,
  findings: Findings,
): void {
  const { tree, modules, classes } = generator;
  const classOf = (key: string) => moduleOf(modules, key)?.className(key);
  const dropped = [...from.spec.types.keys()].flatMap((key): Dropped | [] => {
    const module = to.spec.types.has(key) ? undefined : moduleOf(modules, key);
    return module && classes.has(module.className(key)) ? { key, module, className: module.className(key) } : [];
  });
  if (dropped.length === 0) return;

  // Classes of the new spec will be rewritten, and then refer to nothing that has left it.
  const rewritten = new Set([...to.spec.types.keys()].map(classOf));
  const mention = anyWord(dropped.map(({ className }) => className));
  const users = [...classes].filter(([name, file]) => !rewritten.has(name) && mention.test(tree.textOnDisk(file)));
  const survives = survivalTest(tree.root);
  const findNeed = (lost: Dropped) => {
    const use = anyWord([lost.className]);
    const [, file] =
      users.find(
        ([name, file]) =>
          !file.startsWith(`${lost.module.folder}/`) &&
          use.test(tree.file(file).text) &&
          dropped.every((user) => user.className !== name || survives(user)),
      ) ?? [];
    return file === undefined || survives(lost) ? [] : { lost, file, offset: tree.file(file).text.search(use) };
  };

  // What one module keeps may in turn need what another would lose.
  const handled = new Set<MavenModule>();
  for (;;) {
    const [need] = dropped.filter(({ module }) => !handled.has(module)).flatMap(findNeed);
    if (!need) return;
    const { lost, file, offset } = need;
    const { module } = lost;
    handled.add(module);
    const reason = `the generated \`${path.posix.basename(file, ".java")}\` still refers to \`${simpleName(lost.className)}\``;
    if (previous && module.latestSchema) {
      const relative = path.posix.relative(module.folder, previous);
      const xml = `<schema>\${project.basedir}/${escapeXml(relative)}</schema>`;
      const place = placeOf(module.pom, module.latestSchema);
      module.pom = insertBeside(module.pom, "before", module.latestSchema, xml);
      findings.note(`\`${module.name}\` keeps the ${from.version} schema, since ${reason} (\`${file}\`).`, place);
    } else {
      const place = { file, line: lineAt(tree.file(file).text, offset) };
      findings.followUp(`List the ${from.version} spec among the schemas of \`${module.name}\`: ${reason}.`, place);
    }
  }
}

/** Schemas are megabytes each, so one is read only when asked about. One that is absent defines nothing. */
function survivalTest(root: string): (type: Dropped) => boolean {
  const definitions = new Map<string, Set<string>>();
  const keysIn = (file: string) => {
    const keys = definitions.get(file) ?? readKeys(root, file);
    definitions.set(file, keys);
    return keys;
  };
  return ({ key, module }) => module.otherSchemas.some((file) => keysIn(file).has(key));
}

function readKeys(root: string, file: string): Set<string> {
  const location = resolveInside(root, file);
  return new Set(existsSync(location) ? readSpec(location, file).types.keys() : []);
}
