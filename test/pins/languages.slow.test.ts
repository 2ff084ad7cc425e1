import fc from "fast-check";
import { expect, it } from "vitest";
import { describeWith } from "../support/needs.ts";
import { LANGUAGES } from "./languages.ts";
import { upgrade, upstreamOf } from "./support.ts";

const SEED = Number(process.env.TEST_SEED ?? 1);
const LISTS_OF_EACH = 200;
const upstream = upstreamOf(Array.from({ length: 45 }, (_, minor) => `1.${minor}.0 1.${minor}.4`).join(" "));

const draws = fc.record({
  newest: fc.integer({ min: 27, max: 40 }),
  length: fc.integer({ min: 1, max: 6 }),
  hasStraggler: fc.boolean(),
  descends: fc.boolean(),
  keep: fc.option(fc.integer({ min: 2, max: 5 }), { nil: undefined, freq: 3 }),
  step: fc.integer({ min: 1, max: 3 }),
  isCrlf: fc.boolean(),
  /** What makes a list irregular: a suffix on some entries, or two entries in the wrong order. */
  oddity: fc.constantFrom(undefined, undefined, undefined, undefined, "one suffix", "suffixes", "swap"),
  choices: fc.array(fc.noBias(fc.nat(999)), { minLength: 40, maxLength: 40 }),
});

/** A file with a list, and the values that the manual says it holds after the upgrade. */
function sampleOf(language, { newest, length, hasStraggler, descends, keep, step, isCrlf, oddity, choices }) {
  let turn = 0;
  const pick = (...options) => options[choices[turn++ % choices.length] % options.length];
  const form = pick(...language.forms);
  const [, , , fewest = 1] = form({ values: [], twin: [], rows: () => "", pick });
  const run = Array.from({ length: Math.max(length, fewest) }, (_, back) => newest - back).reverse();
  const minors = hasStraggler && run.length > 2 ? [12, ...run] : run;
  const isOdd = oddity !== undefined && minors.length > 2;
  const marked = pick(...minors);
  const suffixOf = (minor) =>
    isOdd && (oddity === "suffixes" || (oddity === "one suffix" && minor === marked)) ? `-x${minor}` : "";
  const inOrder = (values) => (descends && minors.length > 1 ? values.toReversed() : values);
  const values = inOrder(minors.map((minor) => `v1.${minor}.0${suffixOf(minor)}`));
  if (isOdd && oddity === "swap") values.unshift(...values.splice(1, 1));

  const added = Array.from({ length: step }, (_, index) => newest + index + 1);
  const dropped = [...run, ...added].slice(0, -(keep ?? Infinity));
  const stays = (value) => !dropped.includes(Number(value.split(".")[1]));
  const wanted = inOrder([...inOrder(values), ...added.map((minor) => `v1.${minor}.4`)]).filter(stays);

  const near = `v${pick(`1.${newest}.0`, `1.${newest + 1}.0`, `1.${run[0] - 1}.0`, "1.9.2", "3.18.1")}`;
  const comments = [];
  const comment = (isLost) => {
    const text = `${pick("see", `not ${near},`, `"v1.${newest + 1}.0" is next;`, "- v1.20.0,")} note-${"abcdefghijklmnop"[turn % 16]}${"z".repeat(turn)}`;
    if (!isLost) comments.push(text);
    return language.comment(text, pick);
  };
  const rows = (texts, lead, mark = "", lastMark = "") =>
    texts
      .map((text, index) => {
        const above = language.comment && pick(0, 0, 0, 0, 1) ? `${/^\s*/.exec(lead)}${comment(false)}\n` : "";
        const beside = language.comment && pick(0, 0, 0, 1) ? ` ${comment(!stays(values[index]))}` : "";
        return above + lead + text + (index < texts.length - 1 ? mark : lastMark) + beside;
      })
      .join("\n");
  const [head, list, tail, , match = "v{version}"] = form({ values, rows, pick, near, twin: ["v1.7.0", "v1.8.0"] });
  const saved = (text) => (isCrlf && !language.needsLineFeeds ? text.replaceAll("\n", "\r\n") : text);

  const before = saved(head + list + tail);
  const pins = [
    { file: "version", match: "{version}" },
    { file: language.file, match, list: { keep } },
  ];
  const { texts, followUps } = upgrade(
    pins,
    { version: `1.${newest}.0`, [language.file]: before },
    `1.${added.at(-1)}.4`,
    { upstream },
  );
  return {
    before,
    after: texts[language.file],
    head: saved(head),
    tail: saved(tail),
    values,
    wanted,
    comments,
    followUps,
    isOdd,
  };
}

describeWith(["TEST_GO"], "a drawn list is edited exactly, or left alone with a follow-up", () => {
  it.each(Object.keys(LANGUAGES))("in %s", (name) => {
    const language = LANGUAGES[name];
    const samples = fc
      .sample(fc.noBias(draws), { seed: SEED, numRuns: LISTS_OF_EACH })
      .map((drawn) => sampleOf(language, drawn));
    const edited = samples.filter(({ followUps }) => followUps.length === 0);
    const handedOver = samples.filter(({ followUps }) => followUps.length > 0);

    for (const { before, after, followUps, isOdd } of handedOver) {
      expect.soft(after).toBe(before);
      expect.soft(isOdd, `${JSON.stringify(before)} is regular: ${followUps[0].text}`).toBe(true);
      expect
        .soft(followUps)
        .toEqual([{ file: language.file, line: expect.any(Number), text: expect.stringContaining("add 1.") }]);
    }
    const readings = language.read(edited.flatMap(({ before, after }) => [before, after]));
    for (const [index, { before, after, head, tail, values, wanted, comments }] of edited.entries()) {
      const [was, is] = readings.slice(index * 2);
      const shown = JSON.stringify([before, after]);
      expect.soft(was.list, shown).toEqual(values);
      expect.soft(is, shown).toEqual({ list: wanted, rest: was.rest });
      expect.soft([after.startsWith(head), after.endsWith(tail)], shown).toEqual([true, true]);
      expect
        .soft(after.match(/note-\w+/g)?.sort() ?? [], shown)
        .toEqual(comments.map((it) => /note-\w+/.exec(it)[0]).sort());
    }
    const odd = samples.filter(({ isOdd }) => isOdd).length;
    console.log(
      `${name}: ${handedOver.length} of ${odd} irregular lists are handed over; ${samples.length - odd} more are regular`,
    );
  });
});
