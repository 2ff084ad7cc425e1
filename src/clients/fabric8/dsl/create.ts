import path from "node:path";
import type { Resource } from "../../../model/api.ts";
import { splitApiVersion } from "../../../model/api-version.ts";
import { capitalize, isIdentifier } from "../../../syntax/java-identifiers.ts";
import { Refusal } from "../java/editor.ts";
import type { Code } from "../java/imports.ts";
import type { JavaFile } from "../java/java-file.ts";
import { packageOf, simpleName } from "../java/names.ts";
import { type Adapter, accessorMethod, emptyImplementation, emptyInterface, registration } from "./code.ts";
import { type DslContext, implementationsOf } from "./context.ts";
import { declare, declarerOf } from "./declare.ts";
import { type DslInterface, interfacesOf } from "./discover.ts";
import { groupStem, sharedSuffix, uncapitalize } from "./naming.ts";
import { findRegistrations } from "./registrations.ts";

interface Link {
  accessor: string;
  group: string;
  /** The group or apiVersion, for Javadoc. */
  serves: string;
  /** The start of the names of the new interface and its class. */
  prefix: string;
}

/** Creates a group's router, the interface that leads to the group's versions: `client.lifecycle()`. */
export function createRouter(context: DslContext, { apiVersion, kind }: Resource): DslInterface {
  const { group } = splitApiVersion(apiVersion);
  const stem = groupStem(group, kind);
  const plain = uncapitalize(stem);
  const accessor = isIdentifier(plain) && !declarerOf(context, context.root, plain) ? plain : `${plain}APIGroup`;
  return createLink(context, context.root, { accessor, group, serves: group, prefix: stem });
}

/** Creates the interface of one version, named after its router: `client.lifecycle().v1()`. */
export function createVersion(context: DslContext, router: DslInterface, apiVersion: string): DslInterface {
  const { group, version } = splitApiVersion(apiVersion);
  return createLink(context, router, { accessor: version, group, serves: apiVersion, prefix: capitalize(version) });
}

/** The suffixes for the names of a new child interface of `owner` and of its class. */
function suffixesOf(context: DslContext, owner: DslInterface): Adapter {
  if (owner !== context.root) {
    const [implementation = ""] = implementationsOf(context, [owner]);
    return { dsl: simpleName(owner.className), implementation: simpleName(implementation) };
  }
  return {
    dsl: sharedSuffix(owner.children.map(({ className }) => simpleName(className))) || "APIGroupDSL",
    implementation: sharedSuffix(implementationsOf(context, owner.children).map(simpleName)) || "APIGroupClient",
  };
}

/** Writes the interface, its class, the accessor and the registration. The caller adds the link to `owner.children`. */
function createLink(context: DslContext, owner: DslInterface, { accessor, group, serves, prefix }: Link): DslInterface {
  const { editor, root } = context;
  // A new router goes into the package of the last router, and a new version into the package of its own router.
  const neighbour = owner === root ? (root.children.at(-1) ?? root) : owner;
  const [implementer] = neighbour.implementations;
  if (!implementer) throw new Refusal("no class implements this interface", neighbour.file);
  const modelInterface = editor.tree.file(neighbour.file);
  const modelClass = editor.tree.file(implementer);
  const suffixes = suffixesOf(context, owner);
  const adapter = {
    dsl: modelInterface.inPackage(prefix + suffixes.dsl),
    implementation: modelClass.inPackage(prefix + suffixes.implementation),
  };
  const createBeside = (model: JavaFile, className: string, code: Code) => {
    const file = path.posix.join(path.posix.dirname(model.path), `${simpleName(className)}.java`);
    editor.create(file, packageOf(className), code, model);
    return file;
  };
  const file = createBeside(modelInterface, adapter.dsl, emptyInterface(adapter));
  const implementation = createBeside(
    modelClass,
    adapter.implementation,
    emptyImplementation(adapter, modelClass.outline),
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
    group,
  };
}

/** Without a registration, the accessor compiles but fails at run time. */
function register(context: DslContext, owner: DslInterface, adapter: Adapter): void {
  const previous = findRegistrations(context.model, implementationsOf(context, interfacesOf(owner))).at(-1);
  if (!previous) throw new Refusal("it found no statement that registers an adapter, to copy", owner.file);
  context.editor.addStatement(previous.file, registration(previous.callee, adapter), previous.span);
}
