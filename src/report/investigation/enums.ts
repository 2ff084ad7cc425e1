import type { Change } from "../../model/change.ts";
import { apiVersionsOf, codeList } from "./cells.ts";
import { placesOf } from "./places.ts";
import { inSpec } from "./resources.ts";
import { ofType, rowsBy } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

const VALUES_SHOWN = 8;

export function enumsTable(changes: Change[], style: ReportStyle): Table {
  const enums = ofType(changes, "enum-added", "enum-changed", "enum-removed");
  const openFirst = enums.toSorted((a, b) => Number(isClosingAnOpenSet(b)) - Number(isClosingAnOpenSet(a)));
  const rows = rowsBy(openFirst, (change) => {
    const { type, enumType, added, removed, openBecause } = change;
    return [type, enumType, added, removed, openBecause, inSpec(change)];
  }).map((row) => {
    const [change] = row;
    return {
      Fields: placesOf(row, style),
      apiVersion: apiVersionsOf(row, style),
      Change: `${describeEnum(change, style)}${inSpec(change) ? "" : " (in the source only)"}`,
      "For generated clients": consequence(change, style),
    };
  });
  const intro = enums.every(inSpec)
    ? undefined
    : "An enum that only the source shows reaches the clients that are generated from the Go source or from a running cluster's spec.";
  return { title: "Enums", intro, rows, rank: 75 };
}

export function isClosingAnOpenSet({ type, openBecause }: Change): boolean {
  return type === "enum-added" && openBecause !== undefined;
}

export function describeEnum({ type, enumType, added, removed }: Change, markup: Markup): string {
  const values = (list: string[] | undefined) =>
    codeList(
      list?.map((value) => value || '""'),
      markup,
      VALUES_SHOWN,
    );
  const subject = enumType ? `${markup.code(enumType)} ` : "";
  if (type === "enum-added") return `${subject}becomes an enum${added ? ` of ${values(added)}` : ""}`;
  if (type === "enum-removed") return `${subject}is no longer an enum`;
  return (
    subject + [added && `gains ${values(added)}`, removed && `loses ${values(removed)}`].filter(Boolean).join("; ")
  );
}

const OPEN_BECAUSE = {
  "condition-type": "anyone may add a condition type",
  description: "its description allows other values",
};

function consequence({ type, openBecause, added, removed }: Change, { strong }: Markup): string {
  if (type === "enum-removed") return "Any value is read again. Code that names the generated constants must change.";
  if (type === "enum-added") {
    if (!openBecause) return "A closed enum throws on any value that is added later.";
    return `${strong("High risk:")} ${OPEN_BECAUSE[openBecause]}, so a closed enum throws on real objects.`;
  }
  return [
    added && "An enum from the older release throws on what is gained.",
    removed && "A regenerated enum throws on what is lost, which older clusters still send.",
  ]
    .filter(Boolean)
    .join(" ");
}
