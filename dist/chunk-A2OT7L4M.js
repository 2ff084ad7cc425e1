import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/model/description.ts
function withoutEnumValues(description) {
  const start = description.indexOf("Possible enum values:");
  return start < 0 ? description : description.slice(0, start).trimEnd();
}
function firstSentence(description) {
  const end = description.search(/(?<!\b(?:e\.g|i\.e|etc|vs))\.(?:\s|$)|\n\n/);
  return end < 0 ? description : description.slice(0, end + 1).trim();
}
var NOTICE = new RegExp(
  [
    /(?<![(`"\w])(?:Deprecated|DEPRECATED)(?=[:.]| -| in | since | as of | [A-Z]|$)/,
    /\b(?:This|The) (?:field|type|API|resource|struct)\b[^.]{0,40}? (?:is|has been) (?:now )?deprecated\b/,
    /^\w+ is (?:deprecated|(?:a|the) deprecated (?:field|alias))\b/
  ].map(({ source }) => source).join("|")
);
function deprecationOf(description) {
  if (!/deprecated/i.test(description)) return void 0;
  const text = withoutEnumValues(description);
  const start = text.search(NOTICE);
  if (start < 0) return void 0;
  const [paragraph = ""] = text.slice(start).split("\n\n");
  return paragraph.replace(/^deprecated(?:[:.]| -)\s*(?=\S)/i, "").trim();
}
var POINTER = /\b(?:use|replaced (?:by|with)|in favou?r of|superseded by) (?:the )?`?([\w./-]*\w)`?( instead)?/gi;
function replacementIn(notice) {
  return [...notice.matchAll(POINTER)].find(([, name = "", instead]) => instead || /.[A-Z]/.test(name))?.[1];
}
var STAGES = ["alpha", "beta", "stable"];
var OWN_STAGE = [
  /\bThis (?:(?:field|type|feature|object|API) +)?is (?:(?:an?|in|currently|still|optional,) +)*(alpha|beta|stable)\b(?!-numeric)/i,
  /\((alpha|beta)(?: feature)?\)/i,
  /(?:^|\n|\. +)(Alpha|Beta)(?:[,:]| field| feature)/,
  /\bfeature gate to be enabled, which is (alpha|beta)\b/
];
var PARTIAL_STAGE = [/\b(alpha|beta)(?:-level| feature| stage| [A-Z]\w+ feature)/i];
var NAME = String.raw`[\x60"]?\b[A-Z][a-z\d]*[A-Z][A-Za-z\d]*[\x60"]?`;
var NAMES = `${NAME}(?:(?:,| and|, and| or) ${NAME}){0,5}`;
var GATES = new RegExp(
  String.raw`(${NAMES}) (?:alpha |beta )?feature\b|[Ff]eature[ -]?(?:[Gg]ate|flag)s? (${NAMES})`,
  "g"
);
function maturityOf(description) {
  const text = withoutEnumValues(description);
  const own = firstStage(text, OWN_STAGE);
  const stage = own ?? firstStage(text, PARTIAL_STAGE);
  const gates = [...text.matchAll(GATES)].flatMap(([, before, after]) => (before ?? after)?.match(/\b[A-Z]\w+/g) ?? []);
  return { stage, isPartial: stage !== own, gates: [...new Set(gates)].sort() };
}
function firstStage(text, forms) {
  const notes = forms.map((form) => form.exec(text)).filter((note) => note !== null);
  const [first] = notes.sort((a, b) => a.index - b.index);
  return STAGES.find((stage) => stage === first?.[1]?.toLowerCase());
}

export {
  withoutEnumValues,
  firstSentence,
  deprecationOf,
  replacementIn,
  maturityOf
};
