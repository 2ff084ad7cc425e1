// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples hold shell variables
import { describe, expect, it } from "vitest";
import { upgrade } from "./support.ts";

const FIRST = { file: "version", match: "{version}" };
const moveList = (file, match, text, list = { keep: 3 }) =>
  upgrade([FIRST, { file, match, list }], { version: "1.35.0", [file]: text }, "1.36.0");

/** In a sample, «text» is what the upgrade removes and ‹text› what it adds. */
const before = (sample) => sample.replace(/‹[^›]*›|[«»]/g, "");
const after = (sample) => sample.replace(/«[^»]*»|[‹›]/g, "");

const EDITED = [
  ["Makefile", "v{version}", "V := \\\n‹\tv1.36.0 \\\n›\tv1.35.0 \\\n\tv1.34.0« \\\n\tv1.33.0»\nOTHER := x\n"],
  ["Makefile", "{minor}", "V := «1.33 \\\n  »1.34 \\\n  1.35‹ \\\n  1.36›\nGO := 1.24\n"],
  ["Makefile", "{minor}", "V ?= «1.33 »1.34 1.35‹ 1.36› # not 1.32\n"],
  ["Makefile", "{minor}", "«V += 1.33\n»V += 1.34\nV += 1.35\n‹V += 1.36\n›"],
  ["Makefile", "{minor}", "V := \\\n\t1.35‹ \\\n\t1.36›\n"],
  [
    "Makefile",
    "e2e-{minor}",
    "‹.PHONY: e2e-1.36\ne2e-1.36:\n\trun\n\n›.PHONY: e2e-1.35\ne2e-1.35:\n\trun\n\n.PHONY: e2e-1.34\ne2e-1.34:\n\trun\n\n«.PHONY: e2e-1.33\ne2e-1.33:\n\trun\n\n»clean:\n\trm x\n",
  ],
  ["a.sh", "{minor}", "for v in «1.33 \\\n  »1.34 \\\n  1.35‹ \\\n  1.36›; do\n  run $v\ndone\n"],
  ["a.sh", "{minor}", "case $v in\n  «1.33|»1.34|1.35‹|1.36›) ok ;;\nesac\n"],
  ["a.sh", "{minor}", 'if «[ "$v" = 1.33 ] || »[ "$v" = 1.34 ] || [ "$v" = 1.35 ]‹ || [ "$v" = 1.36 ]›; then :; fi\n'],
  ["a.sh", "{minor}", "run «--k8s 1.33 »--k8s 1.34 --k8s 1.35‹ --k8s 1.36› --fast\n"],
  ["a.sh", "{minor}", "echo ${#V} {«1.33,»1.34,1.35‹,1.36›}\n"],
  ["a.sh", "v{minor}", 'V=("v1.35"‹ "v1.36"›)\n'],
  ["a.sh", "v{minor}", "V=(\n  v1.35\n‹  v1.36\n›)\n"],
  ["a.sh", "{minor}", 'printf "«1.33\\n»1.34\\n1.35‹\\n1.36›\\n"\n'],
  ["a.sh", "{minor}", "PATH=«/k/1.33/bin:»/k/1.34/bin:/k/1.35/bin‹:/k/1.36/bin›\n"],
  [
    "V.java",
    'V1_{minorNumber}("{minor}")',
    'enum V {\n«  V1_33("1.33"),\n»  V1_34("1.34"),\n  V1_35("1.35")‹,\n  V1_36("1.36")›;\n  V(String s) {}\n}\n',
  ],
  ["V.java", "V1_{minorNumber}", "enum V {\n  V1_35‹,\n  V1_36›;\n}\n"],
  [
    "V.java",
    "V1_{minorNumber}",
    "enum V {\n«  /** Kubernetes 1.33. */\n  V1_33,\n»  /** Kubernetes 1.34. */\n  V1_34,\n  /** Kubernetes 1.35. */\n  V1_35‹,\n  /** Kubernetes 1.36. */\n  V1_36›\n}\n",
  ],
  [
    "V.java",
    "V1_{minorNumber}",
    "enum V {\n«  /**\n   * The oldest.\n   */\n  V1_33,\n»  V1_34,\n  V1_35,\n‹  V1_36,\n›}\n",
  ],
  ["V.java", '"{minor}"', 'class V { Object v = List.of("1.35"‹, "1.36"›); }\n'],
  [
    "V.java",
    '"{minor}"',
    'class V { Object v = builder()\n«  .add("1.33")\n»  .add("1.34")\n  .add("1.35")‹\n  .add("1.36")›;\n}\n',
  ],
  [
    "V.java",
    '"{minor}"',
    'class V { boolean b = «v.equals("1.33")\n  || »v.equals("1.34")\n  || v.equals("1.35")‹\n  || v.equals("1.36")›; }\n',
  ],
  [
    "V.java",
    '"{minor}"',
    'class V { void f() { switch (v) {\n«  case "1.33":\n»  case "1.34":\n  case "1.35":\n‹  case "1.36":\n›    return;\n} } }\n',
  ],
  ["V.java", '"{minor}"', 'class V { String[] v = {«"1.33" /* old */, »"1.34", "1.35"‹, "1.36"›}; }\n'],
  [
    "a.go",
    '"{minor}"',
    'package a\n\nvar v = []string{\n«\t"1.33", // until June\n»\t"1.34",\n\t// "1.34.1",\n\t"1.35",\n‹\t"1.36",\n›}\n',
  ],
  ["a.go", '"{minor}"', 'package a\n\nvar v = []string{"1.35"‹, "1.36"›}\n'],
  ["a.go", 'V1{minorNumber} = "{minor}"', 'package a\n\nconst (\n\tV135 = "1.35"\n‹\tV136 = "1.36"\n›)\n'],
  [
    "a.go",
    "Minor: {minorNumber}",
    "package a\n\nvar v = []V{\n«\t{\n\t\tMajor: 1,\n\t\tMinor: 33,\n\t},\n»\t{\n\t\tMajor: 1,\n\t\tMinor: 34,\n\t},\n\t{\n\t\tMajor: 1,\n\t\tMinor: 35,\n\t},\n‹\t{\n\t\tMajor: 1,\n\t\tMinor: 36,\n\t},\n›}\n",
  ],
  [
    "a.rs",
    "V{minorNumber} =>",
    "«V33 => [\n old,\n],\n\n»V34 => [\n a,\n],\n\nV35 => [\n a,\n],\n‹\nV36 => [\n a,\n],\n›",
  ],
  [
    "a.rs",
    "v1_{minorNumber}",
    '«#[cfg(feature = "v1_33")]\nmod v1_33;\n»#[cfg(feature = "v1_34")]\nmod v1_34;\n#[cfg(feature = "v1_35")]\nmod v1_35;\n‹#[cfg(feature = "v1_36")]\nmod v1_36;\n›',
  ],
  ["a.rs", "{minor}", "//! Runs on «1.33, »1.34‹, 1.35› and «1.35»‹1.36›.\n"],
  ["a.py", '"{minor}"', 'V = [\n    "1.35"‹,\n    "1.36"›\n]\n'],
  ["a.py", '"{minor}"', 'ok = v == "1.34" or v == "1.35"‹ or v == "1.36"›\n'],
  ["a.ts", '"{minor}"', 'type V =\n«  | "1.33"\n»  | "1.34"\n  | "1.35"‹\n  | "1.36"›;\n'],
  ["a.hs", '"{minor}"', 'v = [ «"1.33"\n    , »"1.34"\n    , "1.35"\n‹    , "1.36"\n›    ]\n'],
  [
    "a.yml",
    "v{version}",
    "k:\n  # all of them\n«  - v1.33.0\n»  # - v1.33.1  # flaky\n  - v1.34.0\n  - v1.35.0 # default\n‹  - v1.36.0\n›helm:\n  - v1.20.0\n",
  ],
  [
    "a.yml",
    "v{version}",
    "k:\n«  # renovate: k8s\n  - v1.33.0\n»  # renovate: k8s\n  - v1.34.0\n  # renovate: k8s\n  - v1.35.0\n‹  # renovate: k8s\n  - v1.36.0\n›",
  ],
  ["a.yml", "v{version}", "k:\n‹- v1.36.0\n›- v1.35.0\n- v1.34.0\n# soon to go\n«- v1.33.0\n»next: 1\n"],
  ["a.yml", "v{version}", "k: &all [«v1.33.0, »v1.34.0, v1.35.0‹, v1.36.0›]\nagain: *all\ntool: v1.35.0\n"],
  ["a.yml", "v{version}", "k:\n  - v1.34.0\n  - v1.35.0\n‹  - v1.36.0\n›minikube:\n  - v1.36.0\n"],
  ["a.yml", "v{version}", "k:\n  - v1.35.0\n‹  - v1.36.0\n›helm:\n  - v3.1.0\n"],
  ["a.yml", '"{minor}"', 'go: ["1.23", "1.24"]\nk: ["1.34", "1.35"‹, "1.36"›]\n'],
  ["a.yml", "k: {minor}", "«- os: a\n  k: 1.33\n»- os: a\n  k: 1.34\n- os: a\n  k: 1.35\n‹- os: a\n  k: 1.36\n›"],
  ["a.yml", "k: {minor}", "«- k: 1.33\n  os: a\n»- k: 1.34\n  os: b\n- k: 1.35\n  os: b\n‹- k: 1.36\n  os: b\n›"],
  ["a.yml", "k: {minor}", "[«{k: 1.33, go: 22}, »{k: 1.34, go: 22}, {k: 1.35, go: 22}‹, {k: 1.36, go: 22}›]"],
  ["a.yml", "k: {minor}, go: {*}}", "[{k: 1.34, go: 22}, {k: 1.35, go: 23}‹, {k: 1.36, go: 23}›]"],
  ["a.yml", "{minor}", "a: [1.34, 1.35‹, 1.36›]\nb: [‹1.36, ›1.35, 1.34«, 1.33»]"],
  ["a.yml", "{minor}", 'k: ["v1.35"‹, "v1.36"›] # a'],
  ["a.yml", "{minor}", "run: |\n  for v in «1.33 »1.34 1.35‹ 1.36›; do\n    test\n  done\n"],
  ["a.yml", "v{minor}", "{{- if .Values.a }}\nk: [«v1.33, »v1.34, v1.35‹, v1.36›]\n{{- end }}\n"],
  ["a.json", '"{minor}"', '[\n‹  "1.36",\n›  "1.35",\n  "1.34"«,\n  "1.33"»\n]'],
  ["a.json", '"{minor}"', '{\n  "k": [\n    "1.35"‹,\n    "1.36"›\n  ],\n  "min": "1.20"\n}'],
  [
    "a.json",
    '"{minor}"',
    '[\n«  {\n    "id": "1.33",\n    "ok": true\n  },\n»  {\n    "id": "1.34",\n    "ok": true\n  },\n  {\n    "id": "1.35",\n    "ok": true\n  }‹,\n  {\n    "id": "1.36",\n    "ok": true\n  }›\n]',
  ],
  ["a.json", '"{minor}"', '{"min": "1.32", "k": [«"1.33",»"1.34","1.35"‹,"1.36"›]}'],
  ["a.toml", "'{minor}'", "k = [\n« '1.33', # a\n» '1.34', # b\n '1.35'‹,› # c\n‹ '1.36'\n›]"],
  ["a.toml", '"{minor}"', 'k = [«"1.33", »"1.34",\n     "1.35"‹, "1.36"›] # é'],
  ["a.toml", '"{minor}"', 'k = ["latest", "1.35"‹, "1.36"›]'],
  [
    "a.toml",
    '"{minor}"',
    '«[[k]]\nid = "1.33"\n\n»[[k]]\nid = "1.34"\n\n[[k]]\nid = "1.35"\n‹\n[[k]]\nid = "1.36"\n›\n[other]\n',
  ],
  ["a.xml", "{minor}", "<k>«<v>1.33</v>»<v>1.34</v><v>1.35</v>‹<v>1.36</v>›</k>"],
  [
    "a.xml",
    "{minor}",
    '<?xml version="1.0"?>\n<k>\n  <!-- <v id="1.32"/> -->\n«  <v id="1.33"/>\n»  <v id="1.34"/>\n  <v id="1.35"/>\n‹  <v id="1.36"/>\n›</k>',
  ],
  [
    "a.xml",
    "{minor}",
    "<k>\n«  <p>\n    <id>1.33</id>\n  </p>\n»  <p>\n    <id>1.34</id>\n  </p>\n  <p>\n    <id>1.35</id>\n  </p>\n‹  <p>\n    <id>1.36</id>\n  </p>\n›</k>",
  ],
  ["a.xml", "{minor}", "<k>\n  <v>1.35</v>\n‹  <v>1.36</v>\n›</k>"],
  ["a.md", "{minor}", "![k](https://example.com/badge/k8s-«1.33%20%7C%20»1.34%20%7C%201.35‹%20%7C%201.36›-blue)"],
  ["a.md", "{minor}", "| k8s | «1.33<br>»1.34<br>1.35‹<br>1.36› |\n|-|-|\n"],
  ["a.md", "{minor}", "On «1.33 &#8226; »1.34 &#8226; 1.35‹ &#8226; 1.36›"],
  ["a.md", "{minor}", "On «1.33 · »1.34 · 1.35‹ · 1.36›, à la carte"],
  ["a.md", "{minor}", "On «`1.33`, »`1.34`, ‹`1.35`, ›and `«1.35»‹1.36›`, with Go 1.24."],
  ["a.md", "{minor}", "On «[1.33](v/1.33) / »[1.34](v/1.34) / [1.35](v/1.35)‹ / [1.36](v/1.36)›."],
  ["a.md", "{minor}", "| k8s | ok |\n|-|-|\n‹| 1.36 | ✅ |\n›| 1.35 | ✅ |\n| 1.34 | ✅ |\n«| 1.33 | ❌ |\n»\nText.\n"],
  ["a.md", "| {minor} |{*}|", "| 1.34 | a |\n| 1.35 | b |\n‹| 1.36 | b |\n›"],
  [
    "a.md",
    "## {minor}",
    "‹## 1.36\n\nSupported.\n\n›## 1.35\n\nSupported.\n\n## 1.34\n\nSupported.\n\n«## 1.33\n\nSupported.\n\n»## Older\n",
  ],
  [
    "a.md",
    "Kubernetes {minor}",
    "«* Kubernetes 1.33\n»* Kubernetes 1.34\n* Kubernetes 1.35\n‹* Kubernetes 1.36\n›\nSince Kubernetes 1.20 it is so.\n",
  ],
  ["a.txt", "{minor}", "Runs on 1.34‹, 1.35› and «1.35»‹1.36›. 1.20 is too old."],
  ["a.txt", "{minor}", "Runs on ‹1.36, ›1.35«, 1.34» or «1.33»‹1.34›; 1.35 is the default."],
  ["a.txt", "{minor}", "Läuft auf «1.33, »1.34‹, 1.35› und «1.35»‹1.36›."],
  ["a.txt", "{minor}", "支持 «1.33、»1.34‹、1.35› 和 «1.35»‹1.36›。"],
  ["a.txt", "{minor}", "We test it on «1.33,\n»1.34, ‹1.35, ›«1.35»‹1.36› every night."],
  ["a.txt", "{minor}", "«1.33 a\n1.33 b\n»1.34 a\n1.34 b\n1.35 a\n1.35 b\n‹1.36 a\n1.36 b\n›"],
  [
    "a.txt",
    "a {minor}\nb {minor}\n",
    "x\n\n«a 1.33\nb 1.33\n\n»a 1.34\nb 1.34\n\na 1.35\nb 1.35\n\n‹a 1.36\nb 1.36\n\n›y",
  ],
  ["a.txt", "{minor}", "‹1.36\n›1.35\n1.34«\n1.33»"],
  ["a.txt", "{minor}", "«1.33 then »1.34 then 1.35‹ then 1.36›"],
  ["a.md", "{minor}", "«1.33, »1.34‹, 1.35› & «1.35»‹1.36›"],
  ["a.md", "{minor}", "«1.33<br>\n»1.34<br>\n1.35‹<br>\n1.36›\n"],
  ["a.txt", "{minor}", "1.35\n‹1.36\n›"],
  ["a.yml", "v{minor}", "k:\n  - v1.34\n  - v1.35‹\n  - v1.36› # latest\n"],
  ["a.yml", "v{minor}", "k:\n  - v1.«35»‹36› # newest\n‹  - v1.35\n›  - v1.34\n"],
  ["a.rs", '"{minor}"', 'const V: [&str; 3] = [«"1.33", »"1.34", "1.35"‹, "1.36"›];\n'],
  ["a.kt", "Kube{major}{minorNumber}", "enum class V { Kube134, Kube135‹, Kube136› }\n"],
];

describe.each([
  ["as written", (text) => text],
  ["with CRLF and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("a list %s", (_, saved) => {
  it.each(EDITED)("in %s, matched by %j, is edited: %j", (file, match, sample) => {
    const { texts, followUps } = moveList(file, match, saved(before(sample)));
    expect([texts[file], followUps]).toEqual([saved(after(sample)), []]);
    const { edits } = upgrade([FIRST, { file, match, list: { keep: 3 } }], texts, "1.36.0");
    expect(edits).toEqual([]);
  });

  it.each([
    [
      "a.md",
      "Kubernetes {minor}",
      "| | Kubernetes 1.34 | Kubernetes 1.35 |\n|-|-|-|\n| a | yes | no |\n",
      1,
      "columns",
    ],
    ["a.md", "{minor}", "x | 1.34 | 1.35\n--|--|--\na | yes | no\n", 1, "columns"],
    ["a.csv", "{minor}", "client,1.34,1.35\na,yes,no\n", 1, "columns"],
    ["a.html", "{minor}", "<tr><th>1.34</th><th>1.35</th></tr>\n", 1, "columns"],
    ["a.html", "{minor}", "<tr>\n  <th>1.34</th>\n  <th>1.35</th>\n</tr>\n", 2, "columns"],
    ["a.txt", "{minor}", "      1.34  1.35\nours  yes   no\n", 1, "columns"],
    ["a.md", "{minor}", "| 1.33 | no |\n| 1.34 | no |\n| 1.35 | yes |\n", 3, "differ"],
    ["a.md", "{minor}", "| k8s | until |\n|-|-|\n| 1.35 | 2027-02 |\n", 3, "only entry"],
    ["a.md", "## {minor}", "## 1.35\n\nNew.\n\n## 1.34\n\nOld.\n", 1, "differ"],
    ["a.md", "## {minor}", "## 1.34\n\n## 1.35\n\nNew.\n", 3, "meaning"],
    ["a.md", "## {minor}", "## 1.35\n\nNew.\n", 1, "meaning"],
    ["a.md", "{minor}", "- 1.34\n- 1.35 🆕\n", 2, "after its last"],
    ["a.md", "{minor}", "- 1.34\n- 1.35\n  - slow\n", 2, "after its last"],
    ["a.md", "{minor}", "On 1.34, 1.35 (experimental).", 1, "after its last"],
    ["a.md", "{minor}", "On 1.33 (EOL), 1.34, 1.35.", 1, "differ"],
    ["a.md", "{minor}", "On 1.33 (EOL), 1.34 (EOL), 1.35.", 1, "differ"],
    ["a.md", "{minor}", "On 1.33*, 1.34, 1.35.", 1, "differ"],
    ["a.md", "{minor}", "On 1.33 - 1.35.", 1, "only entry"],
    ["a.md", "{minor}", "From 1.33 to 1.35.", 1, "only entry"],
    ["a.md", "{minor}", "Between 1.33 and 1.35.", 1, "only entry"],
    ["a.yml", "v{version}", "k:\n  - &oldest v1.33.0\n  - v1.34.0\n  - v1.35.0\nlint: *oldest\n", 2, "differ"],
    ["a.yml", "{minor}", '- "1.35"\n- "1.34"\n- "< 1.33"\n', 3, "differ"],
    ["a.yml", "v{version}", "k: [&oldest v1.33.0, v1.34.0, v1.35.0]\nlint: *oldest\n", 1, "meaning"],
    ["a.yml", "v{version}", "k: [v1.35.0, v1.33.0, v1.34.0]\n", 1, "no order"],
    ["a.yml", "v{version}", "k: v1.35.0\nos: a\ntool: v1.35.0\n", 3, "only entry"],
    ["a.yml", "v{version}", "k: [v1.34.0, v1.35.0]\nfrom: [v1.33.0, v1.34.0]\n", 2, "ends earlier"],
    ["a.yml", "k: {minor}", "- os: a\n  k: 1.33\n- os: a\n  k: 1.34\n- os: b\n  k: 1.35\n", 6, "differ"],
    ["a.yml", "k: {minor}", "- k: 1.34\n- k: 1.35\n  experimental: true\n", 2, "after its last"],
    ["a.yml", "k: {minor}", "- k: 1.34\n  image: v1.34.0\n- k: 1.35\n  image: v1.35.0\n", 3, "differ"],
    ["a.yml", "k: {minor}, {*}}", "- {k: 1.34, i: v1.34.0}\n- {k: 1.35, i: v1.35.0}\n", 2, "still name"],
    ["a.toml", 'k = "{minor}"', 'k = "1.35"\n', 1, "no longer parse"],
    ["a.json", '"k": "{minor}"', '{\n  "k": "1.35"\n}', 2, "no longer parse"],
    ["a.go", "V1_{minorNumber}", "package a\n\nconst (\n\tV1_33 = iota\n\tV1_34\n\tV1_35\n)\n", 4, "differ"],
    ["V.java", "V1_{minorNumber}", "enum V { @Deprecated V1_33, V1_34, V1_35 }\n", 1, "meaning"],
    [
      "V.kt",
      "V1_{minorNumber}",
      "enum class V {\n  @Deprecated\n  V1_33,\n  V1_34,\n  V1_35,\n}\n",
      3,
      "before its first",
    ],
    ["V.kt", "V1_{minorNumber}", 'enum class V {\n  V1_34,\n  V1_35("new");\n}\n', 3, "after its last"],
    ["a.yml", "k: {minor}", "[{k: 1.33, go: 20}, {k: 1.34, go: 21}, {k: 1.35, go: 21}]", 1, "differ"],
    ["a.md", "{minor}", "On **1.33** (old), **1.34**, **1.35**.", 1, "differ"],
    ["a.yml", "{minor}", "k: [1.33, 1.34]\ntools:\n  - 1.35\n", 1, "ends earlier"],
    ["a.yml", "{minor}", "k:\n  - 1.35\ntools:\n  - 1.35\n", 4, "several places"],
    ["a.md", "{minor}", "From 1.34 to 1.35.", 1, "differ"],
    ["a.c", "{minor}", '{\n "1.33", /* a\n b */\n "1.34",\n "1.35" }', 2, "comment runs on"],
    ["a.xml", "{minor}", '<a>\n<v old="true">1.33</v>\n<v>1.34</v>\n<v>1.35</v>\n</a>', 2, "differ"],
    ["Makefile", "{minor}", "V = 1.33\nV += 1.34\nV += 1.35\n", 1, "differ"],
    ["Makefile", "{minor}", "V := 1.35\n", 1, "only entry"],
    ["a.rs", '"{minor}"', 'const V: [&str; 2] = ["1.34", "1.35"];\n', 1, "number of entries"],
    ["a.go", '"{minor}"', 'package a\n\nvar v = [2]string{\n\t"1.34",\n\t"1.35",\n}\n', 4, "number of entries"],
    ["a.md", "{minor}", "We support 1.33, 1.34 and 1.35.\n\nOn 1.34 and 1.35 it crashes.\n", 3, "other minors"],
  ])("in %s, matched by %j, is handed over: %j", (file, match, text, line, reason) => {
    const { texts, followUps } = moveList(file, match, saved(text));
    expect(texts[file]).toBe(saved(text));
    const wanted = expect.stringMatching(new RegExp(`^Update this list: add .*1\\.36.*${reason}`));
    expect(followUps).toEqual([{ file, line, text: wanted }]);
  });
});
