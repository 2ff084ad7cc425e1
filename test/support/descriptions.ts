import fc from "fast-check";

const PIECES = [
  ...[
    "https://example.com/",
    "http://a.b",
    "ftp://a.b/",
    "www.example.com/",
    "WWW.a.b",
    "mailto:a@b.c",
    "a@b.c",
    "a@-b.c",
  ],
  ...[
    "https://github.com/a/b/issues/1",
    "<img src=x>",
    "<https://a.b>",
    "![a](b)",
    "[a]",
    "[^1]",
    "[a]: b",
    "<!--",
    "-->",
  ],
  ...[
    "`",
    "``",
    "`a`",
    "\\",
    "|",
    " ",
    " ",
    "\n",
    "*",
    "_",
    "~~",
    "(",
    ")",
    ".",
    ":",
    "//",
    "&lt;",
    "&#64;",
    "@",
    "#",
    "1",
    "a",
    "-",
    "=",
  ],
];

/** Text as upstream might write it in a description, had it no care for Markdown. */
export const descriptions = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""))
  .filter((text) => text.trim() !== "");

/** The tags, mentions and references in rendered text, other than the list item it stands in and its code. */
export function markupIn(html) {
  const inner = html.trim().replace(/^<ul>\s*<li>|<\/li>\s*<\/ul>$/g, "");
  return inner.replace(/<\/?code>/g, " ").match(/<[^>]*>?|@\w|(?<!&)#\d/g) ?? [];
}
