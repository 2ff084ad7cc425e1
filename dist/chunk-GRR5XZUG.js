import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  require_dist,
  tree_sitter_java_default
} from "./chunk-TSWF4QQL.js";
import {
  capitalize
} from "./chunk-5OSYGLJD.js";
import {
  firstError,
  syntaxReader
} from "./chunk-DAAZEMZ2.js";
import {
  globSync
} from "./chunk-JQNYI4U3.js";
import {
  lineAt,
  lineEndingOf,
  readText
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  joinApiVersion,
  messageOf,
  nameOf,
  packageOf,
  splitApiVersion,
  union
} from "./chunk-DUP3HG5U.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/clients/fabric8/java/source-tree.ts
var { existsSync, readFileSync } = require("node:fs");
import path from "node:path";

// src/clients/fabric8/java/names.ts
function isQualified(name) {
  return name.includes(".");
}
function unqualified(type) {
  return type.replace(/\b(?:[a-z]\w*\.)+/g, "");
}
function anyWord(names) {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}

// src/clients/fabric8/java/syntax.ts
var parse = await syntaxReader(tree_sitter_java_default);
function readSyntax(text, read) {
  return parse(text, (program) => program.hasError ? parse(withPlainPatterns(text), read) : read(program));
}
function withPlainPatterns(text) {
  return text.replace(
    /\b(?:case|instanceof)\s+[\w$.]+\s*\([^;{":=-]*/g,
    (pattern) => pattern.replace(/(?:[\w$]+\.)+[A-Z][\w$]*(?=\s*\()/g, (name) => name.replaceAll(".", "_"))
  );
}
function spanOf(node) {
  return { start: node.startIndex, end: node.endIndex };
}
function fieldText(node, field) {
  return node.childForFieldName(field)?.text ?? "";
}
function partsOf(node) {
  return node?.namedChildren.filter((child) => !isComment(child)) ?? [];
}
function isComment(node) {
  return node.type === "line_comment" || node.type === "block_comment";
}
function spanWithComments(node) {
  let first = node;
  for (let above = node.previousSibling; above && isComment(above); above = above.previousSibling) {
    const endsEarlierLine = above.previousSibling?.endPosition.row === above.startPosition.row;
    const isAttached = above.text.startsWith("/**") || first.startPosition.row - above.endPosition.row <= 1;
    if (endsEarlierLine || !isAttached) break;
    first = above;
  }
  const next = node.nextSibling;
  const last = next && isComment(next) && next.startPosition.row === node.endPosition.row ? next : node;
  return { start: first.startIndex, end: last.endIndex - (last.text.endsWith("\r") ? 1 : 0) };
}
function rawType(type) {
  return type?.text.replace(/<[\s\S]*|\s+/g, "") ?? "";
}
function insertAt(text, offset, insertion) {
  return text.slice(0, offset) + insertion + text.slice(offset);
}
function replaceSpans(text, replacements) {
  return replacements.toSorted((a, b) => a.start - b.start).reduceRight((edited, part) => edited.slice(0, part.start) + part.text + edited.slice(part.end), text);
}
function indentationAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
function indent(code) {
  return code.replace(/^(?=.)/gm, "  ");
}
function restyle(code, { newline, indentation }) {
  return code.replace(/^(?: {2})+/gm, (spaces) => indentation.repeat(spaces.length / 2)).replaceAll("\n", newline);
}
function removeSpan(text, { start, end }) {
  const before = text.slice(0, start).trimEnd();
  const after = text.slice(end).trimStart();
  const above = text.slice(before.length, start);
  const below = text.slice(end, text.length - after.length);
  if (after.startsWith("}")) return before + below + after;
  if (before.endsWith("{")) return before + above + after;
  return before + (lineAt(above, above.length) > lineAt(below, below.length) ? above : below) + after;
}

// src/clients/fabric8/java/outline.ts
function readOutline(text) {
  return readSyntax(text, (program) => {
    const parts = partsOf(program);
    const packageNode = parts.find(({ type }) => type === "package_declaration");
    const declaration = parts.find((part) => part.childForFieldName("body"));
    const body = declaration?.childForFieldName("body");
    const members = partsOf(body);
    const ofType = (type) => members.filter((member) => member.type === type);
    return {
      errorOffset: program.hasError ? firstError(program).startIndex : void 0,
      packageName: partsOf(packageNode).at(-1)?.text ?? "",
      packageSpan: packageNode ? spanOf(packageNode) : { start: 0, end: 0 },
      imports: parts.filter(({ type }) => type === "import_declaration").map(readImport),
      ...readName(declaration),
      isInterface: declaration?.type === "interface_declaration",
      isPublic: modifiersOf(declaration)?.children.some(({ type }) => type === "public") ?? false,
      supertypes: readSupertypes(declaration),
      annotations: readAnnotations(declaration),
      body: spanOf(body ?? program),
      memberCount: members.length,
      methods: ofType("method_declaration").map(readMethod),
      fields: ofType("field_declaration").flatMap(readFields),
      enumConstants: ofType("enum_constant").map((constant) => fieldText(constant, "name")),
      constructors: ofType("constructor_declaration").map(readParameters)
    };
  });
}
function readImport(node) {
  return {
    name: partsOf(node).map(({ text }) => text).join("."),
    isStatic: node.children.some(({ type }) => type === "static"),
    span: spanWithoutLeadingComments(node)
  };
}
function spanWithoutLeadingComments(node) {
  return { start: node.startIndex, end: spanWithComments(node).end };
}
function readName(node) {
  const name = node?.childForFieldName("name");
  return { name: name?.text ?? "", nameOffset: name?.startIndex ?? 0 };
}
function readSupertypes(declaration) {
  return partsOf(declaration).filter(({ type }) => ["superclass", "super_interfaces", "extends_interfaces"].includes(type)).flatMap(partsOf).flatMap((part) => part.type === "type_list" ? partsOf(part) : part).map(rawType);
}
function modifiersOf(node) {
  return partsOf(node).find(({ type }) => type === "modifiers");
}
function readAnnotations(node) {
  const annotations = partsOf(modifiersOf(node));
  return new Map(
    annotations.map((annotation) => [
      fieldText(annotation, "name").replace(/.*\./, ""),
      annotation.descendantsOfType("string_fragment")[0]?.text ?? ""
    ])
  );
}
function readMethod(node) {
  const type = node.childForFieldName("type");
  const [argument] = partsOf(partsOf(type).find((part) => part.type === "type_arguments"));
  return {
    ...readName(node),
    returnType: rawType(type),
    firstTypeArgument: argument && rawType(argument),
    hasParameters: readParameters(node).length > 0,
    annotations: readAnnotations(node),
    span: spanWithComments(node)
  };
}
function readParameters(node) {
  return partsOf(node.childForFieldName("parameters")).map((parameter) => ({
    name: fieldText(parameter, "name"),
    type: fieldText(parameter, "type")
  }));
}
function readFields(node) {
  const jsonName = readAnnotations(node).get("JsonProperty");
  return node.childrenForFieldName("declarator").map((declarator) => {
    const name = fieldText(declarator, "name");
    return { name, jsonName: jsonName || name, type: fieldText(node, "type"), span: spanOf(node) };
  });
}

// src/clients/fabric8/java/usages.ts
var TYPE_DECLARATIONS = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
function readUsages(text) {
  return readSyntax(text, (program) => {
    const code = program.namedChildren.filter(({ type }) => !/^(package|import)_declaration$/.test(type));
    const all = (...types) => code.flatMap((node) => node.descendantsOfType(types));
    const names = dottedNames(all("identifier", "type_identifier"), text);
    return {
      types: names.flatMap(({ name, offset }) => {
        const [type] = /^(?:[a-z_]\w*\.)*[A-Z][\w$]*/.exec(name) ?? [];
        return type ? { name: type, offset } : [];
      }),
      links: all("block_comment").flatMap((comment) => linksIn(comment.text)),
      identifiers: names.map(({ name, offset }) => ({ name: name.replace(/\..*/, ""), offset })),
      calls: all("method_invocation").map((call) => readCall(call, text)).sort((a, b) => a.offset - b.offset),
      creations: all("object_creation_expression", "explicit_constructor_invocation").flatMap(readCreation),
      declaredTypes: [
        ...all(...TYPE_DECLARATIONS).map((declaration) => fieldText(declaration, "name")),
        ...all("type_parameter").flatMap((parameter) => partsOf(parameter)[0]?.text ?? [])
      ],
      strings: all("string_fragment").map((fragment) => fragment.text)
    };
  });
}
function dottedNames(identifiers, text) {
  const names = [];
  let current;
  let previousEnd = 0;
  for (const { startIndex, endIndex } of identifiers) {
    const identifier = text.slice(startIndex, endIndex);
    const between = text.slice(previousEnd, startIndex).trim();
    previousEnd = endIndex;
    if (current && between === ".") {
      current.name += `.${identifier}`;
    } else {
      const isMemberOfExpression = /\)\s*\.$/.test(between);
      current = isMemberOfExpression ? void 0 : { name: identifier, offset: startIndex };
      if (current) names.push(current);
    }
  }
  return names;
}
function linksIn(comment) {
  const tags = comment.match(/\{@(?:link|linkplain|value)\s[^}]*|@(?:see|throws|exception)\s+[\w.#]+(?:\([^)]*\))?/g);
  return tags?.flatMap((tag) => tag.match(/\b[A-Z]\w*/g) ?? []) ?? [];
}
function readCreation(node) {
  const isSuper = fieldText(node, "constructor") === "super";
  const [superclass] = isSuper ? partsOf(node.parent?.parent?.parent?.parent?.childForFieldName("superclass")) : [];
  const name = rawType(superclass ?? node.childForFieldName("type"));
  const given = partsOf(node.childForFieldName("arguments"));
  return name ? { name, offset: node.startIndex, arguments: given.map(spanOf) } : [];
}
function readCall(node, text) {
  const names = [];
  for (let call = node; call?.type === "method_invocation"; call = call.childForFieldName("object")) {
    names.unshift(call.childForFieldName("name") ?? call);
  }
  const { parent } = node;
  const argumentList = node.childForFieldName("arguments");
  return {
    name: fieldText(node, "name"),
    offset: (node.childForFieldName("name") ?? node).startIndex,
    chain: names.map((name) => name.text),
    chainSpans: names.map(spanOf),
    hasArguments: partsOf(argumentList).length > 0,
    statement: parent?.type === "expression_statement" ? {
      span: spanWithComments(parent),
      callee: text.slice(node.startIndex, argumentList?.startIndex),
      arguments: partsOf(argumentList).map((argument) => argument.text)
    } : void 0
  };
}

// src/clients/fabric8/java/java-file.ts
var JavaFile = class {
  constructor(path5, text) {
    this.path = path5;
    this.text = text;
  }
  path;
  text;
  #outline;
  #usages;
  get outline() {
    this.#outline ??= readOutline(this.text);
    return this.#outline;
  }
  get usages() {
    this.#usages ??= readUsages(this.text);
    return this.#usages;
  }
  get className() {
    return this.inPackage(this.outline.name);
  }
  /** Why the file cannot be edited safely. */
  get defect() {
    const undecoded = this.text.indexOf("\uFFFD");
    if (undecoded >= 0) return { reason: "is not UTF-8 text", offset: undecoded };
    const { errorOffset } = this.outline;
    return errorOffset === void 0 ? void 0 : { reason: "does not parse", offset: errorOffset };
  }
  inPackage(name) {
    return `${this.outline.packageName}.${name}`;
  }
  placeAt(offset) {
    return { file: this.path, line: lineAt(this.text, offset) };
  }
  /** The method of this name that takes no parameters. */
  method(name) {
    return this.outline.methods.find((method) => method.name === name && !method.hasParameters);
  }
  /** The class that a name stands for here, in the compiler's order: import, own package, wildcard. */
  resolve(name, exists) {
    if (isQualified(name)) return name;
    const imports = this.outline.imports.filter(({ isStatic }) => !isStatic).map((entry) => entry.name);
    const wildcards = imports.filter((imported) => nameOf(imported) === "*").map(packageOf);
    return imports.find((imported) => nameOf(imported) === name) ?? [this.inPackage(name), ...wildcards.map((packageName) => `${packageName}.${name}`)].find(exists);
  }
};

// src/clients/fabric8/java/source-tree.ts
var NOT_SOURCE = ["**/node_modules/**", "**/src/generated-builders/**"];
function findFiles(root, patterns, { onlyDirectories = false } = {}) {
  return globSync(patterns, {
    cwd: root,
    ignore: NOT_SOURCE,
    followSymbolicLinks: false,
    expandDirectories: false,
    onlyDirectories
  }).filter((file) => !isBuildOutput(root, file)).sort();
}
function isBuildOutput(root, file) {
  const candidates = [...file.matchAll(/(?<=^|\/)target\//g)];
  return candidates.some(({ index }) => existsSync(path.join(root, file.slice(0, index), "pom.xml")));
}
function isTestSource(file) {
  return /(^|\/)src\/(test|it)\//.test(file);
}
var SourceTree = class {
  constructor(root) {
    this.root = root;
    this.#onDisk = new Set(findFiles(root, ["**/*.java"]));
    for (const file of this.#onDisk) this.#index(file);
  }
  root;
  #onDisk;
  #byName = /* @__PURE__ */ new Map();
  #read = /* @__PURE__ */ new Map();
  #edited = /* @__PURE__ */ new Map();
  get paths() {
    return [.../* @__PURE__ */ new Set([...this.#onDisk, ...this.#edited.keys()])].filter((file) => this.has(file));
  }
  get edits() {
    return [...this.#edited].map(([file, edited]) => ({ path: file, content: edited?.text ?? null }));
  }
  has(file) {
    return this.#edited.has(file) ? this.#edited.get(file) !== null : this.#onDisk.has(file);
  }
  file(file) {
    const known = this.#edited.get(file) ?? this.#read.get(file);
    if (known) return known;
    const read = new JavaFile(file, this.textOnDisk(file));
    this.#read.set(file, read);
    return read;
  }
  /** Reads every file now, so that later changes on disk do not affect this tree. */
  frozen() {
    for (const file of this.#onDisk) this.file(file);
    return this;
  }
  /** Does not cache the text, since it is called for thousands of generated files. */
  textOnDisk(file) {
    return this.#read.get(file)?.text ?? readFileSync(path.join(this.root, file), "utf8");
  }
  /** The files of classes with this simple name. */
  named(name) {
    return this.#byName.get(name)?.filter((file) => this.has(file)) ?? [];
  }
  /** The path of a class's source file. Test sources are ignored. */
  locate(qualified) {
    const ending = `/${qualified.replaceAll(".", "/")}.java`;
    return this.named(nameOf(qualified)).find((file) => `/${file}`.endsWith(ending) && !isTestSource(file));
  }
  write(file) {
    this.#index(file.path);
    this.#edited.set(file.path, file);
  }
  delete(file) {
    this.#edited.set(file, null);
  }
  /** Runs edits that belong together. If they throw, none is kept. */
  atomically(edit) {
    const saved = new Map(this.#edited);
    try {
      return edit();
    } catch (error) {
      this.#edited = saved;
      throw error;
    }
  }
  #index(file) {
    const name = path.posix.basename(file, ".java");
    const files = this.#byName.get(name) ?? [];
    if (!files.includes(file)) this.#byName.set(name, [...files, file]);
  }
};

// src/clients/fabric8/findings.ts
var Findings = class {
  #entries = [];
  note(text, place) {
    this.#entries.push({ kind: "notes", text, place });
  }
  followUp(text, place) {
    this.#entries.push({ kind: "followUps", text, place });
  }
  olderGap(text, place) {
    this.#entries.push({ kind: "olderGaps", text, place });
  }
  located(tree) {
    const all = (wanted) => this.#entries.filter(({ kind }) => kind === wanted).map(({ text, place }) => ({ text, ...locate(tree, place) }));
    return { notes: all("notes"), followUps: all("followUps"), olderGaps: all("olderGaps") };
  }
};
function locate(tree, place) {
  if (typeof place === "function") return place();
  if (!place || "file" in place) return { ...place };
  if (!tree.has(place.java)) return {};
  const file = tree.file(place.java);
  return file.placeAt(file.defect?.offset ?? (file.method(place.method ?? "") ?? file.outline).nameOffset);
}
function namesInSentence(names) {
  return new Intl.ListFormat("en-GB").format([...new Set(names)].map((name) => `\`${name}\``));
}

// src/clients/fabric8/dsl/discover.ts
import path2 from "node:path";
var VERSION = /^v\d+(?:(?:alpha|beta)\d+)?$/;
function discoverDsl(tree, model, settings) {
  const implementers = indexImplementers(model);
  function visit(file, accessor) {
    const { className } = file;
    const node = {
      className,
      file: file.path,
      implementations: accessor ? implementers(className) : [settings.implementation, ...settings.delegates],
      accessor,
      children: [],
      entryPoints: []
    };
    for (const { name, returnType, firstTypeArgument, hasParameters } of file.outline.methods) {
      const target = hasParameters ? void 0 : file.resolve(firstTypeArgument ?? returnType, model.exists);
      if (!target) continue;
      if (firstTypeArgument) {
        const apiVersion = model.apiVersionOf(target);
        if (apiVersion || model.removed.has(target)) node.entryPoints.push({ name, className: target, apiVersion });
        continue;
      }
      const targetFile = tree.locate(target);
      if (targetFile && isDsl(tree.file(targetFile)) && !ancestry(node).some((link) => link.file === targetFile)) {
        node.children.push(visit(tree.file(targetFile), { name, owner: node }));
      }
    }
    if (accessor) node.group = groupOf(node);
    return node;
  }
  return visit(tree.file(settings.client));
}
function isDsl({ path: file, outline, defect }) {
  const extendsClient = outline.supertypes.some((supertype) => nameOf(supertype) === "Client");
  return (outline.isInterface || defect !== void 0) && (extendsClient || path2.basename(file).endsWith("DSL.java"));
}
function groupOf({ children, entryPoints }) {
  const apiVersion = entryPoints.find((entryPoint) => entryPoint.apiVersion)?.apiVersion;
  return children.find(({ group }) => group)?.group ?? (apiVersion && splitApiVersion(apiVersion).group);
}
function indexImplementers(model) {
  const candidates = model.handWritten.filter((file) => !isTestSource(file.path)).map((file) => ({ file, clauses: file.text.match(/\bimplements\b[^{]*/g)?.join(" ") ?? "" }));
  const implementsIt = (file, className) => file.outline.supertypes.some((supertype) => file.resolve(supertype, model.exists) === className);
  return (className) => {
    const name = anyWord([nameOf(className)]);
    return candidates.filter(({ file, clauses }) => name.test(clauses) && (implementsIt(file, className) || file.defect)).map(({ file }) => file.path);
  };
}
function ancestry(node) {
  return node.accessor ? [...ancestry(node.accessor.owner), node] : [node];
}
function interfacesOf(node) {
  return [node, ...node.children.flatMap(interfacesOf)];
}
function chainTo(node, ...method) {
  return [...ancestry(node).flatMap(({ accessor }) => accessor?.name ?? []), ...method];
}
function asCall(chain) {
  return ["client", ...chain.map((name) => `${name}()`)].join(".");
}

// src/clients/fabric8/checks/losses.ts
var Losses = class {
  constructor(model, dsl) {
    this.model = model;
    this.dsl = dsl;
    const withBuilders = [...model.removed].flatMap((name) => [name, `${name}Builder`, `${name}Fluent`]);
    this.#classes = /* @__PURE__ */ new Set([
      ...withBuilders,
      ...dsl?.removedInterfaces ?? [],
      ...dsl?.removedImplementations.map(({ className }) => className) ?? []
    ]);
    this.#chains = dsl ? [...dsl.removedEntryPoints.map(({ chain }) => chain), ...dsl.removedAccessors] : [];
    this.#packages = model.removedPackages;
    const methods = this.#chains.map((chain) => chain.findLast((name) => !VERSION.test(name)) ?? chain.join());
    this.#mention = anyWord([...[...this.#classes].map(nameOf), ...this.#packages, ...methods]);
  }
  model;
  dsl;
  #classes;
  #packages;
  #chains;
  #mention;
  /** The uses of removed classes and methods outside the imports, in source order. */
  usesIn(file) {
    if (!this.#mention.test(file.text)) return [];
    const exists = (name) => this.#classes.has(name) || this.model.exists(name);
    const classes = file.usages.types.filter(({ name }) => this.#classes.has(file.resolve(name, exists) ?? ""));
    const calls = this.callsIn(file).map(({ call, lost }) => ({ name: asCall(lost), offset: call.offset }));
    return [...classes, ...calls].sort((a, b) => a.offset - b.offset);
  }
  /** The calls of removed DSL methods, each with the chain that is gone. */
  callsIn(file) {
    return file.usages.calls.flatMap((call) => {
      const lost = this.#chains.find((names) => names.join() === call.chain.slice(-names.length).join());
      const mayBeOnRoot = call.chain.length === 1 && file.text.includes(nameOf(this.dsl?.root.className ?? ""));
      return lost && (lost.length > 1 || mayBeOnRoot) ? { call, lost } : [];
    });
  }
  /** Imports that no longer compile. */
  importsIn(file) {
    if (!this.#mention.test(file.text)) return [];
    return file.outline.imports.filter(({ name }) => {
      const owner = packageOf(name);
      return this.#classes.has(name) || this.#classes.has(owner) || this.#packages.has(owner);
    }).map(({ name, span }) => ({ name, offset: span.start }));
  }
};

// src/clients/fabric8/constructors.ts
function findBrokenCalls(files, model) {
  const changed = new Map(model.rewritten.filter((of) => lostConstructors(of).length > 0).map((of) => [of.name, of]));
  const names = anyWord([...changed.keys()].map(nameOf)).source;
  const mayCall = new RegExp(`${names}\\s*\\(\\s*[^\\s)]|extends\\s+[\\w.]*${names}`);
  return files.filter(({ text }) => mayCall.test(text)).map((file) => {
    const calls = file.usages.creations.flatMap((call) => {
      const isHidden = file.usages.declaredTypes.includes(call.name);
      const of = isHidden ? void 0 : changed.get(file.resolve(call.name, model.exists) ?? "");
      return of && lostConstructors(of).some(({ length }) => length === call.arguments.length) ? { ...call, of } : [];
    });
    return { file, calls };
  });
}
function padConstructorCalls(files, { tree, model }, findings) {
  for (const { file, calls } of findBrokenCalls(files, model)) {
    const padded = calls.flatMap((call) => newParameters(call).map((parameter) => ({ call, ...parameter })));
    const [first] = padded;
    if (!first || file.defect) continue;
    const nulls = padded.map(({ call, position }) => nullAt(position, call.arguments, file.text));
    tree.write(new JavaFile(file.path, replaceSpans(file.text, nulls)));
    const fields = namesInSentence(padded.map(({ call, name }) => `${nameOf(call.of.name)}.${name}`));
    findings.note(
      `Passed \`null\` for the new ${fields} in calls of the constructor.`,
      file.placeAt(first.call.offset)
    );
  }
}
function lostConstructors({ before, after }) {
  const kept = after.outline.constructors.map(signatureOf);
  return before.outline.constructors.filter((parameters) => !kept.includes(signatureOf(parameters)));
}
function signatureOf(parameters) {
  return parameters.map(({ type, name }) => `${unqualified(type)} ${name}`).join();
}
function newParameters({ of: { before, after }, arguments: given }) {
  const withLength = ({ outline }, length) => outline.constructors.filter((it) => it.length === length);
  const [old, ...rivals] = withLength(before, given.length);
  if (!old || rivals.length > 0 || withLength(after, given.length).length > 0) return [];
  const isOld = ({ name }) => old.some((parameter) => parameter.name === name);
  const [grown, ...others] = after.outline.constructors.filter(
    (it) => signatureOf(it.filter(isOld)) === signatureOf(old)
  );
  if (!grown || others.length > 0 || withLength(after, grown.length).length > 1) return [];
  if (grown.some((parameter) => !isOld(parameter) && /^[a-z]+$/.test(parameter.type))) return [];
  return grown.flatMap(
    (parameter, index) => isOld(parameter) ? [] : { name: parameter.name, position: grown.slice(0, index).filter(isOld).length }
  );
}
function nullAt(position, given, text) {
  const gaps = given.slice(1).map((next, index) => text.slice(given[index]?.end, next.start));
  const [gap = ", "] = gaps.every((between) => /^,\s*\n[ \t]*$/.test(between)) ? gaps : [];
  const offset = given[position - 1]?.end ?? given[0]?.start ?? 0;
  return { start: offset, end: offset, text: position > 0 ? `${gap}null` : `null${gap}` };
}

// src/clients/fabric8/maven/tests-to-run.ts
var { existsSync: existsSync2 } = require("node:fs");
import path4 from "node:path";

// src/clients/fabric8/maven/pom.ts
var import_parse_xml = __toESM(require_dist(), 1);
import path3 from "node:path";
function parsePom(file, text) {
  try {
    const project = (0, import_parse_xml.parseXml)(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
    if (!project) throw new Error("It has no root element");
    return { file, text, project };
  } catch (error) {
    throw new UserError(`"${file}" is not well-formed XML. ${messageOf(error)}`);
  }
}
function readPom(root, file) {
  const text = readText(root, file);
  return text === void 0 ? void 0 : parsePom(file, text);
}
function readParent(root, { file, project }) {
  if (select(project, "parent").length === 0) return void 0;
  const relative = textAt(project, "parent", "relativePath") ?? "..";
  const parent = path3.posix.join(path3.posix.dirname(file), relative, relative.endsWith(".xml") ? "" : "pom.xml");
  return parent === file || parent.startsWith("../") ? void 0 : readPom(root, parent);
}
function elementsOf(element) {
  return element.children.filter((child) => child instanceof import_parse_xml.XmlElement);
}
function select(element, ...names) {
  return names.reduce(
    (parents, name) => parents.flatMap(elementsOf).filter((child) => name === "*" || child.name === name),
    [element]
  );
}
function descendants(element, name) {
  return elementsOf(element).flatMap((child) => child.name === name ? child : descendants(child, name));
}
function textAt(element, ...names) {
  return select(element, ...names)[0]?.text.trim();
}
function placeOf({ file, text, project }, element = project) {
  return { file, line: lineAt(text, element.start) };
}
function insertBeside({ file, text }, side, element, xml) {
  const lineStart = lineEndingOf(text) + indentationAt(text, element.start);
  const edited = side === "before" ? insertAt(text, element.start, xml + lineStart) : insertAt(text, element.end, lineStart + xml);
  return parsePom(file, edited);
}
function escapeXml(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/clients/fabric8/maven/tests-to-run.ts
var UNIT_TEST = /^src\/test\/java\/((?:.*\/)?(?:Test\w*|\w*(?:Test|Tests|TestCase)))\.java$/;
function testsToRun(root, changedFiles) {
  const exists = (...parts) => existsSync2(path4.join(root, ...parts));
  const changes = [...reactorModules(root)].filter((module) => exists(module, "src/test")).flatMap((module) => changedFiles.map((file) => ({ module, file: path4.posix.relative(module, file) })));
  const whole = changes.filter(({ file }) => /^(pom\.xml$|src\/(?!test\/))/.test(file)).map(({ module }) => module);
  const tests = changes.flatMap(({ module, file }) => {
    const [, name] = UNIT_TEST.exec(file) ?? [];
    return name && exists(module, file) && !whole.includes(module) ? { module, name: name.replaceAll("/", ".") } : [];
  });
  return {
    CHANGED_MODULES: union(whole).join(),
    CHANGED_TESTS: union(tests.map(({ name }) => name)).join(),
    CHANGED_TEST_MODULES: union(tests.map(({ module }) => module)).join()
  };
}
function reactorModules(root) {
  const folders = /* @__PURE__ */ new Set(["."]);
  for (const folder of folders) {
    const pom = readPom(root, path4.posix.join(folder, "pom.xml"));
    for (const { text } of pom ? select(pom.project, "modules", "module") : []) {
      const module = path4.posix.join(folder, text.trim()).replace(/\/(pom\.xml)?$/, "");
      if (!module.startsWith("..")) folders.add(module);
    }
  }
  return folders;
}

// src/clients/fabric8/model-classes.ts
var { isDeepStrictEqual } = require("node:util");

// src/clients/fabric8/changed-fields.ts
var NAME = /[\w$.]+/g;
function compareFields(className, before, after) {
  const [was, is] = [before.file.outline, after.file.outline];
  const fields = was.fields.flatMap(({ name, jsonName, type }) => {
    const kept = is.fields.find((field) => field.name === name && field.jsonName === jsonName);
    if (!kept) return { className, name, jsonName, oldType: unqualified(type) };
    const [oldType, newType] = [qualify(type, before), qualify(kept.type, after)];
    if (oldType === newType) return [];
    return { className, name, jsonName, oldType: shorten(oldType, newType), newType: shorten(newType, oldType) };
  });
  const constants = was.enumConstants.filter((name) => !is.enumConstants.includes(name));
  return [...fields, ...constants.map((name) => ({ className, name, jsonName: name }))];
}
function qualify(type, { file, exists }) {
  return type.replace(NAME, (name) => (file.resolve(name, exists) ?? name).replace(/^java\.lang\./, ""));
}
function shorten(type, other) {
  const others = other.match(NAME) ?? [];
  return type.replace(NAME, (name) => {
    const endings = name.split(".").map((_, index, parts) => parts.slice(-index - 1).join("."));
    return endings.find((ending) => !others.some((it) => it !== name && `.${it}`.endsWith(`.${ending}`))) ?? name;
  });
}

// src/clients/fabric8/model-classes.ts
function findModelClasses(tree, sourceRoots) {
  const roots = findFiles(tree.root, sourceRoots, { onlyDirectories: true });
  return new Map(
    tree.paths.flatMap((file) => {
      const root = roots.find((folder) => file.startsWith(folder));
      return root ? [[file.slice(root.length, -".java".length).replaceAll("/", "."), file]] : [];
    })
  );
}
function takeSnapshot(tree, sourceRoots) {
  const classes = findModelClasses(tree, sourceRoots);
  return new Map([...classes].map(([name, file]) => [name, new JavaFile(file, tree.textOnDisk(file))]));
}
function beforeUpgrade(base, branch, { from, to }) {
  const changed = [...from.spec.types].filter(([key, type]) => !isDeepStrictEqual(type, to.spec.types.get(key)));
  const plainName = (name) => nameOf(name).replaceAll("_", "");
  const names = new Set(changed.map(([key]) => plainName(key)));
  return new Map(
    [...base].flatMap(([name, onBase]) => {
      const file = names.has(plainName(name)) ? onBase : branch.get(name);
      return file ? [[name, file]] : [];
    })
  );
}
var ModelClasses = class _ModelClasses {
  constructor(tree, classes, snapshot) {
    this.tree = tree;
    this.classes = classes;
    this.snapshot = snapshot;
    this.removed = new Set([...snapshot.keys()].filter((name) => !classes.has(name) && !tree.locate(name)).sort());
    this.#files = new Set(classes.values());
    this.rewritten = [...snapshot].flatMap(([name, before]) => {
      const file = classes.get(name);
      return file && tree.textOnDisk(file) !== before.text ? { name, before, after: tree.file(file) } : [];
    });
  }
  tree;
  classes;
  snapshot;
  /** Classes that the generator deleted and that no hand-written class replaces. */
  removed;
  rewritten;
  #files;
  /** Also true for removed classes, so that their names in hand-written code still resolve. */
  exists = (name) => this.removed.has(name) || this.tree.locate(name) !== void 0;
  /** The model before the upgrade. `original` is the tree that the snapshot was taken from. */
  before(original) {
    return new _ModelClasses(
      original,
      new Map([...this.snapshot].map(([name, { path: path5 }]) => [name, path5])),
      this.snapshot
    );
  }
  /** Fails if the generator left no class, which would otherwise look like the removal of every class. */
  requireClasses(sourceRoots) {
    if (this.classes.size === 0)
      throw new UserError(`The generator left no class in ${sourceRoots.join(" or ")} (dsl.models).`);
  }
  get handWritten() {
    return this.tree.paths.filter((file) => !this.#files.has(file)).map((file) => this.tree.file(file));
  }
  get removedPackages() {
    const remaining = new Set([...this.classes.keys()].map(packageOf));
    return new Set([...this.removed].map(packageOf).filter((name) => !remaining.has(name)));
  }
  get changedFields() {
    const existed = (name) => this.snapshot.has(name) || this.exists(name);
    const exists = (name) => this.tree.locate(name) !== void 0;
    return this.rewritten.flatMap(
      ({ name, before, after }) => compareFields(name, { file: before, exists: existed }, { file: after, exists })
    );
  }
  file(name) {
    const file = this.classes.get(name);
    return file === void 0 ? void 0 : this.tree.file(file);
  }
  previous(name) {
    return this.snapshot.get(name);
  }
  /** The apiVersion that a package's resources had before the generator ran. */
  previousApiVersionOf(packageName) {
    const members = [...this.snapshot.keys()].filter((name) => packageOf(name) === packageName);
    return members.map((name) => this.apiVersionOf(name)).find(Boolean);
  }
  /** The generated classes that a file names, removed ones included. A builder counts as its class. */
  namedIn(file) {
    const built = (name) => name.replace(/(Builder|Fluent)$/, "");
    const isModel = (name) => this.classes.has(name) || this.removed.has(name);
    const resolved = file.usages.types.flatMap(
      ({ name }) => file.resolve(name, (known) => isModel(built(known))) ?? []
    );
    return new Set(resolved.map((name) => isModel(name) ? name : built(name)).filter(isModel));
  }
  isResource(name) {
    return (this.file(name) ?? this.previous(name))?.outline.supertypes.includes("HasMetadata") ?? false;
  }
  /** The apiVersion in a class's `@Group` and `@Version` annotations. Works for removed classes too. */
  apiVersionOf(name) {
    const annotations = (this.file(name) ?? this.previous(name))?.outline.annotations;
    const version = annotations?.get("Version");
    return version && joinApiVersion(annotations?.get("Group") ?? "", version);
  }
  classOf({ apiVersion, kind }) {
    return this.tree.named(kind).filter((file) => this.#files.has(file)).map((file) => this.tree.file(file).className).find((name) => this.apiVersionOf(name) === apiVersion);
  }
};

// src/clients/fabric8/checks/broken-code.ts
var ACCESSORS = "get set has build with withNew edit editOrNew addTo addAllTo removeFrom removeAllFrom".split(" ");
function reportRemovedUses(model, losses, findings) {
  for (const file of model.handWritten) {
    const inCode = losses.usesIn(file);
    const uses = inCode.length > 0 ? inCode : losses.importsIn(file);
    report(findings, file, uses, (names) => `Update the code that uses ${names}, which this upgrade removes.`);
  }
}
function reportChangedFieldUses(model, spec, isRewritten, findings) {
  const { handWritten } = model;
  const liveFields = new Set([...spec.types.values()].flatMap(({ fields }) => [...fields.keys()]));
  for (const { className, name, jsonName, oldType = "", newType } of model.changedFields) {
    if (newType && unqualified(newType) === unqualified(oldType)) continue;
    const accessor = anyWord(ACCESSORS.map((prefix) => prefix + capitalize(name.replace(/^_/, ""))));
    const fate = newType ? `is now \`${newType}\`` : "is gone";
    for (const file of handWritten.filter(({ text }) => accessor.test(text))) {
      const isLikely = liveFields.has(jsonName) ? namesClass(file, className) : file.text.includes(packageOf(className));
      const calls = isLikely ? file.usages.calls.filter((call) => accessor.test(call.name)) : [];
      const lineOf = ({ offset }) => file.text.split("\n")[lineAt(file.text, offset) - 1] ?? "";
      const unseen = calls.filter((call) => !newType || !isRewritten(file, lineOf(call)));
      report(findings, file, unseen, (names) => `Check ${names}: \`${nameOf(className)}.${name}\` ${fate}.`);
    }
  }
}
function reportConstructorCalls(model, isRewritten, findings) {
  for (const { file, calls } of findBrokenCalls(model.handWritten, model)) {
    const unseen = calls.filter(({ of, offset, arguments: given }) => {
      const mayFit = of.after.outline.constructors.some(({ length }) => length === given.length);
      return !mayFit || !isRewritten(file, file.text.slice(offset, given.at(-1)?.end));
    });
    report(
      findings,
      file,
      unseen,
      (names) => `Update the call of the constructor of ${names}: its parameters changed.`
    );
  }
}
function namesClass(file, className) {
  const wanted = (name) => name === className || name === `${className}Builder`;
  return file.text.includes(nameOf(className)) && file.usages.types.some(({ name }) => wanted(file.resolve(name, wanted)));
}
function report(findings, file, uses, text) {
  const [first] = uses;
  if (first) findings.followUp(text(namesInSentence(uses.map(({ name }) => name))), file.placeAt(first.offset));
}

// src/clients/fabric8/checks/rewritten.ts
function rewrittenByPeople(original, tree) {
  const essence = (code) => code.replace(/\bnull\b|[\s,]/g, "");
  return ({ path: path5 }, code) => {
    if (!original.has(path5)) return false;
    const { text } = original.file(path5);
    return tree.textOnDisk(path5) !== text && !essence(text).includes(essence(code));
  };
}

// src/clients/fabric8/removals.ts
function listRemovals(model, dsl) {
  const clients = dsl?.removedImplementations.filter(({ outline }) => outline.isPublic) ?? [];
  const chains = dsl ? [...dsl.removedEntryPoints.map(({ chain }) => chain), ...dsl.removedAccessors] : [];
  return {
    removedClasses: union(
      [...model.removed],
      dsl?.removedInterfaces ?? [],
      clients.map(({ className }) => className)
    ),
    removedMethods: union(chains.map(asCall)),
    changedFields: model.changedFields.map(({ jsonName: _, ...field }) => field)
  };
}

export {
  isQualified,
  unqualified,
  anyWord,
  insertAt,
  replaceSpans,
  indentationAt,
  indent,
  restyle,
  removeSpan,
  JavaFile,
  findFiles,
  isTestSource,
  SourceTree,
  VERSION,
  discoverDsl,
  interfacesOf,
  chainTo,
  asCall,
  Findings,
  namesInSentence,
  Losses,
  padConstructorCalls,
  readPom,
  readParent,
  select,
  descendants,
  textAt,
  placeOf,
  insertBeside,
  escapeXml,
  testsToRun,
  findModelClasses,
  takeSnapshot,
  beforeUpgrade,
  ModelClasses,
  reportRemovedUses,
  reportChangedFieldUses,
  reportConstructorCalls,
  rewrittenByPeople,
  listRemovals
};
