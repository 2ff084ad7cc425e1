import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import type { FileEdit } from "../../../files.ts";
import { JavaFile } from "./java-file.ts";
import { simpleName } from "./names.ts";

/** Sundrio's generated builders are skipped: they are half of Fabric8's files, and only mirror the model classes. */
const NOT_SOURCE = ["**/node_modules/**", "**/src/generated-builders/**"];

/** A repository's files, without build output. Symbolic links are not followed. */
export function findFiles(root: string, patterns: string[], { onlyDirectories = false } = {}): string[] {
  return globSync(patterns, {
    cwd: root,
    ignore: NOT_SOURCE,
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyDirectories,
  })
    .filter((file) => !isBuildOutput(root, file))
    .sort();
}

/** Maven's `target` is beside a pom.xml. Any other folder of that name may be a package. */
function isBuildOutput(root: string, file: string): boolean {
  const candidates = [...file.matchAll(/(?<=^|\/)target\//g)];
  return candidates.some(({ index }) => existsSync(path.join(root, file.slice(0, index), "pom.xml")));
}

export function isTestSource(file: string): boolean {
  return /(^|\/)src\/(test|it)\//.test(file);
}

/** The Java files of a repository, with edits kept in memory. */
export class SourceTree {
  readonly #onDisk: Set<string>;
  readonly #byName = new Map<string, string[]>();
  readonly #read = new Map<string, JavaFile>();
  #edited = new Map<string, JavaFile | null>();

  constructor(readonly root: string) {
    this.#onDisk = new Set(findFiles(root, ["**/*.java"]));
    for (const file of this.#onDisk) this.#index(file);
  }

  get paths(): string[] {
    return [...new Set([...this.#onDisk, ...this.#edited.keys()])].filter((file) => this.has(file));
  }

  get edits(): FileEdit[] {
    return [...this.#edited].map(([file, edited]) => ({ path: file, content: edited?.text ?? null }));
  }

  has(file: string): boolean {
    return this.#edited.has(file) ? this.#edited.get(file) !== null : this.#onDisk.has(file);
  }

  file(file: string): JavaFile {
    const known = this.#edited.get(file) ?? this.#read.get(file);
    if (known) return known;
    const read = new JavaFile(file, this.textOnDisk(file));
    this.#read.set(file, read);
    return read;
  }

  /** Reads every file now, so that later changes on disk do not affect this tree. */
  frozen(): this {
    for (const file of this.#onDisk) this.file(file);
    return this;
  }

  /** Does not cache the text, since it is called for thousands of generated files. */
  textOnDisk(file: string): string {
    return this.#read.get(file)?.text ?? readFileSync(path.join(this.root, file), "utf8");
  }

  /** The files of classes with this simple name. */
  named(name: string): string[] {
    return this.#byName.get(name)?.filter((file) => this.has(file)) ?? [];
  }

  /** The path of a class's source file. Test sources are ignored. */
  locate(qualified: string): string | undefined {
    const ending = `/${qualified.replaceAll(".", "/")}.java`;
    return this.named(simpleName(qualified)).find((file) => `/${file}`.endsWith(ending) && !isTestSource(file));
  }

  write(file: JavaFile): void {
    this.#index(file.path);
    this.#edited.set(file.path, file);
  }

  delete(file: string): void {
    this.#edited.set(file, null);
  }

  /** Runs edits that belong together. If they throw, none is kept. */
  atomically<T>(edit: () => T): T {
    const saved = new Map(this.#edited);
    try {
      return edit();
    } catch (error) {
      this.#edited = saved;
      throw error;
    }
  }

  #index(file: string): void {
    const name = path.posix.basename(file, ".java");
    const files = this.#byName.get(name) ?? [];
    if (!files.includes(file)) this.#byName.set(name, [...files, file]);
  }
}
