import { compareText, groupBy, union } from "../lists.ts";
import { code, count, figure, tableHead, tableRow } from "../markdown.ts";
import type { Affected, FileLine, Use } from "../model/affected.ts";
import { describeUse, insteadOf } from "./affected-changes.ts";
import type { Block } from "./fit.ts";
import { MARKDOWN } from "./investigation/markup.ts";
import type { Markup } from "./investigation/table.ts";

const TITLE = "Affected files";
const SEARCHED =
  "Searched the manifests, templates, pages and source in all tracked files that are not vendored, generated or excluded.";
const PLACES_SHOWN = 5;
const SKIPPED_SHOWN = 3;

export function affectedFiles({ uses }: Affected): string[] {
  return union(uses.flatMap(({ places }) => places.map(({ file }) => file)));
}

/** `affected` in the JSON report. People script against these names. */
export function affectedEntries({ uses }: Affected) {
  const entries = uses.flatMap(({ change: { type, apiVersion, name, field }, places }) =>
    places.map((place) => ({ ...place, type, apiVersion, name, field })),
  );
  return distinct(entries, JSON.stringify).sort(byPlace);
}

/** With `filesUrl`, the address of a branch's or commit's files, each place is a link. */
export function affectedBlocks(affected: Affected, filesUrl?: string): Block[] {
  const rows = rowsOf(affected, MARKDOWN);
  const hasAdvice = rows.some(({ instead }) => instead);
  const table = rows.map(({ what, instead, places }) =>
    tableRow([what, ...(hasAdvice ? [instead] : []), firstPlaces(places, filesUrl).join("<br>")]),
  );
  const long = rows.filter(({ places }) => places.length > PLACES_SHOWN + 1);
  const rest = long.flatMap(({ what, places }) => [
    `- ${what}`,
    ...places.slice(PLACES_SHOWN).map((place) => `  - ${placeLink(place, filesUrl)}`),
  ]);
  return [
    `## ${TITLE}`,
    verdictOf(affected),
    { head: tableHead(["Change", ...(hasAdvice ? ["Use instead"] : []), "Where"]), rows: table, rank: 85 },
    { head: "", rows: rest, folded: `The other ${figure(rest.length - long.length)} places`, rank: 25 },
    // The counts of searched files are left out, or every unrelated commit would change the post.
    `${SEARCHED} ${limitsOf(affected, MARKDOWN)}`,
  ];
}

/** For the terminal. The first line is the title. */
export function affectedLines(affected: Affected, markup: Markup): string[] {
  const rows = rowsOf(affected, markup).flatMap(({ what, instead, places }) => [
    `${what}${instead ? `; use ${instead}` : ""}`,
    ...places.map(({ file, line }) => `  ${markup.prose(`${file}:${line}`)}`),
  ]);
  return [TITLE, verdictOf(affected), ...rows, countsOf(affected), limitsOf(affected, markup)];
}

/** The first places that use a kind, on one line of Markdown. Empty when there are none. */
export function filesUsing(
  affected: Affected | undefined,
  { apiVersion, kind }: { apiVersion: string; kind: string },
  filesUrl?: string,
): string {
  const uses = affected?.uses.filter(({ change }) => change.apiVersion === apiVersion && change.name === kind);
  return firstPlaces(placesOf(uses ?? []), filesUrl).join(", ");
}

/** Changes with the same wording share a row, such as a field's change in two versions of a kind. */
function rowsOf({ uses }: Affected, markup: Markup) {
  const described = uses.map((use) => ({ ...use, what: describeUse(use, markup) }));
  return groupBy(described, ({ what }) => what).map((group) => ({
    what: group[0].what,
    instead: union(group.map((use) => insteadOf(use, markup)).filter(Boolean)).join(", "),
    places: placesOf(group),
  }));
}

function placesOf(uses: Use[]): FileLine[] {
  const places = uses.flatMap((use) => use.places);
  return distinct(places, ({ file, line }) => `${line} ${file}`).sort(byPlace);
}

function distinct<T>(items: T[], keyOf: (item: T) => string): T[] {
  return groupBy(items, (item) => keyOf(item)).map(([first]) => first);
}

function byPlace(a: FileLine, b: FileLine): number {
  return compareText(a.file, b.file) || a.line - b.line;
}

function firstPlaces(places: FileLine[], filesUrl?: string): string[] {
  const shown = places.length > PLACES_SHOWN + 1 ? places.slice(0, PLACES_SHOWN) : places;
  const more = places.length - shown.length;
  return [...shown.map((place) => placeLink(place, filesUrl)), ...(more > 0 ? [`and ${figure(more)} more`] : [])];
}

function placeLink({ file, line }: FileLine, filesUrl?: string): string {
  const text = code(`${file}:${line}`);
  if (!filesUrl) return text;
  // GitHub renders these formats, and line anchors work only in the plain view.
  const query = /\.(?:mdx?|markdown|rst|adoc|asciidoc)$/i.test(file) ? "?plain=1" : "";
  return `[${text}](<${filesUrl}/${file.split("/").map(encodeURIComponent).join("/")}${query}#L${line}>)`;
}

function verdictOf(affected: Affected): string {
  const { length } = affectedFiles(affected);
  if (length === 0) return "No file was found to use what this release changes.";
  return `${count(length, "file uses", "files use")} what this release changes.`;
}

function countsOf({ files, objects, leftOut }: Affected): string {
  const others = leftOut > 0 ? ` Left out ${figure(leftOut)} as vendored, generated or excluded.` : "";
  return `Searched ${count(files, "tracked file")}, with ${count(objects, "object")} of this API.${others}`;
}

function limitsOf({ skipped, hasGoSource }: Affected, { code, prose }: Markup): string {
  const reasons = skipped.slice(0, SKIPPED_SHOWN).map(({ file, reason }) => `${code(file)}: ${prose(reason)}`);
  const unjudged = [
    "CEL rules",
    "changed defaults",
    ...(hasGoSource ? [] : ["Go imports"]),
    "the use of fields in code and templates",
  ];
  return [
    skipped.length > 0 &&
      `Skipped ${count(skipped.length, "file")} (${reasons.join("; ")}${skipped.length > SKIPPED_SHOWN ? "; …" : ""}).`,
    `The search cannot judge ${unjudged.slice(0, -1).join(", ")} or ${unjudged.at(-1)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
