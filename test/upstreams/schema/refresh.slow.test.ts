import { expect, it } from "vitest";
import { crd, publish } from "../../support/projects.ts";
import { scratch } from "../../support/scratch.ts";
import { createWorld } from "../../support/world.ts";

it("the pull request names each deleted schema, and refresh leaves one that a person restored", async () => {
  const [a, b, c] = ["Widget", "Gadget", "Gizmo"].map((kind) => crd(kind));
  const folder = scratch();
  publish(folder, "a/b", "v1.0.0", { "crds/a.yaml": a, "crds/b.yaml": b, "crds/c.yaml": c });
  publish(folder, "a/b", "v1.1.0", { "crds/a.yaml": a });
  const world = await createWorld({
    kubernetes: { folder },
    pin: "1.0.0",
    config: { upstream: { repository: "a/b", crds: "crds" }, schema: { path: "kept" }, generate: [] },
    files: { "kept/a.yaml": a, "kept/b.yaml": b, "kept/c.yaml": c, "kept/mine.yaml": "a: 1\n" },
  });
  await world.run();
  const [pull] = world.github.pulls;
  const state = () => [
    world.github.git("ls-tree", "--name-only", `${pull.branch}:kept`).split("\n"),
    pull.body.match(/(?<=^- `)kept[^`]+/gm),
  ];
  expect(state()).toEqual([
    ["a.yaml", "mine.yaml"],
    ["kept/b.yaml", "kept/c.yaml"],
  ]);

  world.people.commit(pull.branch, { "kept/b.yaml": b });
  await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));

  expect(state()).toEqual([["a.yaml", "b.yaml", "mine.yaml"], ["kept/c.yaml"]]);
});
