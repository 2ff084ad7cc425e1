import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeLines } from "../../src/checkout/merge.ts";

it.each([
  ["a line added after the winner's", "pin=1\n", "pin=2\n", "pin=1\nkey\n", "pin=2\nkey\n"],
  ["a line added before it", "1\r\n", "2\r\n", "key\r\n1\r\n", "key\r\n2\r\n"],
  ["a line added to a file with no final line end", "pin=1", "pin=2", "pin=1\nkey\n", "pin=2\nkey\n"],
  ["the neighbouring line deleted", "a\npin=1\nb\n", "a\npin=2\nb\n", "a\npin=1\n", "a\npin=2\n"],
  ["the same line added twice", "a\n", "a\nb\n", "a\nb\n", "a\nb\n"],
  ["the same line changed twice", "pin=1\nb\n", "pin=2\nb\n", "pin=1 key\nc\n", "pin=2\nc\n"],
])("merges %s", (_, base, winner, loser, merged) => {
  expect(mergeLines(base, winner, loser)).toBe(merged);
});

it("gives one version when the other is the base, or the same", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r\n"), maxLength: 20 });
  const property = fc.property(text, text, (base, version) => {
    const merged = [
      mergeLines(base, version, base),
      mergeLines(base, base, version),
      mergeLines(base, version, version),
    ];
    expect(merged).toEqual([version, version, version]);
  });
  fc.assert(property, { seed: 136 });
});
