import { lineAt } from "../../../files.ts";
import { isQualified, packageOf, simpleName } from "./names.ts";
import { type Method, type Outline, readOutline } from "./outline.ts";
import { readUsages, type Usages } from "./usages.ts";

/** Whether a class of this qualified name is known. */
export type ClassExists = (qualified: string) => boolean;

/** One version of a Java file, parsed on first use. */
export class JavaFile {
  #outline?: Outline;
  #usages?: Usages;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  get outline(): Outline {
    this.#outline ??= readOutline(this.text);
    return this.#outline;
  }

  get usages(): Usages {
    this.#usages ??= readUsages(this.text);
    return this.#usages;
  }

  get className(): string {
    return this.inPackage(this.outline.name);
  }

  /** Why the file cannot be edited safely. */
  get defect(): { reason: string; offset: number } | undefined {
    const undecoded = this.text.indexOf("\ufffd");
    if (undecoded >= 0) return { reason: "is not UTF-8 text", offset: undecoded };
    const { errorOffset } = this.outline;
    return errorOffset === undefined ? undefined : { reason: "does not parse", offset: errorOffset };
  }

  inPackage(name: string): string {
    return `${this.outline.packageName}.${name}`;
  }

  placeAt(offset: number): { file: string; line: number } {
    return { file: this.path, line: lineAt(this.text, offset) };
  }

  /** The method of this name that takes no parameters. */
  method(name: string): Method | undefined {
    return this.outline.methods.find((method) => method.name === name && !method.hasParameters);
  }

  /** The class that a name stands for here, in the compiler's order: import, own package, wildcard. */
  resolve(name: string, exists: ClassExists): string | undefined {
    if (isQualified(name)) return name;
    const imports = this.outline.imports.filter(({ isStatic }) => !isStatic).map((entry) => entry.name);
    const wildcards = imports.filter((imported) => simpleName(imported) === "*").map(packageOf);
    return (
      imports.find((imported) => simpleName(imported) === name) ??
      [this.inPackage(name), ...wildcards.map((packageName) => `${packageName}.${name}`)].find(exists)
    );
  }
}
