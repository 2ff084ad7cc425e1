import { cpSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { PROJECT } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

it("shows a whole upgrade in a clone where nothing is installed", async () => {
  const clone = scratch();
  for (const part of ["package.json", "dist", "examples", "scripts"]) {
    cpSync(path.join(PROJECT, part), path.join(clone, part), { recursive: true });
  }

  const { stdout } = await execa("npm", ["run", "demo"], { cwd: clone, env: { TMPDIR: scratch() } });

  expect(stdout).toContain("Upgrade model to v1.34");
  expect(stdout).toMatch(/^MutatingAdmissionPolicy +admissionregistration\.k8s\.io\/v1beta1 +Cluster/m);
  expect(stdout).toContain("Now GA: VolumeScheduling");
  expect(stdout).toContain("KEP-490: Bind volumes");
  expect(stdout).toContain("Consider offering the query parameter limit");
  expect(stdout).toMatch(/What breaks\n─+\n\n.*validatingAdmissionPolicies\(\)/);
  expect(stdout).toMatch(/^StorageClass\.zone .* deploy\/storage\.yaml:6$/m);
  expect(stdout).toContain("StorageClass.volumeBindingMode");
  expect(stdout).toMatch(/^D\t.*ValidatingAdmissionPolicy\.java$/m);
  expect(stdout).toMatch(/^\+ .* volumeAttributesClasses\(\);$/m);
  expect(stdout).toContain("2025-12-17");
  expect(stdout).not.toMatch(/<details>|\| --- \||\*\*\w/);
});
