const NOTICE = /\b(?:Deprecated|DEPRECATED)\b|\b[Tt]his (?:field|type|API) is deprecated\b/;

/** What a description says about being deprecated, or undefined when it does not say so. */
export function deprecationOf(description: string): string | undefined {
  const start = description.search(NOTICE);
  return start < 0 ? undefined : description.slice(start).split("\n\n")[0];
}
