import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  UniqueNames,
  camelCase,
  capitalize,
  constantCase,
  escapeIdentifier,
  pascalCase,
  stringLiteral
} from "./chunk-5OSYGLJD.js";
import {
  glob
} from "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  applyEdits,
  lineEndingOf,
  resolveInside
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  compareText,
  deprecationOf,
  difference,
  groupBy,
  isKubernetesKey,
  isNewer,
  minorOf,
  nameOf,
  packageOf,
  reachableFrom,
  referenceOf,
  splitApiVersion,
  withoutEnumValues
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/generators/java/generate.ts
var { readFileSync } = require("node:fs");
import path from "node:path";

// src/generators/java/java-api.ts
var LITERAL = /"(?:[^"\\\n]|\\.)*"/g;
var TEXT = String.raw`(${LITERAL.source}(?:\s*\+\s*${LITERAL.source})*)`;
var STRING_OR_COMMENT = new RegExp(String.raw`(${LITERAL.source})|/\*[^]*?\*/|//.*`, "g");
var FIELD = new RegExp(
  String.raw`JsonProperty\(\s*${TEXT}\s*\)\s*private\s+([^;=]+?)\s+([\w$]+)\s*(?:=\s*${TEXT}\s*)?;`,
  "g"
);
var JSON_SETTER = new RegExp(String.raw`JsonSetter\(\s*${TEXT}\s*\)\s*private\s+void\s+read([\w$]+)`, "g");
var CONSTANT = new RegExp(String.raw`static\s+final\s+[\w.]*String\s+([\w$]+)\s*=\s*${TEXT}`, "g");
var IMPORT = /\bimport\s+([\w$.*]+)\s*;/g;
function readJavaApi(sources) {
  return new Map([...sources].map(([className, source]) => [className, readClass(className, source, sources)]));
}
function readClass(className, source, generated) {
  const code = source.replace(STRING_OR_COMMENT, "$1");
  const all = (pattern) => [...code.matchAll(pattern)];
  const imports = all(IMPORT).map(([, name = ""]) => name);
  const qualify = (name) => {
    const imported = imports.find((candidate) => candidate.endsWith(`.${name}`));
    const packages = [packageOf(className), ...imports.filter((candidate) => candidate.endsWith("*")).map(packageOf)];
    const meanings = imported ? [imported] : [name, ...packages.map((candidate) => `${candidate}.${name}`)];
    return meanings.find((meaning) => generated.has(meaning)) ?? name.replace(/.*\./, "");
  };
  const accessors = new Map(all(JSON_SETTER).map(([, name = "", accessor]) => [textOf(name), accessor]));
  return {
    properties: all(FIELD).map(([, name = "", type = "", variable = "", preset]) => ({
      jsonName: textOf(name),
      variable,
      accessor: accessors.get(textOf(name)) ?? variable,
      type: type.replace(/\s+/g, "").replace(/[\w$.]+/g, qualify).replaceAll(",", ", "),
      preset: preset && textOf(preset)
    })),
    constants: new Map(all(CONSTANT).map(([, name = "", value = ""]) => [name, textOf(value)]))
  };
}
function textOf(literals) {
  return (literals.match(LITERAL) ?? []).map((literal) => JSON.parse(literal)).join("");
}

// src/generators/java/removals.ts
function removalsBetween(before, after) {
  const classNames = [...before.keys()].sort();
  return {
    removedClasses: classNames.filter((className) => !after.has(className)),
    removedMethods: [],
    changedFields: classNames.flatMap((className) => {
      const [older, newer] = [before.get(className), after.get(className)];
      if (!older || !newer) return [];
      const changes = [...changedProperties(older, newer), ...changedConstants(older, newer)];
      return changes.map((change) => ({ className, ...change }));
    })
  };
}
function changedProperties(before, after) {
  return before.properties.flatMap((older) => {
    const name = older.variable;
    const newer = after.properties.find(({ accessor }) => accessor === older.accessor);
    if (!newer) return { name, oldType: withoutPackages(older.type) };
    const describe = DESCRIPTIONS.find((description) => description(older) !== description(newer));
    return describe ? { name, oldType: describe(older), newType: describe(newer) } : [];
  });
}
var DESCRIPTIONS = [
  ({ type }) => withoutPackages(type),
  ({ type }) => type,
  ({ type, jsonName }) => `@JsonProperty(${JSON.stringify(jsonName)}) ${withoutPackages(type)}`,
  ({ type, preset }) => preset ? constantType(preset) : type
];
function changedConstants(before, after) {
  return [...before.constants].flatMap(([name, older]) => {
    const newer = after.constants.get(name);
    if (newer === void 0) return { name, oldType: "String" };
    return newer === older ? [] : { name, oldType: constantType(older), newType: constantType(newer) };
  });
}
function constantType(value) {
  return `String = ${JSON.stringify(value)}`;
}
function withoutPackages(type) {
  return type.replace(/[\w$.]+\./g, "");
}

// src/generators/java/base-class.ts
var BASE_CLASS = "ModelObject";
function renderBaseClass(packageName) {
  return `package ${packageName};

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.kubernetes.api.model.IntOrString;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** An object of the Kubernetes API. It compares by value, and writes back the unknown properties and nulls it read. */
@JsonAutoDetect(getterVisibility = Visibility.NONE, setterVisibility = Visibility.NONE)
@JsonInclude(JsonInclude.Include.NON_NULL)
@SuppressWarnings("serial")
public abstract class ${BASE_CLASS} implements Serializable {

  private final Map<String, Object> unknownProperties = new LinkedHashMap<>();
  private List<String> readAsNull = List.of();
  private Map<String, Object> readNumbers = Map.of();

  /** An IntOrString that also holds the 64-bit integers which a CRD admits. Get those with getValue(). */
  public static final class Int64OrString extends IntOrString {

    /**
     * Wraps a value.
     *
     * @param value a number or a string
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Int64OrString(Object value) {
      this.value = value;
    }
  }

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

  /** Converts a number, or those in lists and maps, and keeps the original. */
  protected final Object rememberNumbers(String name, Object read, Function<Number, Object> conversion) {
    readNumbers = plus(readNumbers, name, read);
    return converted(read, conversion);
  }

  /** The original numbers, unless the property has changed since it was read. */
  protected final Object numbersAsRead(String name, Object value, Function<Number, Object> conversion) {
    Object read = readNumbers.get(name);
    return Objects.equals(value, converted(read, conversion)) ? read : value;
  }

  @SuppressWarnings("unchecked")
  protected static <T> T cast(Object value) {
    return (T) value;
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

  private static Object converted(Object value, Function<Number, Object> conversion) {
    if (value instanceof List) {
      List<Object> list = new ArrayList<>();
      ((List<?>) value).forEach(item -> list.add(converted(item, conversion)));
      return list;
    }
    if (value instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, item) -> map.put(key, converted(item, conversion)));
      return map;
    }
    return value == null ? null : conversion.apply((Number) value);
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
  /** `generated` holds every generated class, since a class of the same package hides others with its simple name. */
  constructor(className, generated) {
    this.className = className;
    this.generated = generated;
  }
  className;
  generated;
  imports = /* @__PURE__ */ new Map();
  get simpleName() {
    return nameOf(this.className);
  }
  /** The name to write for a class in this file: its simple name, or its qualified name if the simple one is taken. */
  use(className) {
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

// src/generators/java/class-names.ts
import { createHash } from "node:crypto";

// src/generators/java/packages.ts
function plainClassName(key) {
  const { group, version } = partsOf(key);
  const packages = [...group.slice(-1), ...version].map(packageWord);
  return [...packages, escapeIdentifier(pascalCase(nameOf(key)))].join(".");
}
function choosePackages(keys, rootPackage, existing) {
  const packages = /* @__PURE__ */ new Map();
  const plainWord = ({ group }) => group.slice(-1).map(packageWord).join();
  const existingWord = (members) => members.map(
    ({ key }) => existing.get(key)?.slice(rootPackage.length + 1).split(".")[0]
  ).find(Boolean);
  const all = keys.map(partsOf).sort(byPrecedence);
  for (const rivals of groupBy(all, (parts) => `${plainWord(parts)} ${parts.version.length}`)) {
    const plain = plainWord(rivals[0]);
    const groups = groupBy(rivals, ({ group }) => group.join("."));
    const words = new UniqueNames(groups.flatMap((members) => existingWord(members) ?? []));
    for (const members of groups) {
      const others = groups.filter((other) => other !== members).flatMap(([{ group }]) => group);
      const wanted = words.has(plain) ? lengthened(plain, members[0].group, others) : plain;
      const word = plain ? [existingWord(members) ?? words.claim(wanted)] : [];
      for (const { key, version } of members)
        packages.set(key, [rootPackage, ...word, ...version.map(packageWord)].join("."));
    }
  }
  return packages;
}
function lengthened(plain, group, wordsOfRivals) {
  const words = group.slice(0, -1).reverse();
  const telling = words.find((word) => !wordsOfRivals.includes(word)) ?? words[0];
  return telling ? `${plain}_${camelCase(telling).toLowerCase()}` : plain;
}
function partsOf(key) {
  const group = key.split(".").slice(0, -1);
  const version = /^v\d/.test(group.at(-1) ?? "") ? group.splice(-1) : [];
  return { key, group, version };
}
function byPrecedence(a, b) {
  const isOwn = ({ key }) => Number(isKubernetesKey(key));
  return isOwn(b) - isOwn(a) || a.group.join().length - b.group.join().length || compareText(a.key, b.key);
}
function packageWord(segment) {
  return escapeIdentifier(camelCase(segment).toLowerCase());
}

// src/generators/java/class-names.ts
var MAX_NAME_LENGTH = 200;
var KEPT_ENDS = 50;
function nameClasses(types, { nestedIn }, rootPackage, existing) {
  const keys = new Set(types.map(({ key }) => key));
  const topLevel = [...keys].filter((key) => !nestedIn.has(key)).sort(compareText);
  const packages = choosePackages(topLevel, rootPackage, existing);
  const names = new Map(existing);
  const wantedBy = (key) => {
    const place = nestedIn.get(key);
    if (!place) return `${packages.get(key)}.${nameOf(plainClassName(key))}`;
    const owner = names.get(place.owner) ?? `${rootPackage}.${plainClassName(place.owner)}`;
    return `${packageOf(owner)}.${shortened(nameOf(owner) + pascalCase(place.field))}`;
  };
  const taken = new Set([`${rootPackage}.${BASE_CLASS}`, ...existing.values()].map((name) => name.toLowerCase()));
  for (const key of [...topLevel, ...nestedIn.keys()]) {
    if (!keys.has(key) || existing.has(key)) continue;
    const wanted = wantedBy(key);
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}${count}`;
    taken.add(name.toLowerCase());
    names.set(key, name);
  }
  return names;
}
function shortened(name) {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return pascalCase(`${name.slice(0, KEPT_ENDS)} ${hash} ${name.slice(-KEPT_ENDS)}`);
}

// src/generators/java/existing-classes.ts
function findExistingClasses(types, spec, rootPackage, before) {
  const keys = new Set(types.map(({ key }) => key));
  const unclaimed = new Set(before.keys());
  const found = /* @__PURE__ */ new Map();
  const propertiesIn = (className) => before.get(className)?.properties ?? [];
  const property = (className, name) => propertiesIn(className).find((p) => p.jsonName === name);
  const couldName = (key, className) => isVariantOf(plainClassName(key), className.slice(rootPackage.length + 1));
  const claim = (key, className) => {
    if (found.has(key) || !unclaimed.delete(className)) return;
    found.set(key, className);
    for (const field of spec.types.get(key)?.fields.values() ?? []) {
      const held = keyHeldBy(field.type, spec, keys);
      const heldClass = property(className, field.name)?.type.replace(/.*[< ]|>/g, "");
      if (!held || !heldClass) continue;
      if (spec.nestedIn.has(held) ? isNamedAfter(className, heldClass) : couldName(held, heldClass))
        claim(held, heldClass);
    }
  };
  const sorted = types.toSorted((a, b) => compareText(a.key, b.key));
  const kindOf = (className) => ["apiVersion", "kind"].map((name) => property(className, name)?.preset ?? "");
  const kinds = new Map([...unclaimed].map((className) => [kindOf(className).join(" "), className]));
  for (const { key, apiVersion, name } of sorted) claim(key, kinds.get(`${apiVersion} ${name}`) ?? "");
  const otherClasses = [...unclaimed].filter((className) => !kindOf(className).some(Boolean));
  const candidates = sorted.filter(({ key }) => !found.has(key) && !spec.nestedIn.has(key)).flatMap(
    ({ key, fields }) => otherClasses.filter((className) => couldName(key, className)).map((className) => {
      const [older, newer] = [propertiesIn(className).map(({ jsonName }) => jsonName), [...fields.keys()]];
      return { key, className, distance: difference(older, newer).length + difference(newer, older).length };
    })
  );
  for (const { key, className } of candidates.sort((a, b) => a.distance - b.distance)) claim(key, className);
  return found;
}
function keyHeldBy(type, spec, withClass) {
  const [key] = referenceOf(type);
  if (key === void 0 || withClass.has(key)) return key;
  return [...reachableFrom(spec, [key])].find((reached) => withClass.has(reached));
}
function isNamedAfter(owner, className) {
  return packageOf(className) === packageOf(owner) && nameOf(className).startsWith(nameOf(owner).slice(0, KEPT_ENDS));
}
function isVariantOf(plain, name) {
  const inPlainPackage = name.replace(/^(_?[^_.]+)_[^.]+\./, "$1.");
  return inPlainPackage.startsWith(plain) && /^\d*$/.test(inPlainPackage.slice(plain.length));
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

// src/generators/java/nested-types.ts
function withNestedTypes(written) {
  const spec = written.format === "crds" ? asServed(written) : written;
  const types = new Map(spec.types);
  const nestedIn = /* @__PURE__ */ new Map();
  const pending = [...types.values()].sort((a, b) => compareText(a.key, b.key));
  const define = (key, { apiVersion }, description, fields) => pending.push({ key, name: key, apiVersion, description, fields, isKind: false });
  for (const type of pending) {
    if (type.alias && type.fields.size > 0) {
      let key = `${type.key}Item`;
      for (let count = 2; types.has(key); count++) key = `${type.key}Item${count}`;
      define(key, type, type.description, type.fields);
      types.set(type.key, { ...type, alias: holding(type.alias, key), fields: /* @__PURE__ */ new Map() });
      continue;
    }
    const fields = new Map(type.fields);
    for (const field of [...fields.values()].sort((a, b) => compareText(a.name, b.name))) {
      if (!field.nested?.size) continue;
      const key = `${type.key}[${JSON.stringify(field.name)}]`;
      define(key, type, field.description, field.nested);
      nestedIn.set(key, { owner: type.key, field: field.name });
      fields.set(field.name, { ...field, type: holding(field.type, key), nested: void 0 });
    }
    types.set(type.key, { ...type, fields });
  }
  return { ...spec, types, nestedIn };
}
function holding(type, key) {
  return "element" in type ? { shape: type.shape, element: holding(type.element, key) } : { shape: "ref", key };
}
function asServed(spec) {
  const types = new Map(spec.types);
  for (const resource of spec.resources) {
    const kind = spec.types.get(resource.key);
    if (!kind) continue;
    const metadata = fieldOf("metadata", { shape: "ref", key: OBJECT_META });
    types.set(kind.key, { ...kind, fields: new Map([...kind.fields, metadata]) });
    const list = listOf(resource);
    if (!spec.types.has(list.key)) types.set(list.key, list);
  }
  return { ...spec, types };
}
function listOf({ key, kind, apiVersion, settings }) {
  const text = { shape: "primitive", type: "string" };
  return {
    key: `${key}List`,
    name: String(settings?.listKind),
    apiVersion,
    description: `A list of ${kind} objects.`,
    isKind: true,
    fields: new Map([
      fieldOf("apiVersion", text),
      fieldOf("kind", text),
      fieldOf("metadata", { shape: "ref", key: LIST_META }),
      fieldOf("items", { shape: "array", element: { shape: "ref", key } })
    ])
  };
}
function fieldOf(name, type) {
  return [name, { name, type, description: "", required: false }];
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
  const notice = deprecationOf(type.description) ?? versionNotice(type, model) ?? lifecycleNotice(type, model);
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
function versionNotice({ key, isKind }, { spec }) {
  const deprecation = isKind ? spec.resources.find((resource) => resource.key === key)?.deprecation : void 0;
  return deprecation && (deprecation.warning || "Its CRD marks this version as deprecated.");
}
function lifecycleNotice({ key }, { source, version }) {
  const { deprecatedIn, replacement } = source?.resources.find((resource) => resource.key === key)?.lifecycle ?? {};
  if (!deprecatedIn || isNewer(deprecatedIn, minorOf(version))) return void 0;
  const advice = replacement ? ` Use ${replacement.apiVersion} ${replacement.kind}.` : "";
  return `Since Kubernetes ${deprecatedIn}.${advice}`;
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

// src/generators/java/java-type.ts
function javaType(type, context, scalar, aliases = []) {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(scalar ?? classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context, scalar, aliases)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context, scalar, aliases)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      const alias = aliases.includes(type.key) ? void 0 : context.model.spec.types.get(type.key)?.alias;
      return javaType(alias ?? { shape: "any" }, context, scalar, [...aliases, type.key]);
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

// src/generators/java/kinds.ts
var LEADING_FIELDS = ["apiVersion", "kind", "metadata"];
function kindInterfaces(role, context) {
  const fabric8 = (name) => context.file.use(`${FABRIC8_MODEL}.${name}`);
  if (role.is === "list") {
    const item = javaType({ shape: "ref", key: role.item.key }, context);
    return [fabric8("KubernetesResource"), `${fabric8("KubernetesResourceList")}<${item}>`];
  }
  return [fabric8("HasMetadata"), ...role.resource?.scope === "Namespaced" ? [fabric8("Namespaced")] : []];
}
function kindAnnotations(role, kind, { file, databind }) {
  const fabric8 = (name, value) => `@${file.use(`${FABRIC8_ANNOTATIONS}.${name}`)}(${stringLiteral(value)})`;
  const { group, version } = splitApiVersion(role.apiVersion);
  return [
    fabric8("Group", group),
    fabric8("Version", version),
    // Without this, the client takes the class's name for the kind.
    ...role.is === "kind" && kind !== file.simpleName ? [fabric8("Kind", kind)] : [],
    ...role.is === "kind" && role.resource?.plural ? [fabric8("Plural", role.resource.plural)] : [],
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

// src/generators/java/numbers.ts
var INT32_LIMIT = 2 ** 31;
var INT64_LIMIT = 2 ** 63;
function numberHandlingOf({ type, constraints }, spec, baseClass) {
  const value = innermost(type, spec);
  if (value?.shape !== "primitive") return {};
  const bounds = constraints?.at(-1) ?? {};
  if (value.format === "int-or-string") return { readAs: `${baseClass}.Int64OrString` };
  if (value.type === "number") return { readAs: "java.lang.Number", conversion: "doubleValue" };
  if (value.type !== "integer") return {};
  if (value.format === "int32")
    return exceeds(bounds, INT32_LIMIT - 1, -INT32_LIMIT) ? { declaredAs: "java.lang.Long" } : {};
  const isUnsigned = value.format === "uint64" || exceeds(bounds, INT64_LIMIT, -INT64_LIMIT);
  return isUnsigned ? { readAs: "java.lang.Number", conversion: "longValue" } : {};
}
function exceeds({ maximum, minimum }, highest, lowest) {
  return Number(maximum) > highest || Number(minimum) < lowest;
}
function innermost(type, spec, aliases = []) {
  if (type && "element" in type) return innermost(type.element, spec, aliases);
  if (type?.shape !== "ref") return type;
  if (aliases.includes(type.key) || PROVIDED_CLASSES.has(type.key)) return void 0;
  return innermost(spec.types.get(type.key)?.alias, spec, [...aliases, type.key]);
}

// src/generators/java/properties.ts
var INHERITED_GETTERS = ["Class"];
var KIND_GETTERS = [...INHERITED_GETTERS, "Finalizers", "FullResourceName", "Plural", "Singular"];
function propertiesOf(type, role, { model, baseClass }, before = { properties: [], constants: /* @__PURE__ */ new Map() }) {
  const inherited = role?.is === "kind" ? KIND_GETTERS : INHERITED_GETTERS;
  const presets = new Map(role && Object.entries({ apiVersion: role.apiVersion, kind: type.name }));
  const kept = before.properties.filter(
    ({ jsonName, accessor }) => type.fields.has(jsonName) && !inherited.includes(accessor)
  );
  const accessors = new UniqueNames(kept.map(({ accessor }) => accessor));
  const members = new UniqueNames(kept.map(({ variable }) => variable));
  const stemOf = ({ name }) => camelCase(name) + (inherited.includes(pascalCase(name)) ? "Value" : "");
  const olderOf = ({ name }) => kept.find(({ jsonName }) => jsonName === name);
  const rankOf = (field) => olderOf(field) ? 0 : stemOf(field) === field.name ? 1 : 2;
  const fields = [...type.fields.values()].sort((a, b) => rankOf(a) - rankOf(b) || inDeclarationOrder(a, b));
  const properties = fields.map((field) => {
    const stem = stemOf(field);
    return {
      field,
      variable: olderOf(field)?.variable ?? members.claim(escapeIdentifier(stem)),
      accessor: olderOf(field)?.accessor ?? accessors.claim(capitalize(stem)),
      constants: knownValuesOf(field, type, model).map((known) => ({
        ...known,
        name: escapeIdentifier(`${constantCase(stem)}_${constantCase(inWords(known.value))}`)
      })),
      numbers: numberHandlingOf(field, model.spec, baseClass),
      preset: presets.get(field.name),
      itemsOf: role?.is === "list" && field.name === "items" ? role : void 0
    };
  });
  makeUnique(
    properties.flatMap(({ constants }) => constants),
    members,
    before.constants
  );
  return properties.sort((a, b) => inDeclarationOrder(a.field, b.field));
}
function makeUnique(constants, members, before) {
  const namesBefore = new Map(groupBy([...before], ([, value]) => value).map((group) => [group[0][1], group]));
  const added = [];
  for (const constant of constants) {
    const isOwn = (name) => [name, name.replace(/_\d+$/, "")].includes(constant.name) && !members.has(name);
    const [older] = namesBefore.get(constant.value)?.find(([name]) => isOwn(name)) ?? [];
    if (older) constant.name = members.claim(older);
    else added.push(constant);
  }
  for (const constant of added) constant.name = members.claim(constant.name);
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
var SYMBOLS = {
  "=": "equal",
  "!": "not",
  "~": "tilde",
  "<": "less",
  ">": "greater",
  "+": "plus",
  "-": "minus",
  "/": "slash"
};
function inWords(value) {
  return /[a-z\d]/i.test(value) ? value : [...value].map((symbol) => SYMBOLS[symbol] ?? symbol).join(" ");
}
function inDeclarationOrder(a, b) {
  const isLeading = ({ name }) => Number(LEADING_FIELDS.includes(name));
  return isLeading(b) - isLeading(a) || (a.name < b.name ? -1 : 1);
}

// src/generators/java/property-members.ts
function fieldDeclaration({ field, variable, preset, numbers }, context) {
  const initializer = preset ? ` = ${stringLiteral(preset)}` : "";
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonProperty`)}(${stringLiteral(field.name)})`,
    `private ${javaType(field.type, context, numbers.declaredAs)} ${variable}${initializer};`
  ];
}
function getter(property, context) {
  const { field, variable, accessor, itemsOf, numbers } = property;
  const { file } = context;
  const value = itemsOf ? `${variable} == null ? ${file.use("java.util.List")}.of() : ${variable}` : variable;
  return [
    ...getterDocumentation(property, file),
    ...method(`public ${javaType(field.type, context, numbers.declaredAs)} get${accessor}()`, `return ${value};`)
  ];
}
function setters(property, context) {
  const { field, variable, accessor, numbers } = property;
  const parameter = `${javaType(field.type, context, numbers.declaredAs)} ${variable}`;
  const assignment = `this.${variable} = ${variable};`;
  const methods = [
    method(`public void set${accessor}(${parameter})`, assignment),
    method(`public ${context.file.simpleName} with${accessor}(${parameter})`, assignment, "return this;"),
    ...adders(property, context)
  ];
  const mark = deprecatedMark(deprecationOf(field.description), context.file);
  return methods.map((lines) => [...mark, ...lines]);
}
function adders({ field: { type }, variable, accessor, numbers }, context) {
  if (!("element" in type)) return [];
  const element = javaType(type.element, context, numbers.declaredAs);
  const [parameters, values] = type.shape === "array" ? [`${element} item`, "item"] : [`${context.file.use("java.lang.String")} key, ${element} value`, "key, value"];
  const signature = `public ${context.file.simpleName} addTo${accessor}(${parameters})`;
  return [method(signature, `this.${variable} = plus(this.${variable}, ${values});`, "return this;")];
}
function jsonSetter({ field, variable, accessor, itemsOf, numbers }, context) {
  const name = stringLiteral(field.name);
  const converted = numbers.conversion ? `rememberNumbers(${name}, value, ${converter(numbers, context)})` : "value";
  return [
    `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonSetter`)}(${name})`,
    ...method(
      `private void read${accessor}(${javaType(field.type, context, numbers.readAs ?? numbers.declaredAs)} value)`,
      `this.${variable} = rememberNull(${name}, ${numbers.readAs ? `cast(${converted})` : converted});`,
      ...itemsOf ? completeItems(itemsOf, context) : []
    )
  ];
}
function jsonGetters({ field, variable, accessor, numbers }, context) {
  if (!numbers.conversion) return [];
  const name = stringLiteral(field.name);
  const signature = `private ${context.file.use("java.lang.Object")} write${accessor}()`;
  return [
    [
      `@${context.file.use(`${JACKSON_ANNOTATIONS}.JsonGetter`)}(${name})`,
      ...method(signature, `return numbersAsRead(${name}, this.${variable}, ${converter(numbers, context)});`)
    ]
  ];
}
function converter({ conversion }, { file }) {
  return `${file.use("java.lang.Number")}::${conversion}`;
}

// src/generators/java/object-class.ts
function renderObjectClass(type, context, before) {
  const { file, model } = context;
  const role = roleOf(type, model.spec);
  const properties = propertiesOf(type, role, context, before);
  const interfaces = role ? ` implements ${kindInterfaces(role, context).join(", ")}` : "";
  const declaration = [
    ...classDocumentation(type, context),
    ...role ? kindAnnotations(role, type.name, context) : [],
    `@${file.use("java.lang.SuppressWarnings")}({"deprecation", "serial"})`,
    `public class ${file.simpleName} extends ${file.use(context.baseClass)}${interfaces}`
  ];
  return file.render(declaration, [
    ...properties.flatMap(({ constants }) => constants.map((constant) => constantDeclaration(constant, file))),
    ...properties.map((property) => fieldDeclaration(property, context)),
    ...properties.flatMap((property) => [getter(property, context), ...setters(property, context)]),
    forEachProperty(properties, file),
    ...role ? [jsonCreator(context)] : [],
    ...properties.flatMap((property) => [jsonSetter(property, context), ...jsonGetters(property, context)])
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
    `The java step's groups include "${choice}", which version ${version} does not have. It has ${offered.join(", ")}.`
  );
}
function choicesFor({ apiVersion }) {
  if (!apiVersion) return [];
  const { group, version } = splitApiVersion(apiVersion);
  const name = group || "core";
  return [name, `${name}/${version}`];
}

// src/generators/java/render.ts
function renderClasses(release, options, before = /* @__PURE__ */ new Map()) {
  const spec = withNestedTypes(release.spec);
  const model = { ...release, spec };
  const types = selectTypes(model, options.groups);
  const existing = findExistingClasses(types, spec, options.package, before);
  const classNames = nameClasses(types, spec, options.package, existing);
  const generated = new Set(classNames.values());
  const baseClass = `${options.package}.${BASE_CLASS}`;
  const shared = { model, classNames, baseClass, databind: JACKSON_DATABIND[options.fabric8] };
  const sources = /* @__PURE__ */ new Map([[baseClass, renderBaseClass(options.package)]]);
  for (const type of types) {
    const className = classNames.get(type.key) ?? "";
    const context = { ...shared, file: new ClassFile(className, generated) };
    const union = alternativesOf(type, spec);
    sources.set(
      className,
      union ? renderUnionClass(type, union, context) : renderObjectClass(type, context, before.get(className))
    );
  }
  return sources;
}

// src/generators/java/generate.ts
async function generateJava(model, options, root, base) {
  const folder = packageFolder(options);
  const onDisk = await readJavaFiles(root, folder);
  const committed = ownClasses(await base?.committedTexts(folder, ".java") ?? /* @__PURE__ */ new Map(), options);
  const before = readJavaApi(committed.size > 0 ? committed : ownClasses(onDisk, options));
  const classes = renderClasses(model, options, before);
  const edits = planEdits(classes, onDisk, options);
  applyEdits(root, edits);
  const deleted = edits.filter(({ content }) => content === null).length;
  const written = edits.length - deleted;
  const removals = removalsBetween(before, readJavaApi(classes));
  return { written, unchanged: classes.size - written, deleted, removals };
}
function ownClasses(files, options) {
  const classOf = (file) => options.package + file.slice(packageFolder(options).length, -".java".length).replaceAll("/", ".");
  const own = [...files].filter(([file, text]) => isGenerated(file, text, options));
  return new Map(own.map(([file, text]) => [classOf(file), text]));
}
async function readJavaFiles(root, folder) {
  const names = await glob("**/*.java", { cwd: resolveInside(root, folder) });
  const files = names.sort().map((name) => `${folder}/${name}`);
  return new Map(files.map((file) => [file, readFileSync(path.join(root, file), "utf8")]));
}
function packageFolder(options) {
  return folderOf(options.package, options);
}
function folderOf(name, { output }) {
  return path.posix.join(output.replaceAll("\\", "/"), ...name.split("."));
}
function planEdits(classes, existing, options) {
  const wanted = new Map([...classes].map(([name, source]) => [`${folderOf(name, options)}.java`, source]));
  const stale = [...existing].filter(([file, text]) => !wanted.has(file) && isGenerated(file, text, options));
  const edits = stale.map(([file]) => ({ path: file, content: null }));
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
  return edits;
}
function markOf(file, options) {
  return `kube-model-bot:${options.package}:${file.slice(packageFolder(options).length + 1)}`;
}
function isGenerated(file, text, options) {
  return text.includes(markOf(file, options));
}
export {
  generateJava
};
