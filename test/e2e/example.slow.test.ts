import path from "node:path";
import { expect, it } from "vitest";
import { startApiServer } from "../support/api-server.ts";
import { cli } from "../support/cli.ts";
import { copyOfExample, SAMPLE_UPSTREAM } from "../support/example.ts";
import { fabric8Classpath, maven, runJava } from "../support/java.ts";
import { describeWith } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

describeWith(["TEST_UPSTREAM", "TEST_MAVEN", "TEST_KUBERNETES"], "the example on a real API server", (env) => {
  it.each([
    ["the real specs", env.TEST_UPSTREAM],
    ["the sample upstream", SAMPLE_UPSTREAM],
  ])("uses a resource that is new in 1.34, once upgraded with %s", async (_, upstream) => {
    const example = copyOfExample();
    const upgrade = await cli(["upgrade", "1.34", "--repo", example, "--upstream-dir", upstream, "--out", scratch()]);
    expect(upgrade.exitCode, upgrade.stderr).toBe(0);
    await maven(example, "compile");
    const classpath = [path.join(example, "target/classes"), await fabric8Classpath()].join(path.delimiter);
    const { url, token, certificate } = await startApiServer(env.TEST_KUBERNETES);

    const steps = await runJava("UseNewResource", classpath, { args: [url, token, certificate] });

    const gold = "storage.k8s.io/v1 VolumeAttributesClass gold disk.example.com {iops=3000}";
    expect(steps).toEqual([
      "server 1.34",
      `created ${gold} {}`,
      `watched ${gold} {}`,
      `read ${gold} {}`,
      `listed ${gold} {}`,
      `edited ${gold} {tier=1}`,
      "left 0",
    ]);
  });
});
