import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../errors.ts";
import type { Resource } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import type { Investigation } from "../../model/change.ts";
import { type ChangedJsonField, compareFields } from "./changed-fields.ts";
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

/** The generated classes as they were before the generator overwrote them, by qualified name. */
export type ModelSnapshot = Map<string, JavaFile>;

export function takeSnapshot(tree: SourceTree, sourceRoots: string[]): ModelSnapshot {
  const classes = findModelClasses(tree, sourceRoots);
  return new Map([...classes].map(([name, file]) => [name, new JavaFile(file, tree.textOnDisk(file))]));
}

/**
 * On `refresh`, the base may have gained classes and fields that the branch never had, which are no removals.
 * So a class is taken from the base only if the release changes its definition, and otherwise from the branch.
 */
export function beforeUpgrade(base: ModelSnapshot, branch: ModelSnapshot, { from, to }: Investigation): ModelSnapshot {
  const changed = [...from.spec.types].filter(([key, type]) => !isDeepStrictEqual(type, to.spec.types.get(key)));
  const plainName = (name: string) => simpleName(name).replaceAll("_", "");
  const names = new Set(changed.map(([key]) => plainName(key)));
  return new Map(
    [...base].flatMap(([name, onBase]): [string, JavaFile][] => {
      const file = names.has(plainName(name)) ? onBase : branch.get(name);
      return file ? [[name, file]] : [];
    }),
  );
}

export interface RewrittenClass {
  name: string;
  before: JavaFile;
  after: JavaFile;
}

/** The generated classes after the generator has run, and how they differ from before. */
export class ModelClasses {
  /** Classes that the generator deleted and that no hand-written class replaces. */
  readonly removed: Set<string>;
  readonly rewritten: RewrittenClass[];
  readonly #files: Set<string>;

  constructor(
    private readonly tree: SourceTree,
    private readonly classes: Map<string, string>,
    private readonly snapshot: ModelSnapshot,
  ) {
    this.removed = new Set([...snapshot.keys()].filter((name) => !classes.has(name) && !tree.locate(name)).sort());
    this.#files = new Set(classes.values());
    this.rewritten = [...snapshot].flatMap(([name, before]) => {
      const file = classes.get(name);
      return file && tree.textOnDisk(file) !== before.text ? { name, before, after: tree.file(file) } : [];
    });
  }

  /** Also true for removed classes, so that their names in hand-written code still resolve. */
  readonly exists: ClassExists = (name) => this.removed.has(name) || this.tree.locate(name) !== undefined;

  /** The model before the upgrade. `original` is the tree that the snapshot was taken from. */
  before(original: SourceTree): ModelClasses {
    return new ModelClasses(
      original,
      new Map([...this.snapshot].map(([name, { path }]) => [name, path])),
      this.snapshot,
    );
  }

  /** Fails if the generator left no class, which would otherwise look like the removal of every class. */
  requireClasses(sourceRoots: string[]): void {
    if (this.classes.size === 0)
      throw new UserError(`The generator left no class in ${sourceRoots.join(" or ")} (dsl.models).`);
  }

  get handWritten(): JavaFile[] {
    return this.tree.paths.filter((file) => !this.#files.has(file)).map((file) => this.tree.file(file));
  }

  get removedPackages(): Set<string> {
    const remaining = new Set([...this.classes.keys()].map(packageOf));
    return new Set([...this.removed].map(packageOf).filter((name) => !remaining.has(name)));
  }

  get changedFields(): ChangedJsonField[] {
    const existed = (name: string) => this.snapshot.has(name) || this.exists(name);
    const exists = (name: string) => this.tree.locate(name) !== undefined;
    return this.rewritten.flatMap(({ name, before, after }) =>
      compareFields(name, { file: before, exists: existed }, { file: after, exists }),
    );
  }

  file(name: string): JavaFile | undefined {
    const file = this.classes.get(name);
    return file === undefined ? undefined : this.tree.file(file);
  }

  previous(name: string): JavaFile | undefined {
    return this.snapshot.get(name);
  }

  /** The apiVersion that a package's resources had before the generator ran. */
  previousApiVersionOf(packageName: string): string | undefined {
    const members = [...this.snapshot.keys()].filter((name) => packageOf(name) === packageName);
    return members.map((name) => this.apiVersionOf(name)).find(Boolean);
  }

  /** The generated classes that a file names, removed ones included. A builder counts as its class. */
  namedIn(file: JavaFile): Set<string> {
    const built = (name: string) => name.replace(/(Builder|Fluent)$/, "");
    const isModel = (name: string) => this.classes.has(name) || this.removed.has(name);
    const resolved = file.usages.types.flatMap(
      ({ name }) => file.resolve(name, (known) => isModel(built(known))) ?? [],
    );
    return new Set(resolved.map((name) => (isModel(name) ? name : built(name))).filter(isModel));
  }

  isResource(name: string): boolean {
    return (this.file(name) ?? this.previous(name))?.outline.supertypes.includes("HasMetadata") ?? false;
  }

  /** The apiVersion in a class's `@Group` and `@Version` annotations. Works for removed classes too. */
  apiVersionOf(name: string): string | undefined {
    const annotations = (this.file(name) ?? this.previous(name))?.outline.annotations;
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
