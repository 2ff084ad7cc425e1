import type { SourceField } from "../../model/api.ts";
import { nameOf, packageOf } from "../../model/definitions.ts";
import { docOf, typeMarkers } from "./comments.ts";
import type { Declarations, GoConstant, GoType } from "./declarations.ts";
import type { Passage } from "./parse.ts";

export interface GoFile {
  /** The file's folder within k8s.io/api, such as core/v1. */
  package: string;
  imports: Declarations["imports"];
  passages: Passage[];
  /** Set for a file that does not parse. It then has no passages. */
  unread?: { problem: string; text: string };
}

/** A declaration, with its file, whose imports resolve its names, and with the comments above each row. */
export interface Located<T> {
  declared: T;
  file: GoFile;
  above: string[];
}

type Values = Omit<SourceField, "featureGates">;

const MODULE = "k8s.io/api/";
/** A constant beyond these limits counts as unknown. */
const MAX_CONSTANT_DEPTH = 256;
const MAX_CONSTANT_LENGTH = 100_000;
const NO_VALUES: Values = { knownValues: [], isEnum: false };

/** Resolves the names that the files of k8s.io/api use for each other's types and constants. */
export class Symbols {
  /** By package and name: core/v1.PodSpec. */
  readonly types = new Map<string, Located<GoType>>();
  private readonly constants = new Map<string, Located<GoConstant>>();
  private readonly constantsByType = new Map<Located<GoType>, Located<GoConstant>[]>();
  private readonly valuesByType = new Map<Located<GoType>, Values>();
  private readonly texts = new Map<Located<GoConstant>, string | undefined>();
  private readonly unread: GoFile[];

  constructor(files: GoFile[]) {
    this.unread = files.filter(({ unread }) => unread);
    for (const file of files) {
      for (const { types, constants, above } of file.passages) {
        for (const declared of types) this.types.set(qualify(declared.name, file), { declared, file, above });
        for (const declared of constants) this.constants.set(qualify(declared.name, file), { declared, file, above });
      }
    }
    for (const constant of this.constants.values()) {
      const type = this.chain(constant.declared.type ?? "", constant.file).find(({ declared }) => !declared.isAlias);
      // As in upstream's generator, only constants in a type's own package count as its values.
      if (type?.file.package !== constant.file.package) continue;
      const constants = this.constantsByType.get(type) ?? [];
      constants.push(constant);
      this.constantsByType.set(type, constants);
    }
  }

  type(name: string, file: GoFile): Located<GoType> | undefined {
    return this.types.get(qualify(name, file));
  }

  /** The struct that a name stands for, through aliases and types defined as other types. */
  struct(name: string, file: GoFile): Located<GoType> | undefined {
    return this.chain(name, file).find(({ declared }) => declared.fields);
  }

  /** The constants of the string type that a name stands for. */
  values(name: string, file: GoFile): Values {
    const type = this.type(name, file);
    if (!type || type.declared.fields) return NO_VALUES;
    const values = this.valuesByType.get(type) ?? this.collectValues(this.chain(name, file));
    this.valuesByType.set(type, values);
    return values;
  }

  /** Whether this type's values may be incomplete, because a file that does not parse may declare some of them. */
  isInDoubt(name: string, file: GoFile): boolean {
    if (this.unread.length === 0) return false;
    const links = this.chain(name, file).filter(({ declared }) => !declared.fields);
    const constants = links.flatMap((link) => this.constantsByType.get(link) ?? []);
    const names = [
      qualify(name, file),
      ...links.map((link) => qualify(link.declared.element, link.file)),
      ...constants.flatMap((constant) =>
        constant.declared.terms.flatMap((term) => ("constant" in term ? qualify(term.constant, constant.file) : [])),
      ),
    ];
    return this.unread.some((other) => names.some((qualified) => mayDeclare(other, qualified)));
  }

  private collectValues(chain: Located<GoType>[]): Values {
    if (chain.at(-1)?.declared.element !== "string") return NO_VALUES;
    const type = chain.find((link) => this.constantsByType.has(link)) ?? chain.find(isEnum);
    if (!type) return NO_VALUES;
    const meanings = new Map<string, string>();
    const comments = new Set([commentsOn(type)]);
    for (const constant of this.constantsByType.get(type) ?? []) {
      const value = this.text(constant.declared.name, constant.file);
      if (value !== undefined && !meanings.get(value)) meanings.set(value, docOf(commentsOn(constant)));
      comments.add(constant.above[constant.declared.blockRow] ?? "");
    }
    return {
      knownValues: [...meanings].map(([value, meaning]) => ({ value, meaning })),
      isEnum: chain.slice(0, chain.indexOf(type) + 1).some(isEnum),
      stringType: { name: type.declared.name, description: [...comments].map(docOf).join(" ").trim() },
    };
  }

  /** A string constant's value, unless part of it is declared outside these files. */
  text(name: string, file: GoFile, depth = 0): string | undefined {
    const constant = this.constants.get(qualify(name, file));
    if (!constant || depth > MAX_CONSTANT_DEPTH) return undefined;
    if (this.texts.has(constant)) return this.texts.get(constant);
    // The placeholder ends the recursion of a constant that refers to itself.
    this.texts.set(constant, undefined);
    const parts = constant.declared.terms.map((term) =>
      "text" in term ? term.text : this.text(term.constant, constant.file, depth + 1),
    );
    const length = parts.reduce((sum, part) => sum + (part?.length ?? Number.POSITIVE_INFINITY), 0);
    this.texts.set(constant, length <= MAX_CONSTANT_LENGTH ? parts.join("") : undefined);
    return this.texts.get(constant);
  }

  /** The named type, then its underlying type, and so on. */
  private chain(name: string, file: GoFile): Located<GoType>[] {
    const chain: Located<GoType>[] = [];
    let type = this.type(name, file);
    while (type && !chain.includes(type)) {
      chain.push(type);
      type = type.declared.fields ? undefined : this.type(type.declared.element, type.file);
    }
    return chain;
  }
}

/** Whether a file that does not parse seems, by its text, to declare this exported name or a constant of this type. */
function mayDeclare(file: GoFile, qualified: string): boolean {
  const name = nameOf(qualified);
  if (file.package !== packageOf(qualified) || !/^[A-Z]\w*$/.test(name)) return false;
  return new RegExp(String.raw`\b${name}(?:\("| +(?:[\w.]+ +)?= | +[\w.]+ *\r?$)`, "m").test(file.unread?.text ?? "");
}

export function commentsOn({ declared, above }: Located<{ row: number }>): string {
  return above[declared.row] ?? "";
}

function isEnum(type: Located<GoType>): boolean {
  return typeMarkers(commentsOn(type)).some((marker) => marker === "enum" || marker === "k8s:enum");
}

function qualify(name: string, file: GoFile): string {
  const dot = name.indexOf(".");
  if (dot < 0) return `${file.package}.${name}`;
  const prefix = name.slice(0, dot);
  const imported = file.imports.find(({ alias, path }) => (alias ? alias === prefix : path.endsWith(`/${prefix}`)));
  return `${imported?.path.replace(MODULE, "")}${name.slice(dot)}`;
}
