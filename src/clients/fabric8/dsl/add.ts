import type { Resource } from "../../../model/api.ts";
import { splitApiVersion } from "../../../model/api-version.ts";
import { Refusal } from "../java/editor.ts";
import { type Endpoint, entryPointMethod, isCreateOnly } from "./code.ts";
import { attempt, type DslContext } from "./context.ts";
import { createRouter, createVersion } from "./create.ts";
import { declare } from "./declare.ts";
import { asCall, chainTo, type DslInterface, interfacesOf, VERSION } from "./discover.ts";
import { entryPointName, hasRegularPlural, type Placement, place } from "./naming.ts";

export interface NewEntryPoint extends Endpoint {
  /** The methods to call from the root client, ending with the entry point. */
  chain: string[];
}

/** Looks for the model class rather than a method name, since the names of entry points are irregular. */
export function hasEntryPoint(root: DslInterface, className: string): boolean {
  return interfacesOf(root).some(({ entryPoints }) => entryPoints.some((entry) => entry.className === className));
}

export function addEntryPoints(context: DslContext, resources: Resource[]): NewEntryPoint[] {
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

function write(context: DslContext, endpoint: Endpoint, placement: Placement) {
  const { resource } = endpoint;
  refuseOddities(context, endpoint, placement);
  const created: DslInterface[] = [];
  let home: DslInterface;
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

function refuseOddities({ root, model, editor }: DslContext, { resource, className }: Endpoint, placement: Placement) {
  const { group, version } = splitApiVersion(resource.apiVersion);
  // These three values are written unescaped into Java, comments and YAML, so only plain names are safe.
  if (!/^[a-z\d.-]*$/.test(group) || !VERSION.test(version) || !/^[a-z][a-z\d]*$/.test(resource.plural)) {
    throw new Refusal("its group, version or plural has characters that Java names cannot", root.file);
  }
  if (!isCreateOnly(resource) && !model.exists(`${className}List`)) {
    throw new Refusal("it has no list class", editor.tree.locate(className) ?? root.file);
  }
  // A file that does not parse may be this group's router.
  const unread = interfacesOf(root).find((link) => link.group === undefined && editor.tree.file(link.file).defect);
  if (unread && placement.into === "new group") throw new Refusal("this part of the DSL cannot be read", unread.file);
}

function report(
  { root, model, findings }: DslContext,
  endpoint: Endpoint,
  home: DslInterface,
  created: DslInterface[],
) {
  const { resource, className, name } = endpoint;
  for (const link of created) {
    const call = `\`${asCall(chainTo(link))}\``;
    if (link !== home) {
      const place = { java: root.file, method: link.accessor?.name };
      findings.note(`Added ${call} for the group \`${link.group}\`. Check that name: once released, it stays.`, place);
    } else {
      findings.note(`Added ${call} with its interface, client and registration.`, { java: link.file });
    }
  }
  const call = asCall(chainTo(home, name));
  findings.note(`Added \`${call}\` for \`${resource.apiVersion} ${resource.kind}\`.`, {
    java: home.file,
    method: name,
  });

  const modelClass = model.file(className);
  if (modelClass && !modelClass.outline.annotations.has("Plural") && !hasRegularPlural(resource)) {
    findings.followUp(
      `Check that the client derives \`${resource.plural}\` from \`${resource.kind}\`: the class has no \`@Plural\`, and the plural is irregular.`,
      { java: modelClass.path },
    );
  }
}
