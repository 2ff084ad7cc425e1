import { describe, expect, it } from "vitest";
import { goKind, goPackage, model } from "../support/models.ts";
import { definitionKey } from "../support/spec.ts";

const load = (files) => model("1.36.0", {}, files);
const sourceOf = async (files) => (await load(files)).source;
const fieldsOf = async (id, files) => Object.fromEntries((await sourceOf(files)).types.get(definitionKey(id)).fields);
const tag = (name) => `\`json:"${name}" protobuf:"bytes,1,opt,name=other"\``;
const valuesOf = (field) => field.knownValues.map(({ value }) => value);

const CORE = goPackage(
  "v1",
  `// Speed is how fast it goes.
// +enum
type Speed string

const Prefix = "example.com/"

// These are the speeds.
const (
	// Slow takes its time.
	// It gets there.
	// ---
	// A note for developers.
	Slow Speed = "Slow" // trailing
	Fast = Speed("Fast")
	Warp Speed = Prefix + "warp"
	Lazy Speed = Slow
	Foreign Speed = metav1.Something
)

type Speeds []Speed

type Engine struct {
	// +featureGate=Fuel,Spark +optional
	Speed *Speed ${tag("speed,omitempty")}
	Plain string ${tag("plain")} // +featureGate=Trailing
	Next string ${tag("next")}
	Hidden string \`json:"-"\`
	// +featureGate=Tombstone
	// Old string ${tag("old")}

	Last string ${tag("last")}
}`,
);

describe("fields", () => {
  it("have their JSON names and only their own feature gates", async () => {
    const fields = Object.entries(await fieldsOf("v1 Engine", CORE));
    expect(fields.map(([name, { featureGates }]) => [name, ...featureGates])).toEqual([
      ["speed", "Fuel", "Spark"],
      ["plain"],
      ["next"],
      ["last"],
    ]);
  });

  it("know the constants of their string type, with what each means", async () => {
    const { speed, plain } = await fieldsOf("v1 Engine", CORE);
    expect(speed).toMatchObject({
      isEnum: true,
      stringType: { name: "Speed", description: "Speed is how fast it goes. These are the speeds." },
      knownValues: [
        { value: "Slow", meaning: "Slow takes its time. It gets there." },
        { value: "Fast", meaning: "" },
        { value: "example.com/warp", meaning: "" },
      ],
    });
    expect(plain).toMatchObject({ isEnum: false, knownValues: [] });
  });

  it.each(["[]core.Speed", "map[string][]*core.Speed", "core.Speeds", "Alias"])(
    "find them through %s",
    async (type) => {
      const types = `import core "k8s.io/api/core/v1"\n\ntype Alias = core.Speed\n\ntype Ship struct {\n\tA ${type} ${tag("a")}\n}`;
      const { a } = await fieldsOf("apps/v1 Ship", { ...CORE, ...goPackage("apps/v1", types) });
      expect([a.isEnum, valuesOf(a)]).toEqual([true, ["Slow", "Fast", "example.com/warp"]]);
    },
  );

  it.each(['`json:",inline"`', '`json:""`', ""])(
    "include those of a struct embedded with the tag %j",
    async (inline) => {
      const types = `import "k8s.io/api/core/v1"\n\ntype Ship struct {\n\tv1.Engine ${inline}\n\t*Ship\n}`;
      const fields = await fieldsOf("apps/v1 Ship", { ...CORE, ...goPackage("apps/v1", types) });
      expect(Object.keys(fields)).toEqual(["speed", "plain", "next", "last"]);
    },
  );

  it.each([
    ["// +enum", true],
    ["// +k8s:enum", true],
    ['// +k8s:alpha(since: "1.36")=+k8s:enum', true],
    ["// +enum\n\n// Mode is a mode.", true],
    ["// +enum=false", false],
    ["// Mode is no +enum", false],
    ["// +enum\nvar unrelated = 1", false],
  ])("of a type under %j are an enum: %s", async (comment, isEnum) => {
    const types = `${comment}\ntype Mode string\n\nconst On Mode = "On"\n\ntype Ship struct {\n\tMode Mode ${tag("mode")}\n}`;
    const { mode } = await fieldsOf("apps/v1 Ship", goPackage("apps/v1", types));
    expect([mode.isEnum, valuesOf(mode)]).toEqual([isEnum, ["On"]]);
  });
});

describe("resources", () => {
  it("are the registered kinds, less lists, options and subresources", async () => {
    const types = [
      goKind("Ship"),
      goKind("Port", "genclient:nonNamespaced"),
      goKind("Eviction", "genclient:noVerbs"),
      "type ShipList struct{}\ntype ShipLogOptions struct{}\ntype Unregistered struct{}",
      'type Scale struct {\n\tmetav1.ObjectMeta `json:"metadata"`\n}',
    ];
    const files = goPackage("fleet.k8s.io/v1", types.join("\n"), [
      "ShipList",
      "ShipLogOptions",
      "Scale",
      "metav1.Status",
    ]);
    expect((await sourceOf(files)).resources).toMatchObject([
      { apiVersion: "fleet.k8s.io/v1", kind: "Ship", scope: "Namespaced", key: "io.k8s.api.fleet.v1.Ship" },
      { apiVersion: "fleet.k8s.io/v1", kind: "Port", scope: "Cluster" },
    ]);
  });

  it.each([
    ["v1beta1", ["introduced=1.30"], { deprecatedIn: "1.33", removedIn: "1.36" }],
    ["v1alpha1", ["introduced=1.8", "deprecated=1.9"], { deprecatedIn: "1.9", removedIn: "1.12" }],
    ["v1beta1", ["introduced=1.30", "removed=1.40"], { deprecatedIn: "1.33", removedIn: "1.40" }],
    [
      "v1beta1",
      ["introduced=soon", "replacement=apps,v1,Boat"],
      { replacement: { apiVersion: "apps/v1", kind: "Boat" } },
    ],
    ["v1", ["introduced=1.30"], {}],
  ])("in %s marked %j have a lifecycle", async (version, markers, lifecycle) => {
    const kind = goKind("Ship", ...markers.map((marker) => `k8s:prerelease-lifecycle-gen:${marker}`));
    expect((await sourceOf(goPackage(`apps/${version}`, kind))).resources[0].lifecycle).toEqual(lifecycle);
  });
});

describe("files", () => {
  it("read the same with a byte-order mark and CRLF", async () => {
    const clean = {
      ...CORE,
      ...goPackage("apps/v1beta1", goKind("Ship", "k8s:prerelease-lifecycle-gen:introduced=1.30")),
    };
    const saved = Object.entries(clean).map(([file, text]) => [file, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    expect(await sourceOf(Object.fromEntries(saved))).toEqual(await sourceOf(clean));
  });

  it("declare nothing inside a block comment", async () => {
    const files = goPackage("apps/v1", "/*\ntype Gone struct {\n}\n// the end */\n\ntype (\n\tKept struct{}\n)");
    expect([...(await sourceOf(files)).types.keys()]).toEqual([definitionKey("apps/v1 Kept")]);
  });

  it("leave out tests and generated documentation", async () => {
    const extra = { "core/v1/types_test.go": "not Go", "core/v1/types_swagger_doc_generated.go": "not Go" };
    expect(await sourceOf({ ...CORE, ...extra })).toEqual(await sourceOf(CORE));
  });

  it("with a syntax error are left out, and named with the line", async () => {
    const broken = goPackage("apps/v1", "// Ship is broken.\n// Badly.\ntype Ship struct {\n\tA ) string\n}");
    const { types, problems, incomplete } = await sourceOf({ ...CORE, ...broken });
    expect(types).toEqual((await sourceOf(CORE)).types);
    expect([problems, incomplete]).toEqual([["apps/v1/types.go has a syntax error on line 6"], ["io.k8s.api.apps.v1"]]);
  });

  const shipWith = (constants) =>
    goPackage(
      "apps/v1",
      `type Ship struct {\n\tMode Mode \`json:"mode"\`\n}\n\n// +enum\ntype Mode string\n\n${constants}`,
    );
  const modeOf = ({ types }) => types.get(definitionKey("apps/v1 Ship")).fields.get("mode");

  it("that do not parse cost no other file's evidence", async () => {
    const files = {
      ...shipWith('const On Mode = "On"'),
      "apps/v1/types_more.go": "package v1\n\nvar size = new(42)\n",
    };
    expect(modeOf(await sourceOf(files)).knownValues).toEqual([{ value: "On", meaning: "" }]);
  });

  it("that do not parse leave an enum unknown, not shorter, if they add to it", async () => {
    const more = 'package v1\n\nconst Off Mode = "Off"\n\nvar ) broken\n';
    expect(
      modeOf(await sourceOf({ ...shipWith('const On Mode = "On"'), "apps/v1/types_more.go": more })),
    ).toBeUndefined();
  });

  it("may hold a constant of 8,000 terms", async () => {
    const source = await sourceOf(shipWith(`const Long Mode = "a"${' + "b"'.repeat(7999)}`));
    expect(modeOf(source).knownValues).toEqual([{ value: `a${"b".repeat(7999)}`, meaning: "" }]);
  });

  it("may hold constants that double without measure, which then count as unknown", async () => {
    const doubling = Array.from({ length: 600 }, (_, n) => `const c${n + 1} = c${n} + c${n}`).join("\n");
    const source = await sourceOf(
      shipWith(`const c0 = "a"\n${doubling}\nconst Wide Mode = c60\nconst Deep Mode = c600`),
    );
    expect(modeOf(source).knownValues).toEqual([]);
  });
});
