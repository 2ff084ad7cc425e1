import type { SourceField } from "../model.ts";
import { hasMarker } from "./comments.ts";
import type { Declarations, GoConstant, GoType } from "./declarations.ts";

export interface GoFile extends Declarations {
  /** Its folder within k8s.io/api, such as core/v1. */
  package: string;
}

/** A declaration with its file, whose imports give meaning to the names in it. */
export type Located<T> = T & { file: GoFile };

type Values = Omit<SourceField, "featureGates">;

const MODULE = "k8s.io/api/";
const NO_VALUES: Values = { knownValues: [], isEnum: false };

/** Resolves the names that the files of k8s.io/api use for each other's types and constants. */
export class Symbols {
  readonly #types = new Map<string, Located<GoType>>();
  readonly #constants = new Map<string, Located<GoConstant>>();
  readonly #constantsByType = new Map<GoType, Located<GoConstant>[]>();

  constructor(files: GoFile[]) {
    for (const file of files) {
      for (const type of file.types) this.#types.set(`${file.package}.${type.name}`, { ...type, file });
      for (const constant of file.constants)
        this.#constants.set(`${file.package}.${constant.name}`, { ...constant, file });
    }
    for (const constant of this.#constants.values()) {
      const type = this.#chain(constant.type ?? "", constant.file).find(({ isAlias }) => !isAlias);
      // As for upstream's generator, only a type's own package adds to its values.
      if (type?.file.package !== constant.file.package) continue;
      this.#constantsByType.set(type, [...(this.#constantsByType.get(type) ?? []), constant]);
    }
  }

  type(name: string, file: GoFile): Located<GoType> | undefined {
    return this.#types.get(qualify(name, file));
  }

  /** The struct that a name stands for, through aliases and types defined as other types. */
  struct(name: string, file: GoFile): Located<GoType> | undefined {
    return this.#chain(name, file).find(({ fields }) => fields);
  }

  /** The constants of the string type that a name stands for. */
  values(name: string, file: GoFile): Values {
    const chain = this.#chain(name, file);
    const type = chain.find((link) => this.#constantsByType.has(link)) ?? chain.find(isEnum);
    if (!type || chain.at(-1)?.element !== "string") return NO_VALUES;
    const constants = this.#constantsByType.get(type) ?? [];
    const meanings = new Map<string, string>();
    for (const constant of constants) {
      const value = this.text(constant.name, constant.file);
      if (value !== undefined && !meanings.get(value)) meanings.set(value, constant.doc);
    }
    const docs = new Set([type.comments.doc, ...constants.map(({ blockDoc }) => blockDoc)]);
    return {
      knownValues: [...meanings].map(([value, meaning]) => ({ value, meaning })),
      isEnum: chain.slice(0, chain.indexOf(type) + 1).some(isEnum),
      stringType: { name: type.name, description: [...docs].join(" ").trim() },
    };
  }

  /** A string constant's value, unless part of it is declared outside these files. */
  text(name: string, file: GoFile, within: GoConstant[] = []): string | undefined {
    const constant = this.#constants.get(qualify(name, file));
    if (!constant || within.includes(constant)) return undefined;
    const parts = constant.terms.map((term) =>
      "text" in term ? term.text : this.text(term.constant, constant.file, [...within, constant]),
    );
    return parts.includes(undefined) ? undefined : parts.join("");
  }

  /** The named type, the type that one is made of, and so on. */
  #chain(name: string, file: GoFile): Located<GoType>[] {
    const chain: Located<GoType>[] = [];
    for (let type = this.type(name, file); type && !chain.includes(type); type = this.type(type.element, type.file)) {
      chain.push(type);
    }
    return chain;
  }
}

function isEnum({ comments }: GoType): boolean {
  return hasMarker(comments, "enum") || hasMarker(comments, "k8s:enum");
}

function qualify(name: string, file: GoFile): string {
  const dot = name.indexOf(".");
  if (dot < 0) return `${file.package}.${name}`;
  const prefix = name.slice(0, dot);
  const imported = file.imports.find(({ alias, path }) => (alias ? alias === prefix : path.endsWith(`/${prefix}`)));
  return `${imported?.path.replace(MODULE, "")}${name.slice(dot)}`;
}
