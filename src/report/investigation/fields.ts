import { stabilityOf } from "../../model/api-version.ts";
import type { Change } from "../../model/change.ts";
import { apiVersionsOf, clientCells, clientNameOf, codeList, modulesOf } from "./cells.ts";
import { fateOfField, inDefaultCluster } from "./gates.ts";
import { placesOf } from "./places.ts";
import { acrossVersions, breaks, ofType, type Row } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

/** Removed, retyped and required fields, and types that went without a resource to explain it. */
export function riskyRows(changes: Change[]): Row[] {
  return acrossVersions([
    ...ofType(changes, "field-removed", "field-retyped", "field-required"),
    ...changes.filter(({ required }) => required),
    ...ofType(changes, "type-removed").filter(({ partOf, severity }) => !partOf && severity === "breaking"),
  ]);
}

export function whatHappened(change: Change, markup: Markup): string {
  const { type, before = "", after = "" } = change;
  switch (type) {
    case "field-removed":
      return fateOfField(change, markup);
    case "field-retyped":
      return `retyped: ${markup.code(before)} → ${markup.code(after)}`;
    case "field-required":
      return "now required";
    case "field-added":
      return "new and required";
    default:
      return "type removed";
  }
}

const RISKY_PLACES_SHOWN = 6;

/** A change that would break a stable API says why it only warns. */
export function riskCells(row: Row, what: string, style: ReportStyle): Table["rows"][number] {
  const [change] = row;
  const excuse = stabilityOf(change.apiVersion ?? "") === "alpha" ? "alpha API" : "alpha field";
  return {
    What: placesOf(row, style, RISKY_PLACES_SHOWN),
    Change: breaks(row) || change.rerated || change.stillAccepted ? what : `${what} (${excuse})`,
    apiVersion: apiVersionsOf(row, style),
    ...clientCells(row, style),
  };
}

export function changedFieldTables(changes: Change[], style: ReportStyle): Table[] {
  const risky = riskyRows(changes);
  const milder = risky.filter((row) => !breaks(row));
  const cells = (row: Row) => riskCells(row, whatHappened(row[0], style), style);
  return [
    {
      title: "Breaking field changes",
      intro: risky.some((row) => breaks(row) && (row[0].required || row[0].type === "field-required"))
        ? "A client that enforces a newly required field cannot read objects from clusters that leave it out."
        : undefined,
      rows: risky.filter(breaks).map(cells),
      rank: 100,
    },
    {
      title: "Alpha field changes",
      rows: milder.filter(([{ rerated, stillAccepted }]) => !rerated && !stillAccepted).map(cells),
      rank: 80,
      foldAbove: 12,
    },
    {
      title: "Fields that are no longer declared",
      intro: "Their object keeps unknown fields, so the server still accepts them. A generated model loses them.",
      rows: milder.filter(([{ rerated, stillAccepted }]) => !rerated && stillAccepted).map(cells),
      rank: 85,
      foldAbove: 12,
    },
    {
      title: "Other field changes",
      intro: "The configuration says that these do not break this client.",
      rows: milder.filter(([{ rerated }]) => rerated).map(cells),
      rank: 45,
      foldAbove: 5,
    },
  ];
}

export function addedFieldsTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "field-added")).map((row) => {
    const [change] = row;
    return {
      Field: placesOf(row, style),
      Type: `${clientNameOf(row, style) || style.code(change.after ?? "")}${change.required ? ", required" : ""}`,
      apiVersion: apiVersionsOf(row, style),
      Module: modulesOf(row, style),
      "Feature gate": codeList(change.featureGates, style),
      "In a default cluster": inDefaultCluster(change),
      Description: style.prose(shorten(change.note)),
    };
  });
  const intro = "A client that rejects unknown properties fails on these until it is regenerated.";
  return { title: "Added fields", intro, rows, aside: "Description", rank: 50, foldAbove: 15 };
}

export function optionalFieldsTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "field-optional")).map((row) => ({
    Field: placesOf(row, style),
    apiVersion: apiVersionsOf(row, style),
  }));
  const intro = "Code that counts on these being set must allow for their absence.";
  return { title: "Fields that became optional", intro, rows, rank: 30, foldAbove: 5 };
}

const NOTE_LENGTH = 160;

export function shorten(note = ""): string {
  if (note.length <= NOTE_LENGTH) return note;
  return `${note.slice(0, NOTE_LENGTH).replace(/\s+\S*$|\p{Surrogate}$/u, "")} …`;
}
