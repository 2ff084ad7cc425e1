import { describe, expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { dueForRemoval } from "../../src/diff/lifecycle.ts";
import { compare, goKind, goPackage, model } from "../support/models.ts";

const served = (...apiVersions) => ({
  "v1 Port": { scope: "Cluster" },
  ...Object.fromEntries(apiVersions.map((apiVersion) => [`${apiVersion} Ship`, { scope: "Namespaced" }])),
});
const registered = (...apiVersions) =>
  Object.assign(
    goPackage("v1", goKind("Port")),
    ...apiVersions.map((apiVersion) => goPackage(apiVersion, goKind("Ship"))),
  );
const resourcesIn = ({ changes }) => changes.filter(({ type }) => type.startsWith("resource"));
const lifecycle = (...markers) => markers.map((marker) => `k8s:prerelease-lifecycle-gen:${marker}`);

describe("an added resource", () => {
  it.each([
    [["apps/v1alpha1", "apps/v1beta2", "apps/v1beta10"], "apps/v1", "apps/v1beta10", undefined],
    [["apps/v1alpha1"], "apps/v1beta1", "apps/v1alpha1", undefined],
    [["apps/v1alpha1"], "apps/v1alpha2", undefined, "apps/v1alpha1"],
    [["apps/v1", "apps/v1alpha1"], "apps/v2beta1", undefined, "apps/v1"],
    [["batch/v1beta1"], "apps/v1", undefined, undefined],
  ])("beside %j in %s graduated from %s", async (older, newer, graduatedFrom, previousVersion) => {
    const [added, ...others] = resourcesIn(await compare(served(...older), served(...older, newer)));
    expect(added).toMatchObject({ type: "resource-added", apiVersion: newer, scope: "Namespaced", severity: "info" });
    expect([added.graduatedFrom, added.previousVersion, others]).toEqual([graduatedFrom, previousVersion, []]);
  });

  it("may be in the source only", async () => {
    const investigation = await compare(served(), served(), { before: registered(), after: registered("apps/v1") });
    expect(investigation.changes).toMatchObject([
      { type: "resource-added", scope: "Namespaced", evidence: ["source"] },
    ]);
  });
});

describe("a removed resource", () => {
  const [BETA, GA] = ["apps/v1beta1", "apps/v1"];

  it.each([
    ["no longer served", served(BETA, GA), registered(BETA, GA), ["openapi"], "breaking"],
    ["no longer served and deleted", served(BETA, GA), registered(GA), ["openapi", "source"], "breaking"],
    ["deleted, and was not served", served(GA), registered(GA), ["source"], "info"],
  ])("is %s", async (_, before, after, evidence, severity) => {
    const investigation = await compare(before, served(GA), { before: registered(BETA, GA), after });
    expect(resourcesIn(investigation)).toMatchObject([
      { type: "resource-removed", apiVersion: BETA, replacement: "apps/v1 Ship", evidence, severity },
    ]);
  });

  it("only warns in an alpha API", async () => {
    expect(resourcesIn(await compare(served("apps/v1alpha1"), served()))).toMatchObject([{ severity: "warning" }]);
  });

  it("names a replacement of another kind from its marker", async () => {
    const before = goPackage(BETA, goKind("Ship", ...lifecycle("replacement=fleet.k8s.io,v1,Vessel")));
    const investigation = await compare(served(BETA), served(), { before });
    expect(resourcesIn(investigation)).toMatchObject([{ replacement: "fleet.k8s.io/v1 Vessel" }]);
  });
});

describe("a source that is not all there", () => {
  const whole = registered("apps/v1", "batch/v1");
  const without = (file) => Object.fromEntries(Object.entries(whole).filter(([name]) => !name.startsWith(file)));

  it.each([
    ["absent", undefined, "Without the Go source of 1.36.0"],
    ["an empty folder", {}, "holds no API package"],
    [
      "cut off",
      { ...whole, "batch/v1/types.go": "package v1\n\ntype Ship struct {" },
      "batch/v1/types.go has a syntax error",
    ],
    ["short of a register.go", without("batch/v1/register.go"), "io.k8s.api.batch.v1"],
    ["short of a types.go", without("batch/v1/types.go"), "io.k8s.api.batch.v1"],
  ])("proves nothing when it is %s, and the report says so", async (_, after, caveat) => {
    const { changes, caveats } = await compare(served("apps/v1"), served("apps/v1"), { before: whole, after });
    expect(changes).toEqual([]);
    expect(caveats.join(" ")).toContain(caveat);
  });

  it("has not deleted a package that is still served", async () => {
    const { changes } = await compare(served("apps/v1"), served("apps/v1"), { before: whole, after: without("apps/") });
    expect(changes).toEqual([]);
  });
});

describe("the lifecycle", () => {
  const source = goPackage("apps/v1beta1", goKind("Ship", ...lifecycle("introduced=1.33")));
  const release = (version, spec = served("apps/v1beta1", "apps/v1")) => model(version, spec, source);

  it.each([
    ["1.34.0", "1.35.0", 0],
    ["1.35.2", "1.36.0-rc.1", 1],
    ["1.33.0", "1.38.0", 1],
    ["1.36.0", "1.37.0", 0],
  ])("from %s to %s deprecates %i", async (from, to, amount) => {
    const deprecation = {
      type: "deprecated",
      replacement: "apps/v1 Ship",
      removedIn: "1.39",
      severity: "warning",
      evidence: ["source"],
    };
    expect(investigate(await release(from), await release(to)).changes).toMatchObject(Array(amount).fill(deprecation));
  });

  it("is one entry when the description says so too", async () => {
    const described = { "apps/v1beta1 Ship": { scope: "Namespaced", description: "Deprecated: it sinks." } };
    const { changes } = investigate(
      await release("1.35.0", served("apps/v1beta1")),
      await release("1.36.0", { ...served(), ...described }),
    );
    expect(changes).toMatchObject([{ note: "it sinks.", removedIn: "1.39", evidence: ["openapi", "source"] }]);
  });

  it("tells what is due in a minor, and what takes its place", async () => {
    const latest = await release("1.38.0");
    expect(dueForRemoval(latest, "1.39")).toMatchObject([
      { apiVersion: "apps/v1beta1", kind: "Ship", lifecycle: { replacement: { apiVersion: "apps/v1", kind: "Ship" } } },
    ]);
    expect(dueForRemoval(latest, "1.40")).toEqual([]);
  });
});
