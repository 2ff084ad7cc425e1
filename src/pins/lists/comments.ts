import type { Item, Layout } from "./layout.ts";

const DOCUMENTATION = /^[ \t]*(?:\/\*\*|\/\/\/)/m;
const LATEST = /^\W*(?:the )?(?:latest|newest)(?: (?:stable|supported|release|version))*\W*$/i;

/** Attaches the comment lines above the list to the first item, if they are about that item. */
export function withFirstComment(layout: Layout, view: string): Layout {
  const { head, items } = layout;
  const [first, second] = items;
  const written = head.split(/(?<=\n)/);
  const seen = view.slice(0, head.length).split(/(?<=\n)/);
  const lines = written.slice(written.findLastIndex((line, index) => !line.trim() || seen[index]?.trim()) + 1);
  const tails = lines.map((_, index) => lines.slice(index).join(""));
  const above = tails.find((it) => it.search(DOCUMENTATION) === 0 || isAlike(it, second?.above));
  if (!first || !above) return layout;
  return { ...layout, head: head.slice(0, -above.length), items: items.with(0, { ...first, above }) };
}

/** Whether the comment above an item belongs to it: the comment is a doc comment, or a neighbour has a similar one. */
export function ownsAbove(items: Item[], index: number): boolean {
  const { above = "" } = items[index] ?? {};
  return (
    above.search(DOCUMENTATION) === 0 || [index - 1, index + 1].some((other) => isAlike(above, items[other]?.above))
  );
}

/** The comments for a new entry. A comment is copied only if the two previous entries share it, minors aside. */
export function commentsFor(minor: string, model: Item, older: Item | undefined): Pick<Item, "above" | "comment"> {
  const carried = (key: "above" | "comment") =>
    older && respelled(older[key], older.entry.minor, model.entry.minor).trim() === model[key].trim()
      ? respelled(model[key], model.entry.minor, minor)
      : "";
  return { above: carried("above"), comment: carried("comment") };
}

/** Moves a comment that says only "latest" from the previous newest item to the new one. */
export function withLatestMoved(layout: Layout, from: number, to: number): Layout {
  const [was, is] = [layout.items[from], layout.items[to]];
  if (!was || !is || is.comment || !LATEST.test(was.comment)) return layout;
  const items = layout.items.with(from, { ...was, comment: "" }).with(to, { ...is, comment: was.comment });
  return { ...layout, items };
}

/** The text with each 1.35, 1_35 or 1-35 changed to another minor. */
export function respelled(text: string, from: string, to: string): string {
  const spelling = new RegExp(String.raw`(?<!\d\.?)${from.replace(".", "([._-])")}(?!\d)`, "g");
  return text.replace(spelling, (_, dot) => to.replace(".", dot));
}

function isAlike(comment: string, other = ""): boolean {
  return comment !== "" && comment.replace(/[\d\s]+/g, "") === other.replace(/[\d\s]+/g, "");
}
