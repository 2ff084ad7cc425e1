import type { ApiModel } from "../../model/api.ts";
import { nameOf, packageOf } from "../../model/definitions.ts";

/** Collects the imports of one source file while its class is written. */
export class ClassFile {
  private readonly imports = new Map<string, string>();

  /** `generated` holds every generated class, since a class of the same package hides others with its simple name. */
  constructor(
    readonly className: string,
    private readonly generated: ReadonlySet<string>,
  ) {}

  get simpleName(): string {
    return nameOf(this.className);
  }

  /** The name to write for a class in this file: its simple name, or its qualified name if the simple one is taken. */
  use(className: string): string {
    const name = nameOf(className);
    const sibling = `${packageOf(this.className)}.${name}`;
    const meaning = this.generated.has(sibling) ? sibling : (this.imports.get(name) ?? className);
    this.imports.set(name, meaning);
    return meaning === className ? name : className;
  }

  /** The file's text. Each member is a list of lines. */
  render(declaration: string[], members: string[][]): string {
    const implicit = ["java.lang", packageOf(this.className)];
    const imports = [...this.imports.values()].filter((name) => !implicit.includes(packageOf(name))).sort();
    const blocks = [
      `package ${packageOf(this.className)};`,
      imports.map((name) => `import ${name};`).join("\n"),
      `${declaration.join("\n")} {`,
      ...members.map((lines) => `  ${lines.join("\n  ")}`),
    ];
    return `${blocks.join("\n\n")}\n}\n`;
  }
}

export function method(signature: string, ...statements: string[]): string[] {
  return [`${signature} {`, ...statements.map((statement) => `  ${statement}`), "}"];
}

/** What is known while one class is written. */
export interface Context {
  model: ApiModel;
  file: ClassFile;
  /** The qualified name of each generated class, by definition key. */
  classNames: ReadonlyMap<string, string>;
  /** The qualified name of the generated superclass. */
  baseClass: string;
  /** The package of Jackson's databind module. */
  databind: string;
}
