/** A spec that is built with enums appends their values to each description. */
export function withoutEnumValues(description: string): string {
  const start = description.indexOf("Possible enum values:");
  return start < 0 ? description : description.slice(0, start).trimEnd();
}

export function firstSentence(description: string): string {
  const end = description.search(/(?<!\b(?:e\.g|i\.e|etc|vs))\.(?:\s|$)|\n\n/);
  return end < 0 ? description : description.slice(0, end + 1).trim();
}
