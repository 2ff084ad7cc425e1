import type { Resource } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import type { Investigation } from "../../model/change.ts";
import { type ClassExists, JavaFile } from "./java/java-file.ts";
import { packageOf, simpleName } from "./java/names.ts";
import { findFiles, type SourceTree } from "./java/source-tree.ts";

/** The files of the generated classes, by qualified name. */
export function findModelClasses(tree: SourceTree, sourceRoots: string[]): Map<string, string> {
  const roots = findFiles(tree.root, sourceRoots, { onlyDirectories: true });
  return new Map(
    tree.paths.flatMap((file): [string, string][] => {
      const root = roots.find((folder) => file.startsWith(folder));
      return root ? [[file.slice(root.length, -".java".length).replaceAll("/", "."), file]] : [];
    }),
  );
}

/** What must be remembered of the classes before the generator overwrites them. */
interface ModelSnapshot {
  classes: Set<string>;
  /** The classes that the release may change or remove. */
  atRisk: Map<string, JavaFile>;
}

export function takeSnapshot(
  tree: SourceTree,
  classes: Map<string, string>,
  { changes }: Investigation,
): ModelSnapshot {
  const changedTypes = new Set(changes.map(({ name }) => name));
  const atRisk = [...classes].filter(([name]) => changedTypes.has(simpleName(name)));
  return {
    classes: new Set(classes.keys()),
    atRisk: new Map(atRisk.map(([name, file]) => [name, new JavaFile(file, tree.textOnDisk(file))])),
  };
}

/** The generated classes after the generator has run, and how they differ from before. */
export class ModelClasses {
  /** Classes that the generator deleted and that no hand-written class replaces. */
  readonly removed: Set<string>;
  readonly #files: Set<string>;

  constructor(
    private readonly tree: SourceTree,
    private readonly classes: Map<string, string>,
    private readonly snapshot: ModelSnapshot,
  ) {
    this.removed = new Set([...snapshot.classes].filter((name) => !classes.has(name) && !tree.locate(name)).sort());
    this.#files = new Set(classes.values());
  }

  /** True of removed classes too, so that the code which still names them can be understood. */
  readonly exists: ClassExists = (name) => this.removed.has(name) || this.tree.locate(name) !== undefined;

  get handWritten(): JavaFile[] {
    return this.tree.paths.filter((file) => !this.#files.has(file)).map((file) => this.tree.file(file));
  }

  get removedPackages(): Set<string> {
    const remaining = new Set([...this.classes.keys()].map(packageOf));
    return new Set([...this.removed].map(packageOf).filter((name) => !remaining.has(name)));
  }

  /** The classes that the generator rewrote. */
  get rewritten(): { name: string; before: JavaFile; after: JavaFile }[] {
    return [...this.snapshot.atRisk].flatMap(([name, before]) => {
      const after = this.file(name);
      return after && after.text !== before.text ? { name, before, after } : [];
    });
  }

  file(name: string): JavaFile | undefined {
    const file = this.classes.get(name);
    return file === undefined ? undefined : this.tree.file(file);
  }

  /** What `@Group` and `@Version` say, or said, of a class. */
  apiVersionOf(name: string): string | undefined {
    const annotations = (this.file(name) ?? this.snapshot.atRisk.get(name))?.outline.annotations;
    const version = annotations?.get("Version");
    return version && joinApiVersion(annotations?.get("Group") ?? "", version);
  }

  classOf({ apiVersion, kind }: Resource): string | undefined {
    return this.tree
      .named(kind)
      .filter((file) => this.#files.has(file))
      .map((file) => this.tree.file(file).className)
      .find((name) => this.apiVersionOf(name) === apiVersion);
  }
}
