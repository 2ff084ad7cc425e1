import path from "node:path";
import { isExample, isProse, isTestPath, pathDepth } from "./file-kinds.ts";

const GENERATES =
  /^(?:(?:re)?gen(?:erate)?|codegen)(?:[-_:]?(?:all|api|client|code|models?|openapi|types))?$|^update[-_:](?:client|codegen|models?|openapi)$/i;
const RUNNERS: Record<string, string> = {
  ".sh": "bash",
  ".py": "python",
  ".js": "node",
  ".mjs": "node",
  ".rb": "ruby",
};
const DEEPEST_SCRIPT = 3;

/** The commands with which the repository seems to generate code, likeliest first. */
export function ownGenerators(files: string[], read: (file: string) => string | undefined): string[] {
  const named = (file: string, pattern: RegExp, runner: string) =>
    [...(read(file) ?? "").matchAll(pattern)].flatMap(([, name = ""]) =>
      GENERATES.test(name) ? `${runner} ${name}` : [],
    );
  const target = /^([\w-]+):(?!=)/gm;
  // Only plain paths, which need no quoting in a command.
  const candidates = files.filter(
    (file) =>
      /^\w[\w./-]*$/.test(file) &&
      pathDepth(file) <= DEEPEST_SCRIPT &&
      ![isExample, isTestPath, isProse].some((is) => is(file)),
  );
  const commands = [
    ...named("Makefile", target, "make"),
    ...named("justfile", target, "just"),
    ...named("package.json", /"([\w:-]+)"\s*:\s*"(?![\^~]?\d)/g, "npm run"),
    ...candidates
      .toSorted((a, b) => pathDepth(a) - pathDepth(b))
      .flatMap((file) => {
        const { dir, name, ext, base } = path.posix.parse(file);
        if (base === "Cargo.toml" && /(codegen|generator)$/.test(dir)) return `cd ${dir} && cargo run`;
        const isTool = /^(|scripts?|hack|tools?|bin|build|ci)$/.test(dir);
        return isTool && RUNNERS[ext] && GENERATES.test(name) ? `${RUNNERS[ext]} ${file}` : [];
      }),
  ];
  return [...new Set(commands)];
}

const JAVA_BUILD = /^(pom\.xml|build\.gradle(\.kts)?)$/;
const MODEL_CLASS = /(^|\/)(V1)?(ObjectMeta|PodSpec)\.(java|kt|scala)$/;
const MODEL_LIBRARY = /io\.fabric8|io\.kubernetes|openapi-generator|swagger-codegen|jsonschema2pojo/;

/** A Java build that has no model classes, and no library or plugin that would bring them. */
export function lacksJavaModel(files: string[], read: (file: string) => string | undefined): boolean {
  const builds = files.filter((file) => JAVA_BUILD.test(path.posix.basename(file)));
  return (
    builds.some((file) => pathDepth(file) === 1) &&
    !files.some((file) => MODEL_CLASS.test(file)) &&
    !builds.some((file) => MODEL_LIBRARY.test(read(file) ?? ""))
  );
}
