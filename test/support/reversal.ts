import { expect } from "vitest";

const OPPOSITES = [
  ["resource-added", "resource-removed"],
  ["type-added", "type-removed"],
  ["field-added", "field-removed"],
  ["field-required", "field-optional"],
  ["enum-added", "enum-removed"],
  ["parameter-added", "parameter-removed"],
  ["subresource-added", "subresource-removed"],
];

function opposite(type) {
  const pair = OPPOSITES.find((types) => types.includes(type));
  return pair ? pair.find((other) => other !== type) : type;
}

/** Each change of one direction has its opposite in the other. Deprecations are only reported as they come. */
export function expectMirrored(forward, backward) {
  const entries = (changes, typeOf, sides) =>
    changes
      .filter(({ type }) => type !== "deprecated")
      .map((change) =>
        JSON.stringify([
          typeOf(change.type),
          change.definition,
          change.field,
          change.evidence,
          ...sides.map((side) => change[side]),
        ]),
      )
      .sort();
  expect(entries(backward, opposite, ["after", "before", "removed", "added"])).toEqual(
    entries(forward, String, ["before", "after", "added", "removed"]),
  );
}
