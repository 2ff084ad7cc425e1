import { withoutEnumValues } from "./description.ts";

/** Forms that speak of the field or type itself, and not of one of its values or of something it mentions. */
const NOTICE = new RegExp(
  [
    /(?<![(`"\w])(?:Deprecated|DEPRECATED)(?=[:.]| -| in | since | as of | [A-Z]|$)/,
    /\b(?:This|The) (?:field|type|API|resource|struct)\b[^.]{0,40}? (?:is|has been) (?:now )?deprecated\b/,
    /^\w+ is (?:deprecated|(?:a|the) deprecated (?:field|alias))\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** What a description says about being deprecated, or undefined when it does not say so. */
export function deprecationOf(description: string): string | undefined {
  if (!/deprecated/i.test(description)) return undefined;
  const text = withoutEnumValues(description);
  const start = text.search(NOTICE);
  if (start < 0) return undefined;
  const [paragraph = ""] = text.slice(start).split("\n\n");
  return paragraph.replace(/^deprecated(?:[:.]| -)\s*(?=\S)/i, "").trim();
}

const POINTER = /\b(?:use|replaced (?:by|with)|in favou?r of|superseded by) (?:the )?`?([\w./-]*\w)`?( instead)?/gi;

/** The name that a notice points to: "Use serviceAccountName instead." */
export function replacementIn(notice: string): string | undefined {
  // A word in lower case is only a name when "instead" follows: "to use this field" points nowhere.
  return [...notice.matchAll(POINTER)].find(([, name = "", instead]) => instead || /.[A-Z]/.test(name))?.[1];
}
