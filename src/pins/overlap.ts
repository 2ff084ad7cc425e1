import type { Pin } from "../config/pins.ts";
import { oneLine } from "../markdown.ts";
import type { Span } from "../syntax/span.ts";
import { type List, listsIn, type Reach } from "./lists/find.ts";
import { findMatches, type Match, type Site } from "./pattern.ts";
import { Doubt } from "./read-back.ts";

/** The lists that this pin edits. A list nested in the entries of another pin's list is left to that pin. */
export function ownLists(site: Site, reach: Reach): List[] {
  const longer = site.others.flatMap((other) => (other.list ? claimsOf(other, site, reach) : []));
  const isWithin = ({ start, end }: Span) =>
    longer.some((entry) => entry.start <= start && end <= entry.end && entry.end - entry.start > end - start);
  return listsIn(site, reach).filter(({ entries }) => !entries.every(isWithin));
}

/** Two pins may match the same version only if both would write the same value. */
export function refuseOverlap(site: Site, reach: Reach): void {
  const { pin, others } = site;
  const claimed = (pin.list ? ownLists(site, reach).flatMap(({ entries }) => entries) : site.matches).flatMap(
    ({ slots }) => slots,
  );
  for (const other of others.filter(({ list, behind = 0 }) => list || pin.list || behind !== (pin.behind ?? 0))) {
    const theirs = { ...site, pin: other, others: [pin], matches: findMatches(other.match, site.text) };
    const matches = other.list ? ownLists(theirs, reach).flatMap(({ entries }) => entries) : theirs.matches;
    const shared = matches
      .flatMap(({ slots }) => slots)
      .find((a) => claimed.some((b) => a.start < b.end && b.start < a.end));
    if (shared)
      throw new Doubt(`the pin \`${oneLine(other.match)}\` matches the same text. Narrow one of the two`, shared.start);
  }
}

function claimsOf(pin: Pin, site: Site, reach: Reach): Match[] {
  return listsIn({ ...site, matches: findMatches(pin.match, site.text) }, reach).flatMap(({ entries }) => entries);
}
