import { execaSync } from "execa";
import fc from "fast-check";
import { expect, it } from "vitest";
import { plain, prose } from "../../src/markdown.ts";
import { cli } from "../support/cli.ts";
import { descriptions, markupIn } from "../support/descriptions.ts";
import { Kubernetes, sampleTypes } from "../support/kubernetes.ts";
import { describeWith } from "../support/needs.ts";

describeWith(["TEST_GIT_TOOLS"], "rendered by cmark-gfm, as on GitHub", ({ TEST_GIT_TOOLS }) => {
  const extensions = ["autolink", "table", "strikethrough", "tasklist", "footnotes"].flatMap((name) => ["-e", name]);
  const render = (input) => execaSync(`${TEST_GIT_TOOLS}/cmark-gfm`, ["--unsafe", ...extensions], { input }).stdout;

  it.each([plain, prose])("a description makes no tag, link or mention: %o", (write) => {
    const texts = fc.sample(descriptions, { seed: 136, numRuns: 20_000 });
    const rendered = render(texts.map((text) => `- ${write(text)}`).join("\n\n***\n\n")).split("<hr />");
    expect(rendered).toHaveLength(texts.length);
    expect(texts.filter((_, index) => markupIn(rendered[index]).length > 0).slice(0, 5)).toEqual([]);
  });

  it.each(["See https://example.com/<img src=x>", "See https://example.com/`<img src=x>`"])(
    "an investigation shows %j as text",
    async (description) => {
      const types = sampleTypes("1.36.0", { added: { type: "string", description } });
      const { folder } = new Kubernetes().release("1.35.0").release("1.36.0", { types });
      const { stdout } = await cli(["diff", "1.35", "1.36", "--format", "markdown", "--upstream-dir", folder]);
      expect(render(stdout)).toContain("&lt;img src=x&gt;");
      expect(render(stdout)).not.toContain("<img");
    },
  );
});
