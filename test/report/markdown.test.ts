import fc from "fast-check";
import { expect, it } from "vitest";
import { code, codeBlock, plain, prose, tableHead, tableRow } from "../../src/markdown.ts";
import { fit } from "../../src/report/fit.ts";
import { descriptions, markupIn } from "../support/descriptions.ts";
import { draws } from "../support/full-run.ts";
import { toHtml } from "../support/html.ts";

const pieces = [
  "`",
  "``",
  "```",
  "|",
  "\\",
  "\n",
  "\r",
  " ",
  "*",
  "_",
  "~",
  "[",
  "](x)",
  "<b>",
  "<!--",
  "-->",
  "&",
  "&#64;",
  "&commat;",
  "@",
  "#",
  "7",
  "a",
];
const awkward = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => `x${parts.join("")}x`);
const options = { seed: 136, numRuns: draws(1000) };

it.each([
  ["plain", plain],
  ["prose", prose],
  ["code", code],
])("%s text stays in its table cell and makes no markup, mention or reference", (_, write) => {
  const property = fc.property(awkward, (text) => {
    const html = toHtml(`${tableHead(["A", "B"])}\n${tableRow([write(text), "end"])}`);
    const [, cell] = /<tbody>\n<tr>\n<td>(.*)<\/td>\n<td>end<\/td>\n<\/tr>\n<\/tbody>/.exec(html) ?? [];
    expect(cell?.replace(/<\/?code>/g, "")).toMatch(/^[^<]*$/);
    expect(cell).not.toMatch(/@\w|#\d/);
  });
  fc.assert(property, options);
});

it("text stays in its code block", () => {
  const property = fc.property(awkward, (text) => {
    expect(toHtml(`${codeBlock(text)}\n\nafter`)).toMatch(/^<pre><code[^<]*<\/code><\/pre>\s+<p>after<\/p>$/);
  });
  fc.assert(property, options);
});

it("cuts whole rows, the least important first, and says how many", () => {
  const listing = (name, rank) => ({
    head: name,
    rank,
    rows: Array.from({ length: 50 }, (_, index) => `- ${name} row ${index}.`),
  });
  const text = fit(["Top", listing("vital", 9), listing("minor", 1)], { limit: 1100, seeAlso: "See elsewhere." });
  expect(text.length).toBeLessThanOrEqual(1100);
  expect(text).toContain("vital row 49.");
  const kept = text.match(/^- minor row \d+\.$/gm).length;
  expect(text).toMatch(new RegExp(`minor row ${kept - 1}\\.\n\n_${50 - kept} more not shown._ See elsewhere.$`));
});

it.each([
  ["plain", plain],
  ["prose", prose],
])("a description as %s text makes no tag, link or mention, addresses or not", (_, write) => {
  const property = fc.property(descriptions, (text) => {
    expect(markupIn(toHtml(`- ${write(text)}`))).toEqual([]);
  });
  const examples = [["See https://example.com/<img src=x>"], ["https://example.com/`<img src=x>`"]];
  fc.assert(property, { seed: 136, numRuns: 400, examples });
});

it("shows an address as it was written", () => {
  expect(toHtml(plain("https://example.com/a_?b=*c* www.example.com"))).toBe(
    "<p>https://example.com/a_?b=*c* www.example.com</p>",
  );
});
