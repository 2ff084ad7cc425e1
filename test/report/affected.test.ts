import { expect, it } from "vitest";
import { findAffected } from "../../src/affected/search.ts";
import { affectedSchema } from "../../src/model/affected.ts";
import { affectedBlocks, affectedLines, filesUsing } from "../../src/report/affected.ts";
import { fit } from "../../src/report/fit.ts";
import { MARKDOWN } from "../../src/report/investigation/markup.ts";
import { between, repository } from "../affected/support/search.ts";
import { crd, object, STRING } from "../support/crds.ts";

const FILES_URL = "https://example.com/blob/main";
const widget = (version, spec = "{}") =>
  `apiVersion: shop.example.com/${version}\nkind: Widget\nmetadata: {}\nspec: ${spec}\n`;

async function search(files) {
  const spec = (...modes) => object({ mode: { ...STRING, enum: modes } });
  const release = await between(
    crd("Widget", { v1: spec("fast"), v2: spec("fast"), v1beta1: spec("fast") }),
    crd("Widget", { v1: spec("quick"), v2: spec("quick") }),
  );
  return findAffected(repository(files), release);
}

it("groups the places by change, with links and what to use instead", async () => {
  const affected = await search({
    "a.yaml": `${widget("v1", "{ mode: fast }")}---\n${widget("v2", "{ mode: fast }")}`,
    "@all|#1.md": `\`\`\`\n${widget("v1beta1")}\`\`\`\n`,
    "broken.yaml": "apiVersion: [",
  });
  const handedOver = affectedSchema.parse(JSON.parse(JSON.stringify(affected)));
  expect(affectedBlocks(handedOver)).toEqual(affectedBlocks(affected));
  expect(fit(affectedBlocks(affected, FILES_URL))).toMatchInlineSnapshot(`
    "## Affected files

    2 files use what this release changes.

    | Change | Use instead | Where |
    | --- | --- | --- |
    | \`Widget\` in \`shop.example.com/v1beta1\` is no longer served (**breaking**) | \`v2\` | [\`@​all\\|#​1.md:2\`](<https://example.com/blob/main/%40all%7C%231.md?plain=1#L2>) |
    | \`Widget.spec.mode\` no longer takes \`fast\` (**breaking**) | \`quick\` | [\`a.yaml:4\`](<https://example.com/blob/main/a.yaml#L4>)<br>[\`a.yaml:9\`](<https://example.com/blob/main/a.yaml#L9>) |

    Searched the manifests, templates, pages and source in all tracked files that are not vendored, generated or excluded. Skipped 1 file (\`broken.yaml\`: it is not JSON or YAML (unexpected end of the stream within a flow collection on line 2)). The search cannot judge CEL rules, changed defaults, Go imports or the use of fields in code and templates."
  `);
});

it("says what was searched and what cannot be judged when nothing is found", async () => {
  const affected = await search({ "a.yaml": widget("v1"), "vendor/a.yaml": widget("v1beta1") });
  expect(affectedLines(affected, MARKDOWN)).toContain(
    "Searched 1 tracked file, with 1 object of this API. Left out 1 as vendored, generated or excluded.",
  );
  expect(fit(affectedBlocks(affected))).toMatchInlineSnapshot(`
    "## Affected files

    No file was found to use what this release changes.

    Searched the manifests, templates, pages and source in all tracked files that are not vendored, generated or excluded. The search cannot judge CEL rules, changed defaults, Go imports or the use of fields in code and templates."
  `);
});

it("lists every place, and gives up the folded ones first", async () => {
  const affected = await search({ "a.yaml": Array(200).fill(widget("v1beta1")).join("---\n") });
  const blocks = affectedBlocks(affected, FILES_URL);
  expect(fit(blocks).match(/#L\d+/g)).toHaveLength(200);
  const cut = fit(blocks, { limit: 2000, seeAlso: "" });
  expect(cut.length).toBeLessThanOrEqual(2000);
  expect(cut).toContain("and 195 more |");
  expect(filesUsing(affected, { apiVersion: "shop.example.com/v1beta1", kind: "Widget" })).toBe(
    "`a.yaml:1`, `a.yaml:6`, `a.yaml:11`, `a.yaml:16`, `a.yaml:21`, and 195 more",
  );
  expect(filesUsing(affected, { apiVersion: "shop.example.com/v1", kind: "Widget" })).toBe("");
});
