import { describe, expect, it } from "vitest";
import { openEnums } from "../../src/readers/openapi/open-enums.ts";

const specWith = (properties) => ({ definitions: { Thing: { type: "object", properties } } });
const open = (properties) => JSON.parse(openEnums(JSON.stringify(specWith(properties)))).definitions.Thing.properties;
const closed = { type: "string", enum: ["A", "B"] };

describe("openEnums", () => {
  it("leaves upstream's account of the values as it is", () => {
    const description = 'Type.\n\nPossible enum values:\n - `"A"` means a.\n - `"B"` means b.';

    expect(open({ type: { ...closed, description } })).toEqual({ type: { type: "string", description } });
  });

  it("adds the values that the description does not list", () => {
    const { bare, partial } = open({ bare: closed, partial: { ...closed, description: 'Mode.\n - `"A"` means a.' } });

    expect(bare).toEqual({ type: "string", description: 'Known values:\n - `"A"`\n - `"B"`' });
    expect(partial.description).toBe('Mode.\n - `"A"` means a.\n\nKnown values:\n - `"B"`');
  });

  it.each([
    ["a list's items", (element) => ({ type: "array", items: element })],
    ["a map's values", (element) => ({ type: "object", additionalProperties: element })],
    ["an allOf wrapper", (element) => ({ allOf: [element] })],
  ])("opens %s and describes them on the field", (_, wrap) => {
    expect(open({ modes: { ...wrap(closed), description: "Modes." } }).modes).toEqual({
      ...wrap({ type: "string" }),
      description: 'Modes.\n\nKnown values:\n - `"A"`\n - `"B"`',
    });
  });

  it("takes properties named enum and type for ordinary ones, and leaves numbers closed", () => {
    const ordinary = { enum: { type: "array", items: {} }, level: { type: "integer", enum: [1, 2] } };

    expect(open({ ...ordinary, type: closed })).toEqual({ ...ordinary, type: open({ other: closed }).other });
  });

  it("opens OpenAPI 3 too", () => {
    expect(openEnums(JSON.stringify({ components: { schemas: { Mode: closed } } }))).not.toContain('"enum"');
  });

  it("returns a spec with nothing to open byte for byte", () => {
    const text = '\uFEFF{ "definitions":\t{"A": {"description": "\\u003c", "properties": {"enum": {}}}} }\r\n';

    expect(openEnums(text)).toBe(text);
  });

  it("keeps the file's indentation and line endings, and has nothing to do a second time", () => {
    const save = (document) => `${JSON.stringify(document, null, 2)}\n`.replaceAll("\n", "\r\n");

    const opened = openEnums(`\uFEFF${save(specWith({ mode: closed }))}`);

    expect(opened).toBe(save(specWith(open({ mode: closed }))));
    expect(openEnums(opened)).toBe(opened);
  });
});
