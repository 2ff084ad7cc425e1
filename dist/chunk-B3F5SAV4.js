import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  fillTemplate,
  movePins,
  readPinned
} from "./chunk-PZTMOEYD.js";
import {
  camelCase,
  capitalize,
  constantCase,
  escapeIdentifier,
  stringLiteral,
  uniqueNames
} from "./chunk-ZQV5MBGF.js";
import {
  glob
} from "./chunk-AKUSL5ES.js";
import {
  execaSync,
  gitIn,
  redact,
  withoutSecrets
} from "./chunk-BJQKGIXU.js";
import {
  applyEdits,
  inTemporaryFolder,
  lineEndingOf,
  readText,
  resolveInside
} from "./chunk-VOOBDKR2.js";
import {
  BODY_LIMIT,
  MARKDOWN,
  acrossVersions,
  breaks,
  code,
  codeBlock,
  count,
  defuse,
  deprecationOf,
  dueForRemoval,
  fateOf,
  fit,
  headline,
  investigate,
  listingOf,
  ofType,
  oneLine,
  parseRequest,
  plain,
  prose,
  refuseDowngrade,
  releaseDay,
  releasedMinors,
  renderInvestigation,
  renderJson,
  replacementCell,
  replacementOf,
  resolveRequest,
  riskCells,
  riskyRows,
  stableReleasesOf,
  tableHead,
  tableRow,
  whatHappened,
  withoutEnumValues
} from "./chunk-PCWQNRNP.js";
import {
  isNewer,
  isPatchUpgrade,
  isPrerelease,
  minorOf,
  nextMinor
} from "./chunk-5QIHZCZL.js";
import {
  groupBy,
  nameOf,
  packageOf,
  reachableFrom
} from "./chunk-2XRUDYOD.js";
import {
  splitApiVersion
} from "./chunk-YPQZEVLT.js";
import {
  UserError,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/git/working-tree.ts
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
var SUBMODULE = "160000";
var WorkingTree = class _WorkingTree {
  constructor(root, git, head, objects, index) {
    this.root = root;
    this.git = git;
    this.head = head;
    this.objects = objects;
    this.index = index;
  }
  root;
  git;
  head;
  objects;
  index;
  static async open(root, options) {
    const git = gitIn(root, options);
    try {
      const found = await git(["rev-parse", "--git-path", "objects", "--git-path", "index", "HEAD"]);
      const [objects = "", index = "", head = ""] = found.split("\n");
      return new _WorkingTree(root, git, head, path.resolve(root, objects), path.resolve(root, index));
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }
  /** Records every file that git does not ignore. Resolves to a tree's id. */
  snapshot() {
    return this.withAllStaged((git) => git(["write-tree", "--missing-ok"]));
  }
  /** Discards every change since the snapshot. Only for a checkout that no person works in. */
  async restore(snapshot) {
    await this.withAllStaged((git) => git(["read-tree", "--reset", "-u", snapshot]));
  }
  async changes(before, after) {
    const diff = (format) => this.git(["diff-tree", "-r", "-z", "--relative", format, before, after]);
    const [raw, lines] = await Promise.all([diff("--raw"), diff("--numstat")]);
    const counts = lines.split("\0").map((entry) => entry.split("	", 2).map((amount) => Number(amount) || 0));
    return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(([, mode = "", previousBlob = "", blob = "", file = ""], index) => {
      const [linesAdded = 0, linesDeleted = 0] = counts[index] ?? [];
      return { path: file, mode, blob, previousBlob, linesAdded, linesDeleted };
    }).filter(({ mode }) => mode !== SUBMODULE);
  }
  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles() {
    const diff = (...flags) => this.list(["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [.../* @__PURE__ */ new Set([...await diff(), ...await diff("--cached")])];
  }
  untrackedFiles() {
    return this.list(["ls-files", "--others", "--exclude-standard"]);
  }
  async list(args) {
    return (await this.git([...args, "-z"])).split("\0").filter(Boolean);
  }
  withAllStaged(work) {
    return inTemporaryFolder(async (folder) => {
      const env = { GIT_INDEX_FILE: path.join(folder, "index") };
      if (existsSync(this.index)) cpSync(this.index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
      const git = (args) => this.git(args, { env });
      await git(["add", "--all", "--sparse", "."]);
      return work(git);
    });
  }
};

// src/report/report-folder.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path2 from "node:path";
var FULL_REPORT = "investigation-full.md";
var ReportFolder = class {
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }
  folder;
  writePost(file, title2, body) {
    this.write(file, `# ${title2}

${body}`);
  }
  writeInvestigation(job) {
    this.write(
      "investigation.md",
      investigationText(job, { limit: BODY_LIMIT - 1, seeAlso: `See [the full report](${FULL_REPORT}).` })
    );
    this.write(FULL_REPORT, investigationText(job));
    this.write("report.json", renderJson(job.investigation));
  }
  write(file, text) {
    writeFileSync(path2.join(this.folder, file), `${text.trimEnd()}
`);
  }
};
function investigationText({ investigation, client }, budget) {
  return renderInvestigation(investigation, {
    preview: isPrerelease(investigation.to.version),
    java: client?.javaNames,
    budget
  });
}

// src/plan/plan.ts
function minorBranch(id, minor) {
  return `kube-model-bot/${id}/v${minor}`;
}
function branchFor(id, from, to) {
  return minorBranch(id, minorOf(to)) + (isPatchUpgrade(from, to) ? "-patch" : "");
}

// src/plan/target.ts
function chooseTarget(situation, github) {
  const settled = [];
  for (const version of candidates(situation, github)) {
    const verdict = verdictOn(version, situation, github);
    const isOverruled = situation.force && (verdict?.as === "declined" || situation.requested !== void 0);
    if (!verdict || isOverruled) return { target: version, settled };
    settled.push(verdict);
  }
  return { settled };
}
function candidates(situation, github) {
  const { id, pinned, requested, strategy } = situation;
  if (requested) return movesPin(situation, requested) ? [requested] : [];
  const patch = patchUpgrade(situation);
  const versions = [...minorUpgrades(situation, strategy), ...patch ? [patch] : []];
  const inReview = github.openPulls().flatMap(
    (pull) => versions.filter(
      (version) => branchFor(id, pinned, version) === pull.branch && keepsItsTurn(pull, version, situation)
    )
  );
  return [.../* @__PURE__ */ new Set([...inReview, ...versions])];
}
function keepsItsTurn(pull, version, { pinned, strategy }) {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version) && (strategy === "next" || pull.isTakenOver);
}
function verdictOn(version, { id, pinned }, github) {
  const isPatch = isPatchUpgrade(pinned, version);
  const pull = github.pullOn(branchFor(id, pinned, version));
  if (pull?.state === "open") return void 0;
  if (pull?.state === "closed" && !pull.record?.withdrawn) return { version, as: "declined", pull: pull.number };
  const isLaterPatch = isPatch && isNewer(version, pull?.record?.to ?? pinned);
  if (pull?.state === "merged" && !isLaterPatch) return { version, as: "merged", pull: pull.number };
  return !isPatch && github.issueOf(minorOf(version))?.state === "declined" ? { version, as: "declined" } : void 0;
}
function minorUpgrades({ pinned, releases }, strategy) {
  const versions = releasedMinors(releases).filter((minor) => isNewer(minor, pinned)).flatMap((minor) => stableReleasesOf(minor, releases).at(-1)?.version ?? []);
  return strategy === "latest" ? versions.reverse() : versions;
}
function patchUpgrade(watched) {
  const newest = stableReleasesOf(minorOf(watched.pinned), watched.releases).at(-1)?.version;
  return newest && isPatchUpgrade(watched.pinned, newest) && movesPin(watched, newest) ? newest : void 0;
}
function movesPin({ pinned, pinsOnlyMinor }, version) {
  return isNewer(version, pinned) && !(pinsOnlyMinor && minorOf(version) === minorOf(pinned));
}

// src/regenerate/job.ts
async function prepareJob(project, from, to) {
  const { root, config } = project;
  const investigation = await compareReleases(project, from, to);
  if (!config.dsl && !config.maven) return { investigation };
  const { inspectClient } = await import("./client-FWF2FSJR.js");
  return { investigation, client: await inspectClient(root, config, investigation) };
}
async function compareReleases({ upstream, config, log }, from, to) {
  log.info(`Comparing the API of v${from} and v${to}.`);
  return investigate(await upstream.model(from), await upstream.model(to), config.severity);
}

// src/upstreams/kubernetes/facts.ts
async function releaseFacts(upstream, minor, releases, known = {}) {
  const isReleased = stableReleasesOf(minor, releases).length > 0;
  if (!isReleased) return { minor, isReleased, day: await upstream.scheduledDay(minor) ?? known.day };
  const day = releaseDay(minor, releases) ?? known.day ?? await upstream.scheduledDay(minor);
  return { minor, isReleased, day, announcement: known.announcement ?? await upstream.announcement(minor, day) };
}

// src/editors/changelog/document.ts
var LINE_END = /\r\n|[\r\n]/;
var BULLET = /^[*+-] /;
var LINK_DEFINITION = /^\[[^\]]+\]: /;
function sectionIdentity(changelog, section) {
  const found = findSection(changelog.split(LINE_END), section);
  return found ? `${found.heading.text} / ${found.next?.text ?? ""}` : "";
}
function addEntry(changelog, section, entry) {
  const lines = changelog.split(LINE_END);
  const found = findSection(lines, section);
  if (!found) return void 0;
  const { heading, next, subheadings } = found;
  const end = next?.line ?? lines.length;
  const text = entry.text.replace(BULLET, "");
  if (lines.slice(heading.line, end).some((line) => line.replace(BULLET, "").trimEnd() === text)) return changelog;
  const firstBullet = lines.findIndex((line, index) => index > heading.line && BULLET.test(line));
  const bullet = lines[firstBullet]?.slice(0, 2) ?? "- ";
  const item = [bullet + text, ...(entry.details ?? []).map((detail) => `  ${bullet}${detail}`)];
  const gapUnderHeading = lines[firstBullet - 1]?.startsWith("#") ? [] : [""];
  const owner = entry.heading ? subheadings.find(({ text: text2 }) => sameWords(text2, entry.heading ?? "")) : heading;
  const ownerEnd = (owner && subheadings.find(({ line }) => line > owner.line)?.line) ?? end;
  const last = lines.findLastIndex(
    (line, index) => index < ownerEnd && line.trim() !== "" && !LINK_DEFINITION.test(line)
  );
  let lead = /^[*+\- \t]/.test(lines[last] ?? "") ? [] : [""];
  if (!owner) lead = ["", `${"#".repeat(heading.level + 1)} ${entry.heading}`, ...gapUnderHeading];
  else if (last === owner.line) lead = gapUnderHeading;
  return insertAfter(changelog, last, [...lead, ...item]);
}
function findSection(lines, section) {
  const headings = headingsOf(lines);
  const heading = headings.find(({ text }) => text.toLowerCase().includes(section.toLowerCase()));
  if (!heading) return void 0;
  const later = headings.filter(({ line }) => line > heading.line);
  const next = later.find(({ level }) => level <= heading.level);
  return { heading, next, subheadings: later.filter(({ line }) => !next || line < next.line) };
}
function headingsOf(lines) {
  let inCode = false;
  return lines.flatMap((content, line) => {
    if (/^\s*(```|~~~)/.test(content)) inCode = !inCode;
    const [, hashes, text = ""] = /^\uFEFF?(#{1,6}) +(.*)/.exec(content) ?? [];
    return hashes && !inCode ? [{ line, level: hashes.length, text: text.trim() }] : [];
  });
}
function sameWords(a, b) {
  const words = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  return words(a) === words(b);
}
function insertAfter(text, line, added) {
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const ending = pieces[line * 2 + 1] ?? lineEndingOf(text);
  pieces[line * 2] += added.map((content) => ending + content).join("");
  return pieces.join("");
}

// src/editors/changelog/entries.ts
function readChangelog(root, { file }) {
  const text = readText(root, file);
  if (text === void 0) throw new UserError(`The changelog "${file}" does not exist. Correct \`changelog.file\`.`);
  return text;
}
function updateChangelog(text, settings, news) {
  let content = text;
  for (const entry of entriesFor(settings, news)) content &&= addEntry(content, settings.section, entry);
  if (content) return { edits: [{ path: settings.file, content }], followUps: [] };
  return {
    edits: [],
    followUps: [{ text: `Add the changelog entry: no heading contains \`${settings.section}\`.`, file: settings.file }]
  };
}
function entriesFor(settings, news) {
  const fill = (template) => fillTemplate(template, { ...news, codeName: news.codeName && plain(news.codeName) });
  const entries = [
    { heading: settings.heading, text: fill(news.isPatch ? settings.patchEntry : settings.entry) }
  ];
  const details = [...news.removedMethods.map((method2) => `\`${method2}\``), ...byPackage(news.removedClasses)];
  if (settings.breakingHeading && details.length > 0) {
    entries.push({ heading: settings.breakingHeading, text: fill(settings.breakingEntry), details });
  }
  return entries;
}
function byPackage(classes) {
  return groupBy(classes, packageOf).map((members) => {
    const names = members.map((name) => `\`${nameOf(name)}\``);
    return `from \`${packageOf(members[0])}\`: ${names.join(", ")}`;
  });
}

// src/regenerate/regenerate.ts
import { readFile, writeFile } from "node:fs/promises";
import path5 from "node:path";

// src/readers/openapi/open-enums.ts
function openEnums(specText) {
  const json = specText.trim();
  const document = JSON.parse(json);
  const definitions = Object.values(document.definitions ?? document.components?.schemas ?? {});
  const closed = definitions.flatMap((definition) => closedStrings(definition, definition));
  if (closed.length === 0) return specText;
  for (const { schema, field } of closed) {
    field.description = describeValues(field.description ?? "", schema.enum ?? []);
    delete schema.enum;
  }
  const indent = /^\{\r?\n([ \t]+)/.exec(json)?.[1];
  const opened = JSON.stringify(document, null, indent).replaceAll("\n", lineEndingOf(json));
  return opened + specText.slice(specText.trimEnd().length);
}
function closedStrings(schema, field) {
  const { properties = {}, items, additionalProperties, allOf = [], anyOf = [], oneOf = [] } = schema;
  const parts = [items, additionalProperties, ...allOf, ...anyOf, ...oneOf].filter((part) => typeof part === "object");
  return [
    ...schema.type === "string" && schema.enum ? [{ schema, field }] : [],
    ...parts.flatMap((part) => closedStrings(part, field)),
    ...Object.values(properties).flatMap((property) => closedStrings(property, property))
  ];
}
function describeValues(description, values) {
  const missing = values.map((value) => ` - \`${JSON.stringify(value)}\``).filter((line) => !description.includes(line));
  if (missing.length === 0) return description;
  return `${description}

Known values:
${missing.join("\n")}`.trimStart();
}

// src/steps/steps.ts
import { stripVTControlCharacters } from "node:util";

// src/generators/java/generate.ts
import { readFileSync } from "node:fs";
import path3 from "node:path";

// src/generators/java/base-class.ts
var BASE_CLASS = "ModelObject";
function renderBaseClass(packageName) {
  return `package ${packageName};

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** An object of the Kubernetes API. It compares by value, and writes back the unknown properties and nulls it read. */
@JsonAutoDetect(getterVisibility = Visibility.NONE, setterVisibility = Visibility.NONE)
@JsonInclude(JsonInclude.Include.NON_NULL)
@SuppressWarnings("serial")
public abstract class ${BASE_CLASS} implements Serializable {

  private final Map<String, Object> unknownProperties = new LinkedHashMap<>();
  private List<String> readAsNull = List.of();

  /** The properties that this version of the model lacks. Changes to the map show in the JSON. */
  public Map<String, Object> unknownProperties() {
    return unknownProperties;
  }

  @Override
  public boolean equals(Object other) {
    return other != null && getClass() == other.getClass() && values().equals(((${BASE_CLASS}) other).values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + values();
  }

  /** Calls the action with the JSON name and the value of each declared property. */
  protected abstract void forEachProperty(BiConsumer<String, Object> action);

  protected final <T> T rememberNull(String name, T value) {
    if (value == null) {
      readAsNull = plus(readAsNull, name);
    }
    return value;
  }

  /** A longer copy, since the list may be absent, immutable or shared. */
  protected static <T> List<T> plus(List<T> list, T item) {
    List<T> copy = list == null ? new ArrayList<>() : new ArrayList<>(list);
    copy.add(item);
    return copy;
  }

  /** A larger copy, since the map may be absent, immutable or shared. */
  protected static <T> Map<String, T> plus(Map<String, T> map, String key, T value) {
    Map<String, T> copy = map == null ? new LinkedHashMap<>() : new LinkedHashMap<>(map);
    copy.put(key, value);
    return copy;
  }

  private Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    forEachProperty((name, value) -> {
      if (value != null) {
        values.put(name, value);
      }
    });
    values.putAll(unknownProperties);
    return values;
  }

  @JsonAnySetter
  private void keepUnknown(String name, Object value) {
    unknownProperties.put(name, value);
  }

  @JsonAnyGetter
  private Map<String, Object> unknownAndNullProperties() {
    if (readAsNull.isEmpty()) {
      return unknownProperties;
    }
    Map<String, Object> properties = new LinkedHashMap<>(unknownProperties);
    forEachProperty((name, value) -> {
      if (value == null && readAsNull.contains(name)) {
        properties.putIfAbsent(name, null);
      }
    });
    return properties;
  }
}
`;
}

// src/generators/java/class-file.ts
var ClassFile = class {
  /** `generated` holds every generated class, since those in the same package hide any other of their name. */
  constructor(className, generated) {
    this.className = className;
    this.generated = generated;
  }
  className;
  generated;
  imports = /* @__PURE__ */ new Map();
  spellings = /* @__PURE__ */ new Map();
  get simpleName() {
    return nameOf(this.className);
  }
  /** How this file refers to a class: by its simple name unless that already means another. */
  use(className) {
    const spelling = this.spellings.get(className) ?? this.import(className);
    this.spellings.set(className, spelling);
    return spelling;
  }
  import(className) {
    const name = nameOf(className);
    const sibling = `${packageOf(this.className)}.${name}`;
    const meaning = this.generated.has(sibling) ? sibling : this.imports.get(name) ?? className;
    this.imports.set(name, meaning);
    return meaning === className ? name : className;
  }
  /** The file's text. Each member is a list of lines. */
  render(declaration, members) {
    const implicit = ["java.lang", packageOf(this.className)];
    const imports = [...this.imports.values()].filter((name) => !implicit.includes(packageOf(name))).sort();
    const blocks = [
      `package ${packageOf(this.className)};`,
      imports.map((name) => `import ${name};`).join("\n"),
      `${declaration.join("\n")} {`,
      ...members.map((lines) => `  ${lines.join("\n  ")}`)
    ];
    return `${blocks.join("\n\n")}
}
`;
  }
};
function method(signature, ...statements) {
  return [`${signature} {`, ...statements.map((statement) => `  ${statement}`), "}"];
}

// src/generators/java/libraries.ts
var FABRIC8_MODEL = "io.fabric8.kubernetes.api.model";
var FABRIC8_ANNOTATIONS = "io.fabric8.kubernetes.model.annotation";
var JACKSON_ANNOTATIONS = "com.fasterxml.jackson.annotation";
var JACKSON_DATABIND = {
  7: "com.fasterxml.jackson.databind",
  8: "tools.jackson.databind"
};
var OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
var LIST_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta";
var PROVIDED_CLASSES = /* @__PURE__ */ new Map([
  [OBJECT_META, `${FABRIC8_MODEL}.ObjectMeta`],
  [LIST_META, `${FABRIC8_MODEL}.ListMeta`],
  ["io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime", `${FABRIC8_MODEL}.MicroTime`],
  ["io.k8s.apimachinery.pkg.api.resource.Quantity", `${FABRIC8_MODEL}.Quantity`],
  ["io.k8s.apimachinery.pkg.runtime.RawExtension", "java.lang.Object"]
]);

// src/generators/java/java-type.ts
function javaType(type, context) {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      return javaType(context.model.spec.types.get(type.key)?.alias ?? { shape: "any" }, context);
    }
  }
}
function classOfPrimitive({ type, format }) {
  switch (type) {
    case "string":
      return format === "int-or-string" ? `${FABRIC8_MODEL}.IntOrString` : "java.lang.String";
    case "integer":
      return format === "int32" ? "java.lang.Integer" : "java.lang.Long";
    case "number":
      return "java.lang.Double";
    case "boolean":
      return "java.lang.Boolean";
  }
}
function relativeClassName(key) {
  const segments = key.split(".");
  const name = capitalize(camelCase(segments.pop() ?? ""));
  const isVersioned = /^v\d/.test(segments.at(-1) ?? "");
  const packages = segments.slice(isVersioned ? -2 : -1).map((segment) => camelCase(segment).toLowerCase());
  return [...packages, name].map(escapeIdentifier).join(".");
}

// src/generators/java/javadoc.ts
var WIDTH = 110;
function escapeJavadoc(text) {
  return text.replace(/[&<>@\\]|(?<=\*)\/|[^ -~]/gu, entityFor).trim();
}
var NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
var UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\s]/u;
function entityFor(character) {
  return NAMED[character] ?? (UNPRINTABLE.test(character) ? " " : `&#${character.codePointAt(0)};`);
}
function paragraphs(description) {
  return description.split("\n").map(escapeJavadoc).filter(Boolean).map((text, index) => index === 0 ? text : `<p>${text}`);
}
function javadoc(blocks) {
  const lines = blocks.flatMap(wrap);
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"];
}
var LINE = new RegExp(`\\S.{0,${WIDTH - 1}}(?= |$)|\\S+`, "g");
function wrap(block) {
  return block.length <= WIDTH ? [block] : (block.match(LINE) ?? []).map((line) => line.trimEnd());
}

// src/generators/java/documentation.ts
function classDocumentation(type, { model, file }) {
  const notice = deprecationOf(type.description) ?? lifecycleNotice(type, model);
  return documentation(paragraphs(type.description), notice, file);
}
function getterDocumentation({ field, constants }, file) {
  const blocks = [...paragraphs(withoutEnumValues(field.description)), ...knownValuesList(constants)];
  return documentation(blocks, deprecationOf(field.description), file);
}
function deprecatedMark(notice, file) {
  return notice ? [`@${file.use("java.lang.Deprecated")}`] : [];
}
function documentation(blocks, notice, file) {
  const tags = notice ? [`@deprecated ${escapeJavadoc(notice)}`] : [];
  return [...javadoc([...blocks, ...tags]), ...deprecatedMark(notice, file)];
}
function lifecycleNotice({ key }, { source, version }) {
  const { deprecatedIn, replacement } = source?.resources.find((resource) => resource.key === key)?.lifecycle ?? {};
  if (!deprecatedIn || isNewer(deprecatedIn, minorOf(version))) return void 0;
  const advice = replacement ? ` Use ${replacement.apiVersion} ${replacement.kind}.` : "";
  return `Since Kubernetes ${deprecatedIn}.${advice}`;
}
function knownValuesOf(field, owner, { source }) {
  if (!holdsStrings(field.type)) return [];
  const fromSource = source?.types.get(owner.key)?.fields.get(field.name)?.knownValues ?? [];
  const meanings = /* @__PURE__ */ new Map();
  for (const { value, meaning } of [...field.enum ?? [], ...fromSource]) {
    meanings.set(value, meanings.get(value) || meaning);
  }
  return [...meanings.keys()].sort().map((value) => ({ value, meaning: meanings.get(value) ?? "" }));
}
function holdsStrings(type) {
  return "element" in type ? holdsStrings(type.element) : type.shape === "primitive" && type.type === "string";
}
function knownValuesList(constants) {
  if (constants.length === 0) return [];
  const items = constants.map((constant) => `<li>${explain(constant)}`);
  return ["<p>Known values, though a cluster may send others:", "<ul>", ...items, "</ul>"];
}
function constantDeclaration(constant, file) {
  return [
    ...javadoc([explain(constant)]),
    `public static final ${file.use("java.lang.String")} ${constant.name} = ${stringLiteral(constant.value)};`
  ];
}
function explain({ value, meaning }) {
  return `<code>"${escapeJavadoc(value)}"</code> ${escapeJavadoc(meaning)}`.trimEnd();
}

// src/generators/java/properties.ts
var LEADING_FIELDS = ["apiVersion", "kind", "metadata"];
var INHERITED_GETTERS = ["Class"];
var KIND_GETTERS = [...INHERITED_GETTERS, "Finalizers", "FullResourceName", "Plural", "Singular"];
function propertiesOf(type, role, model) {
  const inherited = role?.is === "kind" ? KIND_GETTERS : INHERITED_GETTERS;
  const presets = new Map(role && Object.entries({ apiVersion: role.apiVersion, kind: type.name }));
  const claimAccessor = uniqueNames();
  const claimMember = uniqueNames();
  return [...type.fields.values()].sort(inDeclarationOrder).map((field) => {
    const plain2 = camelCase(field.name);
    const name = inherited.includes(capitalize(plain2)) ? `${plain2}Value` : plain2;
    return {
      field,
      variable: claimMember(escapeIdentifier(name)),
      accessor: claimAccessor(capitalize(name)),
      constants: knownValuesOf(field, type, model).map((known) => ({
        ...known,
        name: claimMember(escapeIdentifier(`${constantCase(name)}_${constantCase(known.value)}`))
      })),
      preset: presets.get(field.name),
      itemsOf: role?.is === "list" && field.name === "items" ? role : void 0
    };
  });
}
function inDeclarationOrder(a, b) {
  const isLeading = ({ name }) => Number(LEADING_FIELDS.includes(name));
  return isLeading(b) - isLeading(a) || (a.name < b.name ? -1 : 1);
}

// src/generators/java/kinds.ts
function kindInterfaces(role, context) {
  const fabric8 = (name) => context.file.use(`${FABRIC8_MODEL}.${name}`);
  if (role.is === "list") {
    const item = javaType({ shape: "ref", key: role.item.key }, context);
    return [fabric8("KubernetesResource"), `${fabric8("KubernetesResourceList")}<${item}>`];
  }
  return [fabric8("HasMetadata"), ...role.resource?.scope === "Namespaced" ? [fabric8("Namespaced")] : []];
}
function kindAnnotations(role, { file, databind }) {
  const fabric8 = (name, value) => `@${file.use(`${FABRIC8_ANNOTATIONS}.${name}`)}(${stringLiteral(value)})`;
  const { group, version } = splitApiVersion(role.apiVersion);
  return [
    fabric8("Group", group),
    fabric8("Version", version),
    ...role.is === "kind" && role.resource ? [fabric8("Plural", role.resource.plural)] : [],
    // Cancels the deserializer inherited from Fabric8's interfaces, which would pick Fabric8's class for the kind.
    `@${file.use(`${databind}.annotation.JsonDeserialize`)}`,
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonPropertyOrder`)}({${LEADING_FIELDS.map(stringLiteral).join(", ")}})`
  ];
}
function jsonCreator({ file }) {
  const name = file.simpleName;
  return [
    `@${file.use(`${JACKSON_ANNOTATIONS}.JsonCreator`)}`,
    ...method(`private static ${name} blank()`, `return new ${name}().withApiVersion(null).withKind(null);`)
  ];
}
function completeItems({ apiVersion, item }, context) {
  return [
    `for (${javaType({ shape: "ref", key: item.key }, context)} item : getItems()) {`,
    "  if (item != null && item.getKind() == null) {",
    `    item.withApiVersion(${stringLiteral(apiVersion)}).withKind(${stringLiteral(item.name)});`,
    "  }",
    "}"
  ];
}
function roleOf(type, spec) {
  const { apiVersion, fields } = type;
  if (!apiVersion) return void 0;
  if (isKindWith(OBJECT_META, type)) {
    return { is: "kind", apiVersion, resource: spec.resources.find(({ key }) => key === type.key) };
  }
  const item = spec.types.get(itemKeyOf(fields.get("items")) ?? "");
  if (item && isKindWith(LIST_META, type) && isKindWith(OBJECT_META, item)) {
    return { is: "list", apiVersion, item };
  }
  return void 0;
}
function isKindWith(metadataKey, { isKind, fields }) {
  const metadata = fields.get("metadata")?.type;
  const hasTypeMeta = fields.has("apiVersion") && fields.has("kind");
  return isKind && hasTypeMeta && metadata?.shape === "ref" && metadata.key === metadataKey;
}
function itemKeyOf(items) {
  return items?.type.shape === "array" && items.type.element.shape === "ref" ? items.type.element.key : void 0;
}

// src/generators/java/property-members.ts
function fieldDeclaration({ field, variable, preset }, context) {
  const initializer = preset ? ` = ${stringLiteral(preset)}` : "";
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonProperty`)}(${stringLiteral(field.name)})`,
    `private ${javaType(field.type, context)} ${variable}${initializer};`
  ];
}
function getter(property, context) {
  const { field, variable, accessor, itemsOf } = property;
  const { file } = context;
  const value = itemsOf ? `${variable} == null ? ${file.use("java.util.List")}.of() : ${variable}` : variable;
  return [
    ...getterDocumentation(property, file),
    ...method(`public ${javaType(field.type, context)} get${accessor}()`, `return ${value};`)
  ];
}
function setters(property, context) {
  const { field, variable, accessor } = property;
  const parameter = `${javaType(field.type, context)} ${variable}`;
  const assignment = `this.${variable} = ${variable};`;
  const methods = [
    method(`public void set${accessor}(${parameter})`, assignment),
    method(`public ${context.file.simpleName} with${accessor}(${parameter})`, assignment, "return this;"),
    ...adders(property, context)
  ];
  const mark = deprecatedMark(deprecationOf(field.description), context.file);
  return methods.map((lines) => [...mark, ...lines]);
}
function adders({ field: { type }, variable, accessor }, context) {
  if (!("element" in type)) return [];
  const element = javaType(type.element, context);
  const [parameters, values] = type.shape === "array" ? [`${element} item`, "item"] : [`${context.file.use("java.lang.String")} key, ${element} value`, "key, value"];
  const signature = `public ${context.file.simpleName} addTo${accessor}(${parameters})`;
  return [method(signature, `this.${variable} = plus(this.${variable}, ${values});`, "return this;")];
}
function jsonSetter({ field, variable, accessor, itemsOf }, context) {
  const name = stringLiteral(field.name);
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonSetter`)}(${name})`,
    ...method(
      `private void read${accessor}(${javaType(field.type, context)} value)`,
      `this.${variable} = rememberNull(${name}, value);`,
      ...itemsOf ? completeItems(itemsOf, context) : []
    )
  ];
}

// src/generators/java/object-class.ts
function renderObjectClass(type, context) {
  const { file, model } = context;
  const role = roleOf(type, model.spec);
  const properties = propertiesOf(type, role, model);
  const interfaces = role ? ` implements ${kindInterfaces(role, context).join(", ")}` : "";
  const declaration = [
    ...classDocumentation(type, context),
    ...role ? kindAnnotations(role, context) : [],
    `@${file.use("java.lang.SuppressWarnings")}({"deprecation", "serial"})`,
    `public class ${file.simpleName} extends ${file.use(context.baseClass)}${interfaces}`
  ];
  return file.render(declaration, [
    ...properties.flatMap(({ constants }) => constants.map((constant) => constantDeclaration(constant, file))),
    ...properties.map((property) => fieldDeclaration(property, context)),
    ...properties.flatMap((property) => [getter(property, context), ...setters(property, context)]),
    forEachProperty(properties, file),
    ...role ? [jsonCreator(context)] : [],
    ...properties.map((property) => jsonSetter(property, context))
  ]);
}
function forEachProperty(properties, file) {
  const [string, object] = [file.use("java.lang.String"), file.use("java.lang.Object")];
  return [
    `@${file.use("java.lang.Override")}`,
    ...method(
      `protected void forEachProperty(${file.use("java.util.function.BiConsumer")}<${string}, ${object}> action)`,
      ...properties.map(({ field, variable }) => `action.accept(${stringLiteral(field.name)}, this.${variable});`)
    )
  ];
}

// src/generators/java/unions.ts
function alternativesOf(type, spec) {
  const [, key = "", other] = /^(.+)Or(Array|Bool|StringArray)$/.exec(type.key) ?? [];
  if (type.alias?.shape !== "any" || !spec.types.has(key)) return void 0;
  const schema = { name: "schema", type: { shape: "ref", key } };
  switch (other) {
    case "Array":
      return [schema, { name: "JSONSchemas", type: { shape: "array", element: schema.type } }];
    case "Bool":
      return [schema, { name: "allows", type: { shape: "primitive", type: "boolean" } }];
    default:
      return [schema, { name: "property", type: { shape: "array", element: { shape: "primitive", type: "string" } } }];
  }
}
function renderUnionClass(type, alternatives, context) {
  const { file } = context;
  const name = file.simpleName;
  const creator = file.use(`${JACKSON_ANNOTATIONS}.JsonCreator`);
  const objects = file.use("java.util.Objects");
  const forms = alternatives.map((form) => ({ ...form, java: javaType(form.type, context) }));
  const declaration = [
    ...classDocumentation(type, context),
    '@SuppressWarnings({"serial", "unchecked"})',
    `public final class ${name} implements ${file.use("java.io.Serializable")}`
  ];
  return file.render(declaration, [
    [`@${file.use(`${JACKSON_ANNOTATIONS}.JsonValue`)}`, "private final Object value;"],
    ...forms.map(({ java }) => [
      `@${creator}(mode = ${creator}.Mode.DELEGATING)`,
      ...method(`public ${name}(${java} value)`, "this.value = value;")
    ]),
    ...forms.map(({ name: name2, java }) => [
      "/** Null when the value has the other form. */",
      ...method(
        `public ${java} get${capitalize(name2)}()`,
        `return value instanceof ${java.replace(/<.*/, "")} ? (${java}) value : null;`
      )
    ]),
    override(
      "boolean equals(Object other)",
      `other instanceof ${name} && ${objects}.equals(value, ((${name}) other).value)`
    ),
    override("int hashCode()", `${objects}.hashCode(value)`),
    override("String toString()", "String.valueOf(value)")
  ]);
}
function override(signature, result) {
  return ["@Override", ...method(`public ${signature}`, `return ${result};`)];
}

// src/generators/java/selection.ts
function selectTypes(model, groups) {
  const { spec } = model;
  const types = new Map([...spec.types].filter(([key]) => !PROVIDED_CLASSES.has(key)));
  const chosen = groups?.flatMap((group) => keysIn(group, model)) ?? [...types.keys()];
  return [...reachableFrom({ ...spec, types }, chosen)].filter((key) => !PROVIDED_CLASSES.has(key)).flatMap((key) => {
    const type = types.get(key);
    if (!type) throw new UserError(`The spec refers to "${key}", but does not define it.`);
    return !type.alias || alternativesOf(type, spec) ? type : [];
  });
}
function keysIn(choice, { spec, version }) {
  const all = [...spec.types.values()];
  const chosen = all.filter((type) => choicesFor(type).includes(choice));
  if (chosen.length > 0) return chosen.map(({ key }) => key);
  const known = [...new Set(all.flatMap(choicesFor))].sort();
  const versions = known.filter((name) => name.startsWith(`${choice.split("/")[0]}/`));
  const offered = versions.length > 0 ? versions : known.filter((name) => !name.includes("/"));
  throw new UserError(
    `The java step's groups include "${choice}", which Kubernetes ${version} does not have. It has ${offered.join(", ")}.`
  );
}
function choicesFor({ apiVersion }) {
  if (!apiVersion) return [];
  const { group, version } = splitApiVersion(apiVersion);
  const name = group || "core";
  return [name, `${name}/${version}`];
}

// src/generators/java/render.ts
function renderClasses(model, options) {
  const classes = nameClasses(selectTypes(model, options.groups), options.package);
  const generated = new Set(classes.keys());
  const shared = {
    model,
    classNames: new Map([...classes].map(([className, type]) => [type.key, className])),
    baseClass: `${options.package}.${BASE_CLASS}`,
    databind: JACKSON_DATABIND[options.fabric8]
  };
  const sources = /* @__PURE__ */ new Map([[shared.baseClass, renderBaseClass(options.package)]]);
  for (const [className, type] of classes) {
    const context = { ...shared, file: new ClassFile(className, generated) };
    const union = alternativesOf(type, model.spec);
    sources.set(className, union ? renderUnionClass(type, union, context) : renderObjectClass(type, context));
  }
  return sources;
}
function nameClasses(types, packageName) {
  const classes = /* @__PURE__ */ new Map();
  for (const type of types) {
    const className = `${packageName}.${relativeClassName(type.key)}`;
    const rival = classes.get(className);
    if (rival) {
      throw new UserError(
        `"${rival.key}" and "${type.key}" would both become ${className}. Give their groups separate java steps.`
      );
    }
    classes.set(className, type);
  }
  return classes;
}

// src/generators/java/generate.ts
async function generateJava(model, options, root) {
  const classes = renderClasses(model, options);
  const edits = planEdits(classes, await readJavaFiles(root, packageFolder(options)), options);
  applyEdits(root, edits);
  const deleted = edits.filter(({ content }) => content === null).length;
  const written = edits.length - deleted;
  return { written, unchanged: classes.size - written, deleted };
}
async function readJavaFiles(root, folder) {
  const names = await glob("**/*.java", { cwd: resolveInside(root, folder) });
  const files = names.sort().map((name) => `${folder}/${name}`);
  return new Map(files.map((file) => [file, readFileSync(path3.join(root, file), "utf8")]));
}
function packageFolder(options) {
  return folderOf(options.package, options);
}
function folderOf(name, { output }) {
  return path3.posix.join(output.replaceAll("\\", "/"), ...name.split("."));
}
function planEdits(classes, existing, options) {
  const wanted = new Map([...classes].map(([name, source]) => [`${folderOf(name, options)}.java`, source]));
  const edits = [];
  for (const [file, source] of wanted) {
    const content = `// Generated by kube-model-bot. Edits will be lost.
// ${markOf(file, options)}
${source}`;
    const current = existing.get(file);
    if (current !== void 0 && !isGenerated(file, current, options)) {
      throw new UserError(
        `The java step would overwrite "${file}", which it did not generate. Move that file, or choose another package.`
      );
    }
    if (current?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") !== content) {
      edits.push({ path: file, content: current ? content.replaceAll("\n", lineEndingOf(current)) : content });
    }
  }
  for (const [file, current] of existing) {
    if (!wanted.has(file) && isGenerated(file, current, options)) edits.push({ path: file, content: null });
  }
  return edits;
}
function markOf(file, options) {
  return `kube-model-bot:${options.package}:${file.slice(packageFolder(options).length + 1)}`;
}
function isGenerated(file, text, options) {
  return text.includes(markOf(file, options));
}

// src/steps/run-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var LAST_OUTPUT_MS = 2e3;
async function runCommand({
  script,
  folder,
  environment,
  timeoutMinutes,
  onLine
}) {
  const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
    cwd: folder,
    env: environment,
    stdio: ["ignore", "pipe", "pipe"],
    detached: true
  });
  const streams = [child.stdout, child.stderr];
  const drained = Promise.all(
    streams.map((input) => once(createInterface({ input, crlfDelay: Infinity }).on("line", onLine), "close"))
  );
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    endProcessTree(child.pid);
  }, timeoutMinutes * 6e4);
  const interrupt = (signal) => {
    endProcessTree(child.pid);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    const [status, signal] = await once(child, "exit");
    kill(-Number(child.pid));
    await Promise.race([drained, delay(LAST_OUTPUT_MS, void 0, { ref: false })]);
    if (timedOut)
      return `was stopped at its time limit of ${timeoutMinutes} min (raise \`timeoutMinutes\` if it needs longer)`;
    return status === 0 ? void 0 : `ended with ${signal ?? `exit status ${status}`}`;
  } finally {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    for (const stream of streams) stream.destroy();
  }
}
function endProcessTree(root) {
  const listing = execaSync("ps", ["-A", "-o", "pid=,ppid="], { reject: false }).stdout ?? "";
  const processes = [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent)
  }));
  const tree = [Number(root)];
  for (const member of tree) tree.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  for (const pid of [-Number(root), ...tree]) kill(pid);
}
function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
  }
}

// src/steps/steps.ts
var TAIL_LINES = 50;
var LONGEST_LINE = 300;
var StepRunner = class {
  constructor(context) {
    this.context = context;
  }
  context;
  results = [];
  get failed() {
    return this.results.some(({ status }) => status === "failed");
  }
  async run(stage, steps) {
    for (const step of steps) {
      const name = step.name ?? (step.run ? firstLine(step.run) : "built-in Java generator");
      if (this.failed) {
        this.results.push({ stage, name, status: "skipped" });
        continue;
      }
      const failure = await this.context.log.group(`Running ${stage} step: ${name}`, () => this.runOne(step));
      this.results.push({ stage, name, status: failure ? "failed" : "passed", failure });
    }
  }
  async runOne({ run, java, timeoutMinutes }) {
    const { root, model, variables, secrets, log } = this.context;
    const tail = [];
    const onLine = (raw) => {
      const line = redact(stripVTControlCharacters(raw), secrets);
      log.info(line);
      if (tail.push(line.slice(0, LONGEST_LINE).toWellFormed()) > TAIL_LINES) tail.shift();
    };
    let cause;
    if (run) {
      const environment = { ...withoutSecrets(process.env, secrets), ...variables };
      cause = await runCommand({ script: run, folder: root, environment, timeoutMinutes, onLine });
    } else if (java) {
      try {
        const { written, unchanged, deleted } = await generateJava(model, java, root);
        onLine(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        onLine(error.message);
        cause = "stopped with an error";
      }
    }
    return cause ? { cause, log: tail.join("\n") } : void 0;
  }
};
function firstLine(script) {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} \u2026` : first;
}

// src/regenerate/modules.ts
import { existsSync as existsSync2 } from "node:fs";
import path4 from "node:path";
var BUILD_FILES = [
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "package.json",
  "go.mod",
  "Cargo.toml",
  "pyproject.toml",
  "setup.py"
];
function moduleFinder(root) {
  const known = /* @__PURE__ */ new Map([[".", void 0]]);
  const moduleOf = (folder) => {
    if (!known.has(folder)) {
      const isModule = BUILD_FILES.some((name) => existsSync2(path4.join(root, folder, name)));
      known.set(folder, isModule ? folder : moduleOf(path4.posix.dirname(folder)));
    }
    return known.get(folder);
  };
  return (file) => moduleOf(path4.posix.dirname(file)) ?? path4.posix.dirname(file).split("/", 2).join("/");
}

// src/regenerate/regenerate.ts
function regenerate(project, { investigation, client }, occasion) {
  return inTemporaryFolder(async (scratch) => {
    const { root, config, secrets, log } = project;
    const { from, to } = investigation;
    const parts = /* @__PURE__ */ new Map();
    const apply = (part, edits) => {
      applyEdits(root, edits);
      for (const file of edits.map((edit) => path5.posix.normalize(edit.path)))
        if (!parts.has(file)) parts.set(file, part);
    };
    const spec = await specFor(project, to.version);
    const [previous, current] = [from, to].map(
      ({ version }) => config.schema.path && fillTemplate(config.schema.path, { version })
    );
    const specFile = current ? resolveInside(root, current) : path5.join(scratch, "swagger.json");
    apply(
      "pin",
      movePins(config.pins, to.version, (file) => readText(root, file))
    );
    if (current) apply("pin", [{ path: current, content: spec }]);
    else await writeFile(specFile, spec);
    const prepared = await client?.beforeGenerate({ previous, current });
    apply("edits", prepared?.edits ?? []);
    const variables = {
      KUBERNETES_VERSION: to.version,
      KUBERNETES_PREVIOUS_VERSION: from.version,
      KUBERNETES_SCHEMA: specFile
    };
    const steps = new StepRunner({ root, model: to, variables, secrets, log });
    await steps.run("generate", config.generate);
    const updated = steps.failed ? void 0 : await client?.afterGenerate();
    apply("edits", updated?.edits ?? []);
    const findings = combine([prepared, updated]);
    const news = { ...occasion, ...findings, version: to.version, isPatch: isPatchUpgrade(from.version, to.version) };
    const changelog = config.changelog ? updateChangelog(readChangelog(root, config.changelog), config.changelog, news) : void 0;
    apply("edits", changelog?.edits ?? []);
    await steps.run("format", config.format);
    const changes = await occasion.tree.changes(occasion.before, await occasion.tree.snapshot());
    await steps.run("verify", config.verify);
    const moduleOf = moduleFinder(root);
    return {
      files: changes.map((change) => ({
        ...change,
        part: parts.get(change.path) ?? "generated",
        module: moduleOf(change.path)
      })),
      steps: steps.results,
      failed: steps.failed,
      dsl: config.dsl && updated ? { changed: updated.edits.length > 0, followUps: findings.followUps } : void 0,
      notes: findings.notes,
      followUps: [...findings.followUps, ...changelog?.followUps ?? []],
      olderGaps: findings.olderGaps
    };
  });
}
async function specFor({ upstream, config }, version) {
  const published = await readFile(await upstream.specFile(version), "utf8");
  return config.schema.enums === "open" ? openEnums(published) : published;
}
function combine(updates) {
  const made = updates.filter((update) => update !== void 0);
  return {
    notes: made.flatMap(({ notes }) => notes),
    followUps: made.flatMap(({ followUps }) => followUps),
    olderGaps: made.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: made.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: made.flatMap(({ removedMethods }) => removedMethods)
  };
}

// src/watch.ts
async function watch({ root, config, upstream }, typed) {
  const pin = readPinned(config.pins, (file) => readText(root, file));
  const request = typed?.trim() ? parseRequest(typed) : void 0;
  if (request) refuseDowngrade(request, pin);
  const releases = await upstream.releases(pin);
  refuseForeignPin(pin, releases);
  const pinsOnlyMinor = pin === minorOf(pin);
  return {
    pinned: pinsOnlyMinor ? stableReleasesOf(pin, releases)[0]?.version ?? `${pin}.0` : pin,
    pinsOnlyMinor,
    releases,
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, releases)
  };
}
function refuseForeignPin(pin, releases) {
  const newest = releases.at(-1)?.version ?? pin;
  if (pin.split(".")[0] === newest.split(".")[0] && !isNewer(minorOf(pin), nextMinor(newest))) return;
  throw new UserError(
    `The first pin reads "${pin}", which is no Kubernetes version: the newest is ${newest}. Check its \`match\`.`
  );
}

// src/report/findings.ts
function findingText({ text, file, line }, filesUrl) {
  if (!file) return prose(text);
  if (!filesUrl) return `${prose(text)} (${code(line ? `${file}:${line}` : file)})`;
  const name = file.slice(file.lastIndexOf("/") + 1);
  const address = file.split("/").map(encodeURIComponent).join("/");
  return `${prose(text)} ([${code(line ? `${name}:${line}` : name)}](<${filesUrl}/${address}${line ? `#L${line}` : ""}>))`;
}

// src/report/issue.ts
var SECTIONS = [
  "status",
  "waiting",
  "links",
  "tasks",
  "investigate",
  "model",
  "dsl",
  "followUps",
  "next",
  "olderGaps",
  "due"
];
var LONGEST_LIST = 30;
var TASKS = {
  investigate: "Investigate the type changes",
  model: "Update the model",
  dsl: "Update the client DSL",
  next: "Open the next release's issue"
};
function task(name, isDone = false, remark) {
  return [`- [${isDone ? "x" : " "}] ${TASKS[name]}${remark ? `: ${remark}` : ""}`];
}
function openTasks(hasDsl) {
  return { tasks: ["### Subtasks"], investigate: task("investigate"), ...notProposed(hasDsl), next: task("next") };
}
function notProposed(hasDsl) {
  const dsl = hasDsl ? task("dsl") : [`- [ ] ~~${TASKS.dsl}~~: does not apply, as no DSL is configured`];
  return { model: task("model"), dsl, followUps: [], olderGaps: [] };
}
function hasOpenTasks(body) {
  return /^[ \t>]*(?:[*+-]|\d+\.) +\[ \] +(?!~~)/m.test(body);
}
function aboutRelease({ minor, isReleased, day, announcement }) {
  const name = `Kubernetes **v${minor}**${announcement?.codeName ? `, ${plain(announcement.codeName)},` : ""}`;
  const released = day ? `was released on ${day}` : "has been released";
  const upcoming = day ? `is scheduled for ${day}` : "has no release date yet";
  const links = [
    `[Release page](https://kubernetes.io/releases/#release-v${minor.replace(".", "-")})`,
    `[Schedule](https://github.com/kubernetes/sig-release/tree/master/releases/release-${minor})`,
    `[Changelog](https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-${minor}.md)`,
    `[Tag](https://github.com/kubernetes/kubernetes/releases/tag/v${minor}.0)`,
    ...announcement ? [`[Announcement](${announcement.url})`] : []
  ];
  return { status: [`${name} ${isReleased ? released : upcoming}.`], links: [links.join(" \xB7 ")] };
}
function waitingFor(upgrade) {
  if (!upgrade) return { waiting: [] };
  const reference = upgrade.issue ? ` (#${upgrade.issue})` : "";
  return {
    waiting: [`This waits for the upgrade to v${upgrade.minor}${reference}: one pull request is open at a time.`]
  };
}
function investigated(version, url, isPreview) {
  return {
    investigate: task("investigate", !isPreview, `[${isPreview ? "preview" : "report"} for v${version}](${url})`)
  };
}
function nextIssueOpened(reference) {
  return { next: task("next", true, reference) };
}
function proposed(result, reference, hasDsl, filesUrl) {
  const { failed, dsl, followUps, olderGaps } = result;
  const dslRemark = dsl?.changed || dsl?.followUps.length ? reference : "no change was needed";
  return {
    model: task("model", !failed, failed ? `a step failed in ${reference}` : reference),
    dsl: dsl ? task("dsl", !failed && dsl.followUps.length === 0, dslRemark) : notProposed(hasDsl).dsl,
    followUps: shortened(
      followUps.map((finding) => findingText(finding, filesUrl)),
      reference
    ).map((text) => `  - [ ] ${text}`),
    olderGaps: list(
      "Gaps from before this release",
      shortened(
        olderGaps.map((finding) => findingText(finding, filesUrl)),
        reference
      )
    )
  };
}
function upgradedByPeople() {
  return { model: task("model", true, "the pin has moved"), waiting: [] };
}
function passedOver() {
  return { waiting: ["The model has moved past this release."] };
}
function due(previous, minor) {
  const items = dueForRemoval(previous, minor).map((resource) => {
    const replacement = replacementOf(resource);
    const successor = replacement ? `, replaced by ${code(replacement)}` : "";
    return `${code(`${resource.apiVersion} ${resource.kind}`)}${successor}`;
  });
  return { due: list(`Due for removal in v${minor}`, items) };
}
function list(heading, items) {
  return items.length > 0 ? [`### ${heading}`, ...items.map((item) => `- ${item}`)] : [];
}
function shortened(items, reference) {
  const hidden = items.length - LONGEST_LIST;
  return hidden > 1 ? [...items.slice(0, LONGEST_LIST), `${hidden} more, listed in ${reference}`] : items;
}

// src/digest.ts
import { createHash } from "node:crypto";
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

// src/report/issue-body.ts
var BOX = /^(\s*- )\[[ xX]\]/;
var LIST_ITEM = /^\s*[*+-] /;
function mergeIssueBody(body, written, wanted) {
  const lines = body === "" ? [] : body.split(/\r?\n/);
  const nowWritten = { ...written };
  for (const section of SECTIONS) {
    const texts = wanted[section];
    if (!texts) continue;
    const before = written[section] ?? [];
    const isOneLine = texts.length === 1 && before.length === 1 && section !== "followUps";
    const earlier = (text) => before.find((entry) => isOneLine || isSameText(entry, text));
    for (const entry of before) if (!texts.some((text) => earlier(text) === entry)) removeIfUntouched(lines, entry);
    const entries = [];
    nowWritten[section] = entries;
    for (const text of new Set(texts)) {
      entries.push(put(lines, text, earlier(text), () => placeFor(section, lines, nowWritten)));
    }
  }
  return { body: lines.join(lineEndingOf(body)), written: nowWritten };
}
function renderIssueBody(sections) {
  return mergeIssueBody("", {}, sections).body;
}
var unticked = (line) => line.replace(BOX, "$1[ ]");
var isTicked = (line) => unticked(line) !== line;
var fingerprint = (line) => [line.length, digest(unticked(line)), isTicked(line)];
var isSameText = ([, expected], line) => digest(unticked(line)) === expected;
function locate(lines, entry) {
  const [length] = entry;
  const exact = lines.findIndex((line) => isSameText(entry, line));
  return exact >= 0 ? exact : lines.findIndex((line) => line[length] === " " && isSameText(entry, line.slice(0, length)));
}
function placeFor(section, lines, written) {
  const linesOf = (sections) => sections.flatMap((name) => written[name] ?? []).map((entry) => locate(lines, entry)).filter((index) => index >= 0);
  const above = linesOf(SECTIONS.slice(0, SECTIONS.indexOf(section) + 1)).at(-1);
  return above === void 0 ? linesOf(SECTIONS)[0] ?? lines.length : above + 1;
}
function put(lines, text, old, place) {
  const index = old ? locate(lines, old) : lines.findIndex((line2) => unticked(line2) === unticked(text));
  const line = lines[index];
  if (line === void 0) {
    if (!old || !isSameText(old, text)) insert(lines, place(), text);
    return fingerprint(text);
  }
  const [length, , botTicked] = old ?? fingerprint(unticked(text));
  const personsBox = isTicked(line) === botTicked ? void 0 : BOX.exec(line)?.[0];
  lines[index] = (personsBox ? text.replace(BOX, personsBox) : text) + line.slice(length);
  return [text.length, digest(unticked(text)), personsBox ? botTicked : isTicked(text)];
}
function removeIfUntouched(lines, entry) {
  const index = lines.findIndex((line) => isSameText(entry, line) && isTicked(line) === entry[2]);
  if (index < 0) return;
  const leavesGap = lines[index - 1] === "" && !lines[index + 1];
  lines.splice(leavesGap ? index - 1 : index, leavesGap ? 2 : 1);
}
function insert(lines, index, text) {
  const gapTo = (neighbour) => !neighbour || LIST_ITEM.test(neighbour) && LIST_ITEM.test(text) ? [] : [""];
  lines.splice(index, 0, ...gapTo(lines[index - 1]), text, ...gapTo(lines[index]));
}

// src/report/titles.ts
var TITLE_LIMIT = 256;
function issueTitle({ issue }, minor, codeName) {
  return title(issue.title, `${minor}.0`, codeName);
}
function pullRequestTitle({ pullRequest }, from, to, codeName) {
  return title(isPatchUpgrade(from, to) ? pullRequest.patchTitle : pullRequest.title, to, codeName);
}
function title(template, version, codeName) {
  const named = oneLine(fillTemplate(template, { version, codeName: codeName && defuse(codeName) }));
  return named.length <= TITLE_LIMIT ? named : oneLine(fillTemplate(template, { version }));
}

// src/report/investigation/breaking.ts
function breakingBlocks({ changes }, java) {
  const style = { ...MARKDOWN, java };
  const resources = acrossVersions(ofType(changes, "resource-removed")).filter(breaks);
  const fields = riskyRows(changes).filter((row) => breaks(row) || row[0].type === "field-removed");
  const rows = [
    ...resources.map((row) => riskCells(row, removalOf(row[0]), style)),
    ...fields.map((row) => riskCells(row, whatHappened(row[0], style), style))
  ];
  if (rows.length === 0) return ["No beta or GA API breaks, and no field is removed."];
  return [listingOf({ title: "Breaking changes", rows, rank: 100 })];
}
function removalOf(removal) {
  const instead = replacementCell(removal.replacement, removal.apiVersion ?? "", removal.name, MARKDOWN);
  return instead ? `${fateOf(removal)}; use ${instead}` : fateOf(removal);
}

// src/report/pull-request.ts
var FOLD_ABOVE = 12;
function isDraft({ failed, followUps }) {
  return failed || followUps.length > 0;
}
function mayClose(issueBody, hasFailed) {
  return !hasFailed && !hasOpenTasks(issueBody);
}
function issueReference(issue, closes) {
  return `${closes ? "Fixes" : "Part of"} #${issue}.`;
}
function renderPullRequest(facts, budget) {
  const { job, result, filesUrl } = facts;
  const items = (findings, bullet) => findings.map((finding) => `${bullet} ${findingText(finding, filesUrl)}`);
  return fit(
    [
      introduction(facts),
      draftNotice(result),
      "## Breaking changes and removed fields",
      ...breakingBlocks(job.investigation, job.client?.javaNames),
      { head: "## Left for a person\n", rows: items(result.followUps, "- [ ]"), rank: 90 },
      "## What to review",
      commitGuide(result),
      { head: "The bot's edits:\n", rows: items(result.notes, "-"), rank: 70 },
      folded(
        "Edited files",
        { head: "", rows: filesOf(result, "edits").map(({ path: path6 }) => `- ${code(path6)}`), rank: 20 },
        0
      ),
      folded("Gaps from before this release", { head: "", rows: items(result.olderGaps, "-"), rank: 10 }, 0),
      "## Changes by module",
      folded("Modules", moduleTable(result), FOLD_ABOVE),
      "## Steps",
      ...stepBlocks(result.steps),
      `To reproduce this, run in a clean checkout:

\`\`\`sh
${facts.command}
\`\`\``
    ],
    budget
  );
}
function introduction({ job: { investigation }, announcement, issue, investigationUrl }) {
  const { from, to } = investigation;
  const name = announcement ? ` ([${plain(announcement.codeName ?? "announcement")}](${announcement.url}))` : "";
  const reference = issue ? ` ${issueReference(issue.number, issue.closes)}` : "";
  const link = investigationUrl ? ` [Read the investigation](${investigationUrl}).` : "";
  const summary = headline(investigation);
  return `Moves the model from Kubernetes v${from.version} to **v${to.version}**${name}.${reference}

${summary}${link}`;
}
function draftNotice({ steps, followUps }) {
  const failed = steps.find(({ failure }) => failure);
  if (failed)
    return `> [!CAUTION]
> The step ${code(failed.name)} failed, so this is a draft. The end of its log is under "Steps".`;
  if (followUps.length === 0) return "";
  return `> [!IMPORTANT]
> This is a draft, with ${count(followUps.length, "item")} left for a person.`;
}
function filesOf({ files }, part) {
  return files.filter((file) => file.part === part);
}
function commitGuide(result) {
  const parts = [
    ["pin", "Pin and spec", "Check the version."],
    ["generated", "Generated code", "The steps wrote it. A skim will do."],
    ["edits", "Edits", "**Read these.**"]
  ];
  const rows = parts.filter(([part]) => filesOf(result, part).length > 0).map(([part, name, advice]) => tableRow([name, ...totals(filesOf(result, part)), advice]));
  return { head: tableHead(["Commit", "Files", "Lines", "Review"]), rows, rank: 80 };
}
function moduleTable({ files }) {
  const modules = [...new Set(files.map(({ module }) => module))].sort();
  const rows = modules.map(
    (name) => tableRow([name === "." ? "top level" : code(name), ...totals(files.filter(({ module }) => module === name))])
  );
  return { head: tableHead(["Module", "Files", "Lines"]), rows, rank: 30 };
}
function totals(files) {
  const sum = (key) => files.reduce((total, file) => total + file[key], 0).toLocaleString("en");
  return [files.length.toLocaleString("en"), `+${sum("linesAdded")} \u2212${sum("linesDeleted")}`];
}
function stepBlocks(steps) {
  if (steps.length === 0) return ["No step is configured."];
  const results = { passed: "\u2705 passed", failed: "\u274C failed", skipped: "skipped" };
  const rows = steps.map(({ stage, name, status }) => tableRow([stage, code(name), results[status]]));
  const logs = steps.flatMap(
    ({ name, failure }) => failure ? [`${code(name)} ${prose(failure.cause)}. The end of its log:`, codeBlock(failure.log || "(no output)")] : []
  );
  return [{ head: tableHead(["Stage", "Step", "Result"]), rows, rank: 80 }, ...logs];
}
function folded(name, listing, above) {
  return listing.rows.length > above ? { ...listing, folded: `${name} (${listing.rows.length})` } : listing;
}
function upgradeCommand({ program, configFile, version, issue }) {
  const config = configFile === DEFAULT_CONFIG ? [] : ["--config", quoted(configFile)];
  return [program, "upgrade", version, ...config, ...issue ? ["--issue", issue] : []].join(" ");
}
function quoted(argument) {
  return /^[\w./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

export {
  digest,
  WorkingTree,
  ReportFolder,
  investigationText,
  minorBranch,
  branchFor,
  chooseTarget,
  minorUpgrades,
  patchUpgrade,
  movesPin,
  openTasks,
  notProposed,
  hasOpenTasks,
  aboutRelease,
  waitingFor,
  investigated,
  nextIssueOpened,
  proposed,
  upgradedByPeople,
  passedOver,
  due,
  mergeIssueBody,
  renderIssueBody,
  issueTitle,
  pullRequestTitle,
  prepareJob,
  compareReleases,
  releaseFacts,
  sectionIdentity,
  readChangelog,
  regenerate,
  isDraft,
  mayClose,
  issueReference,
  renderPullRequest,
  upgradeCommand,
  watch
};
