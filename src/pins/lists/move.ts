import { type ListSettings, listOf } from "../../config/pins.ts";
import { union } from "../../lists.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { languageOf } from "../languages.ts";
import type { Move } from "../minors.ts";
import { findMatches, replaceSpan, rewrite, type Site } from "../pattern.ts";
import { Doubt } from "../read-back.ts";
import { editList } from "./edit.ts";
import { newestOf } from "./entries.ts";
import { isEvident, type List, oddEntries } from "./find.ts";
import { updatesOf, wantedOf } from "./wanted.ts";

/** The file's text with each of the pin's lists brought up to date. Throws a `Doubt` if one of them cannot be. */
export function moveLists(site: Site, listsAt: (site: Site) => List[], move: Move): string {
  const settings = listOf(site.pin) ?? {};
  const lists = listsAt(site);
  const lagging = lists
    .map(({ entries }) => newestOf(entries))
    .filter(({ minor }) => isNewer(minorOf(move.from), minor));
  if (lagging[0] && lagging.length < lists.length)
    throw new Doubt("the pin also matches a list that ends earlier, and may be about something else", lagging[0].start);

  // Edit from the last list to the first, so that the remaining offsets stay valid.
  const grown = lists.reduceRight((text, list) => editList({ ...site, text }, list, settings, move), site.text);
  const edited =
    grown === site.text ? lists : listsAt({ ...site, text: grown, matches: findMatches(site.pin.match, grown) });
  const [, second] = lists.filter((list) => !isEvident(list));
  if (second && grown !== site.text)
    throw new Doubt("the pin matches lone versions in several places", second.entries[0]?.start);
  const minorsOf = ({ entries }: List) => String(union(entries.map(({ minor }) => minor)).sort());
  const other = lists.find((list) => minorsOf(list) !== minorsOf(lists[0] ?? list));
  if (other && grown !== site.text && languageOf(site.file, site.text).isProse)
    throw new Doubt("the pin also matches other minors, which may be about something else", other.entries[0]?.start);
  if (edited.some(({ entries }) => wantedOf(entries, settings, move).added.length > 0))
    throw new Doubt("the pin would not read the edited list as it was meant");
  const updates = edited.flatMap(({ entries }) => updatesOf(entries, settings, move));
  const odd = edited.flatMap(oddEntries).filter(({ minor }) => isNewer(minor, minorOf(move.from)));
  const [doubtful] = updates.filter(({ entry }) => odd.includes(entry));
  if (doubtful) throw new Doubt("this entry is unlike the others, and may be none", doubtful.entry.start);
  return updates.reduceRight(
    (text, { entry, values }) => replaceSpan(text, entry, rewrite(text, entry, values)),
    grown,
  );
}

/** What a person should do to the lists. */
export function describeWanted(lists: List[], settings: ListSettings, move: Move): string {
  const wanted = lists.map(({ entries }) => wantedOf(entries, settings, move));
  const updates = lists.flatMap(({ entries }) => updatesOf(entries, settings, move));
  const dropped = union(...wanted.map((it) => it.dropped));
  const tasks = [
    ["add", union(...wanted.map((it) => it.added))],
    ["drop", dropped],
    [
      "move to",
      union(
        updates.flatMap(({ entry, values }) =>
          dropped.includes(entry.minor) ? [] : (values.version ?? values.own ?? []),
        ),
      ),
    ],
  ] as const;
  const listed = tasks.flatMap(([verb, versions]) => (versions.length > 0 ? `${verb} ${versions.join(", ")}` : []));
  return `Update this list: ${listed.join("; ")}`;
}
