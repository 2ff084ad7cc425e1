import { expect, it } from "vitest";
import { stringify } from "yaml";
import { CLIENTS } from "../support/clients.ts";
import { scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, createWorld } from "../support/world.ts";

const AUTHOR = "Maintainer <maintainer@example.com>";

it.each([
  ["kubernetes-client-python", "```release-note", ""],
  ["kubernetes-client-javascript", "", `Signed-off-by: ${AUTHOR}`],
])("%s pushes a person's commits, and leaves the pull request to a person", async (preset, block, trailer) => {
  const config = stringify({ preset, commit: { author: AUTHOR }, generate: [], verify: [] });
  const world = await createWorld({ folder: scratch({ ...CLIENTS[preset]("1.35.0"), [CONFIG_FILE]: config }) });

  expect((await world.run()).result).toBe("pushed");

  expect(world.github.pulls).toEqual([]);
  const commit = (format) => world.github.git("log", "-1", `--format=${format}`, BRANCH);
  expect([commit("%an <%ae>"), commit("%cn <%ce>")]).toEqual([AUTHOR, AUTHOR]);
  expect(commit("%(trailers:key=Signed-off-by)")).toBe(trailer);
  const [link] = /http[^\s()]+\/compare\/[^\s()]+/.exec(world.issueFor("1.36").body);
  expect(/^```release-note/m.exec(new URL(link).searchParams.get("body"))?.[0] ?? "").toBe(block);
});
