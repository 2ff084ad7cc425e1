import { asCall, VERSION } from "../dsl/discover.ts";
import type { DslOutcome } from "../dsl/edit.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, packageOf, simpleName } from "../java/names.ts";
import type { Call, Occurrence } from "../java/usages.ts";
import type { ModelClasses } from "../model-classes.ts";

/** The classes and DSL methods that the upgrade removes, and where code still uses them. */
export class Losses {
  readonly #classes: Set<string>;
  readonly #packages: Set<string>;
  readonly #chains: string[][];
  readonly #mention: RegExp;

  constructor(
    private readonly model: ModelClasses,
    private readonly dsl: DslOutcome | undefined,
  ) {
    const withBuilders = [...model.removed].flatMap((name) => [name, `${name}Builder`, `${name}Fluent`]);
    this.#classes = new Set([
      ...withBuilders,
      ...(dsl?.removedInterfaces ?? []),
      ...(dsl?.removedImplementations.map(({ className }) => className) ?? []),
    ]);
    this.#chains = dsl ? [...dsl.removedEntryPoints.map(({ chain }) => chain), ...dsl.removedAccessors] : [];
    this.#packages = model.removedPackages;
    // Searches for the last method that is not a version, since a name such as `v1` occurs in too many files.
    const methods = this.#chains.map((chain) => chain.findLast((name) => !VERSION.test(name)) ?? chain.join());
    this.#mention = anyWord([...[...this.#classes].map(simpleName), ...this.#packages, ...methods]);
  }

  /** The uses of removed classes and methods outside the imports, in source order. */
  usesIn(file: JavaFile): Occurrence[] {
    if (!this.#mention.test(file.text)) return [];
    const exists = (name: string) => this.#classes.has(name) || this.model.exists(name);
    const classes = file.usages.types.filter(({ name }) => this.#classes.has(file.resolve(name, exists) ?? ""));
    const calls = this.callsIn(file).map(({ call, lost }) => ({ name: asCall(lost), offset: call.offset }));
    return [...classes, ...calls].sort((a, b) => a.offset - b.offset);
  }

  /** The calls of removed DSL methods, each with the chain that is gone. */
  callsIn(file: JavaFile): { call: Call; lost: string[] }[] {
    return file.usages.calls.flatMap((call) => {
      const lost = this.#chains.find((names) => names.join() === call.chain.slice(-names.length).join());
      // A single name, such as `leases` or `v1`, might be any class's method.
      const mayBeOnRoot = call.chain.length === 1 && file.text.includes(simpleName(this.dsl?.root.className ?? ""));
      return lost && (lost.length > 1 || mayBeOnRoot) ? { call, lost } : [];
    });
  }

  /** Imports that no longer compile. */
  importsIn(file: JavaFile): Occurrence[] {
    if (!this.#mention.test(file.text)) return [];
    return file.outline.imports
      .filter(({ name }) => {
        const owner = packageOf(name);
        return this.#classes.has(name) || this.#classes.has(owner) || this.#packages.has(owner);
      })
      .map(({ name, span }) => ({ name, offset: span.start }));
  }
}
