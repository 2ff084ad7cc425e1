import { withoutEnumValues } from "./description.ts";

const STAGES = ["alpha", "beta", "stable"] as const;
export type Stage = (typeof STAGES)[number];

/** What a description says, which is not always what is so: upstream's notes go stale. */
export interface Maturity {
  stage?: Stage;
  /** The stage is that of one value or one use, and not of the whole field. */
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

export function maturityOf(description: string): Maturity {
  const text = withoutEnumValues(description);
  const own = firstStage(text, OWN_STAGE);
  const stage = own ?? firstStage(text, PARTIAL_STAGE);
  const gates = [...text.matchAll(GATES)].flatMap(([, before, after]) => (before ?? after)?.match(/\b[A-Z]\w+/g) ?? []);
  return { stage, isPartial: stage !== own, gates: [...new Set(gates)].sort() };
}

function firstStage(text: string, forms: RegExp[]): Stage | undefined {
  const notes = forms.map((form) => form.exec(text)).filter((note) => note !== null);
  const [first] = notes.sort((a, b) => a.index - b.index);
  return STAGES.find((stage) => stage === first?.[1]?.toLowerCase());
}
