import path from "node:path";
import type { XmlElement } from "@rgrove/parse-xml";
import type { MavenSettings } from "../../../config/fabric8.ts";
import { messageOf, UserError } from "../../../errors.ts";
import { packageOf, simpleName } from "../java/names.ts";
import { findFiles } from "../java/source-tree.ts";
import { descendants, type Pom, readParent, readPom, select, textAt } from "./pom.ts";

/** A Maven module, and what its settings tell the generator. Edits replace `pom`. */
export class MavenModule {
  readonly name: string;
  readonly folder: string;
  readonly #includes: RegExp[];
  readonly #skips: RegExp[];
  /** Pairs of a definition key's prefix and its Java package, longest prefix first. */
  readonly #packages: [string, string][];
  readonly #readsLatest: boolean;

  constructor(
    public pom: Pom,
    readonly parent: Pom | undefined,
    private readonly settings: MavenSettings,
  ) {
    this.name = textAt(pom.project, "artifactId") ?? pom.file;
    this.folder = path.posix.dirname(pom.file);
    this.#includes = this.#patterns("includeGenerationRegexes");
    this.#skips = this.#patterns("skipGenerationRegexes");
    const mappings = [parent, pom].flatMap((source) => (source ? this.#setting("packageMappings", source) : []));
    const packages = new Map(mappings.map(({ name, text }) => [name, text.trim()]));
    this.#packages = [...packages].sort(([a], [b]) => b.length - a.length);
    this.#readsLatest = this.latestSchema !== undefined;
  }

  /** The element that lists the newest spec. A module without one does not follow Kubernetes releases. */
  get latestSchema(): XmlElement | undefined {
    return this.#setting("schemas").find(({ text }) => text.trim() === `\${${this.settings.schemaProperty}}`);
  }

  /** The repository paths of the module's schemas other than the newest spec. */
  get otherSchemas(): string[] {
    return this.#setting("schemas").flatMap(({ text }) => {
      const [, relative] = /^\$\{(?:project\.)?basedir\}\/(.*)/.exec(text.trim()) ?? [];
      return relative ? path.posix.join(this.folder, relative) : [];
    });
  }

  /** The dependencies that main code can use. */
  get dependencies(): { name: string; element: XmlElement }[] {
    return select(this.pom.project, "dependencies", "dependency")
      .filter((element) => (textAt(element, "scope") ?? "compile") === "compile")
      .map((element) => ({ name: textAt(element, "artifactId") ?? "", element }));
  }

  /** Whether the module's include patterns match a definition of the newest spec. Skip patterns are not applied. */
  includes(key: string): boolean {
    return this.#readsLatest && (this.#includes.length === 0 || this.#includes.some((pattern) => pattern.test(key)));
  }

  generates(key: string): boolean {
    return this.includes(key) && !this.#skips.some((pattern) => pattern.test(key));
  }

  className(key: string): string {
    const source = packageOf(key);
    const [prefix = "", target = ""] = this.#packages.find(([start]) => `${source}.`.startsWith(`${start}.`)) ?? [];
    const packageName = (target + source.slice(prefix.length)).replaceAll("-", "").toLowerCase();
    return `${packageName}.${simpleName(key).replaceAll("_", "")}`;
  }

  #setting(name: string, { project }: Pom = this.pom): XmlElement[] {
    return descendants(project, "plugin")
      .filter((plugin) => textAt(plugin, "artifactId") === this.settings.plugin)
      .flatMap((plugin) => descendants(plugin, "settings"))
      .flatMap((settings) => select(settings, name, "*"));
  }

  #patterns(name: string): RegExp[] {
    return this.#setting(name).map(({ text }) => {
      try {
        return new RegExp(`^(?:${text.trim()})$`);
      } catch (error) {
        throw new UserError(`"${this.pom.file}" has a pattern that cannot be read. ${messageOf(error)}`);
      }
    });
  }
}

export function readModules(root: string, settings: MavenSettings): MavenModule[] {
  const patterns = settings.modules.map((folder) => path.posix.join(folder, "pom.xml"));
  const modules = findFiles(root, patterns)
    .flatMap((file) => readPom(root, file) ?? [])
    .map((pom) => new MavenModule(pom, readParent(root, pom), settings));
  if (!modules.some(({ latestSchema }) => latestSchema)) {
    throw new UserError(
      `maven.modules: no pom.xml in "${settings.modules.join('", "')}" gives ${settings.plugin} the schema \${${settings.schemaProperty}}.`,
    );
  }
  return modules;
}

export function moduleOf(modules: MavenModule[], key: string): MavenModule | undefined {
  return modules.find((module) => module.generates(key));
}

/** The module that holds a definition's class, even if the generator skips it because the class is hand-written. */
export function homeOf(modules: MavenModule[], key: string): MavenModule | undefined {
  return moduleOf(modules, key) ?? modules.find((module) => module.includes(key));
}
