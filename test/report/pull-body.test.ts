import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BODY_LIMIT } from "../../src/markdown.ts";
import { readMarker, renderMarker } from "../../src/records/markers.ts";
import { commentRecord } from "../../src/records/records.ts";
import { fit } from "../../src/report/fit.ts";
import { hasOpenTasks } from "../../src/report/issue.ts";
import { composePullBody, withRecord } from "../../src/report/pull-body.ts";

const RECORD = { kind: "comment", id: "model", topic: "any" };
const END = "<!-- kube-model-bot:end -->";
const textFor = (version) =>
  `Moves to ${version}. Fixes #1.\n\n- [ ] Check A\n- [ ] Check B\n\n| A |\n| --- |\n| ${version} |\n\n` +
  `To reproduce this, run in a clean checkout:\n\n\`\`\`sh\nupgrade ${version}\n\`\`\``;
const compose = (old, version) => composePullBody(old, RECORD, () => textFor(version));
const [FIRST, SECOND] = [compose("", "1.0"), compose("", "2.0")];
const AS_VERSION_1_WROTE = `${renderMarker(RECORD)}\n\n${textFor("1.0")}\n\n${END}`;

describe.each([
  ["today's description", FIRST],
  ["one without digests", AS_VERSION_1_WROTE],
])("in %s", (_, body) => {
  it.each([
    ["notes in place of the end marker", END, "Notes.\n\n```sh\nmine\n```", "Notes.\n\n```sh\nmine\n```"],
    ["words after the marker", "} -->", "} --> Notes.", "Notes."],
    ["a quoted end marker", END, `Keep \`${END}\`.`, `Keep \`${END}\`.`],
  ])("%s stay, and the bot's old text goes", (_, find, replacement, kept) => {
    const refreshed = compose(body.replace(find, replacement), "2.0");
    expect(refreshed).toBe(`${SECOND}\n\n${kept}`);
    expect(compose(refreshed, "2.0")).toBe(refreshed);
  });

  it("ticks, Windows line endings and a changed closing keyword are not taken for people's text", () => {
    const edited = body.replace("[ ] Check B", "[X] Check B").replace("Fixes", "Part of").replaceAll("\n", "\r\n");
    expect(compose(edited, "2.0")).toBe(SECOND.replace("[ ] Check B", "[x] Check B"));
  });
});

it("keeps each line that people type, wherever, with or without the end marker", () => {
  const property = fc.property(fc.array(fc.nat(20), { maxLength: 4 }), fc.boolean(), (places, keepsEnd) => {
    const lines = FIRST.replace(END, keepsEnd ? END : "").split("\n");
    for (const [index, place] of places.entries()) lines.splice(place, 0, `Note ${index}`);
    const refreshed = compose(lines.join("\n"), "2.0");
    expect(refreshed.match(/^Note \d/gm)?.sort() ?? []).toEqual(places.map((_, index) => `Note ${index}`));
    expect(refreshed).toContain(SECOND);
    expect(compose(refreshed, "2.0")).toBe(refreshed);
  });
  fc.assert(property, { seed: 136, numRuns: 25 });
});

it("still knows its own lines after the record has changed", () => {
  const edited = withRecord(FIRST, { ...RECORD, topic: "other" }).replace("- [ ] Check B", "$&\n- [ ] Mine");
  expect(compose(edited, "2.0")).toBe(`${SECOND}\n\n- [ ] Mine`);
});

it("takes no tick from a box in code", () => {
  expect(compose(FIRST.replace(END, `~~~\n- [x] Check A\n~~~\n${END}`), "2.0")).toContain(SECOND);
});

it("fits GitHub's limit, digests included", () => {
  const rows = Array.from({ length: 3000 }, (_, index) => `- A row of some length, number ${index}`);
  const { length } = composePullBody("Theirs.\n", RECORD, (limit) =>
    fit([{ head: "", rows, rank: 1 }], { limit, seeAlso: "" }),
  );
  expect([length <= BODY_LIMIT, length > BODY_LIMIT * 0.9]).toEqual([true, true]);
});

it.each([
  ["- [ ] Work", true],
  ["\ufeff> 1) [ ] Work", true],
  ["- Outer\r\n  * [ ]\tWork", true],
  ["- [x] Done\n- [ ] ~~Does not apply~~", false],
  ["<!--\n- [ ] Hidden\n-->", false],
  ["```\n- [ ] Example\n```", false],
  ["Text\n\n    - [ ] Example", false],
])("%j holds open work: %s", (body, isOpen) => expect(hasOpenTasks(body)).toBe(isOpen));

it.each([
  ["Typed MARKER typed", "any"],
  ["```\nCOPY\n```\n\nMARKER", "any"],
  ["```\nA fence that is never closed\n\nMARKER", "any"],
  ["See `COPY`.", undefined],
  ["> Quoted COPY", undefined],
])("finds the bot's own marker in %j", (body, topic) => {
  const text = body.replace("MARKER", renderMarker(RECORD)).replace("COPY", renderMarker({ ...RECORD, topic: "copy" }));
  expect(readMarker(text, commentRecord)?.topic).toBe(topic);
});
