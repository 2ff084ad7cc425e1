import path from "node:path";
import type { DslSettings } from "../../../config/fabric8.ts";
import { splitApiVersion } from "../../../model/api-version.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, simpleName } from "../java/names.ts";
import { isTestSource, type SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";

/** One link of a chain such as `client.batch().v1()`. */
export interface DslInterface {
  className: string;
  file: string;
  /** The files of the classes that implement it. */
  implementations: string[];
  /** The method that returns this interface. The root client has none. */
  accessor?: { name: string; owner: DslInterface };
  children: DslInterface[];
  entryPoints: EntryPoint[];
  /** The API group of the interface's resources. The root client has none. */
  group?: string;
}

/** A method that gives the operations on one resource. */
interface EntryPoint {
  name: string;
  className: string;
  apiVersion?: string;
}

export const VERSION = /^v\d+(?:(?:alpha|beta)\d+)?$/;

/** Follows the accessors from the root client. Groups come from the model classes, since names are irregular. */
export function discoverDsl(tree: SourceTree, model: ModelClasses, settings: DslSettings): DslInterface {
  const implementers = indexImplementers(model);

  function visit(file: JavaFile, accessor?: DslInterface["accessor"]): DslInterface {
    const { className } = file;
    const node: DslInterface = {
      className,
      file: file.path,
      implementations: accessor ? implementers(className) : [settings.implementation, ...settings.delegates],
      accessor,
      children: [],
      entryPoints: [],
    };
    for (const { name, returnType, firstTypeArgument, hasParameters } of file.outline.methods) {
      const target = hasParameters ? undefined : file.resolve(firstTypeArgument ?? returnType, model.exists);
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

function isDsl({ path: file, outline, defect }: JavaFile): boolean {
  const extendsClient = outline.supertypes.some((supertype) => simpleName(supertype) === "Client");
  return (outline.isInterface || defect !== undefined) && (extendsClient || path.basename(file).endsWith("DSL.java"));
}

function groupOf({ children, entryPoints }: DslInterface): string | undefined {
  const apiVersion = entryPoints.find((entryPoint) => entryPoint.apiVersion)?.apiVersion;
  return children.find(({ group }) => group)?.group ?? (apiVersion && splitApiVersion(apiVersion).group);
}

/** Returns a lookup of an interface's implementations. It parses only files whose `implements` clause has the name. */
function indexImplementers(model: ModelClasses): (className: string) => string[] {
  const candidates = model.handWritten
    .filter((file) => !isTestSource(file.path))
    .map((file) => ({ file, clauses: file.text.match(/\bimplements\b[^{]*/g)?.join(" ") ?? "" }));
  const implementsIt = (file: JavaFile, className: string) =>
    file.outline.supertypes.some((supertype) => file.resolve(supertype, model.exists) === className);
  return (className) => {
    const name = anyWord([simpleName(className)]);
    return candidates
      .filter(({ file, clauses }) => name.test(clauses) && (implementsIt(file, className) || file.defect))
      .map(({ file }) => file.path);
  };
}

/** The interfaces on the path from the root client to `node`, both included. */
function ancestry(node: DslInterface): DslInterface[] {
  return node.accessor ? [...ancestry(node.accessor.owner), node] : [node];
}

/** `node` and every interface that its accessors lead to, at any depth. */
export function interfacesOf(node: DslInterface): DslInterface[] {
  return [node, ...node.children.flatMap(interfacesOf)];
}

/** The methods to call, from the root client, to reach an interface or a method of it. */
export function chainTo(node: DslInterface, ...method: string[]): string[] {
  return [...ancestry(node).flatMap(({ accessor }) => accessor?.name ?? []), ...method];
}

export function asCall(chain: string[]): string {
  return ["client", ...chain.map((name) => `${name}()`)].join(".");
}
