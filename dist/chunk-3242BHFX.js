import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  code,
  count,
  prose,
  tableHead,
  tableRow
} from "./chunk-SCDZ36A5.js";
import {
  CHANGE_TYPES,
  SEVERITIES,
  evidenceOf
} from "./chunk-FH6HSRLN.js";
import {
  loadModel
} from "./chunk-R2C4UHLV.js";
import {
  compareText,
  difference,
  groupBy,
  ifAny,
  union
} from "./chunk-CIF5P35V.js";
import {
  BLOG_POSTS,
  RELEASE_LIST,
  SOURCE_IN_TAG,
  SPEC_IN_TAG,
  linksOf,
  scheduleFile,
  tagFolder
} from "./chunk-LM4R2F6E.js";
import {
  deprecationOf,
  firstSentence,
  maturityOf,
  replacementIn,
  withoutEnumValues
} from "./chunk-A2OT7L4M.js";
import {
  compareVersions,
  isNewer,
  isPrerelease,
  isVersion,
  majorOf,
  minorOf,
  nextMinor
} from "./chunk-PFOMA3FS.js";
import {
  nameOf,
  packageOf,
  reachableFrom
} from "./chunk-ABV2QNVG.js";
import {
  compareApiVersions,
  compareStability,
  splitApiVersion,
  stabilityOf,
  versionsOfKind
} from "./chunk-YPQZEVLT.js";
import {
  UserError,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/report/fit.ts
var BODY_LIMIT = 65536;
var FULL_REPORT = "investigation-full.md";
function fit(blocks, budget) {
  const present = blocks.filter((block) => typeof block === "string" ? block !== "" : block.rows.length > 0);
  const parts = present.map((block) => typeof block === "string" ? block : renderListing(block, block.rows.length));
  if (!budget) return parts.join("\n\n");
  const listings = present.filter((block) => typeof block !== "string");
  for (const listing of listings.toReversed().sort((a, b) => a.rank - b.rank)) {
    const excess = parts.join("\n\n").length - budget.limit;
    if (excess <= 0) break;
    const index = present.indexOf(listing);
    const whole = renderListing(listing, listing.rows.length);
    const cut = renderListing(listing, rowsWithin(listing, whole.length - excess, budget.seeAlso), budget.seeAlso);
    if (cut.length < whole.length) parts[index] = cut;
  }
  return parts.join("\n\n");
}
function rowsWithin(listing, room, seeAlso) {
  let length = renderListing(listing, 0, seeAlso).length;
  const firstTooLong = listing.rows.findIndex((row) => {
    length += row.length + 1;
    return length > room;
  });
  return firstTooLong < 0 ? listing.rows.length : firstTooLong;
}
function renderListing({ head, rows, folded }, shown, seeAlso = "") {
  const note = shown < rows.length ? ["", `_${rows.length - shown} more not shown._ ${seeAlso}`] : [];
  const body = [head, ...rows.slice(0, shown), ...note].join("\n");
  return folded ? `<details>
<summary>${folded}</summary>

${body}

</details>` : body;
}
function whereTheRestIs(runUrl) {
  return runUrl ? `The [full report](${runUrl}) is in the run's summary.` : `See [the full report](${FULL_REPORT}).`;
}

// src/report/investigation/cells.ts
function subjectOf({ name, field }) {
  return field === void 0 ? name : `${name}.${field}`;
}
function listOf(items, limit = Number.POSITIVE_INFINITY) {
  const distinct = [...new Set(items)];
  if (distinct.length <= limit + 1) return distinct.join(", ");
  return `${distinct.slice(0, limit).join(", ")} and ${distinct.length - limit} more`;
}
function codeList(items = [], { code: code2 }, limit) {
  return listOf(items.map(code2), limit);
}
function apiVersionsOf(changes, markup) {
  const apiVersions = [...new Set(changes.map(apiVersionOf))].map((apiVersion) => ({
    apiVersion,
    ...splitApiVersion(apiVersion)
  }));
  apiVersions.sort((a, b) => compareText(a.group, b.group));
  return apiVersions.map(({ apiVersion, group, version }, index) => apiVersions[index - 1]?.group === group ? version : apiVersion).map(markup.code).join(", ");
}
function apiVersionOf({ apiVersion, definition = "" }) {
  return apiVersion ?? packageOf(definition).replace(/^.*\.pkg\.(?:apis\.)?/, "").replaceAll(".", "/");
}
function replacementCell(replacement, apiVersion, kind, { code: code2 }) {
  if (!replacement) return "";
  const [newApiVersion = "", newKind] = replacement.split(" ");
  if (newKind === void 0) return code2(replacement);
  if (newKind !== kind) return `${code2(newKind)} in ${code2(newApiVersion)}`;
  const { group, version } = splitApiVersion(newApiVersion);
  return code2(group === splitApiVersion(apiVersion).group ? version : newApiVersion);
}
function javaCells(row, style) {
  const { java } = style;
  const declaration = ({ definition = "", field }) => field === void 0 ? java?.className(definition) : java?.field(definition, field);
  const modules = row.flatMap(({ definition = "" }) => java?.module(definition) ?? []);
  return {
    Java: codeList(row.flatMap((change) => declaration(change) ?? []).slice(0, 1), style),
    Module: codeList(modules, style)
  };
}

// src/report/investigation/rows.ts
function ofType(changes, ...types) {
  return changes.filter(({ type }) => types.includes(type));
}
function rowsBy(changes, keyOf) {
  return groupBy(changes, (change) => JSON.stringify(keyOf(change))).map((row) => row.sort((a, b) => compareApiVersions(b.apiVersion ?? "", a.apiVersion ?? ""))).sort((a, b) => gravity(a) - gravity(b));
}
function acrossVersions(changes) {
  return rowsBy(changes, (change) => {
    const { apiVersion, definition, severity, note, featureGates, ...substance } = change;
    return [groupOf(change), substance];
  });
}
function groupOf({ apiVersion, definition }) {
  return apiVersion === void 0 ? definition : splitApiVersion(apiVersion).group;
}
function breaks(row) {
  return gravity(row) === 0;
}
function gravity(row) {
  return row.reduce((worst, { severity }) => Math.min(worst, SEVERITIES.indexOf(severity)), SEVERITIES.length);
}

// src/report/investigation/resources.ts
function sortOutResources(changes) {
  const [additions, removals] = [ofType(changes, "resource-added"), ofType(changes, "resource-removed")];
  const added2 = additions.filter(inSpec);
  const moves = /* @__PURE__ */ new Map();
  for (const removal of removals.filter(inSpec)) {
    const isSuccessor = (addition) => addition.name === removal.name && groupOf(addition) === groupOf(removal) && (addition.graduatedFrom ?? addition.previousVersion) === removal.apiVersion;
    for (const addition of added2.filter(isSuccessor)) moves.set(addition, removal);
  }
  const moved = new Set(moves.values());
  return {
    added: added2,
    declared: additions.filter((addition) => !inSpec(addition)),
    moves,
    removed: removals.filter((removal) => !moved.has(removal))
  };
}
function inSpec({ evidence }) {
  return evidence.includes("openapi");
}
function inSource({ evidence }) {
  return evidence.includes("source");
}
function versionOf(apiVersion = "") {
  return splitApiVersion(apiVersion).version;
}
function fateOf(removal) {
  if (!inSpec(removal)) return "deleted from the source; was not served";
  return inSource(removal) ? "no longer served and deleted from the source" : "no longer served";
}
function addedResourcesTable({ added: added2, moves }, style) {
  const urgency = ([addition]) => Number(moves.get(addition)?.severity === "breaking");
  const rows = acrossVersions(added2).sort((a, b) => urgency(b) - urgency(a));
  return {
    title: "Added resources: DSL updates needed",
    rows: rows.map((row) => additionCells(row, moves.get(row[0]), style)),
    rank: 90,
    foldAbove: 30
  };
}
function declaredResourcesTable({ declared }, style) {
  return {
    title: "Added to the source only",
    intro: "The Go source registers these kinds, but the spec has no path for them.",
    rows: acrossVersions(declared).map((row) => additionCells(row, void 0, style)),
    rank: 35,
    foldAbove: 10
  };
}
function additionCells(row, replaced, style) {
  const [addition] = row;
  return {
    Kind: style.code(addition.name),
    apiVersion: apiVersionsOf(row, style),
    Scope: addition.scope ?? "unknown",
    Origin: originOf(addition, replaced, style),
    ...javaCells(row, style)
  };
}
function originOf({ graduatedFrom, previousVersion }, replaced, markup) {
  const previous = graduatedFrom ?? previousVersion;
  if (!previous) return "new";
  const version = markup.code(versionOf(previous));
  if (!replaced) return graduatedFrom ? `graduated from ${version}` : `another version, beside ${version}`;
  const move = `${graduatedFrom ? "graduated" : "moved"} from ${version}, which is ${fateOf(replaced)}`;
  return replaced.severity === "breaking" ? `${move} (${markup.strong("breaking")})` : move;
}
function removedResourcesTable({ removed: removed2 }, style) {
  const rows = acrossVersions(removed2).map((row) => {
    const [removal] = row;
    const { name, apiVersion = "", replacement, severity } = removal;
    return {
      Kind: style.code(name),
      apiVersion: apiVersionsOf(row, style),
      "What happened": severity === "breaking" ? `${fateOf(removal)} (${style.strong("breaking")})` : fateOf(removal),
      "Use instead": replacementCell(replacement, apiVersion, name, style),
      ...javaCells(row, style)
    };
  });
  return { title: "Removed resources", rows, rank: 95 };
}

// src/report/investigation/summary.ts
function title({ from, to }, { prose: prose2 }) {
  return `API changes from ${prose2(from.version)} to ${prose2(to.version)}`;
}
function headline({ changes, rewordings }) {
  const reworded = `${count(rewordings, "description")} reworded`;
  if (changes.length === 0) return rewordings > 0 ? `No API changes; ${reworded}.` : "No API changes.";
  const served = changes.filter(inSpec);
  const counts = [
    tally("resource", { added: ofType(served, "resource-added"), removed: ofType(served, "resource-removed") }),
    tally("field", {
      added: ofType(changes, "field-added"),
      removed: ofType(changes, "field-removed"),
      retyped: ofType(changes, "field-retyped"),
      "newly required": ofType(changes, "field-required"),
      "newly optional": ofType(changes, "field-optional")
    }),
    tally("enum", { changed: ofType(changes, "enum-added", "enum-changed", "enum-removed") })
  ].filter(Boolean);
  const breaking2 = breakingChanges(changes).length;
  const verdict = breaking2 > 0 ? count(breaking2, "breaking change") : "No breaking changes";
  return `${[verdict, ...counts.length > 0 ? counts : [`${count(changes.length, "change")} in all`]].join("; ")}.`;
}
function tally(noun, groups) {
  return Object.entries(groups).filter(([, { length }]) => length > 0).map(([verb, { length }], index) => `${index === 0 ? count(length, noun) : length} ${verb}`).join(", ");
}
function breakingChanges(changes) {
  return changes.filter(({ severity, partOf }) => severity === "breaking" && !partOf);
}
function footnotes({ changes, rewordings, caveats }, { prose: prose2 }) {
  const reworded = changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose2), ...reworded];
}

// src/diff/lifecycle.ts
function dueForRemoval({ source, spec }, minor) {
  const due = source?.resources.filter(({ lifecycle }) => lifecycle.removedIn === minor) ?? [];
  return due.map((resource) => withReplacement(resource, spec));
}
function dueInNextMinor(model) {
  return isVersion(model.version) ? dueForRemoval(model, nextMinor(model.version)) : [];
}
function withReplacement(resource, spec) {
  const { apiVersion, kind, lifecycle } = resource;
  const [best] = versionsOfKind(resource, spec.resources);
  if (lifecycle.replacement || !best || compareApiVersions(best, apiVersion) < 0) return resource;
  return { ...resource, lifecycle: { ...lifecycle, replacement: { apiVersion: best, kind } } };
}
function replacementOf({ lifecycle: { replacement } }) {
  return replacement && `${replacement.apiVersion} ${replacement.kind}`;
}
function withLifecycleDeprecations(changes, from, to) {
  const marked = new Map(newlyDeprecated(from, to).map((resource) => [resource.key, resource]));
  const isMarked = ({ type, field, definition = "" }) => type === "deprecated" && !field && marked.has(definition);
  const described = new Map(changes.filter(isMarked).map((change) => [change.definition, change]));
  const deprecations = [...marked.values()].map((resource) => {
    const inSpec2 = described.get(resource.key);
    return {
      type: "deprecated",
      apiVersion: resource.apiVersion,
      name: resource.kind,
      definition: resource.key,
      replacement: replacementOf(withReplacement(resource, to.spec)) ?? inSpec2?.replacement,
      removedIn: resource.lifecycle.removedIn,
      note: inSpec2?.note,
      evidence: evidenceOf(inSpec2 !== void 0, true)
    };
  });
  return [...changes.filter((change) => !isMarked(change)), ...deprecations];
}
function newlyDeprecated(from, to) {
  const earlier = new Map(from.source?.resources.map(({ key, lifecycle }) => [key, lifecycle]));
  return (to.source?.resources ?? []).filter(({ key, lifecycle }) => {
    const before = earlier.get(key);
    if (!before || hasReached(from.version, before.deprecatedIn)) return false;
    const isGone = hasReached(to.version, lifecycle.removedIn) && !to.spec.types.has(key);
    return hasReached(to.version, lifecycle.deprecatedIn) && !isGone;
  });
}
function hasReached(version, minor) {
  return minor !== void 0 && !isNewer(minor, minorOf(version));
}

// src/report/investigation/fields.ts
function riskyRows(changes) {
  return acrossVersions([
    ...ofType(changes, "field-removed", "field-retyped", "field-required"),
    ...changes.filter(({ required }) => required),
    ...ofType(changes, "type-removed").filter(({ partOf, severity }) => !partOf && severity === "breaking")
  ]);
}
function whatHappened({ type, before = "", after = "", featureGates }, markup) {
  switch (type) {
    case "field-removed":
      return featureGates ? `removed; was behind ${codeList(featureGates, markup)}` : "removed";
    case "field-retyped":
      return `retyped: ${markup.code(before)} \u2192 ${markup.code(after)}`;
    case "field-required":
      return "now required";
    case "field-added":
      return "new and required";
    default:
      return "type removed";
  }
}
function riskCells(row, what, style) {
  const [change] = row;
  const excuse = stabilityOf(change.apiVersion ?? "") === "alpha" ? "alpha API" : "alpha field";
  return {
    What: style.code(subjectOf(change)),
    Change: breaks(row) || change.rerated ? what : `${what} (${excuse})`,
    apiVersion: apiVersionsOf(row, style),
    ...javaCells(row, style)
  };
}
function changedFieldTables(changes, style) {
  const risky = riskyRows(changes);
  const milder = risky.filter((row) => !breaks(row));
  const cells = (row) => riskCells(row, whatHappened(row[0], style), style);
  return [
    {
      title: "Breaking field changes",
      intro: risky.some((row) => breaks(row) && (row[0].required || row[0].type === "field-required")) ? "A client that enforces a newly required field cannot read objects from clusters that leave it out." : void 0,
      rows: risky.filter(breaks).map(cells),
      rank: 100
    },
    {
      title: "Alpha field changes",
      rows: milder.filter(([{ rerated }]) => !rerated).map(cells),
      rank: 80,
      foldAbove: 12
    },
    {
      title: "Other field changes",
      intro: "The configuration says that these do not break this client.",
      rows: milder.filter(([{ rerated }]) => rerated).map(cells),
      rank: 45,
      foldAbove: 5
    }
  ];
}
function addedFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-added")).map((row) => {
    const [change] = row;
    const { Java, Module } = javaCells(row, style);
    return {
      Field: style.code(subjectOf(change)),
      Type: `${Java || style.code(change.after ?? "")}${change.required ? ", required" : ""}`,
      apiVersion: apiVersionsOf(row, style),
      Module,
      "Feature gate": codeList(change.featureGates, style),
      Description: style.prose(shorten(change.note))
    };
  });
  const intro = "A client that rejects unknown properties fails on these until it is regenerated.";
  return { title: "Added fields", intro, rows, aside: "Description", rank: 50, foldAbove: 15 };
}
function optionalFieldsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "field-optional")).map((row) => ({
    Field: style.code(subjectOf(row[0])),
    apiVersion: apiVersionsOf(row, style)
  }));
  const intro = "Code that counts on these being set must allow for their absence.";
  return { title: "Fields that became optional", intro, rows, rank: 30, foldAbove: 5 };
}
var NOTE_LENGTH = 160;
function shorten(note = "") {
  if (note.length <= NOTE_LENGTH) return note;
  return `${note.slice(0, NOTE_LENGTH).replace(new RegExp("\\s+\\S*$|\\p{Surrogate}$", "u"), "")} \u2026`;
}

// src/report/investigation/deprecations.ts
function deprecationsTable(changes, style) {
  const rows = acrossVersions(ofType(changes, "deprecated")).map((row) => {
    const [change] = row;
    return {
      What: style.code(subjectOf(change)),
      apiVersion: apiVersionsOf(row, style),
      "Use instead": replacementCell(change.replacement, change.apiVersion ?? "", change.name, style),
      "Removal planned": change.removedIn && style.prose(`v${change.removedIn}`),
      Notice: style.prose(shorten(change.note))
    };
  });
  return { title: "Newly deprecated", rows, rank: 60, foldAbove: 10 };
}
function dueTable(due, style) {
  const rows = due.map((resource) => ({
    Kind: style.code(resource.kind),
    apiVersion: style.code(resource.apiVersion),
    "Use instead": replacementCell(replacementOf(resource), resource.apiVersion, resource.kind, style)
  }));
  const intro = "By the lifecycle markers in the Go source. Upstream sometimes moves these dates.";
  return { title: dueTitle(due), intro, rows, rank: 65 };
}
function dueTitle([first]) {
  return `Due for removal in v${first?.lifecycle.removedIn}`;
}

// src/report/investigation/enums.ts
var VALUES_SHOWN = 8;
function enumsTable(changes, style) {
  const enums2 = ofType(changes, "enum-added", "enum-changed", "enum-removed");
  const openFirst = enums2.toSorted((a, b) => Number(isClosingAnOpenSet(b)) - Number(isClosingAnOpenSet(a)));
  const rows = rowsBy(openFirst, (change) => {
    const { type, enumType, added: added2, removed: removed2, openBecause } = change;
    return [type, enumType, added2, removed2, openBecause, inSpec(change)];
  }).map((row) => {
    const [change] = row;
    return {
      Fields: codeList(row.map(subjectOf), style),
      apiVersion: apiVersionsOf(row, style),
      Change: `${describe(change, style)}${inSpec(change) ? "" : " (in the source only)"}`,
      "For generated clients": consequence(change, style)
    };
  });
  const intro = enums2.every(inSpec) ? void 0 : "An enum that only the source shows reaches the clients that are generated from the Go source or from a running cluster's spec.";
  return { title: "Enums", intro, rows, rank: 75, foldAbove: 12 };
}
function isClosingAnOpenSet({ type, openBecause }) {
  return type === "enum-added" && openBecause !== void 0;
}
function describe({ type, enumType, added: added2, removed: removed2 }, markup) {
  const values = (list) => codeList(
    list?.map((value) => value || '""'),
    markup,
    VALUES_SHOWN
  );
  const subject = enumType ? `${markup.code(enumType)} ` : "";
  if (type === "enum-added") return `${subject}becomes an enum${added2 ? ` of ${values(added2)}` : ""}`;
  if (type === "enum-removed") return `${subject}is no longer an enum`;
  return subject + [added2 && `gains ${values(added2)}`, removed2 && `loses ${values(removed2)}`].filter(Boolean).join("; ");
}
var OPEN_BECAUSE = {
  "condition-type": "anyone may add a condition type",
  description: "its description allows other values"
};
function consequence({ type, openBecause, added: added2, removed: removed2 }, { strong }) {
  if (type === "enum-removed") return "Any value is read again. Code that names the generated constants must change.";
  if (type === "enum-added") {
    if (!openBecause) return "A closed enum throws on any value that is added later.";
    return `${strong("High risk:")} ${OPEN_BECAUSE[openBecause]}, so a closed enum throws on real objects.`;
  }
  return [
    added2 && "An enum from the older release throws on what is gained.",
    removed2 && "A regenerated enum throws on what is lost, which older clusters still send."
  ].filter(Boolean).join(" ");
}

// src/report/investigation/maturity.ts
function maturityTable(changes, style) {
  const gateOf = (change) => gatesConcerned(change).join() || "~";
  const byGate = ofType(changes, "maturity-changed").sort((a, b) => compareText(gateOf(a), gateOf(b)));
  const rows = rowsBy(byGate, (change) => [gatesConcerned(change), transitionOf(change)]).map((row) => ({
    "Feature gate": codeList(gatesConcerned(row[0]), style) || "none named",
    Change: transitionOf(row[0]),
    apiVersion: apiVersionsOf(row, style),
    Where: codeList(row.map(subjectOf), style)
  }));
  const intro = "What descriptions and markers say. A dropped note often comes with GA, but does not prove it.";
  return { title: "Maturity", intro, rows, rank: 40, foldAbove: 8 };
}
function gatesConcerned({ before, after, added: added2 = [], removed: removed2 = [], featureGates = [] }) {
  const changed = [...removed2, ...added2];
  return before === after && changed.length > 0 ? changed : featureGates;
}
function transitionOf({ before, after, added: added2, removed: removed2 = [], featureGates = [] }) {
  if (before !== after) {
    if (after) return before ? `${before} \u2192 ${after}` : `${after} note added`;
    if (featureGates.length === 0) return `${before} note dropped`;
    return removed2.length === featureGates.length ? `${before} note and gate dropped` : `${before} note dropped, gate kept`;
  }
  if (added2) return removed2.length > 0 ? "gate replaced" : "gate added";
  return removed2.length > 0 ? "gate dropped" : "gate note changed, marker kept";
}

// src/report/investigation/highlights.ts
var NAMES_SHOWN = 4;
function highlights({ changes, to }, markup) {
  const due = dueInNextMinor(to);
  const dueKinds = due.map(({ kind, apiVersion }) => ({ name: kind, apiVersion }));
  const all = [
    ["Breaking", breaking(changes, markup)],
    ...resources(changes, markup),
    ...enums(changes, markup),
    ...maturity(changes, markup),
    ["Newly deprecated", withVersions(mostFeltFirst(ofType(changes, "deprecated"), to.spec), markup)],
    [dueTitle(due), withVersions(dueKinds, markup)]
  ];
  return all.filter(([, text]) => text !== "");
}
function mostFeltFirst(changes, { resources: served }) {
  const keys = new Set(served.map(({ key }) => key));
  const weight = ({ field, definition = "" }) => Number(field === void 0 && keys.has(definition));
  return changes.toSorted((a, b) => weight(b) - weight(a) || compareStability(b.apiVersion ?? "", a.apiVersion ?? ""));
}
function breaking(changes, markup) {
  const found = breakingChanges(changes);
  const parts = {
    "no longer served": withVersions(ofType(found, "resource-removed"), markup),
    removed: names([...ofType(found, "field-removed"), ...ofType(found, "type-removed")], markup),
    retyped: names(ofType(found, "field-retyped"), markup),
    "now required": names(ofType(found, "field-required", "field-added"), markup)
  };
  return Object.entries(parts).flatMap(([verb, list]) => list ? `${list} ${verb}` : []).join("; ");
}
function resources(changes, markup) {
  const { added: added2, moves, removed: removed2 } = sortOutResources(changes);
  const brandNew = added2.filter(({ graduatedFrom, previousVersion }) => !graduatedFrom && !previousVersion);
  const graduated = added2.filter(({ graduatedFrom }) => graduatedFrom);
  const moved = added2.filter((change) => change.previousVersion && moves.has(change));
  const beside = added2.filter((change) => change.previousVersion && !moves.has(change));
  return [
    ["New resources", withVersions(brandNew, markup)],
    ["Graduated", withVersions(graduated, markup)],
    ["Moved", withVersions(moved, markup)],
    ["New versions", withVersions(beside, markup)],
    ["No longer served", withVersions(removed2.filter(inSpec), markup)],
    ["Deleted from the source", withVersions(removed2.filter(inSource), markup)]
  ];
}
function enums(changes, markup) {
  const added2 = ofType(changes, "enum-added");
  const risky = added2.filter(isClosingAnOpenSet);
  const others = added2.filter((change) => !isClosingAnOpenSet(change));
  return [
    ["Open sets that become enums (high risk)", names(risky, markup)],
    ["New enums", names(others, markup)],
    ["Enum values changed", names(ofType(changes, "enum-changed"), markup)],
    ["No longer enums", names(ofType(changes, "enum-removed"), markup)]
  ];
}
function maturity(changes, markup) {
  const found = ofType(changes, "maturity-changed");
  const promoted = found.filter(({ before, after }) => before === "alpha" && after === "beta").flatMap(gatesConcerned);
  const dropped = found.flatMap(({ removed: removed2 = [], after }) => after ? [] : removed2);
  return [
    ["Alpha to beta", codeList(promoted, markup, NAMES_SHOWN)],
    ["Gate notes dropped", codeList(dropped, markup, NAMES_SHOWN)]
  ];
}
function names(changes, markup) {
  return codeList(changes.map(subjectOf), markup, NAMES_SHOWN);
}
function withVersions(items, markup) {
  const subjects = groupBy(items, subjectOf).map((versions) => {
    const [first] = versions;
    const subject = subjectOf(first);
    const previous = first.graduatedFrom ?? first.previousVersion;
    const current = versions.flatMap(({ apiVersion }) => apiVersion ?? []).sort(compareApiVersions);
    const label = `${previous ? `${versionOf(previous)} \u2192 ` : ""}${listOf(current.map(versionOf))}`;
    return label ? `${markup.code(subject)} (${markup.prose(label)})` : markup.code(subject);
  });
  return listOf(subjects, NAMES_SHOWN);
}

// src/report/investigation/table.ts
function gridOf({ rows }, without) {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter(
    (column) => column !== without && rows.some((row) => row[column])
  );
  return { columns, cells: rows.map((row) => columns.map((column) => row[column] ?? "")) };
}

// src/report/investigation/tables.ts
function tablesOf({ changes, to }, style) {
  const resources2 = sortOutResources(changes);
  return [
    addedResourcesTable(resources2, style),
    removedResourcesTable(resources2, style),
    ...changedFieldTables(changes, style),
    enumsTable(changes, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    maturityTable(changes, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(resources2, style),
    typesTable(changes, style)
  ].filter(({ rows }) => rows.length > 0);
}
function typesTable(changes, style) {
  const types = [...ofType(changes, "type-removed"), ...ofType(changes, "type-added")];
  const rows = rowsBy(types, ({ type, apiVersion, definition }) => [type, apiVersion ?? definition]).map((row) => ({
    Change: `${row.length} ${row[0].type === "type-added" ? "added" : "removed"}`,
    apiVersion: apiVersionsOf(row, style),
    Types: codeList(
      row.map(({ name }) => name),
      style
    )
  }));
  return { title: "Added and removed types", rows, rank: 10, foldAbove: 0 };
}

// src/report/investigation/markdown.ts
var PREVIEW_NOTE = "> [!NOTE]\n> This is a preview of a prerelease. Any of it can change before the release.";
function renderInvestigation(investigation, options = {}) {
  return fit(investigationBlocks(investigation, options), options.budget);
}
function investigationBlocks(investigation, { preview, java }) {
  const summary = highlights(investigation, MARKDOWN).map(([label, text]) => `- **${label}:** ${text}`);
  return [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    summary.length > 0 ? { head: `${headline(investigation)}
`, rows: summary, rank: 99 } : headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...tablesOf(investigation, { ...MARKDOWN, java }).flatMap(tableBlocks)
  ];
}
var MARKDOWN = { code, prose, strong: (text) => `**${text}**` };
function tableBlocks(table) {
  return [`### ${table.title}`, table.intro ?? "", listingOf(table)];
}
function listingOf(table) {
  const { columns, cells } = gridOf(table);
  const isLong = cells.length > (table.foldAbove ?? Number.POSITIVE_INFINITY);
  return {
    head: tableHead(columns),
    rows: cells.map(tableRow),
    folded: isLong ? `Show ${count(cells.length, "row")}` : void 0,
    rank: table.rank
  };
}

// src/report/json.ts
function renderJson({ from, to, changes, rewordings, caveats }) {
  const dueForRemoval2 = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource)
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval: dueForRemoval2, rewordings, caveats };
  return JSON.stringify(report, null, 2);
}

// src/diff/caveats.ts
function commonGround(from, to) {
  const [older, newer] = [from.spec.limitedTo, to.spec.limitedTo];
  if (older && newer && older !== newer) {
    throw new UserError(
      `"${from.version}" describes only ${older} and "${to.version}" only ${newer}. Give two specs of the same API.`
    );
  }
  requirePaths(from, to);
  requirePaths(to, from);
  return [narrow(from, to.spec), narrow(to, from.spec)];
}
function requirePaths({ version, spec }, other) {
  if (spec.resources.length === 0 && other.spec.resources.some(({ key }) => spec.types.has(key))) {
    throw new UserError(`"${version}" defines resources but has the paths of none. Give the whole spec.`);
  }
}
function narrow(model, { limitedTo, types: shared }) {
  const { spec, source } = model;
  if (!limitedTo || spec.limitedTo) return model;
  const isCovered = ({ apiVersion }) => apiVersion === limitedTo;
  const roots = [...spec.types.values()].filter((type) => isCovered(type) || shared.has(type.key));
  const kept = reachableFrom(
    spec,
    roots.map(({ key }) => key)
  );
  return {
    ...model,
    spec: {
      types: new Map([...spec.types].filter(([key]) => kept.has(key))),
      resources: spec.resources.filter(isCovered)
    },
    source: source && { ...source, resources: source.resources.filter(isCovered) }
  };
}
function caveatsOf(from, to) {
  const limitedTo = from.spec.limitedTo ?? to.spec.limitedTo;
  const incomplete = new Set([from, to].flatMap(({ source }) => source?.incomplete ?? []));
  return [
    limitedTo && `Only ${limitedTo} and the types it uses were compared, since an OpenAPI 3 document holds no more.`,
    ...[from, to].map(
      ({ version, sourceProblem }) => sourceProblem && `The Go source of ${version} is unusable: ${sourceProblem}.`
    ),
    missingSource(from, to),
    incomplete.size > 0 && `The Go source of ${[...incomplete].join(", ")} is incomplete, so deleted kinds cannot be seen there.`,
    oneSidedEnums(from, to) ?? oneSidedEnums(to, from)
  ].filter((caveat) => typeof caveat === "string");
}
function missingSource(from, to) {
  const lacking2 = [from, to].filter(({ source }) => !source).map(({ version }) => version);
  if (lacking2.length === 0) return void 0;
  const unseen = [
    "kinds deleted from the source",
    ...hasEnums(from.spec) && hasEnums(to.spec) ? [] : ["enums that the specs leave out"],
    "feature-gate markers",
    to.source ? "scheduled deprecations" : "scheduled deprecations and removals"
  ];
  const list = `${unseen.slice(0, -1).join(", ")} or ${unseen.at(-1)}`;
  return `Without the Go source${lacking2.length === 1 ? ` of ${lacking2[0]}` : ""}, this report cannot see ${list}.`;
}
function oneSidedEnums(model, other) {
  if (hasEnums(model.spec) || !hasEnums(other.spec)) return void 0;
  return `The spec of ${model.version} has no enums at all, so enum changes may only show how the two specs were built. A client generated from them differs all the same.`;
}
function hasEnums({ types }) {
  return [...types.values()].some(({ fields }) => [...fields.values()].some((field) => field.enum));
}

// src/diff/pairs.ts
function typePairs(from, to) {
  return [...to.spec.types.values()].flatMap((after) => {
    const before = from.spec.types.get(after.key);
    if (!before) return [];
    const subject = { apiVersion: after.apiVersion ?? before.apiVersion, name: after.name, definition: after.key };
    return [{ subject, before, after }];
  });
}
function fieldPairs({ subject, before, after }, from, to) {
  const fieldsOf = ({ key, fields }, { source }) => ({
    spec: fields,
    source: source?.types.get(key)?.fields
  });
  return pairUp(subject, fieldsOf(before, from), fieldsOf(after, to));
}
function pairUp(owner, older, newer) {
  const names2 = /* @__PURE__ */ new Set([...older.spec.keys(), ...newer.spec.keys()]);
  return [...names2].flatMap((name) => {
    const subject = { ...owner, field: owner.field ? `${owner.field}.${name}` : name };
    const pair = { subject, before: withSource(older, name), after: withSource(newer, name) };
    const [before, after] = [pair.before?.nested, pair.after?.nested];
    if (!pair.before || !pair.after || !before && !after) return pair;
    return [pair, ...pairUp(subject, { spec: before ?? /* @__PURE__ */ new Map() }, { spec: after ?? /* @__PURE__ */ new Map() })];
  });
}
function withSource({ spec, source }, name) {
  const field = spec.get(name);
  return field && source ? { ...field, source: source.get(name) } : field;
}
function onBothSides(pair) {
  return pair.before !== void 0 && pair.after !== void 0;
}
function sourcesOf({ before, after }) {
  return before.source && after.source ? [before.source, after.source] : [];
}

// src/diff/enums.ts
function enumChanges(pair) {
  const { subject, before, after } = pair;
  const [older, newer] = sourcesOf(pair).map(({ isEnum, knownValues }) => isEnum ? knownValues : void 0);
  const inSpec2 = shift(before.enum, after.enum);
  const inSource2 = shift(older, newer);
  const shifts = inSpec2?.type === inSource2?.type ? [inSpec2] : [inSpec2, inSource2];
  return shifts.filter((found) => found !== void 0).map(({ type, added: added2, removed: removed2 }) => ({
    type,
    ...subject,
    added: added2,
    removed: removed2,
    enumType: (type === "enum-removed" ? before : after).source?.stringType?.name,
    openBecause: type === "enum-removed" ? void 0 : whyOpen(pair),
    evidence: evidenceOf(type === inSpec2?.type, type === inSource2?.type)
  }));
}
function shift(before, after) {
  if (!before && !after) return void 0;
  const [older = [], newer = []] = [before, after].map((known) => known?.map(({ value }) => value));
  const values = { added: ifAny(difference(newer, older)), removed: ifAny(difference(older, newer)) };
  if (!before) return { type: "enum-added", ...values };
  if (!after) return { type: "enum-removed", ...values };
  return values.added || values.removed ? { type: "enum-changed", ...values } : void 0;
}
var ALLOWS_OTHER_VALUES = new RegExp(
  [
    /\bnot (?:an? )?(?:exhaustive|listed here|limited to)|\bnon-?exhaustive|\bopen[- ]ended/,
    /\b(?:other|additional|more|new|custom|arbitrary) (?:[\w-]+ ){1,2}(?:may|might|can|will|are) (?:also )?(?:be )?(?:added|defined|set|used|allowed|permitted|possible|supported|accepted)/,
    /\b(?:may|might|can) (?:be extended|get extended|(?:use|set|define|add) (?:an? )?(?:custom|other|additional|their own))/,
    /\b(?:tolerate|handle|ignore|expect|accept) (?:\w+ ){0,3}(?:unknown|unrecognized|additional)/,
    /\bor (?:a|any) (?:other|custom|fully.qualified|domain-prefixed|implementation-)/
  ].map(({ source }) => source).join("|"),
  "i"
);
function whyOpen({ subject, before, after }) {
  const names2 = [`${subject.name}.${subject.field}`, after.source?.stringType?.name];
  if (names2.some((name) => /conditions?\.?type$/i.test(name ?? ""))) return "condition-type";
  const words = [before, after].flatMap(({ description, source }) => [
    withoutEnumValues(description),
    source?.stringType?.description ?? ""
  ]);
  return words.some((text) => ALLOWS_OTHER_VALUES.test(text)) ? "description" : void 0;
}

// src/diff/fields.ts
function fieldChanges({ subject, before, after }) {
  if (before && after) return [...retyped({ subject, before, after }), ...requirement({ subject, before, after })];
  if (before) return [removed(subject, before)];
  return after ? [added(subject, after)] : [];
}
function added(subject, field) {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || void 0,
    required: field.required || void 0,
    ...weighedBy(field)
  };
}
function removed(subject, field) {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}
function retyped({ subject, before, after }) {
  if (typeName(before.type, fullKey) === typeName(after.type, fullKey)) return [];
  const spell = typeName(before.type) === typeName(after.type) ? fullKey : nameOf;
  const names2 = { before: typeName(before.type, spell), after: typeName(after.type, spell) };
  return [{ type: "field-retyped", ...subject, ...names2, ...weighedBy(before) }];
}
function requirement({ subject, before, after }) {
  if (before.required === after.required) return [];
  if (after.required) return [{ type: "field-required", ...subject, ...weighedBy(before) }];
  return [{ type: "field-optional", ...subject, evidence: ["openapi"] }];
}
function weighedBy({ description }) {
  const { stage, isPartial } = maturityOf(description);
  return { isAlphaField: stage === "alpha" && !isPartial, evidence: ["openapi"] };
}
function gatesOf({ description, source }) {
  return ifAny(union(maturityOf(description).gates, source?.featureGates ?? []));
}
var fullKey = (key) => key;
function typeName(type, spell = nameOf) {
  switch (type.shape) {
    case "ref":
      return spell(type.key);
    case "array":
      return `[]${typeName(type.element, spell)}`;
    case "map":
      return `map[string]${typeName(type.element, spell)}`;
    case "any":
      return "object";
    case "primitive":
      if (!type.format) return type.type;
      return type.type === "integer" ? type.format : `${type.type} (${type.format})`;
  }
}

// src/diff/notes.ts
function wordsDiffer({ before, after }) {
  if (before.description === after.description) return false;
  return withoutEnumValues(before.description) !== withoutEnumValues(after.description);
}
function noteChanges(pair) {
  const [older, newer] = sourcesOf(pair);
  if (!wordsDiffer(pair) && older?.featureGates.join() === newer?.featureGates.join()) return [];
  return [...deprecation(pair), ...maturity2(pair)];
}
function deprecation({ subject, before, after }) {
  const note = deprecationOf(after.description);
  if (note === void 0 || deprecationOf(before.description) !== void 0) return [];
  const replacement = replacementIn(note);
  return [{ type: "deprecated", ...subject, replacement, note, evidence: ["openapi"] }];
}
function maturity2(pair) {
  const [before, after] = [maturityOf(pair.before.description), maturityOf(pair.after.description)];
  const [markedBefore = [], markedAfter = []] = sourcesOf(pair).map(({ featureGates }) => featureGates);
  const [older, newer] = [
    [...before.gates, ...markedBefore],
    [...after.gates, ...markedAfter]
  ];
  const inSpec2 = before.stage !== after.stage || differ(before.gates, after.gates);
  if (!inSpec2 && !differ(older, newer)) return [];
  return [
    {
      type: "maturity-changed",
      ...pair.subject,
      before: before.stage,
      after: after.stage,
      added: ifAny(difference(newer, older)),
      removed: ifAny(difference(older, newer)),
      featureGates: ifAny(union(older, newer)),
      evidence: evidenceOf(inSpec2, differ(markedBefore, markedAfter))
    }
  ];
}
function differ(a, b) {
  return union(a).join() !== union(b).join();
}

// src/diff/resources.ts
function resourceChanges(from, to) {
  const added2 = onlyIn(to, from).map(
    ([resource, evidence]) => ({
      type: "resource-added",
      ...identify(resource),
      ...lineage(resource, from),
      evidence
    })
  );
  const removed2 = onlyIn(from, to).map(([resource, evidence]) => {
    const [successor] = versionsOfKind(resource, to.spec.resources);
    const marked = from.source?.resources.find(({ key }) => key === resource.key);
    return {
      type: "resource-removed",
      ...identify(resource),
      replacement: successor ? `${successor} ${resource.kind}` : marked && replacementOf(marked),
      evidence
    };
  });
  return [...added2, ...removed2];
}
function identify({ apiVersion, kind, scope, key }) {
  return { apiVersion, name: kind, scope, definition: key };
}
function onlyIn(model, other) {
  const served = lacking(model.spec.resources, other.spec.resources);
  const registered = lacking(model.source?.resources ?? [], other.source?.resources ?? []);
  for (const [id, { key }] of registered) {
    if (!sourceCovers(other, packageOf(key))) registered.delete(id);
  }
  return [...new Map([...registered, ...served])].map(([id, resource]) => [
    resource,
    evidenceOf(served.has(id), registered.has(id))
  ]);
}
function lacking(resources2, others) {
  const idOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
  const present = new Set(others.map(idOf));
  return new Map(
    resources2.filter((resource) => !present.has(idOf(resource))).map((resource) => [idOf(resource), resource])
  );
}
function sourceCovers({ source, spec }, goPackage) {
  if (!source || source.incomplete.includes(goPackage)) return false;
  const isInPackage = (key) => packageOf(key) === goPackage;
  return [...source.types.keys()].some(isInPackage) || !spec.resources.some(({ key }) => isInPackage(key));
}
function lineage(resource, { spec, source }) {
  const [previous] = [spec.resources, source?.resources ?? []].flatMap((known) => versionsOfKind(resource, known));
  if (!previous) return {};
  const hasGraduated = compareStability(previous, resource.apiVersion) < 0;
  return hasGraduated ? { graduatedFrom: previous } : { previousVersion: previous };
}

// src/diff/severity.ts
var SEVERITY = {
  "resource-added": "info",
  "resource-removed": "breaking",
  "type-added": "info",
  "type-removed": "breaking",
  "field-added": "info",
  "field-removed": "breaking",
  "field-retyped": "breaking",
  "field-required": "breaking",
  "field-optional": "info",
  deprecated: "warning",
  "maturity-changed": "info",
  "enum-added": "warning",
  "enum-removed": "info",
  "enum-changed": "warning"
};
function rate(found, overrides) {
  const { isAlphaField: _, evidence, ...change } = found;
  const type = found.required ? "field-required" : found.type;
  const usual = usualSeverity(type, found);
  const severity = overrides[type] ?? usual;
  return { ...change, severity, ...severity !== usual && { rerated: true }, evidence };
}
function usualSeverity(type, { apiVersion, isAlphaField, evidence }) {
  if (SEVERITY[type] !== "breaking") return SEVERITY[type];
  if (!evidence.includes("openapi")) return "info";
  const promisedNothing = isAlphaField || apiVersion !== void 0 && stabilityOf(apiVersion) === "alpha";
  return promisedNothing ? "warning" : "breaking";
}

// src/diff/types.ts
function typeChanges(from, to) {
  return [...onlyIn2(to.spec, from.spec, "type-added"), ...onlyIn2(from.spec, to.spec, "type-removed")];
}
function onlyIn2(spec, other, type) {
  const owners = ownersOfParts(spec, other);
  return [...spec.types.values()].filter(({ key }) => !other.types.has(key)).map(({ apiVersion, name, key }) => ({
    type,
    apiVersion,
    name,
    definition: key,
    partOf: owners.get(key),
    evidence: ["openapi"]
  }));
}
function ownersOfParts(spec, other) {
  const owners = /* @__PURE__ */ new Map();
  const resources2 = spec.resources.filter(({ key }) => !other.types.has(key));
  for (const { key, kind, apiVersion } of resources2.sort((a, b) => compareText(b.key, a.key))) {
    for (const part of reachableFrom(spec, [key, `${key}List`])) {
      if (spec.types.get(part)?.apiVersion === apiVersion) owners.set(part, kind);
    }
  }
  return owners;
}

// src/diff/investigate.ts
function investigate(older, newer, severity = {}) {
  const [from, to] = commonGround(older, newer);
  const types = typePairs(from, to);
  const fields = types.flatMap((pair) => fieldPairs(pair, from, to));
  const keptFields = fields.filter(onBothSides);
  const described = [...types, ...keptFields].map((pair) => ({ pair, notes: noteChanges(pair) }));
  const changes = [
    ...resourceChanges(from, to),
    ...typeChanges(from, to),
    ...fields.flatMap(fieldChanges),
    ...keptFields.flatMap(enumChanges),
    ...described.flatMap(({ notes }) => notes)
  ];
  return {
    from,
    to,
    changes: withLifecycleDeprecations(changes, from, to).map((change) => rate(change, severity)).sort(inReportOrder),
    rewordings: described.filter(({ pair, notes }) => notes.length === 0 && wordsDiffer(pair)).length,
    caveats: caveatsOf(from, to)
  };
}
function inReportOrder(a, b) {
  const by = (key) => compareText(a[key], b[key]);
  const byType = CHANGE_TYPES.indexOf(a.type) - CHANGE_TYPES.indexOf(b.type);
  return byType || by("apiVersion") || by("name") || by("field") || by("definition");
}

// src/upstreams/kubernetes/kubernetes.ts
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

// src/model/release.ts
function stableReleasesOf(minor, releases) {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}
function releasedMinors(releases) {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}

// src/upstreams/releases.ts
function toReleases(listed) {
  return listed.filter((entry) => !entry.draft).map((entry) => ({
    version: entry.tag_name.replace(/^v/, ""),
    date: entry.published_at?.match(/^\d{4}-\d\d-\d\d/)?.[0]
  })).filter(({ version }) => isVersion(version)).sort((a, b) => compareVersions(a.version, b.version));
}
function parseRequest(typed, upstream) {
  const request = typed.trim().toLowerCase().replace(/^v/, "");
  if (isVersion(request) || request === minorOf(request) && isVersion(`${request}.0`)) return request;
  throw new UserError(
    `${JSON.stringify(typed)} is not a ${upstream} version. Write it like 1.36, v1.36.0 or 1.37.0-rc.1.`
  );
}
function resolveRequest(request, releases, upstream) {
  const release = releases.find(({ version }) => version === request) ?? stableReleasesOf(request, releases).at(-1);
  if (release) return release.version;
  const nearest = nearestVersions(request, releases);
  const advice = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "The list of releases is empty.";
  throw new UserError(`${upstream} has no release "${request}". ${advice}${lostZeroHint(request)}`);
}
function refuseDowngrade(request, pinned) {
  if (!isNewer(request === minorOf(request) ? minorOf(pinned) : pinned, request)) return;
  throw new UserError(
    `"${request}" is older than the pinned ${pinned}, and the bot never downgrades.${lostZeroHint(request)}`
  );
}
function nearestVersions(request, releases) {
  const versions = releases.map(({ version }) => version).filter((version) => !isPrerelease(version) || minorOf(version) === minorOf(request));
  const older = versions.filter((version) => isNewer(request, version));
  return [...older.slice(-2), ...versions.slice(older.length, older.length + 2)];
}
function lostZeroHint(request) {
  return /^\d+\.\d$/.test(request) ? ` If you meant ${request}0, quote it: YAML reads ${request}0 as ${request}.` : "";
}

// src/upstreams/kubernetes/schedule.ts
var MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
function scheduledDay(schedule, minor) {
  const line = schedule.split("\n").find((candidate) => candidate.includes(`Kubernetes v${minor}.0 released`));
  const [, day, month, year] = line?.match(/(\d{1,2})(?:st|nd|rd|th)? ([A-Za-z]{3})[a-z]*,? (\d{4})/) ?? [];
  const monthNumber = MONTHS.indexOf(month?.toLowerCase() ?? "") + 1;
  if (!day || monthNumber === 0) return void 0;
  return `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

// src/upstreams/kubernetes/kubernetes.ts
var Kubernetes = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    const userCache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "kube-model-bot");
    this.folder = path.resolve(options.directory ?? options.cache ?? userCache);
  }
  options;
  log;
  name = "Kubernetes";
  folder;
  models = /* @__PURE__ */ new Map();
  downloader;
  async releases(since) {
    await (await this.download())?.releases(minorOf(since));
    const file = this.required(RELEASE_LIST);
    try {
      return toReleases(JSON.parse(readUtf8(file)));
    } catch (error) {
      throw new UserError(`"${file}" is not a list of releases as GitHub gives it: ${messageOf(error)}`);
    }
  }
  /** A new major follows only once it is out: its prereleases may run beside years of further minors. */
  minorAfter(version, releases) {
    const later = releasedMinors(releases).find((minor) => isNewer(minor, minorOf(version)));
    return later && majorOf(later) !== majorOf(version) ? later : nextMinor(version);
  }
  async resolve(typed) {
    const request = parseRequest(typed, this.name);
    return this.has(`${tagFolder(request)}/${SPEC_IN_TAG}`) ? request : resolveRequest(request, await this.releases(request), this.name);
  }
  async schema(version) {
    if (!this.has(tagFolder(version))) await (await this.download())?.tag(version);
    return this.required(`${tagFolder(version)}/${SPEC_IN_TAG}`);
  }
  async model(version) {
    const specFile = await this.schema(version);
    const source = `${tagFolder(version)}/${SOURCE_IN_TAG}`;
    const sourceFolder = this.has(source) ? path.join(this.folder, source) : void 0;
    const model = this.models.get(version) ?? await loadModel({ version, specFile, sourceFolder });
    this.models.set(version, model);
    return model;
  }
  async about(minor, releases, known = {}) {
    const isReleased = stableReleasesOf(minor, releases).length > 0;
    const facts = { minor, isReleased, links: linksOf(minor) };
    if (!isReleased) return { ...facts, day: await this.scheduledDay(minor) ?? known.day };
    const published = releases.find(({ version }) => version === `${minor}.0`)?.date;
    const day = published ?? known.day ?? await this.scheduledDay(minor);
    return { ...facts, day, announcement: known.announcement ?? await this.announcement(minor, day) };
  }
  stepVariables({ from, to, schema }) {
    return { KUBERNETES_VERSION: to, KUBERNETES_PREVIOUS_VERSION: from, KUBERNETES_SCHEMA: schema };
  }
  scheduledDay(minor) {
    return this.optional(`the schedule of v${minor}`, async () => {
      const file = scheduleFile(minor);
      await (await this.download())?.file(file);
      return this.has(file) ? scheduledDay(readUtf8(path.join(this.folder, file)), minor) : void 0;
    });
  }
  /** `day` is when the minor came out, which tells the downloader where to look. */
  announcement(minor, day) {
    return this.optional(`the announcement of v${minor}`, async () => {
      const [{ namesAnnouncement, readAnnouncement }, { glob }] = await Promise.all([
        import("./announcement-FV2ANH6M.js"),
        import("./dist-L3UC4BVK.js")
      ]);
      if (day) await (await this.download())?.post(day.slice(0, 4), (name) => namesAnnouncement(name, minor));
      const posts = await glob("**/*.md", { cwd: path.join(this.folder, BLOG_POSTS), absolute: true, deep: 3 });
      const post = posts.sort().find((file) => namesAnnouncement(path.basename(file.replace(/\/index\.md$/, "")), minor));
      return post ? readAnnouncement(readUtf8(post), minor) : void 0;
    });
  }
  async optional(what, read) {
    try {
      return await read();
    } catch (error) {
      this.log.warn(`Going on without ${what}: ${messageOf(error)}`);
      return void 0;
    }
  }
  /** Loaded on demand: Octokit takes longer to start than a whole diff takes to run. */
  download() {
    if (this.options.directory !== void 0) return void 0;
    this.downloader ??= import("./download-X755HZIB.js").then(
      ({ Downloader }) => new Downloader(this.folder, this.options.token, this.log)
    );
    return this.downloader;
  }
  has(file) {
    return existsSync(path.join(this.folder, file));
  }
  required(file) {
    if (!this.has(file)) throw new UserError(`The upstream folder "${this.folder}" has no ${file}.`);
    return path.join(this.folder, file);
  }
};
function readUtf8(file) {
  return new TextDecoder().decode(readFileSync(file));
}

// src/upstreams/choose.ts
function chooseUpstream(source, log) {
  return new Kubernetes(source, log);
}

// src/upstreams/upstream.ts
function tokenFitForUpstream(token) {
  const { GITHUB_SERVER_URL: server, KUBE_MODEL_BOT_UPSTREAM_API: mirror } = process.env;
  return mirror || server && server !== "https://github.com" ? void 0 : token;
}

export {
  BODY_LIMIT,
  FULL_REPORT,
  fit,
  whereTheRestIs,
  dueForRemoval,
  replacementOf,
  replacementCell,
  ofType,
  acrossVersions,
  breaks,
  riskyRows,
  whatHappened,
  riskCells,
  fateOf,
  title,
  headline,
  footnotes,
  highlights,
  gridOf,
  tablesOf,
  renderInvestigation,
  investigationBlocks,
  MARKDOWN,
  listingOf,
  renderJson,
  stableReleasesOf,
  releasedMinors,
  parseRequest,
  resolveRequest,
  refuseDowngrade,
  investigate,
  chooseUpstream,
  tokenFitForUpstream
};
