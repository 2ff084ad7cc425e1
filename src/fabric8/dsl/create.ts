import path from "node:path";
import { splitApiVersion } from "../../api/api-version.ts";
import type { Resource } from "../../api/model.ts";
import { capitalize, isIdentifier } from "../../java/generator/identifiers.ts";
import { Refusal } from "../../java/source/editor.ts";
import type { JavaFile } from "../../java/source/java-file.ts";
import { simpleName } from "../../java/source/names.ts";
import { accessorMethod, emptyImplementation, emptyInterface, registration } from "./code.ts";
import { type DslContext, implementationsOf } from "./context.ts";
import { declare, declarerOf } from "./declare.ts";
import { type DslInterface, interfacesOf } from "./discover.ts";
import { groupStem } from "./naming.ts";
import { findRegistrations } from "./registrations.ts";

interface Link {
  accessor: string;
  group: string;
  /** The group or apiVersion, for Javadoc. */
  serves: string;
  interfaceName: string;
  implementationName: string;
}

/** The router of a group: `client.lifecycle()`. */
export function createRouter(context: DslContext, { apiVersion, kind }: Resource): DslInterface {
  const { group } = splitApiVersion(apiVersion);
  const stem = groupStem(group, kind);
  const plain = stem.charAt(0).toLowerCase() + stem.slice(1);
  const isFree = isIdentifier(plain) && !declarerOf(context, context.root, plain);
  return createLink(context, context.root, {
    accessor: isFree ? plain : `${plain}APIGroup`,
    group,
    serves: group,
    interfaceName: `${stem}APIGroupDSL`,
    implementationName: `${stem}APIGroupClient`,
  });
}

/** A version interface, named after its router: `client.lifecycle().v1()`. */
export function createVersion(context: DslContext, router: DslInterface, apiVersion: string): DslInterface {
  const { group, version } = splitApiVersion(apiVersion);
  const [implementation = ""] = implementationsOf(context, [router]);
  const isCore = router === context.root;
  return createLink(context, router, {
    accessor: version,
    group,
    serves: apiVersion,
    interfaceName: capitalize(version) + (isCore ? "APIGroupDSL" : simpleName(router.className)),
    implementationName: capitalize(version) + (isCore ? "APIGroupClient" : simpleName(implementation)),
  });
}

/** Writes the interface, its class, the accessor and the registration. The caller adds it to the owner's children. */
function createLink(context: DslContext, owner: DslInterface, link: Link): DslInterface {
  const { editor, root } = context;
  // New routers go where the last one is, and new versions beside their router.
  const neighbour = owner === root ? (root.children.at(-1) ?? root) : owner;
  const [neighbourImplementation] = neighbour.implementations;
  if (!neighbourImplementation) throw new Refusal("no class implements this interface", neighbour.file);
  const interfaceModel = editor.tree.file(neighbour.file);
  const implementationModel = editor.tree.file(neighbourImplementation);
  const adapter = {
    dsl: interfaceModel.inPackage(link.interfaceName),
    implementation: implementationModel.inPackage(link.implementationName),
  };
  const file = besides(interfaceModel, link.interfaceName);
  const implementation = besides(implementationModel, link.implementationName);
  editor.create(file, interfaceModel.outline.packageName, emptyInterface(adapter), interfaceModel);
  editor.create(
    implementation,
    implementationModel.outline.packageName,
    emptyImplementation(adapter),
    implementationModel,
  );

  const siblings = owner.children.flatMap(({ accessor }) => accessor?.name ?? []);
  declare(context, owner, accessorMethod(link.accessor, adapter, link.serves), siblings);

  const previous = findRegistrations(context.model, implementationsOf(context, interfacesOf(owner))).at(-1);
  if (!previous) throw new Refusal("it found no statement that registers an adapter, to copy", neighbourImplementation);
  editor.addStatement(previous.file, registration(previous.callee, adapter), previous.span);

  return {
    className: adapter.dsl,
    file,
    implementations: [implementation],
    accessor: { name: link.accessor, owner },
    children: [],
    entryPoints: [],
    group: link.group,
  };
}

function besides(neighbour: JavaFile, name: string): string {
  return path.posix.join(path.posix.dirname(neighbour.path), `${name}.java`);
}
