import type { Operation, Resource } from "../../model/api.ts";
import { isObject } from "../../syntax/json.ts";
import type { Document } from "./document.ts";

const API_PATH =
  /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))\/(?:watch\/)?(?:namespaces\/\{namespace\}\/)?([^/{]+)(?:\/\{name\}(\/[^/]+)?)?/;

const VERBS = new Map([
  ["post", "create"],
  ["put", "update"],
  ["watchlist", "watch"],
]);

/** The verb, as RBAC spells it, for an `x-kubernetes-action`. */
export function verbOf(action: string): string {
  return VERBS.get(action) ?? action;
}

/** The operations on resources and subresources, and the descriptions of their query parameters. */
export function readOperations({ paths, parameters: shared }: Document) {
  const query = new QueryParameters(shared);
  const operations = new Map<string, Operation>();
  for (const path in paths) {
    const [methods, match] = [paths[path], API_PATH.exec(path)];
    if (!match || !isObject(methods)) continue;
    const apiVersion = match[1] ?? match[2] ?? "";
    const resource = match[3] + (match[4] ?? "");
    const ofEveryMethod = query.namesIn(methods.parameters, []);
    for (const method in methods) {
      const operation = methods[method];
      if (!isObject(operation) || typeof operation["x-kubernetes-action"] !== "string") continue;
      const verb = verbOf(operation["x-kubernetes-action"]);
      const parameters = query.namesIn(operation.parameters, ofEveryMethod);
      operations.set(`${method} ${path}`, { apiVersion, resource, verb, parameters });
    }
  }
  return { operations, parameters: query.descriptions };
}

export function withSubresources(resources: Resource[], operations: Map<string, Operation>): Resource[] {
  const found = new Map<string, Set<string>>();
  for (const { apiVersion, resource } of operations.values()) {
    const slash = resource.indexOf("/");
    if (slash < 0) continue;
    const parent = `${apiVersion} ${resource.slice(0, slash)}`;
    found.set(parent, (found.get(parent) ?? new Set<string>()).add(resource.slice(slash + 1)));
  }
  return resources.map((resource) => ({
    ...resource,
    subresources: [...(found.get(`${resource.apiVersion} ${resource.plural}`) ?? [])].sort(),
  }));
}

/** A spec refers thousands of times to a few dozen parameters, so each reference is resolved once. */
class QueryParameters {
  readonly descriptions = new Map<string, string>();
  private readonly referenced = new Map<string, string>();

  constructor(private readonly shared: Document["parameters"]) {}

  namesIn(list: unknown, inherited: string[]): string[] {
    if (!Array.isArray(list)) return inherited;
    const names = list.map((parameter) => this.referenced.get(parameter?.$ref) ?? this.read(parameter));
    return [...inherited, ...names.filter(Boolean)];
  }

  /** The parameter's name, or "" if it is not a query parameter. */
  private read(parameter: unknown): string {
    if (!isObject(parameter)) return "";
    const { $ref } = parameter;
    const target = typeof $ref === "string" ? this.shared[$ref.slice($ref.lastIndexOf("/") + 1)] : parameter;
    const { in: place, name, description } = Object(target);
    const found = place === "query" && typeof name === "string" ? name : "";
    if (found) this.descriptions.set(found, typeof description === "string" ? description : "");
    if (typeof $ref === "string") this.referenced.set($ref, found);
    return found;
  }
}
