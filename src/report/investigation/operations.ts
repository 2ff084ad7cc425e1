import type { Change } from "../../model/change.ts";
import type { Listing } from "../fit.ts";
import { apiVersionsOf, codeList, shorten } from "./cells.ts";
import { inDefaultCluster } from "./gates.ts";
import { acrossVersions, ofType, type Row } from "./rows.ts";
import type { Markup, Table } from "./table.ts";

/** Removals first. */
function operationRows(changes: Change[]): Row[] {
  const types = ["parameter-removed", "subresource-removed", "parameter-added", "subresource-added"] as const;
  return acrossVersions(types.flatMap((type) => ofType(changes, type)));
}

/** `Pod/resize` for a subresource, or the plain name for a query parameter. */
export function operationName({ name, field }: Change): string {
  return field === undefined ? name : `${name}/${field}`;
}

/** Notes on changed parameters and subresources, for a client with hand-written requests that no generator updates. */
export function operationNotes(changes: Change[], markup: Markup): Listing {
  const rows = operationRows(changes).map((row) => {
    const [change] = row;
    const name = markup.code(operationName(change));
    const subject = change.verbs
      ? `the query parameter ${name} on ${requestsOf(change, markup)}`
      : `the subresource ${name} (${apiVersionsOf(row, markup)})`;
    const gates = change.featureGates ? ` It is behind ${codeList(change.featureGates, markup)}.` : "";
    return change.type.endsWith("-added")
      ? `- Consider offering ${subject}.${gates}`
      : `- Retire ${subject}, if it is offered.`;
  });
  const head = "Requests changed too. The bot leaves these to a person, and they hold nothing back:\n";
  return { head, rows, rank: 75 };
}

export function requestsOf({ verbs, resources }: Change, markup: Markup): string {
  return codeList(verbs, markup) + (resources ? ` of ${codeList(resources, markup)}` : "");
}

export function operationsTable(changes: Change[], markup: Markup): Table {
  const rows = operationRows(changes).map((row) => {
    const [change] = row;
    const [thing, verb] = change.type.split("-");
    return {
      What: markup.code(operationName(change)),
      Change: `${thing === "parameter" ? "query parameter" : thing} ${verb}`,
      apiVersion: change.apiVersion && apiVersionsOf(row, markup),
      Verbs: requestsOf(change, markup),
      "Feature gate": codeList(change.featureGates, markup),
      "In a default cluster": inDefaultCluster(change),
      Description: markup.prose(shorten(change.note)),
    };
  });
  return { title: "Query parameters and subresources", rows, aside: "Description", rank: 85 };
}
