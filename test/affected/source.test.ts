import { expect, it } from "vitest";
import { findDue } from "../../src/affected/search.ts";
import { compare, goKind, goPackage, model } from "../support/models.ts";
import { listed, repository, usesIn } from "./support/search.ts";

const RESOURCE = { scope: "Namespaced" };

it("names Go imports of deleted packages, and deleted types of packages that stay", async () => {
  const served = { "batch/v1 Job": RESOURCE };
  const release = await compare(served, served, {
    before: {
      ...goPackage("batch/v1", goKind("Job") + goKind("Task")),
      ...goPackage("batch/v1beta1", goKind("Job") + goKind("Queue")),
    },
    after: goPackage("batch/v1", goKind("Job")),
  });
  const files = {
    "jobs.go": `package a

import (
\t"k8s.io/api/batch/v1"
\told "k8s.io/api/batch/v1beta1"
\t// "k8s.io/api/batch/v1beta1"
\t"k8s.io/client-go/informers/batch/v1beta1"
\t"example.com/k8s.io/api/batch/v1beta1"
)

var a, b = old.Job{}, v1.Job{} // v1.Task is going.
var c, d = v1.Task{}, "k8s.io/api/batch/v1beta1"
`,
    // No cluster served this version before the release either.
    "job.yaml": "apiVersion: batch/v1beta1\nkind: Job\n",
  };
  expect(await usesIn(files, release)).toEqual([
    "jobs.go:5 resource-removed Job",
    "jobs.go:7 resource-removed Job",
    "jobs.go:12 resource-removed Task",
  ]);
});

it("names code that spells an apiVersion of which nothing is served any more", async () => {
  const kept = { "batch/v1beta2 Job": RESOURCE };
  const release = await compare({ ...kept, "batch/v1beta1 Job": RESOURCE, "batch/v1beta2 Queue": RESOURCE }, kept);
  const files = {
    "client.py": `# batch/v1beta1 is old.
VERSIONS = ["batch/v1beta1", "batch/v1beta2"]
OTHERS = ["batch/v1beta10", "other.batch/v1beta1", "k8s.io/api/batch/v1beta1"]  # not batch/v1beta1
URL = "/apis/batch/v1beta1/jobs"
`,
    "cluster.yaml": "runtimeConfig:\n  batch/v1beta1: true\n",
    "guide.md": "We left batch/v1beta1.\n\n```sh\nstart --runtime-config=batch/v1beta1=true\n```\n",
    "wrong-before.yaml": "apiVersion: batch/v1beta1\nkind: Queue\n",
  };
  expect(await usesIn(files, release)).toEqual([
    "client.py:2 resource-removed Job",
    "client.py:4 resource-removed Job",
    "cluster.yaml:2 resource-removed Job",
    "guide.md:4 resource-removed Job",
  ]);
});

it("finds the uses of what is due for removal in a minor", async () => {
  const previous = await model(
    "1.35.0",
    { "batch/v1beta1 Job": RESOURCE, "batch/v1beta1 Queue": RESOURCE },
    goPackage("batch/v1beta1", goKind("Job", "k8s:prerelease-lifecycle-gen:removed=1.36") + goKind("Queue")),
  );
  const files = repository({
    "job.yaml": "apiVersion: batch/v1beta1\nkind: Job\n",
    "queue.yaml": "apiVersion: batch/v1beta1\nkind: Queue\n",
  });
  expect(listed(await findDue(files, previous, "1.36"))).toEqual(["job.yaml:1 resource-removed Job"]);
  expect(listed(await findDue(files, previous, "1.37"))).toEqual([]);
});
