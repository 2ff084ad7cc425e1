import { describe, expect, it } from "vitest";
import { Kubernetes } from "../../support/kubernetes.ts";
import { git, scratch } from "../../support/scratch.ts";
import { createWorld } from "../../support/world.ts";
import { API, TESTS } from "./support/sample-client.ts";
import { generatedClasses, TYPES } from "./support/sample-model.ts";
import { pathOf, release, SAMPLE_FILES, SETTINGS } from "./support/upgrade.ts";

const BRANCH = "kube-model-bot/model/v1.2";
const POM = pathOf("model-storage/pom.xml");
const CLAIM = "resource.k8s.io/v1alpha2 ResourceClaim";
const MIGRATION = "storagemigration.k8s.io/v1 Migration";
const NEXT = release({ [CLAIM]: null, [MIGRATION]: { scope: "Cluster" } });
const REMOVALS = /^\* Removes:\n(?: .*\n)+/m;

/** The generator writes the new group's classes, and keeps the old ones, only if the modules' poms say so. */
function createClient({ files } = {}) {
  const [without, whole] = [release({ [CLAIM]: null }), NEXT].map((types) => scratch(generatedClasses(types)));
  const run = `test ! -e broken && rm -r model/*/src/generated &&
    if grep -q storagemigration ${POM}; then cp -r ${whole}/. .; else cp -r ${without}/. .; fi &&
    if grep -q kubernetes-1.1.0 ${pathOf("model-resource/pom.xml")}; then cp -r ${scratch(generatedClasses(TYPES))}/. .; fi`;
  return createWorld({
    kubernetes: new Kubernetes()
      .release("1.1.0", { day: "2025-12-17", types: TYPES })
      .release("1.2.0", { types: NEXT }),
    config: {
      ...SETTINGS,
      pins: [{ file: "model/pom.xml", match: "kubernetes-{version}.json" }],
      schema: { path: "model/schemas/kubernetes-{version}.json" },
      generate: [{ run }],
      changelog: { entry: "Supports {minor}", breakingHeading: "Breaking", breakingEntry: "Removes:" },
    },
    files: {
      ...SAMPLE_FILES,
      [POM]: SAMPLE_FILES[POM].replace("storagemigration", "unused"),
      "CHANGELOG.md": "# Unreleased\n\n* Earlier\n\n## Breaking\n\n* Earlier too\n",
      ...files,
    },
  });
}

function commitAndRefresh(world, files) {
  const [pull] = world.github.pulls;
  world.people.commit(BRANCH, { [POM]: SAMPLE_FILES[POM], ...files });
  return world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));
}

const changelogOf = (world) => `${world.fileOn(BRANCH, "CHANGELOG.md")}\n`;

describe("refresh, in a client with a DSL", () => {
  it("writes the classes, DSL and test of a group that a person has given a module", async () => {
    const world = await createClient();
    await world.run();
    const [pull] = world.github.pulls;
    expect(pull).toMatchObject({ draft: true, body: expect.stringContaining("Choose a module for the group") });
    const [draft, changelog] = [world.github.commitOf(BRANCH), changelogOf(world)];

    expect(await commitAndRefresh(world)).toMatchObject({ error: "", result: "updated" });
    expect(world.github.git("rev-parse", `${BRANCH}~3`)).toBe(draft);
    expect(world.github.git("diff", "--name-only", draft, BRANCH).split("\n")).toEqual(
      expect.arrayContaining([
        "model/model-storage/src/generated/java/org/sample/model/storagemigration/v1/Migration.java",
        `${API}/SampleClient.java`,
        `${TESTS}/V1MigrationTest.java`,
      ]),
    );
    expect(changelogOf(world)).toBe(changelog);
    expect(pull.draft).toBe(false);
    expect(pull.body).not.toMatch(/Choose a module|To reproduce this/);
    expect(pull.body.match(/^- Removed .*resourcesClaims|^- Added .*migrations\(\)/gm)).toHaveLength(2);

    expect(await commitAndRefresh(world)).toMatchObject({ error: "", pushed: false });
  });

  it.each([
    ["reworded", "* The v1alpha2 claims are gone\n"],
    ["deleted", ""],
  ])("leaves the changelog's removals as a person has %s them", async (_, words) => {
    const world = await createClient();
    await world.run();
    expect(changelogOf(world)).toMatch(REMOVALS);
    const theirs = changelogOf(world).replace(REMOVALS, words);

    await commitAndRefresh(world, { "CHANGELOG.md": theirs });
    expect(changelogOf(world)).toBe(theirs);
  });

  it("adds the removals that a failed step left out", async () => {
    const world = await createClient({ files: { broken: "" } });
    await world.run();
    expect(changelogOf(world)).not.toMatch(REMOVALS);
    const checkout = world.github.linkedCheckout(BRANCH);
    git(checkout, "rm", "broken");
    git(checkout, "commit", "--message", "Repair the generator");
    world.github.takeBranchFrom(checkout, BRANCH);

    await commitAndRefresh(world);
    expect(changelogOf(world).match(/Supports 1.2|resourcesClaims|`ResourceClaim`/g)).toHaveLength(3);
    expect(world.github.pulls[0].draft).toBe(false);
  });

  it("follows the edit that keeps an interface, in the DSL, the changelog and the description", async () => {
    const world = await createClient();
    await world.run();
    const [pull] = world.github.pulls;
    const pom = pathOf("model-resource/pom.xml");
    const [, element] = /To keep `client.devices\(\).v1alpha2\(\)`, add `(.*?)`/.exec(pull.body);

    await commitAndRefresh(world, {
      [pom]: SAMPLE_FILES[pom].replace(/.*kubernetes-latest/, (line) => `${element}\n${line}`),
    });

    expect(world.fileOn(BRANCH, `${API}/SampleClient.java`)).toContain("devices()");
    expect(changelogOf(world)).not.toMatch(REMOVALS);
    const [current, earlier] = pull.body.split("The edits of earlier runs");
    expect(current).toContain("Brought back `client.devices().v1alpha2().resourcesClaims()`");
    expect([current, earlier].map((text) => text.includes("- Removed `client.devices()"))).toEqual([false, true]);
    expect(pull.body).toContain("Nothing is rated breaking.");
    expect(pull.draft).toBe(false);
  });
});
