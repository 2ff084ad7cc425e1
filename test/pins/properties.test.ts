import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import { movePins } from "../../src/pins/pins.ts";
import { filesOf, upstreamOf } from "./support.ts";

const NUMBERS = Array.from({ length: 14 }, (_, index) => index + 2);
const upstream = upstreamOf(NUMBERS.flatMap((number) => [`1.${number}.0`, `1.${number}.${number}`]).join(" "));
const quoted = (versions) => versions.map((version) => `"v${version}"`);
const lines = (items, write) => items.map(write).join("\n");
const valuesOf = (parse) => (text) => parse(text).list;
const keysOf = (parse) => (text) => Object.keys(parse(text).list);
const idsOf = (parse) => (text) => parse(text).list.map(({ id }) => id);

/** Each writes a list between two marks, and reads it back with the format's own parser. */
const FORMATS = [
  ["a.json", (all) => `{"<": 0, "list": [${quoted(all).join(", ")}], ">": 0}`, valuesOf(JSON.parse)],
  ["a.json", (all) => `{"<": 0, "list": [\n  ${quoted(all).join(",\n  ")}\n], ">": 0}`, valuesOf(JSON.parse)],
  ["a.json", (all) => `{"<": 0, "list": [${quoted(all).join(",\n  ")}], ">": 0}`, valuesOf(JSON.parse)],
  ["a.json", (all) => `{"<": 0, "list": {\n${quoted(all).join(": 0,\n")}: 0\n}, ">": 0}`, keysOf(JSON.parse)],
  [
    "a.json",
    (all) =>
      `{"<": 0, "list": [\n${quoted(all)
        .map((id) => `\t{"id": ${id}}`)
        .join(",\n")}\n], ">": 0}`,
    idsOf(JSON.parse),
  ],
  ["a.yml", (all) => `"<": 0\nlist:\n${lines(all, (it) => `  - v${it} # é`)}\n">": 0\n`, valuesOf(parseYaml)],
  ["a.yml", (all) => `"<": 0\nlist: [v${all.join(",v")}]\n">": 0`, valuesOf(parseYaml)],
  ["a.yml", (all) => `"<": 0\nlist:\n${lines(all, (it) => `- id: v${it}\n  os: a\n`)}">": 0`, idsOf(parseYaml)],
  ["a.toml", (all) => `"<" = 0\nlist = [${quoted(all).join(", ")}]\n">" = 0\n`, valuesOf(parseToml)],
  ["a.toml", (all) => `"<" = 0\nlist = [\n${lines(all, (it) => `  "v${it}", # é`)}\n]\n">" = 0`, valuesOf(parseToml)],
  ["a.toml", (all) => `"<" = 0\nlist = [\n  ${quoted(all).join(", # é\n  ")}\n]\n">" = 0`, valuesOf(parseToml)],
  [
    "a.toml",
    (all) =>
      `"<" = 0\nlist = [\n${quoted(all)
        .map((it, index) => `${it},${index % 2 ? "\n" : " "}`)
        .join("")}\n]\n">" = 0`,
    valuesOf(parseToml),
  ],
  ["a.toml", (all) => `"<" = 0\n[list]\n${lines(quoted(all), (it) => `${it} = []`)}\n[">"]`, keysOf(parseToml)],
];

const upgrades = fc.record({
  format: fc.constantFrom(...FORMATS),
  numbers: fc.subarray(NUMBERS.slice(0, 10), { minLength: 1 }),
  step: fc.nat(3),
  list: fc.record({ keep: fc.integer({ min: 1, max: 5 }), patches: fc.boolean() }, { requiredKeys: [] }),
  match: fc.constantFrom("v{version}", "{version}", "v1.{minorNumber}.{patch}"),
  descends: fc.boolean(),
  ending: fc.constantFrom("\n", "\r\n"),
});

/** What the manual says of lists, on plain numbers. */
function expectedOf({ numbers, step, list: { keep = Infinity, patches } }) {
  const [from, to] = [numbers.at(-1), numbers.at(-1) + step];
  const all = NUMBERS.filter((number) => numbers.includes(number) || (number > from && number <= to));
  const run = all.filter((number, index) => to - number === all.length - 1 - index);
  const dropped = step > 0 ? run.slice(0, Math.max(run.length - keep, 0)) : [];
  const isPatched = (number) => number > from || number === to || (patches && run.includes(number));
  return all.filter((it) => !dropped.includes(it)).map((it) => `v1.${it}.${isPatched(it) ? it : 0}`);
}

it("keeps a list ordered, free of duplicates and parsable, and the rest of its file as it was", () => {
  const property = fc.property(upgrades, (upgrade) => {
    const { format, numbers, step, list, match, descends, ending } = upgrade;
    const [file, write, read] = format;
    const inOrder = (items) => (descends && numbers.length > 1 ? items.toReversed() : items);
    const to = `1.${numbers.at(-1) + step}.${numbers.at(-1) + step}`;
    const move = (text) => movePins({ pins: [{ file, match, list }] }, filesOf({ [file]: text }), to, upstream);

    const before = write(inOrder(numbers.map((number) => `1.${number}.0`))).replaceAll("\n", ending);
    const { edits, followUps } = move(before);
    const after = edits[0].content.toString();
    expect(read(after)).toEqual(inOrder(expectedOf(upgrade)));
    expect(followUps).toEqual([]);
    expect(after.split("list")[0]).toBe(before.split("list")[0]);
    expect(after.split(">")[1]).toBe(before.split(">")[1]);
    expect(after.replaceAll(ending, "")).not.toMatch(/[\r\n]/);
    expect(move(after).edits).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

it("changes no byte but the versions, and those only once", () => {
  const noise = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes));
  const pins = ["<k8s {version}>", "<own {own}>", "<min {minorNumber}>"].map((match) => ({ file: "file", match }));
  const settings = { pins: pins.with(2, { ...pins[2], behind: 2 }), ownVersion: { bump: "minor" } };
  const property = fc.property(fc.tuple(noise, noise, noise, noise), (around) => {
    const saved = (...texts) =>
      Buffer.concat(around.flatMap((bytes, index) => [bytes, Buffer.from(texts[index] ?? "")]));
    const move = (file) => movePins(settings, filesOf({ file }), "1.10.0", upstream).edits;
    const [{ content }] = move(saved("<k8s 1.9.9>", "<own 0.9.3>", "<min 7>"));
    expect(content).toEqual(saved("<k8s 1.10.0>", "<own 0.10.0>", "<min 8>"));
    expect(move(content)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
