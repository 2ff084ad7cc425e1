export const FULL_REPORT = "investigation-full.md";

/** A table or list that may lose rows from its end. */
export interface Listing {
  /** The text above the rows, such as a heading or a table's head. */
  head: string;
  rows: string[];
  /** When set, the listing is folded behind this text. */
  folded?: string;
  /** Lower ranks are cut first. */
  rank: number;
}

export type Block = string | Listing;

export interface Budget {
  limit: number;
  /** A sentence that says where the rows that were cut can be read. */
  seeAlso: string;
}

/** Joins the blocks. Over budget, listings lose whole rows, the least important first, and say how many. */
export function fit(blocks: Block[], budget?: Budget): string {
  const present = blocks.filter((block) => (typeof block === "string" ? block !== "" : block.rows.length > 0));
  const parts = present.map((block) => (typeof block === "string" ? block : renderListing(block, block.rows.length)));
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

function rowsWithin(listing: Listing, room: number, seeAlso: string): number {
  let length = renderListing(listing, 0, seeAlso).length;
  const firstTooLong = listing.rows.findIndex((row) => {
    length += row.length + 1;
    return length > room;
  });
  return firstTooLong < 0 ? listing.rows.length : firstTooLong;
}

function renderListing({ head, rows, folded }: Listing, shown: number, seeAlso = ""): string {
  const note = shown < rows.length ? ["", `_${rows.length - shown} more not shown._ ${seeAlso}`] : [];
  const body = [head, ...rows.slice(0, shown), ...note].join("\n");
  return folded ? `<details>\n<summary>${folded}</summary>\n\n${body}\n\n</details>` : body;
}

/** Says where to read the full report: in the workflow run's summary or, without a run, in the report folder. */
export function whereTheRestIs(runUrl?: string): string {
  return runUrl ? `The [full report](${runUrl}) is in the run's summary.` : `See [the full report](${FULL_REPORT}).`;
}
