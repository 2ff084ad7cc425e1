import type { ListSettings } from "../../config/pins.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { languageOf } from "../languages.ts";
import type { Move } from "../minors.ts";
import { type PinnedFile, rewrite } from "../pattern.ts";
import { Doubt, readBack } from "../read-back.ts";
import { commentsFor, ownsAbove, respelled, withFirstComment, withLatestMoved } from "./comments.ts";
import {
  refuseColumns,
  refuseFixedLength,
  requireAlike,
  requireFreeEnd,
  requireFreeStart,
  requireSameKind,
  unlikeOthers,
} from "./doubts.ts";
import { type Entry, type Member, rowOf } from "./entries.ts";
import { type List, orderOf } from "./find.ts";
import { type Gap, type Item, type Layout, layoutOf, render, withItem, withoutItem } from "./layout.ts";
import { loneMember } from "./lone.ts";
import { markOf } from "./separators.ts";
import { type Wanted, wantedOf } from "./wanted.ts";

type File = Pick<PinnedFile, "file" | "text">;

interface Job extends Wanted {
  /** The member that new entries are copies of. */
  model: Member;
  order: 1 | -1;
}

/** The file's text with entries added to one list and dropped from it. Throws a `Doubt` rather than guess. */
export function editList({ file, text }: File, list: List, settings: ListSettings, move: Move): string {
  const wanted = wantedOf(list.entries, settings, move);
  const [oldestAdded] = wanted.added;
  if (!oldestAdded) return text;
  const order = orderOf(list.entries);
  if (!order) throw new Doubt("its entries are in no order");
  const older = list.entries.filter(({ minor }) => isNewer(oldestAdded, minor));
  const newest = older.at(order > 0 ? -1 : 0) as Entry;

  const language = languageOf(file, text);
  const lone = list.entries.length === 1 ? loneMember(list.view, newest, language) : undefined;
  const members = lone ? [lone.member] : membersOf(list, newest);
  const job = { ...wanted, order, model: members.find(({ entry }) => entry === newest) as Member };
  refuseDoubtful(file, list, members, job);

  const layout = withFirstComment(layoutOf(text, list.view, members), list.view);
  let firstDoubt: unknown;
  for (const spare of lone?.gaps ?? [language.isProse ? commaFor(layout) : undefined]) {
    try {
      const stages = stagesOf(text, layout, job, move, spare).map(render);
      readBack(file, [text, ...stages]);
      return stages.at(-1) ?? text;
    } catch (error) {
      if (!(error instanceof Doubt)) throw error;
      firstDoubt ??= error;
    }
  }
  throw firstDoubt;
}

/** The members to edit: the whole list if each entry has its own lines, and otherwise the series that holds `model`. */
function membersOf({ view, entries, series }: List, model: Entry): Member[] {
  const rows = series.length > 1 ? entries.flatMap((entry) => rowOf(view, entry) ?? []) : [];
  const gaps = rows.slice(1).map((next, index) => view.slice(rows[index]?.end, next.start));
  const marks = new Set(gaps.map((gap) => (gap.includes("\n") ? markOf(gap) : undefined)));
  if (rows.length === entries.length && marks.size === 1 && !marks.has(undefined)) return rows;
  return series.find((members) => members.some(({ entry }) => entry === model)) ?? [];
}

function refuseDoubtful(
  file: string,
  { view, entries }: List,
  members: Member[],
  { model, order, added, dropped }: Job,
): void {
  const index = members.indexOf(model);
  const neighbour = members[index - order] ?? members[index + order];
  if (entries.length > 1 && !neighbour) throw unlikeOthers(model);
  refuseColumns(file, view, members);
  if (added.length !== dropped.length) refuseFixedLength(view, members);
  if (neighbour) requireAlike(view, model, neighbour);

  const leaving = entries.filter(({ minor }) => dropped.includes(minor));
  for (const entry of leaving) {
    const member = members.find((it) => it.entry === entry);
    if (!member) throw unlikeOthers({ ...entry, entry });
    requireSameKind(view, member, model);
  }
  const changesAt = (end: 0 | -1, side: number) =>
    leaving.some((entry) => entry === members.at(end)?.entry) || (model === members.at(end) && order === side);
  if (changesAt(0, -1)) requireFreeStart(view, members);
  if (changesAt(-1, 1)) requireFreeEnd(view, members);
}

/** "1.34 and 1.35" grows into "1.34, 1.35 and 1.36". In a condition, the word is repeated instead. */
function commaFor({ items, gaps: [gap, other] }: Layout): Gap | undefined {
  if (!gap || other || items.some(({ text }) => text.includes("="))) return undefined;
  const mark = /^[\xE3-\xE9]/.test(gap.mark.trim()) ? "\xE3\x80\x81" : ", ";
  return { mark, bareMark: mark, lineBreak: "", lead: "", isConjunction: false };
}

/** The list after each entry that is added or dropped. */
function stagesOf(text: string, start: Layout, job: Job, move: Move, spare?: Gap): Layout[] {
  const { order, added, dropped } = job;
  const model = job.model.entry;
  const stages: Layout[] = [];
  let layout = start;
  const position = start.items.findIndex(({ entry }) => entry === model);
  const copied = start.items[position] as Item;

  for (const minor of added) {
    const version = minor === minorOf(move.to) ? move.to : move.minors.newestPatch(minor);
    const copy = rewrite(text, model, { version, own: move.own }, job.model);
    if (respelled(copy, model.minor, minor) !== copy)
      throw new Doubt(`a copy of the entry for ${model.minor} would still name that minor`, model.start);
    const item = {
      entry: { ...model, version, minor },
      text: copy,
      ...commentsFor(minor, copied, start.items[position - order]),
    };
    const older = layout.items.filter(({ entry }) => isNewer(minor, entry.minor)).length;
    const index = order > 0 ? older : layout.items.length - older;
    layout = withLatestMoved(withItem(layout, index, item, spare), index - order, index);
    stages.push(layout);
  }

  for (const item of start.items.filter(({ entry }) => dropped.includes(entry.minor))) {
    const index = layout.items.findIndex(({ entry }) => entry === item.entry);
    const { above = "" } = layout.items[index] ?? {};
    const kept = ownsAbove(start.items, start.items.indexOf(item))
      ? above.slice(0, above.length - item.above.length)
      : above;
    layout = withoutItem({ ...layout, items: layout.items.with(index, { ...item, above: kept }) }, index);
    stages.push(layout);
  }
  return stages;
}
