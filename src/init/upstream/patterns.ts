const QUALIFIER =
  "(?:(?:api|openapi|spec|schema|model|crd|version|branch|release|tag|ref)s?|ver|latest|default|(?:min|max)(?:imum)?)";

export type NamePatterns = ReturnType<typeof namePatterns>;

/** The source texts of regular expressions. */
interface Naming {
  /** The name in all its spellings. */
  spelled: string;
  /** A lookbehind that must match before the name. */
  start?: string;
  /** Further signs of the upstream's version, such as the images that are tagged with it. */
  others?: string[];
}

/** The ways in which text names an upstream. */
export function namePatterns(repository: string, { spelled, start = "", others = [] }: Naming) {
  const name = `${start}(?:${spelled})`;
  const pattern = (source: string, flags = "i") => new RegExp(source, flags);
  const address = addressOf(repository);
  const qualified = [String.raw`${name}(?:[\W_]{0,3}${QUALIFIER})*`, ...others].join("|");
  return {
    name: pattern(name),
    /** Matches the name, unless it is the start of a longer name. */
    wholeName: pattern(String.raw`${name}(?![\w-])`),
    /** A quick test: text that does not match cannot name the upstream. */
    anySign: pattern([spelled, ...others].join("|")),
    repository: pattern(String.raw`${escaped(repository)}(?![\w-])`),
    /** `K8S_BRANCH = release-` and the like. */
    nameAtEnd: pattern(String.raw`(?:${qualified})(?:[\W_]+(?:string|str))?[\W_]*v?$`),
    /** A download, or a Go module or kustomization in a folder of the repository. */
    addressAtEnd: pattern(String.raw`${address}(?:[\w/-]+(?:[ @]|\?ref=)|[a-z]+-)?v?$`),
    /** Matches an address whose tag is a variable. The group is the variable's name, and is unset for `%s`. */
    addressWithVariable: pattern(String.raw`${address}[\w-]*(?:%s|(?:[$%{]|["'] *\+)[ ({$]*(?:\w+\.)*(\w+))`, "gi"),
    /** Such as `.kubernetes-version`. */
    versionFile: pattern(`${name}[-_.]?version`),
    heading: pattern(`${name}(?:(?![a-z])|version)`),
    folderOrFile: pattern(`(^|/)${name}([-_.]?versions?)?[/.]`),
    chart: pattern(String.raw`(^|/)${name}(-crds?)?/Chart\.yaml$`),
  };
}

/** The source of a pattern for the address of one of a repository's releases, up to the tag. */
export function addressOf(repository: string): string {
  return `${escaped(repository)}/(?:releases/(?:download|tag)/|raw/|blob/|tree/|archive/|refs/tags/)*`;
}

function escaped(repository: string): string {
  return repository.replaceAll(".", "\\.");
}
