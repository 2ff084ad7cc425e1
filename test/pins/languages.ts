// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples hold shell variables
import { execFileSync } from "node:child_process";
import { parseXml } from "@rgrove/parse-xml";
import { load as loadYaml } from "js-yaml";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parse as parseToml } from "smol-toml";
import { scratch } from "../support/scratch.ts";

/*
 * How each language writes a list, and how its own parser or tool reads one back.
 *
 * A form gives the text before the list, the list and the text after it. It gets `values`, two texts for neighbours that
 * look alike (`near` is a version and `twin` a whole list), `pick` for its own choices, and `rows`, which puts each value
 * on a line and adds comments. `read` takes many files at once, and gives each one's list and all else that it means.
 */

const quoted = (values, quote = '"') => values.map((value) => quote + value + quote);
const each = (read) => (texts) => texts.map(read);
const fromData = (parse) =>
  each((text) => {
    const { list, ...rest } = parse(text);
    if (typeof list === "string") return { list: list.match(/v[\w.-]+/g), rest };
    const members = Array.isArray(list) ? list : Object.entries(list).map(([id, more]) => ({ id, ...more }));
    return { list: members.map((it) => it.id ?? it), rest: [rest, [...new Set(members.map((it) => it.os))]] };
  });
const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8" });
/** A program prints its list, a bar, and its other values. */
const fromOutput = (output) =>
  output
    .trim()
    .split("\n")
    .map((line) => ({ list: line.split("¦")[0].match(/v[\w.-]+/g), rest: line.split("¦")[1].trim() }));
const numbered = (texts, extension) =>
  Object.fromEntries(texts.map((text, index) => [`s${String(index).padStart(4, "0")}${extension}`, text]));

const inSentence = ({ values, pick }) => {
  const [comma, and] = pick(
    [", ", ", "],
    [", ", " and "],
    [", ", ", and "],
    [", ", " or "],
    [", ", " und "],
    ["、", " 和 "],
    [" / "],
    [" · "],
    ["; "],
    [" &#8226; "],
  );
  const last = values.length === 2 ? and?.replace(", and", " and") : and;
  return values
    .map((value, index) => (index === 0 ? "" : index === values.length - 1 ? (last ?? comma) : comma) + value)
    .join("");
};
const sentence = (text) => {
  const [, list, rest] = /Runs on (.*?)\. (.*)/s.exec(text);
  const words = list.split(/,? (?:and|or|und|和) |, |、| [/·•] |; | &#8226; /);
  return { list: words, rest: text.split("Runs on")[0] + rest };
};

export const LANGUAGES = {
  YAML: {
    file: "a.yml",
    comment: (text) => `# ${text}`,
    read: fromData(loadYaml),
    forms: [
      ({ values, rows, near, twin }) => [
        `tool: ${near}\nlist:\n`,
        rows(values, "  - "),
        `\nother:\n  - ${twin.join("\n  - ")}\n`,
      ],
      ({ values, rows, near }) => ["list:\n", rows(quoted(values, "'"), "- "), `\ntool: ${near}`],
      ({ values, pick, near, twin }) => [
        `other: [${twin}]\nlist: [`,
        values.join(pick(",", ", ", " , ")),
        `] # ${near}\ntool: ${near}\n`,
      ],
      ({ values, rows, pick, near }) => [
        "list: [\n",
        rows(values, "    ", ",", pick(",", "")),
        `\n  ]\ntool: ${near}\n`,
      ],
      ({ values, rows, near }) => [
        "list:\n",
        rows(
          values.map((it) => `${it}\n    os: a`),
          "  - id: ",
        ),
        `\ntool: ${near}\n`,
      ],
      ({ values, rows, near }) => ["list:\n", rows(values, "  - os: a\n    id: "), `\ntool: ${near}\n`, 2],
      ({ values, rows }) => [
        "list:\n",
        rows(
          values.map((it) => `${it}: { os: a }`),
          "  ",
        ),
        "\nend: 1\n",
      ],
      ({ values, pick, near }) => ['list: "', values.join(pick(" ", "|", ";", "%2C", "\\n")), `"\ntool: ${near}\n`, 2],
    ],
  },
  JSON: {
    file: "a.json",
    read: fromData(JSON.parse),
    forms: [
      ({ values, pick, near }) => [
        `{"tool": "${near}", "list": [`,
        quoted(values).join(pick(",", ", ", ",\n  ")),
        "]}",
      ],
      ({ values, rows, twin }) => [
        '{\n  "list": [\n',
        rows(quoted(values), "    ", ","),
        `\n  ],\n  "other": [${quoted(twin)}]\n}\n`,
      ],
      ({ values, rows, near }) => [
        '{"list": {\n',
        rows(
          values.map((it) => `"${it}": {"os": "a"}`),
          "\t",
          ",",
        ),
        `\n}, "tool": "${near}"}`,
      ],
      ({ values, rows, near }) => [
        '{"list": [\n',
        rows(
          values.map((it) => `{\n    "os": "a",\n    "id": "${it}"\n  }`),
          "  ",
          ",",
        ),
        `\n],\n"tool": "${near}"}`,
        2,
      ],
    ],
  },
  TOML: {
    file: "a.toml",
    comment: (text) => `# ${text}`,
    read: fromData(parseToml),
    forms: [
      ({ values, pick, near, twin }) => [
        `tool = "${near}"\nlist = [`,
        quoted(values).join(pick(",", ", ")),
        `]\nother = [${quoted(twin)}]\n`,
      ],
      ({ values, rows, pick, near }) => [
        "list = [\n",
        rows(quoted(values, "'"), "  ", ",", pick(",", "")),
        `\n]\ntool = "${near}"\n`,
      ],
      ({ values }) => [
        "list = [\n  ",
        quoted(values)
          .map((it, index) => `${it},${index % 2 ? "\n  " : " "}`)
          .join(""),
        "\n]\n",
        2,
      ],
      ({ values, near }) => [
        `tool = "${near}"\n\n`,
        values.map((it) => `[[list]]\nid = "${it}"\nos = "a"`).join("\n\n"),
        "\n\n[end]\n",
        2,
      ],
    ],
  },
  XML: {
    file: "a.xml",
    comment: (text) => `<!-- ${text} -->`,
    read: each((text) => {
      const [list, ...rest] = parseXml(text).root.children.filter(({ name }) => name);
      const members = list.children.filter(({ name }) => name).map((it) => it.attributes.id ?? it.text.trim());
      return { list: members.length > 0 ? members : list.text.split(/,|&| /), rest: JSON.stringify(rest) };
    }),
    forms: [
      ({ values, rows, near }) => [
        "<p>\n  <list>\n",
        rows(
          values.map((it) => `<v>${it}</v>`),
          "    ",
        ),
        `\n  </list>\n  <tool>${near}</tool>\n</p>\n`,
      ],
      ({ values, rows, twin }) => [
        "<p>\n  <list>\n",
        rows(
          values.map((it) => `<v id="${it}"/>`),
          "    ",
        ),
        `\n  </list>\n  <other>${twin}</other>\n</p>`,
      ],
      ({ values, near }) => [
        "<p><list>",
        values.map((it) => `<v>${it}</v>`).join(""),
        `</list><tool>${near}</tool></p>`,
        2,
      ],
      ({ values, rows }) => [
        "<p>\n <list>\n",
        rows(
          values.map((it) => `<v>\n   <id>${it}</id>\n  </v>`),
          "  ",
        ),
        "\n </list>\n</p>",
        2,
      ],
      ({ values, pick, near }) => [
        "<p>\n  <list>",
        values.join(pick(",", "&amp;", " ")),
        `</list>\n  <tool>${near}</tool>\n</p>`,
        2,
      ],
    ],
  },
  Make: {
    file: "Makefile",
    comment: (text) => `# ${text}`,
    needsLineFeeds: true,
    read: (texts) => {
      const files = numbered(texts, ".mk");
      const folder = scratch({ ...files, print: "all:\n\t@echo '$(LIST)¦$(TOOL) $(OTHER)'\n" });
      return Object.keys(files).flatMap((name) => fromOutput(run("make", ["-sf", name, "-f", "print"], folder)));
    },
    forms: [
      ({ values, pick, near, twin }) => [
        `TOOL := ${near}\nLIST := `,
        values.join(pick(" ", ",", "  ")),
        ` # ${near}\nOTHER := ${twin.join(" ")}\n`,
        2,
      ],
      ({ values, near }) => ["LIST := \\\n\t", values.join(" \\\n\t"), `\nTOOL := ${near}\n`],
      ({ values, near }) => ["LIST = ", values.join(" \\\n       "), `\nTOOL = ${near}\n`, 2],
      ({ values, rows, near }) => ["", rows(values, "LIST += "), `\nTOOL ?= ${near}\n`, 2],
    ],
  },
  shell: {
    file: "a.sh",
    comment: (text) => `# ${text}`,
    needsLineFeeds: true,
    read: (texts) => {
      const script = 'for file in s*.sh; do (set -e; . "./$file"; echo ${list[*]}"¦$tool ${other[*]}"); done';
      return fromOutput(run("bash", ["-c", script], scratch(numbered(texts, ".sh"))));
    },
    forms: [
      ({ values, near, twin }) => [`tool=${near}\nlist=(`, quoted(values).join(" "), `)\nother=(${twin.join(" ")})\n`],
      ({ values, rows, near }) => ["list=(\n", rows(values, "  "), `\n)\ntool=${near}\n`],
      ({ values, pick, near }) => [
        "for v in ",
        values.join(pick(" ", " \\\n    ")),
        `; do\n  list+=("$v")\ndone\ntool=${near}\n`,
        2,
      ],
      ({ values, pick, near }) => ["list='", values.join(pick(",", "|", ";", "\n", " + ")), `'\ntool=${near}\n`, 2],
      ({ values, rows, near }) => [
        `tool=${near}\n`,
        rows(
          values.map((it) => `("${it}")`),
          "list+=",
        ),
        "\n",
        2,
      ],
    ],
  },
  Java: {
    file: "Sample.java",
    comment: (text, pick) => pick(`// ${text}`, `/* ${text} */`),
    read: (texts) => {
      const classes = texts.map((text, index) => text.replace("class Sample", `class S${index}`));
      const calls = texts.map((_, index) => `System.out.println(S${index}.list + "\\u00a6" + S${index}.tool);`);
      const main = `import java.util.*;\nclass Main { public static void main(String[] a) {\n${calls.join("\n")}\n} }\n`;
      const options = ["-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Main.java"];
      return fromOutput(run("java", options, scratch({ "Main.java": main + classes.join("\n") })));
    },
    forms: [
      ({ values, near }) => [
        `class Sample {\n  static String tool = "${near}";\n  static Object list = List.of(`,
        quoted(values).join(", "),
        ");\n}\n",
      ],
      ({ values, rows, pick, near }) => [
        "class Sample {\n  static Object list = List.of(new String[] {\n",
        rows(quoted(values), "    ", ",", pick(",", "")),
        `\n  });\n  static String tool = "${near}";\n}\n`,
      ],
      ({ values, rows, near }) => [
        'class Sample {\n  static Object list = new StringJoiner(" ")\n',
        rows(
          values.map((it) => `.add("${it}")`),
          "    ",
          "",
          ";",
        ),
        `\n  static String tool = "${near}";\n}\n`,
        2,
      ],
      ({ values, rows, near }) => [
        "class Sample {\n  static List<String> list = new ArrayList<>();\n  static {\n",
        rows(
          values.map((it) => `list.add("${it}");`),
          "    ",
        ),
        `\n  }\n  static String tool = "${near}";\n}\n`,
        2,
      ],
      ({ values, rows, near }) => [
        "class Sample {\n  enum V {\n",
        rows(
          values.map((it) => `V_${it.split(".")[1]}("${it}")`),
          "    ",
          ",",
          ";",
        ),
        `\n    final String id;\n    V(String id) { this.id = id; }\n    public String toString() { return id; }\n  }\n  static Object list = List.of(V.values());\n  static String tool = "${near}";\n}\n`,
        1,
        'V_{minorNumber}("v{version}',
      ],
    ],
  },
  Go: {
    file: "sample.go",
    comment: (text) => `// ${text}`,
    read: (texts) => {
      const programs = texts.map((text) => text.replace(/\}\s*$/, '\tfmt.Printf("%q¦%q\\n", list, tool)\n}\n'));
      const main = { "go.mod": "module sample\n", "main.go": "package main\n\nfunc main() {}\n" };
      return fromOutput(run(process.env.TEST_GO, ["run", "."], scratch({ ...numbered(programs, ".go"), ...main })));
    },
    forms: [
      ({ values, near }) => [`\ttool := "${near}"\n\tlist := []string{`, quoted(values).join(", "), "}\n"],
      ({ values, rows, twin }) => [
        "\tlist := []string{\n",
        rows(quoted(values), "\t\t", ",", ","),
        `\n\t}\n\ttool := []string{${quoted(twin)}}\n`,
      ],
      ({ values, rows, near }) => [
        "\tlist := []struct{ id, os string }{\n",
        rows(
          values.map((it) => `{id: "${it}", os: "a"}`),
          "\t\t",
          ",",
          ",",
        ),
        `\n\t}\n\ttool := "${near}"\n`,
      ],
      ({ values, pick, near }) => ["\tlist := `", values.join(pick("\n", " ", ",")), `\`\n\ttool := "${near}"\n`, 2],
    ].map((form) => (drawn) => {
      const [head, list, tail, ...more] = form(drawn);
      return [`package main\n\nimport "fmt"\n\nfunc init() {\n${head}`, list, `${tail}}\n`, ...more];
    }),
  },
  Markdown: {
    file: "a.md",
    read: each((text) => {
      const html = micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] }).replaceAll("\r", "");
      if (html.includes("Runs on")) return sentence(html.replace(/<\/?code>/g, ""));
      const members =
        /<li>(v[\w.-]+)<\/li>\n|<tr>\n<td>(v[\w.-]+)<\/td>\n<td>yes<\/td>\n<\/tr>\n|<h2>(v[\w.-]+)<\/h2>\n<p>Tested.<\/p>\n/g;
      return {
        list: [...html.matchAll(members)].map((it) => it[1] ?? it[2] ?? it[3]),
        rest: html.replace(members, ""),
      };
    }),
    forms: [
      ({ values, rows, pick, near }) => [
        "# Versions\n\n",
        rows(values, pick("- ", "* ", "+ ", "1. ")),
        `\n\nBuilt with ${near}.\n`,
        2,
      ],
      ({ values, rows, near }) => [
        `<!-- ${near} -->\n\n| Version | Tested |\n| - | - |\n`,
        rows(
          values.map((it) => `| ${it} | yes |`),
          "",
        ),
        `\n\nBuilt with ${near}.\n`,
        2,
      ],
      ({ values, near }) => [
        `# Built with ${near}\n\n`,
        values.map((it) => `## ${it}\n\nTested.`).join("\n\n"),
        "\n\n## Older\n\nNo.\n",
        2,
      ],
      (drawn) => [
        "Runs on ",
        inSentence({ ...drawn, values: quoted(drawn.values, "`") }),
        `. Built with ${drawn.near}.\n`,
        2,
      ],
    ],
  },
  prose: {
    file: "a.txt",
    read: each(sentence),
    forms: [
      (drawn) => ["Runs on ", inSentence(drawn), `. Built with ${drawn.near}.`, 2],
      (drawn) => [
        `Since ${drawn.near} it is quick.\nRuns on `,
        inSentence(drawn),
        `. Needs ${drawn.twin.join(" or ")}.\n`,
        2,
      ],
    ],
  },
};
