import { lineEndingOf } from "../../../files.ts";
import { type ClassExists, JavaFile } from "./java-file.ts";
import { isQualified, packageOf, simpleName } from "./names.ts";
import { insertAt, removeSpan } from "./syntax.ts";

/** A template of Java code. It passes each qualified class name to `type`, which returns the name to write. */
export type Code = (type: (qualified: string) => string) => string;

/** Puts code into a file and imports its classes. A class stays qualified if its simple name is taken in that file. */
export function withImports(
  file: JavaFile,
  code: Code,
  exists: ClassExists,
  place: (code: string) => string,
): JavaFile {
  const missing = new Map<string, string>();
  const written = code((qualified) => {
    const name = simpleName(qualified);
    const meaning = missing.get(name) ?? file.resolve(name, (known) => known === qualified || exists(known));
    if (meaning) return meaning === qualified ? name : qualified;
    if (file.usages.types.some((used) => used.name === name)) return qualified;
    missing.set(name, qualified);
    return name;
  });
  return [...missing.values()].reduce(addImport, new JavaFile(file.path, place(written)));
}

/** Imports outside `java` and `javax` come first, in ASCII order. */
function addImport({ path, text, outline }: JavaFile, qualified: string): JavaFile {
  const newline = lineEndingOf(text);
  const statement = `import ${qualified};`;
  const group = outline.imports.filter(({ name, isStatic }) => !isStatic && !/^javax?\./.test(name));
  const previous = group.findLast(({ name }) => name < qualified);
  if (previous) return new JavaFile(path, insertAt(text, previous.span.end, newline + statement));
  if (group[0]) return new JavaFile(path, insertAt(text, group[0].span.start, statement + newline));
  return new JavaFile(path, insertAt(text, outline.packageSpan.end, newline + newline + statement));
}

/** Redirects the imports of package `from` to package `to`, and keeps the imports sorted. */
export function withImportsMoved(file: JavaFile, from: string, to: string): JavaFile {
  const { imports } = file.outline;
  const moving = imports.filter(({ name, isStatic }) => !isStatic && packageOf(name) === from);
  const rest = moving.reduceRight((text, { span }) => removeSpan(text, span), file.text);
  return moving
    .map(({ name }) => `${to}.${simpleName(name)}`)
    .filter((moved) => !imports.some(({ name }) => name === moved))
    .reduce(addImport, new JavaFile(file.path, rest));
}

/** Drops the imports that an edit left unused. Imports that were unused before the edit stay. */
export function withoutOrphanedImports(before: JavaFile, after: JavaFile, exists: ClassExists): JavaFile {
  const usedBefore = usedImports(before, exists);
  const stillUsed = usedImports(after, exists);
  const orphans = after.outline.imports.filter(({ name }) => usedBefore.has(name) && !stillUsed.has(name));
  return new JavaFile(
    after.path,
    orphans.reduceRight((text, { span }) => removeSpan(text, span), after.text),
  );
}

function usedImports(file: JavaFile, exists: ClassExists): Set<string> {
  const names = [...file.usages.types.map(({ name }) => name), ...file.usages.links];
  const classes = names.flatMap((name) => (isQualified(name) ? [] : (file.resolve(name, exists) ?? [])));
  // Only this repository's packages have known members, so other wildcards are never dropped.
  const wildcards = classes.filter(exists).map((qualified) => `${packageOf(qualified)}.*`);
  return new Set([...classes, ...wildcards]);
}
