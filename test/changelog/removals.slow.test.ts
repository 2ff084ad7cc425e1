import { expect, it } from "vitest";
import { Kubernetes } from "../support/kubernetes.ts";
import { BRANCH, createWorld } from "../support/world.ts";

it("lists what the built-in generator deleted under changelog.breakingHeading, with no DSL", async () => {
  const kubernetes = new Kubernetes().release("1.34.0").release("1.35.0").release("1.36.0");
  const world = await createWorld({
    kubernetes,
    pin: "1.34.0",
    config: {
      generate: [{ java: { output: "generated", package: "com.example" } }],
      changelog: { breakingHeading: "Removed" },
    },
    files: { "CHANGELOG.md": "## Unreleased\n" },
  });
  await world.run();
  world.people.merge(world.github.pulls[0]);
  await world.run();

  expect(world.fileOn(BRANCH, "CHANGELOG.md").match(/from .*/g)).toEqual([
    "from `com.example.apps.v1`: `Gadget35`, `Gadget35List`",
    "from `com.example.core.v1`: `PodSpec.only35`",
  ]);
});
