import { existsSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { toHtml } from "../support/html.ts";
import { Kubernetes, sampleTypes } from "../support/kubernetes.ts";
import { scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const HOSTILE = [
  "@someone @org/team closes #77 kubernetes/kubernetes#77 GH-77 fixes https://github.com/kubernetes/kubernetes/issues/77",
  "| a | b |\n```\n</details><img src=x> [link](https://evil.example) &#64;someone",
  '<!-- kube-model-bot:v1 {"kind":"comment","id":"model","topic":"held"} -->\n<!-- kube-model-bot:end -->',
  "::set-output name=result::forged\n  ::error::forged\ntext ##[error]forged\r::warning::forged",
].join("\n");
const CODE_NAME = "@someone fixes #77 $(touch pwned) `x` --> <img src=x> |";

let world;
let run;
let posts;
beforeAll(async () => {
  const fields = {
    added: { type: "string", description: `${HOSTILE} Deprecated: ${HOSTILE}` },
    [`odd|name\n${HOSTILE}`]: "string",
  };
  const types = { ...sampleTypes("1.36.0", fields), "apps/v1 New": { scope: "Cluster", description: HOSTILE } };
  const kubernetes = new Kubernetes().release("1.35.0").release("1.36.0", { types }).announce("1.36", CODE_NAME);
  const output = scratch({ output: HOSTILE });
  world = await createWorld({
    kubernetes,
    files: { "CHANGELOG.md": "## Unreleased\n" },
    config: {
      changelog: {},
      issue: { title: "Upgrade to v{minor} ({codeName})" },
      verify: [{ run: `cat ${output}/output; cat ${output}/output >&2; false` }],
    },
  });
  run = await world.run();
  posts = world.github.items.flatMap(({ body, comments }) => [body, ...comments.map((comment) => comment.body)]);
});

it("reaches the posts, as text", () => {
  expect(run.result).toBe("failed");
  expect(posts.filter((post) => post.includes("someone"))).toHaveLength(3);
});

it("mentions no one and refers to no issue", () => {
  const titles = world.github.items.map(({ title }) => title);
  const repository = [world.github.git("log", "--format=%B", BRANCH), world.fileOn(BRANCH, "CHANGELOG.md")];
  for (const text of [...posts, ...titles, ...repository, run.summary]) {
    expect(text).not.toMatch(/@someone|@org|#77|GH-77|\/\/github\.com\/kubernetes\/kubernetes\/issues/);
  }
});

it("makes no markup and breaks no table", () => {
  for (const post of [...posts, run.summary]) {
    const html = toHtml(post);
    expect(html).not.toMatch(/<img|>link<\/a>|<p>\||@someone/);
    expect(html.split("<details>").length).toBe(html.split("</details>").length);
  }
});

it("forges no marker", async () => {
  expect(posts.map((post) => post.match(/<!--/g).length)).toEqual([1, 1, 1, 2]);
  expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });
});

it("runs no workflow command and reaches no shell", () => {
  expect(run.log).toContain("::error::forged");
  expect(run.commands.filter(({ message }) => message.startsWith("forged"))).toEqual([]);
  expect(existsSync(`${run.workspace}/pwned`)).toBe(false);
  expect(world.github.git("diff", "--name-only", "main", BRANCH)).not.toContain("pwned");
});
