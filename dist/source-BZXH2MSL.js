import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  tree_sitter_go_default
} from "./chunk-4XXNBEF4.js";
import {
  firstError,
  syntaxReader
} from "./chunk-DAAZEMZ2.js";
import {
  UserError,
  isVersion,
  joinApiVersion,
  nameOf,
  nextMinor,
  onceForEach,
  packageOf,
  readUtf8,
  stabilityOf
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/readers/go/source.ts
var { readdirSync } = require("node:fs");
import path from "node:path";

// src/readers/go/comments.ts
var docOf = onceForEach((above) => {
  const lines = blocksOf(above).at(-1) ?? [];
  const end = lines.indexOf("---");
  return (end < 0 ? lines : lines.slice(0, end)).filter((line) => line && !/^(?:\+|TODO)/.test(line)).join(" ");
});
var typeMarkers = onceForEach((above) => markersIn(blocksOf(above).slice(-2).flat()));
function featureGatesOf(above) {
  if (!above.includes("+featureGate")) return [];
  const markers = markersIn(blocksOf(above).at(-1) ?? []);
  return markerValues(markers, "featureGate").flatMap((gates) => gates.split(/\s*,\s*/));
}
function markerValues(markers, name) {
  return markers.filter((marker) => marker.startsWith(`${name}=`)).map((marker) => marker.slice(name.length + 1));
}
function markersIn(lines) {
  return lines.filter((line) => line.startsWith("+")).map((line) => line.replace(/^\+(?:k8s:(?:alpha|beta)(?:\(.*?\))?=\+)?|=true$|\s+(?:\+|\/\/).*/g, ""));
}
function blocksOf(above) {
  const blocks = [[]];
  for (const line of above.split("\n").slice(0, -1)) {
    const start = line.indexOf("//");
    if (start < 0) blocks.push([]);
    else blocks.at(-1)?.push(line.slice(start + 2).trim());
  }
  return blocks;
}

// src/readers/go/declarations.ts
function readDeclarations({ namedChildren }) {
  const all = (type) => namedChildren.filter((node) => node.type === type);
  return {
    imports: all("import_declaration").flatMap((block) => block.descendantsOfType("import_spec").map(readImport)),
    types: all("type_declaration").flatMap(membersOf).map(readType),
    constants: all("const_declaration").flatMap((block) => membersOf(block).map((spec) => readConstant(spec, block))),
    registered: all("function_declaration").flatMap(readRegistered)
  };
}
function membersOf(list) {
  return list?.namedChildren.filter(({ type }) => type !== "comment") ?? [];
}
function readImport(spec) {
  return { alias: textOf(spec, "name"), path: unquote(textOf(spec, "path") ?? "") };
}
function readRegistered(declaration) {
  return declaration.descendantsOfType("call_expression").filter((call) => textOf(call, "function")?.endsWith(".AddKnownTypes")).flatMap((call) => call.descendantsOfType("composite_literal")).flatMap((literal) => textOf(literal, "type") ?? []);
}
function readType(spec) {
  const type = spec.childForFieldName("type");
  const isStruct = type?.type === "struct_type";
  return {
    name: textOf(spec, "name") ?? "",
    row: spec.startPosition.row,
    fields: isStruct ? membersOf(type.lastNamedChild).map(readField).filter(isInJson) : void 0,
    element: isStruct ? "" : elementOf(type?.text),
    isAlias: spec.type === "type_alias"
  };
}
function readField(declaration) {
  return {
    jsonName: jsonNameIn(textOf(declaration, "tag")) || textOf(declaration, "name"),
    row: declaration.startPosition.row,
    element: elementOf(textOf(declaration, "type"))
  };
}
function jsonNameIn(tag = "") {
  return /\bjson:\\?"([^",\\]*)/.exec(tag)?.[1];
}
function isInJson({ jsonName }) {
  return jsonName !== "-";
}
function readConstant(spec, block) {
  const value = spec.childForFieldName("value")?.firstNamedChild;
  const type = textOf(spec, "type") ?? (value?.type === "call_expression" ? textOf(value, "function") : void 0);
  const blockRow = block.startPosition.row;
  return { name: textOf(spec, "name") ?? "", row: spec.startPosition.row, blockRow, type, terms: termsOf(value) };
}
function termsOf(value) {
  const terms = [];
  const pending = [value];
  while (pending.length > 0) {
    const node = pending.pop();
    switch (node?.type) {
      case "interpreted_string_literal":
      case "raw_string_literal":
        terms.push({ text: unquote(node.text) });
        break;
      case "binary_expression":
        pending.push(...membersOf(node).reverse());
        break;
      case "call_expression":
        pending.push(...membersOf(node.childForFieldName("arguments")).reverse());
        break;
      default:
        terms.push({ constant: node?.text ?? "" });
    }
  }
  return terms;
}
function textOf(node, field) {
  return node.childForFieldName(field)?.text;
}
function elementOf(type = "") {
  return type.slice(Math.max(type.lastIndexOf("]"), type.lastIndexOf("*")) + 1).trim();
}
function unquote(literal) {
  const content = literal.slice(1, -1);
  return literal.startsWith('"') ? content.replace(/\\(["\\])/g, "$1") : content;
}

// src/readers/go/parse.ts
var readSyntax = await syntaxReader(tree_sitter_go_default);
var readPassage = onceForEach(parsePassage);
var readCode = onceForEach(parseCode);
function parseGo(text, file) {
  const passages = splitAfterBlocks(text).map(readPassage);
  if (passages.every((passage) => "above" in passage)) return passages;
  const whole = parsePassage(text);
  if ("above" in whole) return [whole];
  const before = linesOf(text).above.slice(0, whole.errorRow + 1);
  throw new UserError(`${file} has a syntax error on line ${before.join("").split("\n").length}`);
}
function splitAfterBlocks(text) {
  const ends = Array.from(text.matchAll(/\n[})]$/gm), ({ index }) => index + 2);
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]));
}
var CODE_LINE = /^([ \t]*(?:(?!\/\/)\S.*|\/\/.*\*\/$))/m;
function linesOf(text) {
  const parts = text.split(CODE_LINE).slice(0, -1);
  return { code: parts.filter((_, at) => at % 2 === 1), above: parts.filter((_, at) => at % 2 === 0) };
}
function parsePassage(text) {
  const { code, above } = linesOf(text);
  const parsed = readCode(`${code.join("\n")}
`);
  return "errorRow" in parsed ? parsed : { ...parsed, above };
}
function parseCode(code) {
  return readSyntax(
    code,
    (root) => root.hasError ? { errorRow: firstError(root).startPosition.row } : readDeclarations(root)
  );
}

// src/readers/go/resources.ts
function resourcesAmong(registered) {
  const names = new Set(registered.map(({ type }) => type.name));
  const generatesClients = registered.some(({ markers }) => markers.includes("genclient"));
  return registered.filter(({ type, markers }) => {
    if (markers.includes("genclient:noVerbs") || markerValues(markers, "k8s:isSubresource").length > 0) return false;
    if (markers.includes("genclient") || names.has(`${type.name}List`)) return true;
    return !generatesClients && type.fields?.some(({ element }) => element.endsWith(".ObjectMeta"));
  });
}
function scopeOf(markers) {
  if (markers.includes("genclient:nonNamespaced")) return "Cluster";
  return markers.includes("genclient") ? "Namespaced" : void 0;
}
function lifecycleOf(markers, apiVersion) {
  const marked = (event) => markerValues(markers, `k8s:prerelease-lifecycle-gen:${event}`);
  const stated = (event) => marked(event).find((minor) => isVersion(`${minor}.0`));
  const implied = (since) => since && stabilityOf(apiVersion) !== "ga" ? nextMinor(nextMinor(nextMinor(since))) : void 0;
  const deprecatedIn = stated("deprecated") ?? implied(stated("introduced"));
  const [group = "", version, kind] = marked("replacement")[0]?.split(/\s*,\s*/) ?? [];
  return {
    deprecatedIn,
    removedIn: stated("removed") ?? implied(deprecatedIn),
    replacement: version && kind ? { apiVersion: joinApiVersion(group, version), kind } : void 0
  };
}

// src/readers/go/symbols.ts
var MODULE = "k8s.io/api/";
var MAX_CONSTANT_DEPTH = 256;
var MAX_CONSTANT_LENGTH = 1e5;
var NO_VALUES = { knownValues: [], isEnum: false };
var Symbols = class {
  /** By package and name: core/v1.PodSpec. */
  types = /* @__PURE__ */ new Map();
  constants = /* @__PURE__ */ new Map();
  constantsByType = /* @__PURE__ */ new Map();
  valuesByType = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  unread;
  constructor(files) {
    this.unread = files.filter(({ unread }) => unread);
    for (const file of files) {
      for (const { types, constants, above } of file.passages) {
        for (const declared of types) this.types.set(qualify(declared.name, file), { declared, file, above });
        for (const declared of constants) this.constants.set(qualify(declared.name, file), { declared, file, above });
      }
    }
    for (const constant of this.constants.values()) {
      const type = this.chain(constant.declared.type ?? "", constant.file).find(({ declared }) => !declared.isAlias);
      if (type?.file.package !== constant.file.package) continue;
      const constants = this.constantsByType.get(type) ?? [];
      constants.push(constant);
      this.constantsByType.set(type, constants);
    }
  }
  type(name, file) {
    return this.types.get(qualify(name, file));
  }
  /** The struct that a name stands for, through aliases and types defined as other types. */
  struct(name, file) {
    return this.chain(name, file).find(({ declared }) => declared.fields);
  }
  /** The constants of the string type that a name stands for. */
  values(name, file) {
    const type = this.type(name, file);
    if (!type || type.declared.fields) return NO_VALUES;
    const values = this.valuesByType.get(type) ?? this.collectValues(this.chain(name, file));
    this.valuesByType.set(type, values);
    return values;
  }
  /** Whether this type's values may be incomplete, because a file that does not parse may declare some of them. */
  isInDoubt(name, file) {
    if (this.unread.length === 0) return false;
    const links = this.chain(name, file).filter(({ declared }) => !declared.fields);
    const constants = links.flatMap((link) => this.constantsByType.get(link) ?? []);
    const names = [
      qualify(name, file),
      ...links.map((link) => qualify(link.declared.element, link.file)),
      ...constants.flatMap(
        (constant) => constant.declared.terms.flatMap((term) => "constant" in term ? qualify(term.constant, constant.file) : [])
      )
    ];
    return this.unread.some((other) => names.some((qualified) => mayDeclare(other, qualified)));
  }
  collectValues(chain) {
    if (chain.at(-1)?.declared.element !== "string") return NO_VALUES;
    const type = chain.find((link) => this.constantsByType.has(link)) ?? chain.find(isEnum);
    if (!type) return NO_VALUES;
    const meanings = /* @__PURE__ */ new Map();
    const comments = /* @__PURE__ */ new Set([commentsOn(type)]);
    for (const constant of this.constantsByType.get(type) ?? []) {
      const value = this.text(constant.declared.name, constant.file);
      if (value !== void 0 && !meanings.get(value)) meanings.set(value, docOf(commentsOn(constant)));
      comments.add(constant.above[constant.declared.blockRow] ?? "");
    }
    return {
      knownValues: [...meanings].map(([value, meaning]) => ({ value, meaning })),
      isEnum: chain.slice(0, chain.indexOf(type) + 1).some(isEnum),
      stringType: { name: type.declared.name, description: [...comments].map(docOf).join(" ").trim() }
    };
  }
  /** A string constant's value, unless part of it is declared outside these files. */
  text(name, file, depth = 0) {
    const constant = this.constants.get(qualify(name, file));
    if (!constant || depth > MAX_CONSTANT_DEPTH) return void 0;
    if (this.texts.has(constant)) return this.texts.get(constant);
    this.texts.set(constant, void 0);
    const parts = constant.declared.terms.map(
      (term) => "text" in term ? term.text : this.text(term.constant, constant.file, depth + 1)
    );
    const length = parts.reduce((sum, part) => sum + (part?.length ?? Number.POSITIVE_INFINITY), 0);
    this.texts.set(constant, length <= MAX_CONSTANT_LENGTH ? parts.join("") : void 0);
    return this.texts.get(constant);
  }
  /** The named type, then its underlying type, and so on. */
  chain(name, file) {
    const chain = [];
    let type = this.type(name, file);
    while (type && !chain.includes(type)) {
      chain.push(type);
      type = type.declared.fields ? void 0 : this.type(type.declared.element, type.file);
    }
    return chain;
  }
};
function mayDeclare(file, qualified) {
  const name = nameOf(qualified);
  if (file.package !== packageOf(qualified) || !/^[A-Z]\w*$/.test(name)) return false;
  return new RegExp(String.raw`\b${name}(?:\("| +(?:[\w.]+ +)?= | +[\w.]+ *\r?$)`, "m").test(file.unread?.text ?? "");
}
function commentsOn({ declared, above }) {
  return above[declared.row] ?? "";
}
function isEnum(type) {
  return typeMarkers(commentsOn(type)).some((marker) => marker === "enum" || marker === "k8s:enum");
}
function qualify(name, file) {
  const dot = name.indexOf(".");
  if (dot < 0) return `${file.package}.${name}`;
  const prefix = name.slice(0, dot);
  const imported = file.imports.find(({ alias, path: path2 }) => alias ? alias === prefix : path2.endsWith(`/${prefix}`));
  return `${imported?.path.replace(MODULE, "")}${name.slice(dot)}`;
}

// src/readers/go/source.ts
var API_FILE = /^(?:register|types(?!.*_(?:test|swagger_doc_generated)\.go$).*)\.go$/;
function readSource(folder) {
  const packages = subfolders(folder).flatMap((group) => subfolders(path.join(folder, group)).map((version) => `${group}/${version}`)).map((name) => readPackage(folder, name)).filter((files) => files.length > 0);
  if (packages.length === 0) throw new UserError("its folder holds no API package");
  const symbols = new Symbols(packages.flat());
  const resources = packages.map((files) => resourcesOf(files, symbols));
  return {
    types: structsOf(symbols),
    resources: resources.flatMap((found) => found ?? []),
    incomplete: packages.filter((files, index) => !resources[index] || files.some(({ unread }) => unread)).map(([first]) => keyPrefix(first)),
    problems: packages.flat().flatMap(({ unread }) => unread?.problem ?? [])
  };
}
function subfolders(folder) {
  return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => name).sort();
}
function readPackage(folder, name) {
  const files = readdirSync(path.join(folder, name)).filter((file) => API_FILE.test(file));
  return files.sort().map((file) => {
    const text = readUtf8(`${folder}/${name}/${file}`);
    try {
      const passages = parseGo(text, `${name}/${file}`);
      return { package: name, imports: passages.flatMap(({ imports }) => imports), passages };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { package: name, imports: [], passages: [], unread: { problem: error.message, text } };
    }
  });
}
function resourcesOf(files, symbols) {
  const [first] = files;
  const passages = files.flatMap((file) => file.passages);
  const group = symbols.text("GroupName", first);
  if (group === void 0 || passages.every(({ types }) => types.length === 0)) return void 0;
  const apiVersion = joinApiVersion(group, path.posix.basename(first.package));
  const registered = passages.flatMap((passage) => passage.registered).flatMap((name) => name.includes(".") ? [] : symbols.type(name, first) ?? []).map((type) => ({ type: type.declared, markers: typeMarkers(commentsOn(type)) }));
  return resourcesAmong(registered).map(({ type, markers }) => ({
    apiVersion,
    kind: type.name,
    scope: scopeOf(markers),
    key: `${keyPrefix(first)}.${type.name}`,
    lifecycle: lifecycleOf(markers, apiVersion)
  }));
}
function structsOf(symbols) {
  const types = /* @__PURE__ */ new Map();
  for (const type of symbols.types.values()) {
    const { declared, file } = type;
    const struct = declared.fields ? type : symbols.struct(declared.name, file);
    if (struct) types.set(`${keyPrefix(file)}.${declared.name}`, onDemand(struct, symbols));
  }
  return types;
}
function onDemand(struct, symbols) {
  let fields;
  return {
    hasGates: struct.declared.fields?.some(({ row }) => struct.above[row]?.includes("+featureGate")) ?? false,
    get fields() {
      fields ??= fieldsOf(struct, symbols);
      return fields;
    }
  };
}
function fieldsOf(struct, symbols) {
  const fields = /* @__PURE__ */ new Map();
  const structs = /* @__PURE__ */ new Set([struct]);
  for (const { declared, file, above } of structs) {
    for (const { jsonName, element, row } of declared.fields ?? []) {
      if (!jsonName) {
        structs.add(symbols.struct(element, file) ?? struct);
      } else if (!fields.has(jsonName) && !symbols.isInDoubt(element, file)) {
        const { knownValues, isEnum: isEnum2, stringType } = symbols.values(element, file);
        fields.set(jsonName, { knownValues, isEnum: isEnum2, stringType, featureGates: featureGatesOf(above[row] ?? "") });
      }
    }
  }
  return fields;
}
function keyPrefix(file) {
  return `io.k8s.api.${file.package.replace("/", ".")}`;
}
export {
  readSource
};
