const RESERVED_WORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/),
);

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name) && !RESERVED_WORDS.has(name);
}

/** `x-kubernetes-list-type` becomes `xKubernetesListType`. Java allows `$ref` as it is. */
export function camelCase(name: string): string {
  const [first = "value", ...rest] = name.match(/[A-Za-z0-9$]+/g) ?? [];
  return first + rest.map(capitalize).join("");
}

export function pascalCase(name: string): string {
  return capitalize(camelCase(name));
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `PIDPressure` becomes `PID_PRESSURE`, and `IPv4` becomes `IPV4`. */
export function constantCase(text: string): string {
  const spaced = text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").replaceAll("*", " all ");
  return (spaced.match(/[A-Za-z\d]+/g) ?? ["empty"]).join("_").toUpperCase();
}

/** Makes a keyword, or a name that starts with a digit, usable: `_default`. */
export function escapeIdentifier(name: string): string {
  return isIdentifier(name) ? name : `_${name}`;
}

/** Hands out each name once. A name that is taken gets the suffix `_2`, `_3` and so on. */
export class UniqueNames extends Set<string> {
  claim(wanted: string): string {
    let name = wanted;
    for (let count = 2; this.has(name); count++) name = `${wanted}_${count}`;
    this.add(name);
    return name;
  }
}

/** Only ASCII, so that the compiler's source encoding does not matter. */
export function stringLiteral(text: string): string {
  const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape);
}
