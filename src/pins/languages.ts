import path from "node:path";

/** What the bot knows of a kind of file without parsing it. */
export interface Language {
  comments?: RegExp;
  /** Text in which a comment cannot begin. */
  strings?: RegExp;
  /** The language reads an unquoted 1.30 as a number. */
  hasNumbers?: boolean;
  /** Spaces, not commas, stand between the members of an array. */
  isShell?: boolean;
  isProse?: boolean;
}

const QUOTED = /"(?:\\.|[^"\\\n])*"|(?<![\w&<])'(?:\\.|[^'\\\n])*'/;
const CODE = { strings: new RegExp(`"""[^]*?"""|'''[^]*?'''|\`[^\`]*\`|${QUOTED.source}`), hasNumbers: true };
const SPACED_HASH = /(?<!\S)#.*/;
const SLASHES = /(?<!:)\/\/.*|\/\*[\s\S]*?\*\//;
const MARKUP = /<!--[\s\S]*?-->/;
const SHELL = { comments: SPACED_HASH, strings: QUOTED, isShell: true };

/** By extension, or by name where a file has none. */
const LANGUAGES: [names: string, Language][] = [
  ["sh bash zsh ksh env envrc dockerfile containerfile justfile cmake", SHELL],
  ["mk make makefile gnumakefile", { comments: /(?<![\\$])#.*/, isShell: true }],
  ["yaml yml properties conf ps1", { comments: SPACED_HASH, strings: QUOTED }],
  ["ini cfg", { comments: /(?<!\S)#.*|^[ \t]*;.*/ }],
  ["toml py rb pl ex exs jl r nix bzl bazel star tiltfile rakefile gemfile", { ...CODE, comments: /#.*/ }],
  [
    "json jsonc json5 java go mod js mjs cjs jsx ts mts cts tsx rs c h cc cpp hpp cs fs kt kts scala sbt sc groovy gradle jenkinsfile swift dart proto cue",
    { ...CODE, comments: SLASHES },
  ],
  ["tf tfvars hcl jsonnet libsonnet php", { ...CODE, comments: new RegExp(`#.*|${SLASHES.source}`) }],
  ["sql lua hs dhall", { ...CODE, comments: /--.*/ }],
  ["xml xsd svg csproj fsproj props targets nuspec", { comments: MARKUP }],
  ["md markdown mdx html htm", { comments: MARKUP, isProse: true }],
];

export function kindOf(file: string): string {
  const name = path.posix.basename(file).toLowerCase();
  return /^(docker|make)file\./.test(name) ? name.replace(/\..*/, "") : name.replace(/.*\./, "");
}

export function languageOf(file: string, text: string): Language {
  const known = LANGUAGES.find(([names]) => names.split(" ").includes(kindOf(file)))?.[1];
  return known ?? (text.startsWith("#!") ? SHELL : { isProse: true });
}

/** Replaces comments with spaces, so that all offsets stay the same. */
export function withoutComments(text: string, { comments, strings = /(?!)/ }: Language): string {
  if (!comments) return text;
  const tokens = new RegExp(`(${comments.source})|${strings.source}`, "gm");
  return text.replace(tokens, (token, comment) => (comment ? token.replace(/[^\r\n]/g, " ") : token));
}
