import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  camelCase,
  capitalize,
  constantCase,
  escapeIdentifier,
  stringLiteral,
  uniqueNames
} from "./chunk-WBPZ3JUR.js";
import {
  glob
} from "./chunk-AKUSL5ES.js";
import {
  applyEdits,
  lineEndingOf,
  resolveInside
} from "./chunk-R2JLCIGH.js";
import {
  UserError,
  compareText,
  deprecationOf,
  isNewer,
  minorOf,
  nameOf,
  packageOf,
  reachableFrom,
  splitApiVersion,
  withoutEnumValues
} from "./chunk-3DP2W6BD.js";
import "./chunk-S7E3STRO.js";

// src/generators/java/generate.ts
var { readFileSync } = require("node:fs");
import path from "node:path";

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
function javaType(type, context, aliases = []) {
  const { file } = context;
  switch (type.shape) {
    case "primitive":
      return file.use(classOfPrimitive(type));
    case "array":
      return `${file.use("java.util.List")}<${javaType(type.element, context, aliases)}>`;
    case "map":
      return `${file.use("java.util.Map")}<${file.use("java.lang.String")}, ${javaType(type.element, context, aliases)}>`;
    case "any":
      return file.use(`${context.databind}.JsonNode`);
    case "ref": {
      const className = PROVIDED_CLASSES.get(type.key) ?? context.classNames.get(type.key);
      if (className) return file.use(className);
      const alias = aliases.includes(type.key) ? void 0 : context.model.spec.types.get(type.key)?.alias;
      return javaType(alias ?? { shape: "any" }, context, [...aliases, type.key]);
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

// src/generators/java/nested-types.ts
import { createHash } from "node:crypto";
var MAX_NAME_LENGTH = 200;
function withNestedTypes(written) {
  const spec = written.format === "crds" ? asServed(written) : written;
  const types = new Map(spec.types);
  const taken = new Set([...types.keys()].map((key) => key.toLowerCase()));
  const define = (owner, { name, description, nested = /* @__PURE__ */ new Map() }) => {
    const wanted = shortened(nameOf(owner.key) + capitalize(camelCase(name ?? "")));
    const prefix = owner.key.includes(".") ? `${packageOf(owner.key)}.` : "";
    let key = prefix + wanted;
    for (let count = 2; taken.has(key.toLowerCase()); count++) key = `${prefix}${wanted}${count}`;
    taken.add(key.toLowerCase());
    const { apiVersion } = owner;
    pending.push({ key, name: nameOf(key), apiVersion, description: description ?? "", fields: nested, isKind: false });
    return key;
  };
  const pending = [...types.values()].sort((a, b) => compareText(a.key, b.key));
  for (const type of pending) {
    if (type.alias && type.fields.size > 0) {
      const key = define(type, { name: "item", description: type.description, nested: type.fields });
      types.set(type.key, { ...type, alias: holding(type.alias, key), fields: /* @__PURE__ */ new Map() });
      continue;
    }
    const fields = new Map(type.fields);
    for (const field of [...fields.values()].filter(({ nested }) => nested?.size).sort((a, b) => compareText(a.name, b.name))) {
      fields.set(field.name, { ...field, type: holding(field.type, define(type, field)), nested: void 0 });
    }
    types.set(type.key, { ...type, fields });
  }
  return { ...spec, types };
}
function shortened(name) {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${name.slice(0, MAX_NAME_LENGTH / 4)}_${hash}_${name.slice(-MAX_NAME_LENGTH / 4)}`;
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
    const plain = camelCase(field.name);
    const name = inherited.includes(capitalize(plain)) ? `${plain}Value` : plain;
    return {
      field,
      variable: claimMember(escapeIdentifier(name)),
      accessor: claimAccessor(capitalize(name)),
      constants: knownValuesOf(field, type, model).map((known) => ({
        ...known,
        name: claimMember(escapeIdentifier(`${constantCase(name)}_${constantCase(inWords(known.value))}`))
      })),
      preset: presets.get(field.name),
      itemsOf: role?.is === "list" && field.name === "items" ? role : void 0
    };
  });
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
function renderClasses(release, options) {
  const model = { ...release, spec: withNestedTypes(release.spec) };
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
export {
  generateJava,
  packageFolder,
  planEdits
};
