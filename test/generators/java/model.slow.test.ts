import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { plainClassName } from "../../../src/generators/java/packages.ts";
import { compileModel, FABRIC8_RELEASES } from "../../support/java.ts";
import { describeWith } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";

describeWith(["TEST_UPSTREAM", "TEST_DATA", "TEST_MAVEN"], "Java generated from real specs", (env) => {
  const specOf = (version) =>
    readFileSync(`${env.TEST_UPSTREAM}/kubernetes/kubernetes/v${version}/api/openapi-spec/swagger.json`, "utf8");

  /** Upstream's sample objects, each with the class of its kind if the spec has one. */
  async function samples(specText) {
    const classesByFile = new Map(
      Object.entries(JSON.parse(specText).definitions).flatMap(([key, definition]) =>
        (definition["x-kubernetes-group-version-kind"] ?? []).map(({ group, version, kind }) => [
          `${group || "core"}.${version}.${kind}.json`,
          `model.${plainClassName(key)}`,
        ]),
      ),
    );
    const folder = scratch();
    await execa("tar", ["-xzf", `${env.TEST_DATA}/objects-1.36.0.tar.gz`], { cwd: folder });
    return readdirSync(folder).map((file) => ({
      className: classesByFile.get(file),
      object: JSON.parse(readFileSync(path.join(folder, file), "utf8")),
    }));
  }

  describe.each(FABRIC8_RELEASES)("all of 1.36.0, with Fabric8 %s", (release) => {
    let model = null;
    beforeAll(async () => {
      model = await compileModel(specOf("1.36.0"), release);
    });

    it("round-trips every sample object whose kind is in the spec", async () => {
      const all = await samples(specOf("1.36.0"));
      const inSpec = all.filter(({ className }) => className);

      const written = await model.roundTrip(inSpec.map(({ className, object }) => [className, JSON.stringify(object)]));

      expect(written.map((json) => JSON.parse(json))).toEqual(inSpec.map(({ object }) => object));
      expect([inSpec.length, all.length]).toEqual([101, 185]);
    });

    it("keeps empty collections, nulls, unknown properties and the spelling of values", async () => {
      const cases = [
        ["core.v1.Container", { args: [], env: null, name: "", resources: { limits: {} }, command: [null] }],
        ["core.v1.Container", { future: { a: [null, {}, 1.5] }, gone: null, unknownProperties: 1, name: "ハル" }],
        ["core.v1.Pod", { apiVersion: "v1", kind: "Pod", metadata: { future: 1 }, plural: "x", finalizers: ["a"] }],
        ["core.v1.PodList", { apiVersion: "v1", kind: "PodList", items: null }],
        ["core.v1.ResourceRequirements", { limits: { a: "0.50", b: "1e3", c: "1024Mi", d: "+1E", e: "5n", f: null } }],
        ["core.v1.EventSeries", { lastObservedTime: "2026-01-02T03:04:05.100000Z" }],
        ["core.v1.PodCondition", { lastProbeTime: null, lastTransitionTime: "2026-01-02T03:04:05+05:30" }],
        ["apps.v1.RollingUpdateDeployment", { maxSurge: "1", maxUnavailable: 1 }],
        ["core.v1.Secret", { apiVersion: "v1", kind: "Secret", data: { a: "AP8=", b: "" } }],
        [
          "resource.v1.OpaqueDeviceConfiguration",
          { parameters: { apiVersion: "v1", kind: "Pod", spec: { volumes: [] } } },
        ],
        ["apiextensions.v1.JSONSchemaProps", { $ref: "#/a", $schema: "s", enum: [1, "a", null, {}], default: null }],
        ["apiextensions.v1.JSONSchemaProps", { "x-kubernetes-int-or-string": true, "x-kubernetes-future": true }],
        ["apiextensions.v1.JSONSchemaProps", { items: {}, additionalProperties: false, dependencies: { a: ["b"] } }],
        [
          "apiextensions.v1.JSONSchemaProps",
          { items: [{}], additionalProperties: { not: {} }, dependencies: { a: {} } },
        ],
        ["apiextensions.v1.JSONSchemaProps", { items: [], additionalItems: true, dependencies: { a: [] } }],
      ];

      const written = await model.roundTrip(cases.map(([name, object]) => [`model.${name}`, JSON.stringify(object)]));

      expect(written.map((json) => JSON.parse(json))).toEqual(cases.map(([, object]) => object));
    });

    it("keeps every digit of big integers", async () => {
      const cases = [
        ["model.core.v1.PodSpec", '{"activeDeadlineSeconds":9223372036854775807}'],
        ["model.apiextensions.v1.JSONSchemaProps", '{"maximum":9007199254740993}'],
        ["model.core.v1.PodSpec", '{"future":123456789012345678901234567890}'],
        ["model.apiextensions.v1.JSONSchemaProps", '{"default":123456789012345678901234567890}'],
      ];

      expect(await model.roundTrip(cases)).toEqual(cases.map(([, json]) => json));
    });

    it("changes JSON only in the documented ways", async () => {
      const written = await model.roundTrip([
        ["model.core.v1.PodList", '{"items":[{},null]}'],
        ["model.core.v1.PodTemplateSpec", '{"metadata":{"creationTimestamp":null,"labels":{}}}'],
        ["model.core.v1.ResourceRequirements", '{"limits":{"cpu":2}}'],
        ["model.core.v1.PodSpec", '{"future":0.12345678901234567890123}'],
      ]);

      expect(written).toEqual([
        '{"items":[{"apiVersion":"v1","kind":"Pod"},null]}',
        '{"metadata":{}}',
        '{"limits":{"cpu":"2"}}',
        '{"future":0.12345678901234568}',
      ]);
    });

    it("builds objects fluently and compares them by value", async () => {
      const lines = await model.run("BuildObjects");

      const observations = lines
        .map((line) => /^(\w+) (.*)/.exec(line))
        .map(([, name, json]) => [name, JSON.parse(json)]);
      expect(Object.fromEntries(observations)).toEqual({
        built: {
          apiVersion: "v1",
          kind: "Pod",
          spec: { containers: [{ name: "web", resources: { limits: { cpu: "500m" } } }] },
        },
        intOrString: { targetPort: 80 },
        distinctPods: 2,
        text: "Container{args=[a, b], name=web}",
        cleared: {},
        equalsWithoutUnknown: false,
        nullReplaced: { name: "web", future: 1 },
        itemClass: "model.core.v1.Pod",
        nullItems: [],
        unions: ["string", null, false],
      });
    });

    it("agrees with Fabric8's own model, but for what is documented", async () => {
      const [pairs, ...lines] = await model.run("CompareWithFabric8", { args: model.classes });
      // Later releases of Fabric8 follow a later Kubernetes, which has other fields.
      const differences = release === FABRIC8_RELEASES[0] ? lines : lines.filter((line) => !line.includes("absent"));

      expect(Number(pairs)).toBeGreaterThan(700);
      expect(differences).toEqual([
        "model.authentication.v1.TokenRequest namespaced: false, in Fabric8 true",
        "model.autoscaling.v1.Scale namespaced: false, in Fabric8 true",
        "model.coordination.v1.LeaseSpec.acquireTime: MicroTime, in Fabric8 ZonedDateTime",
        "model.coordination.v1.LeaseSpec.renewTime: MicroTime, in Fabric8 ZonedDateTime",
        "model.policy.v1.Eviction namespaced: false, in Fabric8 true",
      ]);
    });
  });

  it("round-trips a Node that the closed enums and required fields of 1.23.5 would reject", async () => {
    const model = await compileModel(specOf("1.23.5"), FABRIC8_RELEASES.at(-1));
    const conditions = [{ type: "FrequentKubeletRestart", status: "False" }, { type: "Ready" }];
    const node = { apiVersion: "v1", kind: "Node", status: { conditions, runtimeHandlers: [{ name: "runc" }] } };

    const [written] = await model.roundTrip([["model.core.v1.Node", JSON.stringify(node)]]);

    expect(JSON.parse(written)).toEqual(node);
    const listed = model.sourceOf("model.core.v1.NodeCondition").matchAll(/<li><code>"(\w+)"<\/code> means/g);
    expect([...listed].map(([, value]) => value)).toEqual([
      "DiskPressure",
      "MemoryPressure",
      "NetworkUnavailable",
      "PIDPressure",
      "Ready",
    ]);
  });
});
