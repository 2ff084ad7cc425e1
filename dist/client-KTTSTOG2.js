import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  Findings,
  JavaFile,
  Losses,
  ModelClasses,
  SourceTree,
  VERSION,
  anyWord,
  asCall,
  beforeUpgrade,
  chainTo,
  descendants,
  discoverDsl,
  escapeXml,
  findFiles,
  findModelClasses,
  indent,
  indentationAt,
  insertAt,
  insertBeside,
  interfacesOf,
  isQualified,
  isTestSource,
  listRemovals,
  namesInSentence,
  padConstructorCalls,
  placeOf,
  readParent,
  readPom,
  removeSpan,
  replaceSpans,
  reportChangedFieldUses,
  reportConstructorCalls,
  reportRemovedUses,
  restyle,
  rewrittenByPeople,
  select,
  takeSnapshot,
  testsToRun,
  textAt,
  unqualified
} from "./chunk-GRR5XZUG.js";
import {
  NO_UPDATE
} from "./chunk-SBD33H4F.js";
import "./chunk-TSWF4QQL.js";
import {
  DEFAULT_MODELS
} from "./chunk-THT2NXK4.js";
import {
  camelCase,
  capitalize,
  escapeIdentifier,
  isIdentifier
} from "./chunk-5OSYGLJD.js";
import "./chunk-DAAZEMZ2.js";
import "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  lineAt,
  lineEndingOf,
  readText,
  resolveInside
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  compareApiVersions,
  groupBy,
  messageOf,
  nameOf,
  onceForEach,
  packageOf,
  readSpec,
  referenceOf,
  splitApiVersion,
  stabilityOf
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/clients/fabric8/failure.ts
import path6 from "node:path";

// src/clients/fabric8/java/imports.ts
function withImports(file, code, exists, place2) {
  const missing = /* @__PURE__ */ new Map();
  const written = code((qualified) => {
    const name = nameOf(qualified);
    const meaning = missing.get(name) ?? file.resolve(name, (known) => known === qualified || exists(known));
    if (meaning) return meaning === qualified ? name : qualified;
    if (file.usages.types.some((used) => used.name === name)) return qualified;
    missing.set(name, qualified);
    return name;
  });
  return [...missing.values()].reduce(addImport, new JavaFile(file.path, place2(written)));
}
function addImport({ path: path10, text, outline }, qualified) {
  const newline = lineEndingOf(text);
  const statement = `import ${qualified};`;
  const group = outline.imports.filter(({ name, isStatic }) => !isStatic && !/^javax?\./.test(name));
  const previous = group.findLast(({ name }) => name < qualified);
  if (previous) return new JavaFile(path10, insertAt(text, previous.span.end, newline + statement));
  if (group[0]) return new JavaFile(path10, insertAt(text, group[0].span.start, statement + newline));
  return new JavaFile(path10, insertAt(text, outline.packageSpan.end, newline + newline + statement));
}
function withImportsMoved(file, from, to) {
  const { imports } = file.outline;
  const moving = imports.filter(({ name, isStatic }) => !isStatic && packageOf(name) === from);
  const rest = moving.reduceRight((text, { span }) => removeSpan(text, span), file.text);
  return moving.map(({ name }) => `${to}.${nameOf(name)}`).filter((moved) => !imports.some(({ name }) => name === moved)).reduce(addImport, new JavaFile(file.path, rest));
}
function withoutOrphanedImports(before, after, exists) {
  const usedBefore = usedImports(before, exists);
  const stillUsed = usedImports(after, exists);
  const orphans = after.outline.imports.filter(({ name }) => usedBefore.has(name) && !stillUsed.has(name));
  return new JavaFile(
    after.path,
    orphans.reduceRight((text, { span }) => removeSpan(text, span), after.text)
  );
}
function usedImports(file, exists) {
  const names = [...file.usages.types.map(({ name }) => name), ...file.usages.links];
  const classes = names.flatMap((name) => isQualified(name) ? [] : file.resolve(name, exists) ?? []);
  const wildcards = classes.filter(exists).map((qualified) => `${packageOf(qualified)}.*`);
  return /* @__PURE__ */ new Set([...classes, ...wildcards]);
}

// src/clients/fabric8/java/editor.ts
var Refusal = class extends Error {
  constructor(reason, file) {
    super(reason);
    this.file = file;
  }
  file;
};
var JavaEditor = class {
  constructor(tree, exists, example) {
    this.tree = tree;
    this.exists = exists;
    this.example = example;
  }
  tree;
  exists;
  example;
  /** Adds a method after the last of its siblings, or first in the type when it has none. */
  addMethod(path10, code, siblings) {
    const file = this.#sound(path10);
    const { text, outline } = file;
    const previous = outline.methods.findLast(({ name, hasParameters }) => siblings.includes(name) && !hasParameters);
    const style = this.#styleOf(file);
    this.#insert(file, code, (method2) => {
      const indented = indent(method2);
      if (previous) return insertAt(text, previous.span.end, restyle(`

${indented}`, style));
      const inside = text.slice(outline.body.start + 1, outline.body.end - 1);
      const needsGap = inside === "" || /^[ \t\r]*\n[ \t]*\S/.test(inside);
      return insertAt(text, outline.body.start + 1, restyle(`
${indented}${needsGap ? "\n" : ""}`, style));
    });
  }
  /** Adds a statement on the line after `previous`, with the same indentation. */
  addStatement(path10, code, previous) {
    const file = this.#sound(path10);
    const style = this.#styleOf(file);
    const lineStart = style.newline + indentationAt(file.text, previous.start);
    this.#insert(
      file,
      code,
      (statement) => insertAt(file.text, previous.end, restyle(`
${statement}`, { ...style, newline: lineStart }))
    );
  }
  /** Removes the overload without parameters, where the file has one. */
  removeMethod(path10, name) {
    const method2 = this.#sound(path10).method(name);
    if (method2) this.remove(path10, method2.span);
  }
  remove(path10, span) {
    const file = this.#sound(path10);
    this.tree.write(withoutOrphanedImports(file, new JavaFile(path10, removeSpan(file.text, span)), this.exists));
  }
  /**
   * Copies a method or statement back from an earlier version of its file. `neighbours` are the other methods or
   * statements of that version. The copy goes beside the nearest of them that still exists.
   */
  restore(earlier, span, neighbours) {
    const file = this.#sound(earlier.path);
    const textOf = ({ start, end }) => earlier.text.slice(start, end);
    const kept = neighbours.filter((neighbour) => file.text.includes(textOf(neighbour)));
    const previous = kept.findLast(({ end }) => end <= span.start);
    const next = kept.find(({ start }) => start >= span.end);
    const gapBefore = ({ start }) => earlier.text.slice(earlier.text.slice(0, start).trimEnd().length, start);
    const classes = earlier.usages.types.filter(({ name, offset }) => span.start <= offset && offset < span.end && !isQualified(name)).flatMap(({ name }) => earlier.resolve(name, this.exists) ?? []);
    const code = (type) => {
      for (const className of classes) type(className);
      return textOf(span);
    };
    this.#insert(file, code, (copy) => {
      if (!previous && next) return insertAt(file.text, file.text.indexOf(textOf(next)), copy + gapBefore(next));
      const offset = previous ? file.text.indexOf(textOf(previous)) + textOf(previous).length : file.outline.body.start + 1;
      return insertAt(file.text, offset, gapBefore(span) + copy);
    });
  }
  /** Creates a file with the licence header and layout of `model`. */
  create(path10, packageName, code, model) {
    const taken = this.tree.paths.find((existing) => existing.toLowerCase() === path10.toLowerCase());
    if (taken) throw new Refusal("a file of that name exists", taken);
    const style = this.#styleOf(model);
    const start = `${headerOf(model)}package ${packageName};`;
    this.#insert(new JavaFile(path10, start), code, (type) => start + restyle(`

${type}
`, style));
  }
  delete(path10) {
    this.#sound(path10);
    this.tree.delete(path10);
  }
  #insert(file, code, place2) {
    const edited = withImports(file, code, this.exists, place2);
    if (edited.defect) throw new Refusal("the result would not be valid Java", file.path);
    this.tree.write(edited);
  }
  #sound(path10) {
    return requireSound(this.tree.file(path10));
  }
  #styleOf(file) {
    return {
      newline: lineEndingOf(file.text),
      indentation: indentationOf(file) || indentationOf(this.example) || "  "
    };
  }
};
function requireSound(file) {
  if (file.defect) throw new Refusal(`this file ${file.defect.reason}`, file.path);
  return file;
}
function headerOf({ text, outline }) {
  return text.slice(0, outline.packageSpan.start).replace(/^\ufeff/, "");
}
function indentationOf({ text, outline }) {
  const [first] = outline.methods;
  return first && indentationAt(text, first.span.start);
}

// src/clients/fabric8/dsl/code.ts
var CLIENT = "io.fabric8.kubernetes.client";
var COLUMNS = 128;
function isCreateOnly({ verbs }) {
  return verbs.every((verb) => verb === "create");
}
function entryPointMethod({ resource, className, name }, { onRoot }) {
  const isNamespaced2 = resource.scope === "Namespaced";
  const summary = `${resource.apiVersion} ${resource.kind}`;
  if (isCreateOnly(resource)) {
    const operation2 = `${CLIENT}.dsl.${isNamespaced2 ? "NamespacedInOutCreateable" : "InOutCreateable"}`;
    const handler = isNamespaced2 ? "getNamespacedHasMetadataCreateOnlyOperation" : "getNonListingOperation";
    return method(name, {
      summary,
      returned: (type) => `{@link ${type(operation2)}} for ${resource.kind}`,
      returnType: (type) => `${type(operation2)}<${type(className)}, ${type(className)}>`,
      body: (type) => `return ${onRoot ? "" : "getClient()."}adapt(${type(`${CLIENT}.impl.BaseClient`)}.class).getHandlers()
    .${handler}(${type(className)}.class, this);`
    });
  }
  const operation = `${CLIENT}.dsl.${isNamespaced2 ? "MixedOperation" : "NonNamespaceOperation"}`;
  const list = `${className}List`;
  return method(name, {
    summary,
    returned: (type) => `{@link ${type(operation)}} for ${resource.kind}`,
    returnType: (type) => `${type(operation)}<${type(className)}, ${type(list)}, ${type(`${CLIENT}.dsl.Resource`)}<${type(className)}>>`,
    body: (type) => wrap(2, `return resources(${type(className)}.class,`, `${type(list)}.class);`)
  });
}
function accessorMethod(name, { dsl, implementation }, serves) {
  return method(name, {
    summary: `the resources of ${serves}`,
    returned: (type) => `{@link ${type(dsl)}}`,
    returnType: (type) => type(dsl),
    body: (type) => `return adapt(${type(implementation)}.class);`
  });
}
function method(name, parts) {
  const { summary, returned, returnType, body } = parts;
  const override = (statement) => (type) => `@Override
public ${returnType(type)} ${name}() {
${indent(statement(type))}
}`;
  return {
    name,
    declaration: (type) => `/**
 * API entrypoint for ${summary}
 *
 * @return ${returned(type)}
 */
${returnType(type)} ${name}();`,
    implementation: override(body),
    delegation: override(() => `return getClient().${name}();`)
  };
}
function emptyInterface({ dsl }) {
  return (type) => `public interface ${nameOf(dsl)} extends ${type(`${CLIENT}.Client`)} {
}`;
}
function emptyImplementation({ dsl, implementation }, { isPublic }) {
  const name = nameOf(implementation);
  return (type) => {
    const extending = wrap(
      0,
      `${isPublic ? "public " : ""}class ${name}`,
      `extends ${type(`${CLIENT}.extension.ClientAdapter`)}<${name}>`
    );
    return `${wrap(0, extending, `implements ${type(dsl)} {`)}
  @Override
  public ${name} newInstance() {
    return new ${name}();
  }
}`;
  };
}
function registration(callee, { dsl, implementation }) {
  return (type) => wrap(2, `${callee}(${type(dsl)}.class,`, `new ${type(implementation)}());`);
}
function wrap(depth, start, rest) {
  const line = `${start} ${rest}`;
  return 2 * depth + line.length <= COLUMNS ? line : `${start}
    ${rest}`;
}

// src/clients/fabric8/dsl/context.ts
function attempt({ editor, findings }, task, edit) {
  try {
    return editor.tree.atomically(edit);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.followUp(`${task}. The bot did not, because ${error.message}.`, { java: error.file });
    return void 0;
  }
}
function implementationsOf({ editor }, interfaces) {
  return interfaces.flatMap(({ implementations }) => implementations.map((file) => editor.tree.file(file).className));
}

// src/clients/fabric8/dsl/create.ts
import path from "node:path";

// src/clients/fabric8/dsl/declare.ts
function declare(context, owner, method2, siblings) {
  const { editor, settings } = context;
  const rival = declarerOf(context, owner, method2.name);
  if (rival) throw new Refusal(`the name \`${method2.name}\` is taken`, rival.path);
  editor.addMethod(owner.file, method2.declaration, siblings);
  if (owner.implementations.length === 0) throw new Refusal("no class implements this interface", owner.file);
  for (const file of owner.implementations) {
    editor.addMethod(file, settings.delegates.includes(file) ? method2.delegation : method2.implementation, siblings);
  }
}
function declarerOf(context, owner, name) {
  const own = [owner.file, ...owner.implementations].map((file) => context.editor.tree.file(file));
  const heirs = owner === context.root ? subtypesOf(context, [owner.className]) : [];
  return [...own, ...supertypesOf(context, own), ...heirs].find((file) => file.method(name));
}
function supertypesOf(context, files, seen = /* @__PURE__ */ new Set()) {
  const { tree } = context.editor;
  const parents = files.flatMap((file) => file.outline.supertypes.flatMap((name) => file.resolve(name, context.model.exists) ?? [])).flatMap((name) => tree.locate(name) ?? []).filter((file) => !seen.has(file) && seen.add(file)).map((file) => tree.file(file));
  return parents.length > 0 ? [...parents, ...supertypesOf(context, parents, seen)] : [];
}
function subtypesOf(context, classNames) {
  const { model } = context;
  const inherits = new RegExp(`\\b(?:extends|implements)\\b[^{;]*${anyWord(classNames.map(nameOf)).source}`);
  const heirs = model.handWritten.filter(
    (file) => !isTestSource(file.path) && inherits.test(file.text) && file.outline.supertypes.some((name) => classNames.includes(file.resolve(name, model.exists) ?? ""))
  );
  const all = /* @__PURE__ */ new Set([...classNames, ...heirs.map(({ className }) => className)]);
  return all.size > classNames.length ? subtypesOf(context, [...all]) : heirs;
}

// src/clients/fabric8/dsl/naming.ts
function entryPointName({ kind, plural }) {
  const camel = kind.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());
  const differsAt = [...plural].findIndex((letter, index) => letter !== kind[index]?.toLowerCase());
  const shared = differsAt < 0 ? plural.length : differsAt;
  return camel.slice(0, shared) + plural.slice(shared);
}
function groupStem(group, kind) {
  const label = group.replace(/\..*/, "") || "core";
  const words = (kind.match(/[A-Z][a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const found = words.filter((word) => label.includes(word));
  return (found.join("") === label ? found : label.split("-")).map(capitalize).join("");
}
function sharedSuffix([first = "", ...others]) {
  const wordStarts = [...first.matchAll(/(?<=[a-z\d])[A-Z]/g)];
  const suffixes = wordStarts.map(({ index }) => first.slice(index));
  return suffixes.find((suffix) => others.length > 0 && others.every((name) => name.endsWith(suffix))) ?? "";
}
function uncapitalize(name) {
  return name.replace(/^./, (letter) => letter.toLowerCase());
}
function hasRegularPlural({ kind, plural }) {
  const singular = kind.toLowerCase();
  if (/(x|ch|ss|sh|status)$/.test(singular)) return plural === `${singular}es`;
  if (/[^aeiou]y$/.test(singular)) return plural === `${singular.slice(0, -1)}ies`;
  return !/(o|[ti]um|f|fe|s|ouse|quiz)$/.test(singular) && plural === `${singular}s`;
}
function place(root, apiVersion, beta) {
  const placement = findPlace(root, apiVersion);
  const stability = stabilityOf(apiVersion);
  const hasOwnInterface = placement.into === "interface" && placement.home !== root;
  const isWanted = stability === "beta" && (beta === "always" || beta === "existing" && hasOwnInterface);
  return stability === "ga" || isWanted ? placement : void 0;
}
function findPlace(root, apiVersion) {
  const { group, version } = splitApiVersion(apiVersion);
  const router = group === "" ? root : root.children.find((child) => child.group === group);
  const versions = router?.children.filter(({ accessor }) => VERSION.test(accessor?.name ?? "")) ?? [];
  const versioned = versions.find(({ accessor }) => accessor?.name === version);
  if (versioned) return { into: "interface", home: versioned };
  const flat = versions.length === 0 ? router ?? root : void 0;
  if (flat?.entryPoints.some((entryPoint) => entryPoint.apiVersion === apiVersion)) {
    return { into: "interface", home: flat };
  }
  return router ? { into: "new version", router } : { into: "new group" };
}

// src/clients/fabric8/dsl/registrations.ts
function findRegistrations(model, implementations) {
  const created = new RegExp(`\\.class\\s*,\\s*new\\s+[\\w.]*${anyWord(implementations.map(nameOf)).source}`);
  return model.handWritten.filter((file) => !isTestSource(file.path) && created.test(file.text)).map(requireSound).flatMap(
    (file) => file.usages.calls.flatMap(({ statement }) => {
      const [, name] = /^[\w.]+\.class,new\s+([\w.]+)\s*\(\s*\)$/.exec(statement?.arguments.join() ?? "") ?? [];
      if (!statement || !name || !implementations.includes(file.resolve(name, model.exists) ?? "")) return [];
      return { file: file.path, span: statement.span, callee: statement.callee };
    })
  );
}

// src/clients/fabric8/dsl/create.ts
function createRouter(context, { apiVersion, kind }) {
  const { group } = splitApiVersion(apiVersion);
  const stem = groupStem(group, kind);
  const plain = uncapitalize(stem);
  const accessor = isIdentifier(plain) && !declarerOf(context, context.root, plain) ? plain : `${plain}APIGroup`;
  return createLink(context, context.root, { accessor, group, serves: group, prefix: stem });
}
function createVersion(context, router, apiVersion) {
  const { group, version } = splitApiVersion(apiVersion);
  return createLink(context, router, { accessor: version, group, serves: apiVersion, prefix: capitalize(version) });
}
function suffixesOf(context, owner) {
  if (owner !== context.root) {
    const [implementation = ""] = implementationsOf(context, [owner]);
    return { dsl: nameOf(owner.className), implementation: nameOf(implementation) };
  }
  return {
    dsl: sharedSuffix(owner.children.map(({ className }) => nameOf(className))) || "APIGroupDSL",
    implementation: sharedSuffix(implementationsOf(context, owner.children).map(nameOf)) || "APIGroupClient"
  };
}
function createLink(context, owner, { accessor, group, serves, prefix }) {
  const { editor, root } = context;
  const neighbour = owner === root ? root.children.at(-1) ?? root : owner;
  const [implementer] = neighbour.implementations;
  if (!implementer) throw new Refusal("no class implements this interface", neighbour.file);
  const modelInterface = editor.tree.file(neighbour.file);
  const modelClass = editor.tree.file(implementer);
  const suffixes = suffixesOf(context, owner);
  const adapter = {
    dsl: modelInterface.inPackage(prefix + suffixes.dsl),
    implementation: modelClass.inPackage(prefix + suffixes.implementation)
  };
  const createBeside = (model, className, code) => {
    const file2 = path.posix.join(path.posix.dirname(model.path), `${nameOf(className)}.java`);
    editor.create(file2, packageOf(className), code, model);
    return file2;
  };
  const file = createBeside(modelInterface, adapter.dsl, emptyInterface(adapter));
  const implementation = createBeside(
    modelClass,
    adapter.implementation,
    emptyImplementation(adapter, modelClass.outline)
  );
  const siblings = owner.children.flatMap((child) => child.accessor?.name ?? []);
  declare(context, owner, accessorMethod(accessor, adapter, serves), siblings);
  register(context, owner, adapter);
  return {
    className: adapter.dsl,
    file,
    implementations: [implementation],
    accessor: { name: accessor, owner },
    children: [],
    entryPoints: [],
    group
  };
}
function register(context, owner, adapter) {
  const previous = findRegistrations(context.model, implementationsOf(context, interfacesOf(owner))).at(-1);
  if (!previous) throw new Refusal("it found no statement that registers an adapter, to copy", owner.file);
  context.editor.addStatement(previous.file, registration(previous.callee, adapter), previous.span);
}

// src/clients/fabric8/dsl/add.ts
function hasEntryPoint(root, className) {
  return interfacesOf(root).some(({ entryPoints }) => entryPoints.some((entry) => entry.className === className));
}
function addEntryPoints(context, resources) {
  const { root, model, settings } = context;
  return resources.flatMap((resource) => {
    const className = model.classOf(resource);
    const placement = place(root, resource.apiVersion, settings.beta);
    if (!className || !placement || hasEntryPoint(root, className)) return [];
    const endpoint = { resource, className, name: entryPointName(resource) };
    const task = `Add an entry point for \`${resource.apiVersion} ${resource.kind}\``;
    const written = attempt(context, task, () => write(context, endpoint, placement));
    if (!written) return [];
    const { home, created } = written;
    for (const link of created) link.accessor?.owner.children.push(link);
    home.entryPoints.push({ name: endpoint.name, className, apiVersion: resource.apiVersion });
    report(context, endpoint, home, created);
    return { ...endpoint, chain: chainTo(home, endpoint.name) };
  });
}
function write(context, endpoint, placement) {
  const { resource } = endpoint;
  refuseOddities(context, endpoint, placement);
  const created = [];
  let home;
  if (placement.into === "interface") {
    home = placement.home;
  } else {
    const router = placement.into === "new version" ? placement.router : createRouter(context, resource);
    if (placement.into === "new group") created.push(router);
    home = createVersion(context, router, resource.apiVersion);
    created.push(home);
  }
  const siblings = home.entryPoints.map(({ name }) => name);
  declare(context, home, entryPointMethod(endpoint, { onRoot: home === context.root }), siblings);
  return { home, created };
}
function refuseOddities({ root, model, editor }, { resource, className }, placement) {
  const { group, version } = splitApiVersion(resource.apiVersion);
  if (!/^[a-z\d.-]*$/.test(group) || !VERSION.test(version) || !/^[a-z][a-z\d]*$/.test(resource.plural)) {
    throw new Refusal("its group, version or plural has characters that Java names cannot", root.file);
  }
  if (!isCreateOnly(resource) && !model.exists(`${className}List`)) {
    throw new Refusal("it has no list class", editor.tree.locate(className) ?? root.file);
  }
  const unread = interfacesOf(root).find((link) => link.group === void 0 && editor.tree.file(link.file).defect);
  if (unread && placement.into === "new group") throw new Refusal("this part of the DSL cannot be read", unread.file);
}
function report({ root, model, findings }, endpoint, home, created) {
  const { resource, className, name } = endpoint;
  for (const link of created) {
    const call2 = `\`${asCall(chainTo(link))}\``;
    if (link !== home) {
      const place2 = { java: root.file, method: link.accessor?.name };
      findings.note(`Added ${call2} for the group \`${link.group}\`. Check that name: once released, it stays.`, place2);
    } else {
      findings.note(`Added ${call2} with its interface, client and registration.`, { java: link.file });
    }
  }
  const call = asCall(chainTo(home, name));
  findings.note(`Added \`${call}\` for \`${resource.apiVersion} ${resource.kind}\`.`, {
    java: home.file,
    method: name
  });
  const modelClass = model.file(className);
  if (modelClass && !modelClass.outline.annotations.has("Plural") && !hasRegularPlural(resource)) {
    findings.followUp(
      `Check that the client derives \`${resource.plural}\` from \`${resource.kind}\`: the class has no \`@Plural\`, and the plural is irregular.`,
      { java: modelClass.path }
    );
  }
}

// src/clients/fabric8/checks/coverage.ts
function partitionResources({ from, to }) {
  const served = new Set(from.spec.resources.map(({ key }) => key));
  const { resources } = to.spec;
  return {
    added: resources.filter(({ key }) => !served.has(key)),
    older: resources.filter(({ key }) => served.has(key))
  };
}
function reportMissingClasses(investigation, model, expectedAt2, findings) {
  const { added, older } = partitionResources(investigation);
  for (const resource of [...added, ...older].filter((resource2) => !model.classOf(resource2))) {
    const where = expectedAt2(resource);
    if (!where) continue;
    const name = `\`${resource.apiVersion} ${resource.kind}\``;
    if (added.includes(resource)) findings.followUp(`Generate a class for the new resource ${name}.`, where);
    else findings.olderGap(`${name} has no class.`, where);
  }
}
function isModelled(resource, investigation, model) {
  const groupOf = ({ apiVersion }) => splitApiVersion(apiVersion).group;
  const group = partitionResources(investigation).older.filter((other) => groupOf(other) === groupOf(resource));
  const withClass = group.filter((other) => model.classOf(other));
  const isWholeGroup = group.length > 0 && withClass.length === group.length;
  return isWholeGroup || withClass.some(({ apiVersion }) => apiVersion === resource.apiVersion);
}
function reportMissingEntryPoints({ root, model, findings }, older) {
  const missing = older.filter((resource) => {
    const className = stabilityOf(resource.apiVersion) === "ga" && model.classOf(resource);
    return className && !hasEntryPoint(root, className);
  });
  for (const resources of groupBy(missing, ({ apiVersion }) => apiVersion)) {
    const [{ apiVersion }] = resources;
    const kinds = resources.map(({ kind }) => kind);
    const placement = place(root, apiVersion, "never");
    const { file } = placement?.into === "interface" ? placement.home : root;
    findings.olderGap(`\`${apiVersion}\` has no entry point for ${namesInSentence(kinds)}.`, { java: file });
  }
}

// src/clients/fabric8/maven/module.ts
import path2 from "node:path";
var MavenModule = class {
  constructor(pom, parent, settings) {
    this.pom = pom;
    this.parent = parent;
    this.settings = settings;
    this.name = textAt(pom.project, "artifactId") ?? pom.file;
    this.folder = path2.posix.dirname(pom.file);
    this.#includes = this.#patterns("includeGenerationRegexes");
    this.#skips = this.#patterns("skipGenerationRegexes");
    const mappings = [parent, pom].flatMap((source) => source ? this.#setting("packageMappings", source) : []);
    const packages = new Map(mappings.map(({ name, text }) => [name, text.trim()]));
    this.#packages = [...packages].sort(([a], [b]) => b.length - a.length);
    this.#readsLatest = this.latestSchema !== void 0;
  }
  pom;
  parent;
  settings;
  name;
  folder;
  #includes;
  #skips;
  /** Pairs of a definition key's prefix and its Java package, longest prefix first. */
  #packages;
  #readsLatest;
  /** The element that lists the newest spec. A module without one does not follow Kubernetes releases. */
  get latestSchema() {
    return this.#setting("schemas").find(({ text }) => text.trim() === `\${${this.settings.schemaProperty}}`);
  }
  /** The repository paths of the module's schemas other than the newest spec. */
  get otherSchemas() {
    return this.#setting("schemas").flatMap(({ text }) => {
      const [, relative] = /^\$\{(?:project\.)?basedir\}\/(.*)/.exec(text.trim()) ?? [];
      return relative ? path2.posix.join(this.folder, relative) : [];
    });
  }
  /** The dependencies that main code can use. */
  get dependencies() {
    return select(this.pom.project, "dependencies", "dependency").filter((element) => (textAt(element, "scope") ?? "compile") === "compile").map((element) => ({ name: textAt(element, "artifactId") ?? "", element }));
  }
  /** Whether the module's include patterns match a definition of the newest spec. Skip patterns are not applied. */
  includes(key) {
    return this.#readsLatest && (this.#includes.length === 0 || this.#includes.some((pattern) => pattern.test(key)));
  }
  generates(key) {
    return this.includes(key) && !this.#skips.some((pattern) => pattern.test(key));
  }
  className(key) {
    const source = packageOf(key);
    const [prefix = "", target = ""] = this.#packages.find(([start]) => `${source}.`.startsWith(`${start}.`)) ?? [];
    const packageName = (target + source.slice(prefix.length)).replaceAll("-", "").toLowerCase();
    return `${packageName}.${nameOf(key).replaceAll("_", "")}`;
  }
  #setting(name, { project } = this.pom) {
    return descendants(project, "plugin").filter((plugin) => textAt(plugin, "artifactId") === this.settings.plugin).flatMap((plugin) => descendants(plugin, "settings")).flatMap((settings) => select(settings, name, "*"));
  }
  #patterns(name) {
    return this.#setting(name).map(({ text }) => {
      try {
        return new RegExp(`^(?:${text.trim()})$`);
      } catch (error) {
        throw new UserError(`"${this.pom.file}" has a pattern that cannot be read. ${messageOf(error)}`);
      }
    });
  }
};
function readModules(root, settings) {
  const patterns = settings.modules.map((folder) => path2.posix.join(folder, "pom.xml"));
  const modules = findFiles(root, patterns).flatMap((file) => readPom(root, file) ?? []).map((pom) => new MavenModule(pom, readParent(root, pom), settings));
  if (!modules.some(({ latestSchema }) => latestSchema)) {
    throw new UserError(
      `maven.modules: no pom.xml in "${settings.modules.join('", "')}" gives ${settings.plugin} the schema \${${settings.schemaProperty}}.`
    );
  }
  return modules;
}
function moduleOf(modules, key) {
  return modules.find((module) => module.generates(key));
}
function homeOf(modules, key) {
  return moduleOf(modules, key) ?? modules.find((module) => module.includes(key));
}

// src/clients/fabric8/tests/follow.ts
import path5 from "node:path";

// src/clients/fabric8/tests/dead.ts
var TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];
function casesOf({ outline }) {
  return outline.methods.filter(({ annotations }) => TEST_ANNOTATIONS.some((name) => annotations.has(name)));
}
function isDead(file, losses) {
  const offsets = losses.usesIn(file).map(({ offset }) => offset);
  const tests = casesOf(file);
  const declared = file.usages.types.filter(({ name }) => TEST_ANNOTATIONS.includes(nameOf(name)));
  const affected = methodsReaching(file, offsets);
  return tests.length > 0 && tests.length === declared.length && tests.every((test) => affected.has(test));
}
function methodsReaching(file, offsets) {
  const members = [...file.outline.methods, ...file.outline.fields];
  const reaching = members.filter(({ span }) => offsets.some((offset) => span.start <= offset && offset < span.end));
  const mentions = file.usages.identifiers.filter(({ name }) => reaching.some((member) => member.name === name));
  const all = /* @__PURE__ */ new Set([...offsets, ...mentions.map(({ offset }) => offset)]);
  if (all.size > new Set(offsets).size) return methodsReaching(file, [...all]);
  return new Set(file.outline.methods.filter((method2) => reaching.includes(method2)));
}
function testsLiveClass(file, model) {
  const subject = file.className.replace(/(Test|IT)$/, "");
  return model.exists(subject) && !model.removed.has(subject);
}
function liveResourcesIn(file, model) {
  return [...model.namedIn(file)].filter((name) => !model.removed.has(name) && model.isResource(name));
}
function mayMove(file, model) {
  const live = liveResourcesIn(file, model).map(packageOf);
  const removed = [...model.namedIn(file)].filter((name) => model.removed.has(name));
  const isSubject = (name) => file.outline.name.includes(nameOf(name)) && !live.includes(packageOf(name));
  return live.length === 0 || removed.some(isSubject);
}
function isUsedElsewhere(test, model) {
  const mention = anyWord([test.outline.name]);
  return model.handWritten.some(
    (file) => file !== test && mention.test(file.text) && file.usages.types.some(({ name }) => file.resolve(name, (known) => known === test.className) === test.className)
  );
}

// src/clients/fabric8/tests/fixtures.ts
var { existsSync, readFileSync } = require("node:fs");
import path3 from "node:path";
function sourceFolderOf(file) {
  return file.replace(/(?<=^|\/)src\/.*/, "src/");
}
var Fixtures = class {
  constructor(root, model) {
    this.root = root;
    this.model = model;
  }
  root;
  model;
  #edited = /* @__PURE__ */ new Map();
  get edits() {
    return [...this.#edited].map(([file, content]) => ({ path: file, content }));
  }
  of(test) {
    const resources = `${sourceFolderOf(test.path)}test/resources`;
    const folders = [resources, path3.posix.join(resources, ...test.outline.packageName.split("."))];
    const onDisk = new Set(findFiles(this.root, [`${resources}/**`]));
    return [...new Set(test.usages.strings)].flatMap(
      (name) => folders.map((folder) => path3.posix.join(folder, name)).flatMap((file) => {
        const text = onDisk.has(file) ? this.read(file) : void 0;
        return text === void 0 ? [] : { path: file, name, text };
      })
    );
  }
  /** Decodes leniently: a fixture may be binary, and is then only ever deleted. */
  read(file) {
    if (this.#edited.has(file)) return this.#edited.get(file) ?? void 0;
    const location = path3.join(this.root, file);
    return existsSync(location) ? readFileSync(location, "utf8") : void 0;
  }
  /** Whether another source file of the module names the fixture, with or without its extension. */
  isShared(fixture, test) {
    const name = new RegExp(`${anyWord([path3.posix.parse(fixture.path).name]).source}(?!-)`);
    const sources = sourceFolderOf(test.path);
    return this.model.handWritten.some(
      (file) => file.path !== test.path && file.path.startsWith(sources) && name.test(file.text)
    );
  }
  /** Deletes the file if `text` is null. */
  write(file, text) {
    this.#edited.set(file, text);
  }
};

// src/clients/fabric8/tests/move.ts
import path4 from "node:path";

// src/clients/fabric8/tests/successor.ts
function successionsOf(removed, model, { resources }) {
  const [name, ...otherPackages] = new Set(removed.map(packageOf));
  const apiVersion = name && model.previousApiVersionOf(name);
  if (!name || !apiVersion || otherPackages.length > 0) return [];
  const later = resources.filter((resource) => splitApiVersion(resource.apiVersion).group === splitApiVersion(apiVersion).group).filter((resource) => compareApiVersions(resource.apiVersion, apiVersion) > 0).sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion));
  const packages = new Map(later.map((resource) => [packageOf(model.classOf(resource) ?? ""), resource.apiVersion]));
  return [...packages].map(([to, toVersion]) => ({ from: { name, apiVersion }, to: { name: to, apiVersion: toVersion } })).filter((succession) => removed.some((className) => model.file(successorOf(className, succession))));
}
function successorOf(className, { to }) {
  return `${to.name}.${nameOf(className)}`;
}
function findMissing(test, fixtures, succession, model) {
  const named = model.namedIn(test);
  const missing = [];
  const compared = /* @__PURE__ */ new Set();
  function compare(oldName, newName, isBuiltByPosition) {
    const [before, after] = [model.previous(oldName), model.file(newName)];
    const name = nameOf(oldName);
    if (!before || !after || named.has(oldName) && nameOf(newName) !== name) return void missing.push(name);
    if (isBuiltByPosition && layoutOf(before) !== layoutOf(after)) missing.push(`new ${name}(\u2026)`);
    if (isNamespaced(before) !== isNamespaced(after)) missing.push(name);
    if (compared.has(oldName + newName)) return;
    compared.add(oldName + newName);
    for (const field of before.outline.fields) {
      const calls = accessorCalls(test, field);
      if (calls.length === 0 && !isNamedInText(field, test, fixtures)) continue;
      const kept = after.outline.fields.find(({ jsonName }) => jsonName === field.jsonName);
      const [was, is] = [typeOf(field, before, model), kept && typeOf(kept, after, model)];
      if (was.shape !== is?.shape) missing.push(`${name}.${field.name}`);
      else if (was.className && is.className && was.className !== is.className) {
        const byPosition = calls.some((call) => /^(with|add)New/.test(call.name) && call.hasArguments);
        compare(was.className, is.className, byPosition);
      }
    }
  }
  for (const className of [...named].filter((name) => packageOf(name) === succession.from.name)) {
    const created = test.usages.creations.filter(({ name }) => test.resolve(name, model.exists) === className);
    const byPosition = created.some((creation) => creation.arguments.length > 0);
    compare(className, successorOf(className, succession), byPosition);
  }
  return missing;
}
var ACCESSOR = "(?:get|set|has|build|with|edit|end|add|remove)(?:All|Or|New|Matching|First|Last|To|From)*";
var PLURAL_ENDING = "(?:ie|[esy])*";
function accessorCalls(test, { name }) {
  const stem = capitalize(name.replace(/^_/, "")).replace(new RegExp(`${PLURAL_ENDING}$`), "");
  const accessor = new RegExp(`^${ACCESSOR}${stem.replaceAll("$", "\\$")}${PLURAL_ENDING}(?:Like)?$`);
  return test.usages.calls.filter((call) => accessor.test(call.name));
}
function isNamedInText({ name, jsonName }, test, fixtures) {
  const word = anyWord([name, jsonName]);
  const key = new RegExp(`${word.source}["']?\\s*:`);
  return test.usages.strings.some((text) => word.test(text)) || fixtures.some(({ text }) => key.test(text));
}
function typeOf({ type }, owner, model) {
  const [element = ""] = /[\w.$]+(?=[\s>]*$)/.exec(type) ?? [];
  const className = owner.resolve(element, model.exists) ?? "";
  if (!model.previous(className) && !model.file(className)) return { shape: unqualified(type) };
  return { shape: unqualified(type.replace(/[\w.$]+(?=[\s>]*$)/, "*")), className };
}
function layoutOf({ outline }) {
  return outline.fields.map(({ jsonName, type }) => `${unqualified(type)} ${jsonName}`).join();
}
function isNamespaced({ outline }) {
  return outline.supertypes.includes("Namespaced");
}

// src/clients/fabric8/tests/move.ts
function moveTest(test, succession, context) {
  const { from, to } = succession;
  const calls = redirectCalls(test, succession, context);
  const callEdits = calls.flatMap(({ edits }) => edits);
  const redirected = new JavaFile(test.path, replaceSpans(test.text, callEdits));
  const fixtures = context.fixtures.of(test).flatMap((fixture) => moveFixture(fixture, test, succession, context.fixtures));
  const name = withVersion(test.outline.name, succession);
  let text = withImportsMoved(redirected, from.name, to.name).text;
  text = text.replace(new RegExp(`${anyWord([from.name]).source}(?=\\s*;|\\.[A-Z])`, "g"), () => to.name);
  text = text.replace(new RegExp(anyWord([test.outline.name]), "g"), () => name);
  for (const fixture of fixtures) text = text.replaceAll(`"${fixture.from.name}"`, () => `"${fixture.to.name}"`);
  const folder = withPackage(path4.posix.dirname(test.path), succession);
  return {
    file: new JavaFile(`${folder}/${name}.java`, withApiVersion(text, succession)),
    fixtures,
    calledThroughDsl: calls.map(({ className }) => className)
  };
}
function redirectCalls(test, succession, { losses, dsl }) {
  if (!dsl) return [];
  return losses.callsIn(test).flatMap(({ call, lost }) => {
    const removal = dsl.removedEntryPoints.find(({ chain: chain2 }) => chain2.join() === lost.join());
    const className = successorOf(removal?.className ?? "", succession);
    const [chain] = interfacesOf(dsl.root).flatMap(
      (owner) => owner.entryPoints.filter((it) => it.className === className).map(({ name }) => chainTo(owner, name))
    ).sort((a, b) => b.length - a.length);
    return chain ? { className, edits: renameChain(call.chainSpans.slice(-lost.length), chain) } : [];
  });
}
function renameChain(spans, chain) {
  if (spans.length === chain.length) return spans.map((span, index) => ({ ...span, text: chain[index] ?? "" }));
  return [{ start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0, text: chain.join("().") }];
}
function moveFixture(from, test, succession, fixtures) {
  const { dir, base } = path4.posix.parse(from.path);
  const text = withApiVersion(from.text, succession);
  const folder = from.name.includes("/") ? dir : withPackage(dir, succession);
  const renamed = withVersion(base, succession);
  if (text === from.text && folder === dir && renamed === base) return [];
  const isFree = (name2) => {
    const file = `${folder}/${name2}`;
    return file === from.path ? !fixtures.isShared(from, test) : (fixtures.read(file) ?? text) === text;
  };
  const { name: stem, ext } = path4.posix.parse(renamed);
  const { version } = splitApiVersion(succession.to.apiVersion);
  let name = renamed;
  for (let copy = 1; !isFree(name); copy++) name = `${stem}-${version}${copy > 1 ? `-${copy}` : ""}${ext}`;
  return [{ from, to: { path: `${folder}/${name}`, name: from.name.slice(0, -base.length) + name, text } }];
}
function withApiVersion(text, { from, to }) {
  const [before, after] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  return text.replace(new RegExp(`(?<![\\w.-])${anyWord([from.apiVersion]).source}`, "g"), () => to.apiVersion).replaceAll(`"${before}"`, () => `"${after}"`);
}
function withVersion(name, { from, to }) {
  const [before = "", after = ""] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  const version = new RegExp(`${before.replace(/\W/g, "")}(?!\\d|alpha|beta)`, "i");
  return name.replace(version, (found) => found.startsWith("V") ? capitalize(after) : after);
}
function withPackage(folder, { from, to }) {
  const [before = "", after = ""] = [from, to].map(({ name }) => `/${name.replaceAll(".", "/")}`);
  return folder.endsWith(before) ? folder.slice(0, -before.length) + after : folder;
}

// src/clients/fabric8/tests/follow.ts
function followTests(files, upgrade) {
  const { tree, model, losses } = upgrade;
  const context = { ...upgrade, fixtures: new Fixtures(tree.root, model) };
  const calledThroughDsl = /* @__PURE__ */ new Set();
  const tests = files.filter((file) => isTestSource(file.path) && losses.usesIn(file).length > 0 && !file.defect);
  for (const test of tests.toReversed()) {
    if (testsLiveClass(test, model) || !mayMove(test, model) || isUsedElsewhere(test, model)) continue;
    const fate = decideFate(test, context);
    if ("moved" in fate) {
      if (isBlocked(test, fate.moved, tree)) continue;
      writeMove(test, fate.moved, fate.apiVersion, context);
      for (const className of fate.moved.calledThroughDsl) calledThroughDsl.add(className);
    } else if (isDead(test, losses) && liveResourcesIn(test, model).length === 0) {
      deleteTest(test, fate, context);
    }
  }
  return { fixtures: context.fixtures.edits, calledThroughDsl };
}
function decideFate(test, context) {
  const { model, losses, dsl, spec } = context;
  const called = losses.callsIn(test).map(({ lost: lost2 }) => lost2.join());
  const removed = [
    ...[...model.namedIn(test)].filter((name) => model.removed.has(name)),
    ...(dsl?.removedEntryPoints ?? []).filter(({ chain }) => called.includes(chain.join())).map((it) => it.className)
  ];
  const fates = successionsOf(removed, model, spec).map((succession) => fateIn(succession, test, removed, context));
  const lost = { reason: `No later version has ${namesInSentence(removed.map(nameOf)) || "what it tests"}` };
  return fates.find((fate) => !("reason" in fate)) ?? fates[0] ?? lost;
}
function fateIn(succession, test, removed, context) {
  const { model, losses, fixtures } = context;
  const { apiVersion } = succession.to;
  const successors = removed.map((name) => successorOf(name, succession));
  const existing = model.handWritten.find(
    (other) => isCounterpart(other, test) && successors.some((name) => model.namedIn(other).has(name))
  );
  if (existing) return { existing };
  const moved = moveTest(test, succession, context);
  const stillRemoved = losses.usesIn(moved.file).map(({ name }) => name);
  const missing = [...findMissing(test, fixtures.of(test), succession, model), ...stillRemoved];
  if (missing.length === 0) return { moved, apiVersion };
  return { reason: `It cannot move to \`${apiVersion}\`, which lacks or has changed ${namesInSentence(missing)}` };
}
function isCounterpart(other, test) {
  const subject = (file) => path5.posix.basename(file.path).replace(/v\d+((alpha|beta)\d+)?/i, "");
  return other.path !== test.path && sourceFolderOf(other.path) === sourceFolderOf(test.path) && subject(other) === subject(test);
}
function isBlocked(test, { file, fixtures }, tree) {
  const isBeside = (name, other) => tree.has(`${path5.posix.dirname(other.path)}/${name}.java`);
  return file.path !== test.path && tree.has(file.path) || fixtures.some(({ to }) => to.text.includes("\uFFFD")) || file.usages.types.some(({ name }) => name !== test.outline.name && isBeside(name, test) && !isBeside(name, file));
}
function writeMove(test, moved, apiVersion, context) {
  const { tree, fixtures, findings } = context;
  for (const { from, to } of moved.fixtures) {
    if (!fixtures.isShared(from, test)) fixtures.write(from.path, null);
    fixtures.write(to.path, to.text);
  }
  tree.delete(test.path);
  tree.write(moved.file);
  const along = moved.fixtures.length > 0 ? `, with ${namesOf(moved.fixtures.map(({ to }) => to))}` : "";
  findings.note(`Moved \`${test.className}\` to \`${apiVersion}\`${along}.`, { java: moved.file.path });
}
function deleteTest(test, fate, context) {
  const { tree, fixtures, findings } = context;
  const orphans = fixtures.of(test).filter((fixture) => !fixtures.isShared(fixture, test));
  for (const orphan of orphans) fixtures.write(orphan.path, null);
  tree.delete(test.path);
  const deleted = `Deleted \`${test.className}\`${orphans.length > 0 ? `, with ${namesOf(orphans)}` : ""}.`;
  if ("existing" in fate) {
    findings.note(`${deleted} The successor has its own test.`, { java: fate.existing.path });
  } else {
    findings.note(
      `${deleted} ${fate.reason}. Coverage lost: ${namesInSentence(casesOf(test).map(({ name }) => name))}.`
    );
  }
}
function namesOf(fixtures) {
  return namesInSentence(fixtures.map((fixture) => path5.posix.basename(fixture.path)));
}

// src/clients/fabric8/failure.ts
function repair(client, { to }, errors) {
  const { tree, model } = client;
  const broken = errors.map((error) => sourceOf(error, tree));
  const findings = new Findings();
  const brokenFiles = () => model.handWritten.filter((file) => broken.includes(file.path));
  const losses = new Losses(model, void 0);
  const { fixtures } = followTests(brokenFiles(), { tree, model, losses, spec: to.spec, findings });
  padConstructorCalls(brokenFiles(), client, findings);
  const isRepaired = broken.length > 0 && broken.every((file) => tree.edits.some((edit) => edit.path === file));
  return isRepaired ? { ...NO_UPDATE, edits: [...tree.edits, ...fixtures], ...findings.located(tree) } : void 0;
}
function explainFailure(client, investigation, older, errors) {
  const { tree, model, dsl } = client;
  const findings = new Findings();
  for (const error of errors) {
    const file = sourceOf(error, tree);
    if (file) findings.followUp(`Make \`${path6.posix.basename(file)}\` compile.`, { file, line: error.line });
  }
  if (dsl) {
    const root = discoverDsl(tree, model, dsl);
    reportWaitingRemovals(root, investigation, older, findings);
    reportWaitingAdditions(root, { ...client, dsl }, investigation, findings);
  }
  return { ...NO_UPDATE, ...findings.located(tree) };
}
function sourceOf({ file }, tree) {
  const [only, ...others] = tree.has(file) ? [file] : tree.paths.filter((path10) => path10.endsWith(`/${file}`));
  return others.length === 0 ? only : void 0;
}
var WAITING = "Waiting for the model:";
function reportWaitingRemovals(root, { from, to }, older, findings) {
  const going = from.spec.resources.filter(({ key }) => !to.spec.types.has(key) && !older.stays(key));
  for (const owner of interfacesOf(root)) {
    for (const { name, className, apiVersion } of owner.entryPoints) {
      if (!going.some((resource) => resource.apiVersion === apiVersion && resource.kind === nameOf(className)))
        continue;
      findings.followUp(`${WAITING} remove \`${asCall(chainTo(owner, name))}\`.`, { java: owner.file, method: name });
    }
  }
}
function reportWaitingAdditions(root, { modules, dsl }, investigation, findings) {
  const existing = interfacesOf(root).flatMap(({ entryPoints }) => entryPoints);
  for (const resource of partitionResources(investigation).added) {
    const { apiVersion, kind, key } = resource;
    const placement = place(root, apiVersion, dsl.beta);
    const getsClass = modules.length > 0 ? moduleOf(modules, key) : placement?.into !== "new group";
    const exists = existing.some((entry) => entry.apiVersion === apiVersion && nameOf(entry.className) === kind);
    if (!placement || !getsClass || exists) continue;
    const home = placement.into === "interface" ? placement.home : void 0;
    const name = entryPointName(resource);
    const method2 = home ? `\`${asCall(chainTo(home, name))}\`` : `\`${name}()\`, in a new interface,`;
    findings.followUp(`${WAITING} add ${method2} for \`${apiVersion} ${kind}\`.`, { java: (home ?? root).file });
  }
}

// src/clients/fabric8/java/compile-errors.ts
var { realpathSync } = require("node:fs");
import path7 from "node:path";
var FORMATS = [
  /\[ERROR\] +(?<file>.+?\.java):\[(?<line>\d+)(?:,\d+)?\]/,
  // Maven
  /^ *(?<file>.+?\.java):(?<line>\d+): error: /
  // javac and Gradle
];
function readCompileErrors(log, root) {
  const folder = realpathSync(root);
  const errors = /* @__PURE__ */ new Map();
  for (const text of log) {
    const { file: written, line } = FORMATS.map((format) => format.exec(text)).find(Boolean)?.groups ?? {};
    if (!written) continue;
    const file = path7.isAbsolute(written) ? path7.relative(folder, written) : path7.normalize(written);
    if (!errors.has(file)) errors.set(file, { file, line: Number(line) });
  }
  return [...errors.values()];
}

// src/clients/fabric8/maven/names.ts
var SPECIAL_TYPES = /* @__PURE__ */ new Map([
  [".meta.v1.Time", "String"],
  [".runtime.RawExtension", "Object"],
  [".apiextensions.v1.JSON", "JsonNode"]
]);
var PRIMITIVES = /* @__PURE__ */ new Map([
  ["int64", "Long"],
  ["double", "Double"],
  ["float", "Float"],
  ["integer", "Integer"],
  ["number", "Number"],
  ["boolean", "Boolean"]
]);
function predictJavaNames(modules, { from, to }, { stays }) {
  const generating = (key) => specialType(key) ? void 0 : moduleOf(modules, key);
  return {
    language: "Java",
    module: (key) => generating(key)?.name,
    className: (key) => generating(key)?.className(key),
    stays,
    field(key, jsonName) {
      const field = to.spec.types.get(key)?.fields.get(jsonName) ?? from.spec.types.get(key)?.fields.get(jsonName);
      return field && generating(key) && `${javaType(field.type)} ${fieldName(jsonName)}`;
    }
  };
}
function specialType(key) {
  return [...SPECIAL_TYPES].find(([ending]) => key.endsWith(ending))?.[1];
}
function javaType(type) {
  switch (type.shape) {
    case "primitive":
      return PRIMITIVES.get(type.format ?? "") ?? PRIMITIVES.get(type.type) ?? "String";
    case "ref":
      return specialType(type.key) ?? nameOf(type.key);
    case "array":
      return `List<${javaType(type.element)}>`;
    case "map":
      return `Map<String, ${javaType(type.element)}>`;
    case "any":
      return "Object";
  }
}
function fieldName(jsonName) {
  const camel = uncapitalize(camelCase(jsonName));
  return camel === "class" ? "className" : escapeIdentifier(camel);
}

// src/clients/fabric8/maven/dependencies.ts
function addDependencies(modules, { from, to }, findings) {
  const known = new Set(referencesIn(from.spec).map((reference) => JSON.stringify(reference)));
  const handled = /* @__PURE__ */ new Set();
  for (const reference of referencesIn(to.spec)) {
    if (known.has(JSON.stringify(reference))) continue;
    const { owner, field, target } = reference;
    const user = moduleOf(modules, owner);
    const provider = homeOf(modules, target);
    const pair = `${user?.name} ${provider?.name ?? target}`;
    if (!user || handled.has(pair) || provider && reaches(modules, user, provider)) continue;
    handled.add(pair);
    const reason = `\`${nameOf(owner)}.${field}\` refers to \`${target}\``;
    const sibling = user.dependencies.findLast(({ name }) => modules.some((module) => module.name === name));
    const place2 = (name = sibling?.name) => () => placeOf(user.pom, user.dependencies.find((dependency) => dependency.name === name)?.element);
    if (!provider) {
      findings.followUp(`Give \`${user.name}\` a class to use: ${reason}, which no module generates.`, place2());
    } else if (reaches(modules, provider, user)) {
      const cycle = `${reason} of \`${provider.name}\`, which itself depends on \`${user.name}\``;
      findings.followUp(`Break a cycle between modules: ${cycle}.`, place2());
    } else if (sibling) {
      user.pom = withCopyOf(user.pom, sibling.element, provider.name);
      findings.note(`\`${user.name}\` now depends on \`${provider.name}\`: ${reason}.`, place2(provider.name));
    } else {
      findings.followUp(`Make \`${user.name}\` depend on \`${provider.name}\`: ${reason}.`, place2());
    }
  }
}
function withCopyOf(pom, dependency, artifactId) {
  const [artifact = dependency] = select(dependency, "artifactId");
  const start = pom.text.slice(dependency.start, artifact.start);
  const end = pom.text.slice(artifact.end, dependency.end);
  return insertBeside(pom, "after", dependency, `${start}<artifactId>${escapeXml(artifactId)}</artifactId>${end}`);
}
function referencesIn({ types }) {
  return [...types.values()].flatMap(
    ({ key: owner, fields }) => [...fields.values()].flatMap(
      ({ name, type }) => referenceOf(type).map((target) => ({ owner, field: name, target }))
    )
  ).filter(({ target }) => !specialType(target));
}
function reaches(modules, start, goal) {
  const reached = /* @__PURE__ */ new Set([start]);
  for (const { dependencies } of reached) {
    for (const module of modules) if (dependencies.some(({ name }) => name === module.name)) reached.add(module);
  }
  return reached.has(goal);
}

// src/clients/fabric8/maven/previous-schema.ts
var { existsSync: existsSync2 } = require("node:fs");
import path8 from "node:path";
function surveyOlderSchemas(root, modules, classes, { from, to }) {
  const generated = (key) => {
    const module = moduleOf(modules, key);
    return module && classes.has(module.className(key)) ? { key, module, className: module.className(key) } : void 0;
  };
  const dropped = [...from.spec.types.keys()].flatMap((key) => to.spec.types.has(key) ? [] : generated(key) ?? []);
  const needs = [];
  const isInOlderSchema = olderSchemaTest(root);
  const survives = (type) => needs.some(({ lost }) => lost.module === type.module) || isInOlderSchema(type);
  const rewritten = new Set([...to.spec.types.keys()].map((key) => generated(key)?.className));
  const mention = anyWord(dropped.map(({ className }) => className));
  const users = [...classes].filter(([name, { text }]) => !rewritten.has(name) && mention.test(text));
  const findNeed = (lost) => {
    const use = anyWord([lost.className]);
    const [, user] = users.find(
      ([name, file]) => !file.path.startsWith(`${lost.module.folder}/`) && use.test(file.text) && dropped.every((other) => other.className !== name || survives(other))
    ) ?? [];
    return !user || survives(lost) ? [] : { lost, file: user.path, line: lineAt(user.text, user.text.search(use)) };
  };
  for (let [need] = dropped.flatMap(findNeed); need; [need] = dropped.flatMap(findNeed)) needs.push(need);
  return {
    needs,
    stays(key) {
      const type = to.spec.types.has(key) ? void 0 : generated(key);
      return type !== void 0 && (!from.spec.types.has(key) || survives(type));
    }
  };
}
function keepPreviousSchema(modules, needs, previous, findings) {
  for (const { lost, file, line } of needs) {
    const { name } = lost.module;
    const module = modules.find((current) => current.name === name);
    const reason = `the generated \`${path8.posix.basename(file, ".java")}\` still refers to \`${nameOf(lost.className)}\``;
    if (previous.file && module?.latestSchema) {
      const place2 = placeOf(module.pom, module.latestSchema);
      module.pom = insertBeside(module.pom, "before", module.latestSchema, schemaElement(module, previous.file));
      findings.note(`\`${name}\` keeps the ${previous.version} schema, since ${reason} (\`${file}\`).`, place2);
    } else {
      findings.followUp(`List the ${previous.version} spec among the schemas of \`${name}\`: ${reason}.`, {
        file,
        line
      });
    }
  }
}
function schemaElement(module, file) {
  return `<schema>\${project.basedir}/${escapeXml(path8.posix.relative(module.folder, file))}</schema>`;
}
function rateForClient(change, { stays }) {
  const isRemoval = change.type === "type-removed" || change.type === "resource-removed";
  if (!isRemoval || change.severity === "info" || !stays(change.definition ?? "")) return change;
  const wasServed = change.type === "resource-removed" && change.evidence.includes("openapi");
  return { ...change, severity: wasServed ? "warning" : "info" };
}
function olderSchemaTest(root) {
  const keysIn = onceForEach((file) => readKeys(root, file));
  return ({ key, module }) => module.otherSchemas.some((file) => keysIn(file).has(key));
}
function readKeys(root, file) {
  const location = resolveInside(root, file);
  return new Set(existsSync2(location) ? readSpec(location, file).types.keys() : []);
}

// src/clients/fabric8/maven/prepare.ts
function prepareModules({ tree, modules, older }, investigation, previousSchema) {
  const untouched = new Set(modules.map(({ pom }) => pom));
  const findings = new Findings();
  addDependencies(modules, investigation, findings);
  const { version } = investigation.from;
  keepPreviousSchema(modules, older.needs, { version, file: previousSchema }, findings);
  reportUnclaimedGroups(modules, investigation, findings);
  return {
    ...NO_UPDATE,
    edits: modules.filter(({ pom }) => !untouched.has(pom)).map(({ pom }) => ({ path: pom.file, content: pom.text })),
    ...findings.located(tree)
  };
}
function reportUnclaimedGroups(modules, investigation, findings) {
  const { added } = partitionResources(investigation);
  const unclaimed = investigation.to.spec.resources.filter(({ key }) => !moduleOf(modules, key));
  const pom = modules[0]?.parent ?? modules[0]?.pom;
  const place2 = pom && placeOf(pom, select(pom.project, "modules")[0]);
  for (const resources of groupBy(unclaimed, ({ apiVersion }) => splitApiVersion(apiVersion).group)) {
    const { group } = splitApiVersion(resources[0].apiVersion);
    const kinds = namesInSentence(resources.map(({ kind }) => kind));
    if (resources.some((resource) => added.includes(resource))) {
      findings.followUp(`Choose a module for the group \`${group}\`: none generates ${kinds}.`, place2);
    } else {
      findings.olderGap(`No module generates ${kinds} of the group \`${group}\`.`, place2);
    }
  }
}

// src/clients/fabric8/tests/restore.ts
var { existsSync: existsSync3, readFileSync: readFileSync2 } = require("node:fs");
import path9 from "node:path";
function readTestResources(root) {
  const files = findFiles(root, ["**/src/test/resources/**"]);
  return new Map(files.map((file) => [file, readFileSync2(path9.join(root, file))]));
}
function restoreTests({ original, resources, tree, model, revived }, findings) {
  const deleted = original.paths.filter((file) => isTestSource(file) && !tree.has(file));
  const isMissing = (file) => !existsSync3(path9.join(tree.root, file));
  return deleted.flatMap((file) => {
    const test = original.file(file);
    if (![...model.namedIn(test)].some((name) => revived.has(name))) return [];
    const isLoaded = (resource) => test.usages.strings.some((name) => resource.endsWith(path9.posix.join("/", name)));
    const fixtures = [...resources].filter(([it]) => it.startsWith(sourceFolderOf(file)) && isLoaded(it));
    if (fixtures.some(([it, content]) => !isMissing(it) && !content.equals(readFileSync2(path9.join(tree.root, it)))))
      return [];
    tree.write(test);
    findings.note(`Brought back \`${test.className}\`.`, { java: file });
    return fixtures.filter(([it]) => isMissing(it)).map(([it, content]) => ({ path: it, content }));
  });
}

// src/clients/fabric8/checks/mirrors.ts
var { isDeepStrictEqual } = require("node:util");
function checkMirror(mirror, key, { from, to }, isRewritten, findings) {
  const before = from.spec.types.get(key)?.fields;
  const after = to.spec.types.get(key)?.fields;
  const place2 = { java: mirror.path };
  const subject = `the hand-written \`${mirror.outline.name}\``;
  if (!after) {
    if (before && !isRewritten(mirror, mirror.text))
      findings.followUp(`Decide whether ${subject} stays: \`${key}\` is gone upstream.`, place2);
    return;
  }
  const mirrored = new Set(mirror.outline.fields.map(({ jsonName }) => jsonName));
  const missing = [...after.keys()].filter((name) => !mirrored.has(name));
  const kept = [...before?.values() ?? []].filter(({ name }) => mirrored.has(name));
  const untouched = mirror.outline.fields.filter(
    ({ span }) => !isRewritten(mirror, mirror.text.slice(span.start, span.end))
  );
  const retyped = kept.filter(({ name }) => untouched.some(({ jsonName }) => jsonName === name)).filter(({ name, type }) => after.has(name) && !isDeepStrictEqual(after.get(name)?.type, type));
  const tasks = [
    { verb: "add", names: missing.filter((name) => !before?.has(name)) },
    { verb: "remove", names: kept.map(({ name }) => name).filter((name) => !after.has(name)) },
    { verb: "change the type of", names: retyped.map(({ name }) => name) }
  ].flatMap(({ verb, names }) => names.length > 0 ? `${verb} ${namesInSentence(names)}` : []);
  if (tasks.length > 0) findings.followUp(`Bring ${subject} in line with upstream: ${tasks.join("; ")}.`, place2);
  const missedEarlier = missing.filter((name) => before?.has(name));
  if (missedEarlier.length > 0) findings.olderGap(`${namesInSentence(missedEarlier)}: missing from ${subject}.`, place2);
}

// src/clients/fabric8/dsl/mock-test-cases.ts
var MODEL = "io.fabric8.kubernetes.api.model";
var ITEM = 'PATH + "/example"';
function loadCase({ kind, type }, fixture, field) {
  const sample = field ? `
      .hasFieldOrPropertyWithValue("${field.path.join(".")}", "${field.value}")` : "";
  return `void load() {
  // When
  List<${type(`${MODEL}.HasMetadata`)}> items = client
      .load(getClass().getResourceAsStream("/${fixture}"))
      .items();

  // Then
  assertThat(items).singleElement()
      .isInstanceOf(${kind}.class)
      .hasFieldOrPropertyWithValue("metadata.name", "example")${sample};
}`;
}
function getCase({ kind, operations }) {
  return `void get() {
  // Given
  ${expectation("get", ITEM, "example()")}

  // When
  ${kind} found = ${operations}.withName("example").get();

  // Then
  assertThat(found).isEqualTo(example());
}`;
}
function listCase({ type, className, operations }) {
  return `void list() {
  // Given
  ${expectation("get", "PATH", `new ${type(`${className}ListBuilder`)}()
          .addToItems(example()).build()`)}

  // When
  ${type(`${className}List`)} list = ${operations}.list();

  // Then
  assertThat(list.getItems()).containsExactly(example());
}`;
}
function createCase({ kind, operations }, isCreateOnly2) {
  return `void create() {
  // Given
  ${expectation("post", "PATH", "example()", "HTTP_CREATED")}

  // When
  ${kind} created = ${operations}${isCreateOnly2 ? ".create(example())" : ".resource(example()).create()"};

  // Then
  assertThat(created).isEqualTo(example());
}`;
}
function updateCase({ kind, operations }) {
  return `void update() {
  // Given
  ${kind} edited = example().toBuilder()
      .editMetadata().addToLabels("updated", "true").endMetadata()
      .build();
  ${expectation("get", ITEM, "example()")}
  ${expectation("patch", ITEM, "edited")}

  // When
  ${kind} updated = ${operations}.withName("example").edit(current -> edited);

  // Then
  assertThat(updated.getMetadata().getLabels()).containsEntry("updated", "true");
}`;
}
function deleteCase({ type, operations }) {
  return `void delete() {
  // Given
  ${expectation("delete", ITEM, "example()")}

  // When
  List<${type(`${MODEL}.StatusDetails`)}> deleted = ${operations}.withName("example").delete();

  // Then
  assertThat(deleted).hasSize(1);
}`;
}
function expectation(method2, path10, response, status = "HTTP_OK") {
  return `server.expect().${method2}().withPath(${path10})
      .andReturn(HttpURLConnection.${status}, ${response})
      .once();`;
}

// src/clients/fabric8/dsl/mock-test-code.ts
var MOCK = "io.fabric8.kubernetes.client.server.mock";
function fixtureText({ entryPoint: { resource }, field }) {
  const nested = field?.path.map((name, depth) => `
${"  ".repeat(depth)}${name}:`).join("");
  return `apiVersion: ${resource.apiVersion}
kind: ${resource.kind}
metadata:
  name: example${field ? `${nested} ${field.value}` : ""}
`;
}
function mockTestCode({ name, entryPoint, client, fixture, field }) {
  const { resource, className, chain } = entryPoint;
  const isNamespaced2 = resource.scope === "Namespaced";
  const prefix = resource.apiVersion.includes("/") ? "apis" : "api";
  const path10 = `/${prefix}/${resource.apiVersion}/${isNamespaced2 ? "namespaces/test/" : ""}${resource.plural}`;
  const calls = chain.map((method2) => `.${method2}()`);
  const operations = `client${calls.slice(0, -1).join("")}
      ${calls.at(-1)}${isNamespaced2 ? '.inNamespace("test")' : ""}`;
  const serves = (...verbs) => verbs.every((verb) => resource.verbs.includes(verb));
  return (type) => {
    const test = type("org.junit.jupiter.api.Test");
    const subject = { kind: type(className), type, className, operations };
    const cases = [
      loadCase(subject, fixture, field),
      serves("get") && getCase(subject),
      serves("list") && listCase(subject),
      serves("create") && createCase(subject, isCreateOnly(resource)),
      serves("get", "patch") && updateCase(subject),
      serves("delete") && deleteCase(subject)
    ];
    return `import java.net.HttpURLConnection;
import java.util.List;

import static org.assertj.core.api.Assertions.assertThat;

@${type(`${MOCK}.EnableKubernetesMockClient`)}(https = false)
class ${name} {

  private static final String PATH = "${path10}";

  ${type(`${MOCK}.KubernetesMockServer`)} server;
  private ${type(client)} client;

${indent(cases.flatMap((code) => code ? `@${test}
${code}` : []).join("\n\n"))}

  private static ${subject.kind} example() {
    return new ${type(`${className}Builder`)}()
        .withNewMetadata().withName("example").endMetadata()
        .build();
  }
}`;
  };
}

// src/clients/fabric8/dsl/sample-field.ts
var NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
var MAX_DEPTH = 4;
var YAML_KEYWORD = /^(on|off|yes|no|y|n|true|false|null)$/i;
var RESTRICTION = /\b(must|format|prefix|reserved|qualified|domain|values)\b/i;
function sampleField({ spec, source }, key) {
  let level = [{ key, path: [] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(
      ({ key: key2, path: path10 }) => [...spec.types.get(key2)?.fields.values() ?? []].filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name))).map((field) => ({ field, owner: key2, path: [...path10, field.name] }))
    );
    for (const { field, owner, path: path10 } of fields) {
      const inSource = source?.types.get(owner)?.fields.get(field.name);
      const value = validValue(field, field.enum ?? inSource?.knownValues);
      if (value) return { path: path10, value };
    }
    level = fields.flatMap(({ field: { type }, path: path10 }) => type.shape === "ref" ? { key: type.key, path: path10 } : []);
  }
  return void 0;
}
function validValue({ name, type, description }, known = []) {
  if (type.shape !== "primitive" || type.type !== "string" || type.format) return void 0;
  if (known.length > 0)
    return known.find(({ value }) => /^[A-Za-z][\w-]*$/.test(value) && !YAML_KEYWORD.test(value))?.value;
  return /^name$|Name$/.test(name) && !RESTRICTION.test(description) ? "sample" : void 0;
}
function isPlainName(name) {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && name !== "class" && !YAML_KEYWORD.test(name);
}

// src/clients/fabric8/dsl/mock-tests.ts
function writeMockTest(context, folders, entryPoint, release) {
  const { editor, root, findings } = context;
  const { resource } = entryPoint;
  const { group, version } = splitApiVersion(resource.apiVersion);
  const namesWith = (words) => {
    const name2 = `${words.map(capitalize).join("")}Test`;
    const fixture2 = `test-${words.join("-").toLowerCase()}.yml`;
    const paths = { file: `${folders.sources}/${name2}.java`, fixturePath: `${folders.resources}/${fixture2}` };
    return { name: name2, fixture: fixture2, ...paths };
  };
  const short = namesWith([version, resource.kind]);
  const exists = (file2) => readText(editor.tree.root, file2) !== void 0;
  const { name, fixture, file, fixturePath } = !editor.tree.has(short.file) && !exists(short.fixturePath) ? short : namesWith([version, groupStem(group, resource.kind), resource.kind]);
  const test = { name, entryPoint, client: root.className, fixture, field: sampleField(release, resource.key) };
  const model = editor.tree.file(root.file);
  const call = `\`${asCall(entryPoint.chain)}\``;
  return attempt(context, `Write a mock-server test for ${call}`, () => {
    if (exists(fixturePath)) throw new Refusal(`\`${fixturePath}\` exists`, root.file);
    editor.create(file, packageOfFolder(folders.sources), mockTestCode(test), model);
    findings.note(`Added the mock-server test \`${name}\`.`, { java: file });
    const content = asYamlComment(headerOf(model)) + fixtureText(test);
    return { path: fixturePath, content: content.replace(/\r?\n/g, lineEndingOf(model.text)) };
  });
}
function packageOfFolder(folder) {
  return folder.replace(/^(.*\/)?java\//, "").replaceAll("/", ".");
}
function asYamlComment(header) {
  const comment = header.trim().replace(/^[ \t]*(?:\/\*+|\*+\/|\*|\/\/|(?=\S))/gm, "#");
  return comment && `${comment}

`;
}

// src/clients/fabric8/dsl/remove.ts
function removeDeadEntryPoints(context) {
  const { root, model, findings } = context;
  return interfacesOf(root).flatMap(
    (owner) => owner.entryPoints.filter(({ className }) => model.removed.has(className)).flatMap(({ name, className }) => {
      const chain = chainTo(owner, name);
      const call = `\`${asCall(chain)}\``;
      const removal = attempt(context, `Remove ${call}`, () => {
        undeclare(context, owner, name);
        return { owner, className, chain };
      });
      if (removal) findings.note(`Removed ${call}, since its class \`${nameOf(className)}\` is gone.`);
      return removal ?? [];
    })
  );
}
function removedEarlier({ root, model, settings, editor }, original, { from, to }) {
  const dropped = from.spec.resources.filter(({ key }) => !to.spec.types.has(key));
  const going = /* @__PURE__ */ new Set([...model.removed, ...dropped.flatMap((resource) => model.classOf(resource) ?? [])]);
  const links = going.size > 0 ? interfacesOf(discoverDsl(original, model.before(original), settings)) : [];
  const callable = new Set(
    interfacesOf(root).flatMap((link) => link.entryPoints.map(({ name }) => asCall(chainTo(link, name))))
  );
  const removals = links.flatMap(
    (owner) => owner.entryPoints.map(({ name, className }) => ({ owner, className, chain: chainTo(owner, name) }))
  ).filter(({ className, chain }) => going.has(className) && !callable.has(asCall(chain)));
  const deletedFrom = (link) => link.accessor && !editor.tree.has(link.file) ? [link, ...deletedFrom(link.accessor.owner)] : [];
  const pruned = [...new Set(removals.flatMap(({ owner }) => deletedFrom(owner)))];
  return { removals, pruned };
}
function pruneIfEmpty(context, link) {
  const { editor, findings } = context;
  const { accessor } = link;
  if (!accessor || !editor.tree.has(link.file) || editor.tree.file(link.file).outline.memberCount > 0) return [];
  const call = `\`${asCall(chainTo(link))}\``;
  const pruned = attempt(context, `Remove ${call}, which has no entry point left`, () => {
    undeclare(context, accessor.owner, accessor.name);
    const registrations = findRegistrations(context.model, implementationsOf(context, [link]));
    for (const { file, span } of registrations.toReversed()) editor.remove(file, span);
    for (const file of link.implementations) {
      if (editor.tree.file(file).outline.methods.some(({ name }) => name !== "newInstance")) {
        throw new Refusal("this class has methods of its own", file);
      }
      editor.delete(file);
    }
    editor.delete(link.file);
    return link;
  });
  if (!pruned) return [];
  accessor.owner.children = accessor.owner.children.filter((child) => child !== link);
  findings.note(`Removed ${call} with its interface, client and registration, since it has no entry point left.`);
  return [link, ...pruneIfEmpty(context, accessor.owner)];
}
function undeclare({ editor }, owner, name) {
  for (const file of [owner.file, ...owner.implementations]) editor.removeMethod(file, name);
}

// src/clients/fabric8/dsl/restore.ts
function restoreEntryPoints(context, settings, revived) {
  const { original, originalModel, editor, findings } = context;
  const isDeclared = ({ file }, name) => editor.tree.has(file) && editor.tree.file(file).method(name);
  const lost = interfacesOf(discoverDsl(original, originalModel, settings)).flatMap(
    (owner) => owner.entryPoints.filter(({ name, className }) => revived.has(className) && !isDeclared(owner, name)).map(({ name }) => ({ owner, name }))
  );
  for (const { owner, name } of lost) {
    const call = `\`${asCall(chainTo(owner, name))}\``;
    attempt(context, `Bring back ${call}`, () => {
      if (editor.tree.has(owner.file)) redeclare(context, owner, name);
      else restoreInterface(context, owner);
      findings.note(`Brought back ${call}, since its class is kept.`, { java: owner.file, method: name });
    });
  }
}
function restoreInterface(context, link) {
  const { original, originalModel, editor } = context;
  if (!link.accessor) return;
  const { owner, name } = link.accessor;
  if (!editor.tree.has(owner.file)) {
    restoreInterface(context, owner);
    return;
  }
  const links = interfacesOf(link);
  const clients = links.flatMap(({ implementations }) => implementations).map((file) => original.file(file));
  for (const file of [...links.map((it) => original.file(it.file)), ...clients]) editor.tree.write(file);
  redeclare(context, owner, name);
  const classNames = clients.map(({ className }) => className);
  for (const { file, span, callee } of findRegistrations(originalModel, classNames)) {
    const source = original.file(file);
    const registrations = source.usages.calls.flatMap(
      ({ statement }) => statement?.callee === callee ? statement.span : []
    );
    editor.restore(source, span, registrations);
  }
}
function redeclare({ original, editor }, owner, name) {
  for (const source of [owner.file, ...owner.implementations].map((file) => original.file(file))) {
    const method2 = source.method(name);
    const methods = source.outline.methods.map(({ span }) => span);
    if (method2 && !editor.tree.file(source.path).method(name)) editor.restore(source, method2.span, methods);
  }
}

// src/clients/fabric8/dsl/edit.ts
function editDsl(client, settings, investigation, findings) {
  const { original, tree, model, revived } = client;
  const editor = new JavaEditor(tree, model.exists, tree.file(settings.client));
  if (revived.size > 0)
    restoreEntryPoints({ original, originalModel: model.before(original), editor, findings }, settings, revived);
  const root = discoverDsl(tree, model, settings);
  const context = { root, settings, model, findings, editor };
  for (const file of new Set(interfacesOf(root).flatMap((link) => [link.file, ...link.implementations]))) {
    const { defect } = tree.file(file);
    if (defect)
      findings.followUp(`Fix this file of the DSL, which ${defect.reason}. It was left alone.`, { java: file });
  }
  const { added, older } = partitionResources(investigation);
  const earlier = removedEarlier(context, original, investigation);
  const removals = removeDeadEntryPoints(context);
  const entryPoints = addEntryPoints(context, added);
  const pruned = removals.flatMap(({ owner }) => pruneIfEmpty(context, owner));
  reportMissingEntryPoints(context, older);
  return {
    root,
    removedEntryPoints: [...earlier.removals, ...removals],
    removedAccessors: [...earlier.pruned, ...pruned].map((link) => chainTo(link)),
    removedInterfaces: [...earlier.pruned, ...pruned].map(({ className }) => className),
    removedImplementations: [
      ...earlier.pruned.flatMap(({ implementations }) => implementations.map((file) => original.file(file))),
      ...pruned.flatMap(({ implementations }) => implementations.map((file) => tree.file(file)))
    ],
    writeMockTests(tested) {
      const { tests } = settings;
      const untested = entryPoints.filter(({ className }) => !tested.has(className));
      return tests ? untested.flatMap((entry) => writeMockTest(context, tests, entry, investigation.to) ?? []) : [];
    }
  };
}

// src/clients/fabric8/maven/keep-interface.ts
function offerToKeepInterfaces({ model, modules, previousSchema }, { removedEntryPoints, removedAccessors }, findings) {
  if (!previousSchema) return;
  const offers = removedEntryPoints.flatMap(({ chain, className }) => {
    const call = asCall(chain.slice(0, -1));
    const module = modules.find(({ folder }) => model.previous(className)?.path.startsWith(`${folder}/`));
    const isWhole = model.removed.has(className) && removedAccessors.some((accessor) => asCall(accessor) === call);
    return isWhole && module?.latestSchema ? { call, module } : [];
  });
  for (const ofModule of groupBy(offers, ({ module }) => module.name)) {
    const [{ module }] = ofModule;
    const calls = namesInSentence(ofModule.map(({ call }) => call));
    findings.note(
      `To keep ${calls}, add \`${schemaElement(module, previousSchema)}\` above this line of \`${module.name}\`, and ask for a \`refresh\`. Classes, entry points and tests then stay.`,
      placeOf(module.pom, module.latestSchema)
    );
  }
}

// src/clients/fabric8/update.ts
function updateClient(client, investigation) {
  const { original, tree, model, dsl } = client;
  const findings = new Findings();
  const edited = dsl ? editDsl(client, dsl, investigation, findings) : void 0;
  if (edited) offerToKeepInterfaces(client, edited, findings);
  const restoredFixtures = restoreTests(client, findings);
  const losses = new Losses(model, edited);
  const tests = followTests(model.handWritten, {
    tree,
    model,
    losses,
    dsl: edited,
    spec: investigation.to.spec,
    findings
  });
  const mockFixtures = edited?.writeMockTests(tests.calledThroughDsl) ?? [];
  padConstructorCalls(model.handWritten, client, findings);
  const isRewritten = rewrittenByPeople(original, tree);
  reportMissingClasses(investigation, model, (resource) => expectedAt(client, investigation, resource), findings);
  reportRemovedUses(model, losses, findings);
  reportChangedFieldUses(model, investigation.to.spec, isRewritten, findings);
  reportConstructorCalls(model, isRewritten, findings);
  for (const [key, file] of findMirrors(client, investigation)) {
    if (tree.has(file)) checkMirror(tree.file(file), key, investigation, isRewritten, findings);
  }
  return {
    edits: [...tree.edits, ...restoredFixtures, ...tests.fixtures, ...mockFixtures],
    ...findings.located(tree),
    ...listRemovals(model, edited)
  };
}
function expectedAt({ model, modules, dsl }, investigation, resource) {
  if (modules.length === 0) {
    return dsl && isModelled(resource, investigation, model) ? { java: dsl.client } : void 0;
  }
  const module = moduleOf(modules, resource.key);
  return module && placeOf(module.pom, module.latestSchema);
}
function findMirrors({ tree, model, modules, dsl }, { from, to }) {
  const overrides = [...from.spec.types.keys(), ...to.spec.types.keys()].flatMap((key) => {
    const className = homeOf(modules, key)?.className(key);
    const file = className && !model.file(className) && tree.locate(className);
    return file ? [[key, file]] : [];
  });
  return new Map([...overrides, ...Object.entries(dsl ? dsl.mirrors : {})]);
}

// src/clients/fabric8/client.ts
async function inspectClient(root, { dsl, maven }, investigation) {
  const modelRoots = dsl ? dsl.models : DEFAULT_MODELS;
  const currentModules = () => maven ? readModules(root, maven) : [];
  const original = new SourceTree(root).frozen();
  if (dsl) checkPaths(original, dsl);
  const onBase = takeSnapshot(original, modelRoots);
  const resources = dropsTypes(investigation) ? readTestResources(root) : /* @__PURE__ */ new Map();
  const modules = currentModules();
  const older = surveyOlderSchemas(root, modules, onBase, investigation);
  let onBranch = onBase;
  let previousSchema;
  const repairedFiles = /* @__PURE__ */ new Set();
  const regenerated = () => {
    const tree = new SourceTree(root);
    const before = beforeUpgrade(onBase, onBranch, investigation);
    const model = new ModelClasses(tree, findModelClasses(tree, modelRoots), before);
    const revived = new Set([...before.keys()].filter((name) => !onBranch.has(name) && model.file(name)));
    return { original, resources, tree, model, revived, modules: currentModules(), previousSchema, dsl };
  };
  const changes = investigation.changes.map((change) => rateForClient(change, older));
  const clientNames = maven ? predictJavaNames(modules, investigation, older) : void 0;
  return {
    investigation: { ...investigation, changes, clientNames },
    async beforeGenerate({ previous, current }) {
      const tree = new SourceTree(root);
      onBranch = takeSnapshot(tree, modelRoots);
      if (!maven) return NO_UPDATE;
      previousSchema = previous && previous !== current && readText(root, previous) ? previous : void 0;
      const modules2 = currentModules();
      const classes = new Map([...beforeUpgrade(onBase, onBranch, investigation), ...onBranch]);
      const needed = older.needs.length === 0 ? older : surveyOlderSchemas(root, modules2, classes, investigation);
      return prepareModules({ tree, modules: modules2, older: needed }, investigation, previousSchema);
    },
    async afterGenerate() {
      const client = regenerated();
      client.model.requireClasses(modelRoots);
      return updateClient(client, investigation);
    },
    async afterFailedGenerate(errorLines) {
      const errors = readCompileErrors(errorLines, root);
      const isNew = errors.every(({ file }) => !repairedFiles.has(file));
      for (const { file } of errors) repairedFiles.add(file);
      const repaired = isNew ? repair(regenerated(), investigation, errors) : void 0;
      return repaired ?? explainFailure(regenerated(), investigation, older, errors);
    },
    verifyVariables: (changedFiles) => testsToRun(root, changedFiles)
  };
}
function dropsTypes({ from, to }) {
  return [...from.spec.types.keys()].some((key) => !to.spec.types.has(key));
}
function checkPaths(tree, { client, implementation, delegates, mirrors, tests }) {
  const files = { client: [client], implementation: [implementation], delegates, mirrors: Object.values(mirrors) };
  for (const [key, paths] of Object.entries(files)) {
    const missing = paths.find((file) => !tree.has(file));
    if (missing) throw new UserError(`dsl.${key}: there is no Java file "${missing}".`);
  }
  const { outline, defect } = tree.file(client);
  if (!outline.isInterface && !defect) throw new UserError(`dsl.client: "${client}" declares no interface.`);
  if (tests && !/(^|\/)java\/./.test(tests.sources)) {
    throw new UserError(`dsl.tests.sources: "${tests.sources}" must be a package's folder, below one named "java".`);
  }
}
export {
  inspectClient
};
