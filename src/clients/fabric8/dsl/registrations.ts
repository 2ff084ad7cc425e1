import type { Span } from "../../../syntax/span.ts";
import { requireSound } from "../java/editor.ts";
import { anyWord, simpleName } from "../java/names.ts";
import { isTestSource } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";

/** A statement such as `adapters.registerClient(BatchDSL.class, new BatchClient());`. */
interface Registration {
  file: string;
  span: Span;
  callee: string;
}

/** Finds registrations by their arguments, since they may be in the client's class or in an `ExtensionAdapter`. */
export function findRegistrations(model: ModelClasses, implementations: string[]): Registration[] {
  const created = new RegExp(`\\.class\\s*,\\s*new\\s+[\\w.]*${anyWord(implementations.map(simpleName)).source}`);
  return model.handWritten
    .filter((file) => !isTestSource(file.path) && created.test(file.text))
    .map(requireSound)
    .flatMap((file) =>
      file.usages.calls.flatMap(({ statement }) => {
        const [, name] = /^[\w.]+\.class,new\s+([\w.]+)\s*\(\s*\)$/.exec(statement?.arguments.join() ?? "") ?? [];
        if (!statement || !name || !implementations.includes(file.resolve(name, model.exists) ?? "")) return [];
        return { file: file.path, span: statement.span, callee: statement.callee };
      }),
    );
}
