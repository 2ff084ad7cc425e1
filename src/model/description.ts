import { onceForEach } from "./once.ts";

/** Strips the list of values that Kubernetes appends to a description when its spec is built with enums. */
export function withoutEnumValues(description: string): string {
  const start = description.indexOf("Possible enum values:");
  return start < 0 ? description : description.slice(0, start).trimEnd();
}

export function firstSentence(description: string): string {
  const end = description.search(/(?<!\b(?:e\.g|i\.e|etc|vs))\.(?:\s|$)|\n\n/);
  return end < 0 ? description : description.slice(0, end + 1).trim();
}

/** Wordings that deprecate the field or type itself, as opposed to one of its values or another field. */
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
  // A lower-case word counts as a name only before "instead", since "to use this field" names no replacement.
  return [...notice.matchAll(POINTER)].find(([, name = "", instead]) => instead || /.[A-Z]/.test(name))?.[1];
}

const STAGES = ["alpha", "beta", "stable"] as const;
export type Stage = (typeof STAGES)[number];

/** The maturity that a description claims. Upstream's notes can be years out of date. */
export interface Maturity {
  stage?: Stage;
  /** The stage applies only to one value or one use of the field. */
  isPartial: boolean;
  gates: string[];
}

const OWN_STAGE = [
  /\bThis (?:(?:field|type|feature|object|API) +)?is (?:(?:an?|in|currently|still|optional,) +)*(alpha|beta|stable)\b(?!-numeric)/i,
  /\((alpha|beta)(?: feature)?\)/i,
  /(?:^|\n|\. +)(Alpha|Beta)(?:[,:]| field| feature)/,
  /\bfeature gate to be enabled, which is (alpha|beta)\b/,
];

const PARTIAL_STAGE = [/\b(alpha|beta)(?:-level| feature| stage| [A-Z]\w+ feature)/i];

/** Two capitals at least, which sets a gate's name apart from the first word of a sentence. */
const NAME = String.raw`[\x60"]?\b[A-Z][a-z\d]*[A-Z][A-Za-z\d]*[\x60"]?`;
const NAMES = `${NAME}(?:(?:,| and|, and| or) ${NAME}){0,5}`;
const GATES = new RegExp(
  String.raw`(${NAMES}) (?:alpha |beta )?feature\b|[Ff]eature[ -]?(?:[Gg]ate|flag)s? (${NAMES})`,
  "g",
);

export const maturityOf = onceForEach((description): Maturity => {
  if (!/alpha|beta|stable|feature/i.test(description)) return { stage: undefined, isPartial: false, gates: [] };
  const text = withoutEnumValues(description);
  const own = firstStage(text, OWN_STAGE);
  const stage = own ?? firstStage(text, PARTIAL_STAGE);
  const gates = [...text.matchAll(GATES)].flatMap(([, before, after]) => (before ?? after)?.match(/\b[A-Z]\w+/g) ?? []);
  return { stage, isPartial: stage !== own, gates: [...new Set(gates)].sort() };
});

function firstStage(text: string, forms: RegExp[]): Stage | undefined {
  const notes = forms.map((form) => form.exec(text)).filter((note) => note !== null);
  const [first] = notes.sort((a, b) => a.index - b.index);
  return STAGES.find((stage) => stage === first?.[1]?.toLowerCase());
}
