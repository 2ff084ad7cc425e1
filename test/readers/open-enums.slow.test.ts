import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { openEnums } from "../../src/readers/openapi/open-enums.ts";
import { parseSpec } from "../../src/readers/openapi/spec.ts";
import { describeWith } from "../support/needs.ts";

describeWith(["TEST_DATA"], "opening the enums of real specs", (env) => {
  const read = (name) => gunzipSync(readFileSync(`${env.TEST_DATA}/${name}.json.gz`)).toString();
  const fieldsOf = (text) => [...parseSpec(text).types.values()].flatMap(({ fields }) => [...fields.values()]);

  it("leaves a published spec, which has none, byte for byte", () => {
    const published = read("specs/1.36.0");

    expect(openEnums(published) === published).toBe(true);
  });

  it.each(["specs/1.23.5", "swagger-1.36-with-enums", "openapi-v3-apps-1.34.3"])("opens all of %s", (name) => {
    const before = fieldsOf(read(name));
    const after = fieldsOf(openEnums(read(name)));

    expect(before.some((field) => field.enum)).toBe(true);
    expect(after).toEqual(before.map((field) => ({ ...field, enum: undefined, description: expect.any(String) })));
    for (const [index, { description, enum: values = [] }] of before.entries()) {
      expect(after[index].description).toContain(description);
      for (const { value } of values) expect(after[index].description).toContain(`\`"${value}"\``);
    }
  });
});
