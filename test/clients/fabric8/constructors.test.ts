import { expect, it } from "vitest";
import { java, TESTS } from "./support/sample-client.ts";
import { upgrade } from "./support/upgrade.ts";

const jobSpec = (fields) => ({ "batch/v1 JobSpec": { fields } });
const GROWN = jobSpec({ after: "string", name: "string", owner: "string", parallelism: "integer", zone: "string" });
const IMPORTS = ["model.batch.v1.JobSpec"];

it("passes null for each new field, in the layout of the call", async () => {
  const calls = [
    ['new JobSpec("a, b", f(1, 2))', 'new JobSpec(null, "a, b", null, f(1, 2), null)'],
    ['new JobSpec(\n  "a",\n  1)', 'new JobSpec(\n  null,\n  "a",\n  null,\n  1,\n  null)'],
    [
      'new JobSpec(of(new JobSpec("a", 1)), 2) {}',
      'new JobSpec(null, of(new JobSpec(null, "a", null, 1, null)), null, 2, null) {}',
    ],
    ["new JobSpec()", "new JobSpec()"],
    ['new other.JobSpec("a", 1)', 'new other.JobSpec("a", 1)'],
  ];
  const source = (side, superArguments) =>
    java(
      TESTS,
      IMPORTS,
      `class Jobs extends JobSpec {
  Jobs() { super(${superArguments}); }
${calls.map((pair, index) => `  Object job${index} = ${pair[side]};`).join("\n")}
}`,
    );
  const { read, notes, followUps } = await upgrade(GROWN, { files: source(0, '"a", 1') });

  expect([read("Jobs.java")]).toEqual(Object.values(source(1, 'null, "a", null, 1, null')));
  expect(notes).toMatchObject([
    { text: expect.stringContaining("`JobSpec.after`, `JobSpec.owner` and `JobSpec.zone`") },
  ]);
  expect(followUps).toEqual([]);
});

it("leaves a call to a person when an old parameter changed as well", async () => {
  const files = java(TESTS, IMPORTS, 'class Jobs { Object job = new JobSpec("a", 1); }');
  const changes = jobSpec({ name: "string", parallelism: "string", zone: "string" });
  const { edits, followUps, changedFields } = await upgrade(changes, { files });

  expect(edits).toEqual([]);
  expect(followUps).toMatchObject([{ text: expect.stringContaining("constructor of `JobSpec`"), file: "Jobs.java" }]);
  expect(changedFields).toEqual([
    { className: "org.sample.model.batch.v1.JobSpec", name: "parallelism", oldType: "Integer", newType: "String" },
  ]);
});

it("does not take a nested class for the generated one of its name", async () => {
  const code = 'class Jobs { record JobSpec(String a, int b) {} Object job = new JobSpec("a", 1); }';
  const { edits, followUps } = await upgrade(GROWN, { files: java(TESTS, ["model.batch.v1.*"], code) });

  expect([...edits, ...followUps]).toEqual([]);
});
