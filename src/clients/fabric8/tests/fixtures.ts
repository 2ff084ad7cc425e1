import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { FileEdit } from "../../../files.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord } from "../java/names.ts";
import { findFiles } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";

/** A resource file that a test loads. */
export interface Fixture {
  path: string;
  /** The string literal with which the test loads the file. */
  name: string;
  text: string;
}

/** The `src/` folder of the module that holds a file. */
export function sourceFolderOf(file: string): string {
  return file.replace(/(?<=^|\/)src\/.*/, "src/");
}

/** The resource files of the tests, with edits kept in memory. */
export class Fixtures {
  readonly #edited = new Map<string, string | null>();

  constructor(
    private readonly root: string,
    private readonly model: ModelClasses,
  ) {}

  get edits(): FileEdit[] {
    return [...this.#edited].map(([file, content]) => ({ path: file, content }));
  }

  of(test: JavaFile): Fixture[] {
    const resources = `${sourceFolderOf(test.path)}test/resources`;
    const folders = [resources, path.posix.join(resources, ...test.outline.packageName.split("."))];
    const onDisk = new Set(findFiles(this.root, [`${resources}/**`]));
    return [...new Set(test.usages.strings)].flatMap((name) =>
      folders
        .map((folder) => path.posix.join(folder, name))
        .flatMap((file) => {
          const text = onDisk.has(file) ? this.read(file) : undefined;
          return text === undefined ? [] : { path: file, name, text };
        }),
    );
  }

  /** Decodes leniently: a fixture may be binary, and is then only ever deleted. */
  read(file: string): string | undefined {
    if (this.#edited.has(file)) return this.#edited.get(file) ?? undefined;
    const location = path.join(this.root, file);
    return existsSync(location) ? readFileSync(location, "utf8") : undefined;
  }

  /** Whether another source file of the module names the fixture, with or without its extension. */
  isShared(fixture: Fixture, test: JavaFile): boolean {
    const name = new RegExp(`${anyWord([path.posix.parse(fixture.path).name]).source}(?!-)`);
    const sources = sourceFolderOf(test.path);
    return this.model.handWritten.some(
      (file) => file.path !== test.path && file.path.startsWith(sources) && name.test(file.text),
    );
  }

  /** Deletes the file if `text` is null. */
  write(file: string, text: string | null): void {
    this.#edited.set(file, text);
  }
}
