import type { Spec } from "../../../model/api.ts";
import { compareApiVersions, splitApiVersion } from "../../../model/api-version.ts";
import { capitalize } from "../../../syntax/java-identifiers.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, packageOf, simpleName, unqualified } from "../java/names.ts";
import type { JavaField } from "../java/outline.ts";
import type { Call } from "../java/usages.ts";
import type { ModelClasses } from "../model-classes.ts";
import type { Fixture } from "./fixtures.ts";

/** The Java package of one apiVersion. */
interface ApiPackage {
  name: string;
  apiVersion: string;
}

/** A package that has lost classes, and a later version of the same group. */
export interface Succession {
  from: ApiPackage;
  to: ApiPackage;
}

/** The later versions that are served and have one of these removed classes, the preferred one first. */
export function successionsOf(removed: string[], model: ModelClasses, { resources }: Spec): Succession[] {
  const [name, ...otherPackages] = new Set(removed.map(packageOf));
  const apiVersion = name && model.previousApiVersionOf(name);
  if (!name || !apiVersion || otherPackages.length > 0) return [];
  const later = resources
    .filter((resource) => splitApiVersion(resource.apiVersion).group === splitApiVersion(apiVersion).group)
    .filter((resource) => compareApiVersions(resource.apiVersion, apiVersion) > 0)
    .sort((a, b) => compareApiVersions(b.apiVersion, a.apiVersion));
  const packages = new Map(later.map((resource) => [packageOf(model.classOf(resource) ?? ""), resource.apiVersion]));
  return [...packages]
    .map(([to, toVersion]) => ({ from: { name, apiVersion }, to: { name: to, apiVersion: toVersion } }))
    .filter((succession) => removed.some((className) => model.file(successorOf(className, succession))));
}

export function successorOf(className: string, { to }: Succession): string {
  return `${to.name}.${simpleName(className)}`;
}

/**
 * The classes, fields and constructors that the test uses and that the successor lacks or has changed. Without a
 * compiler, the receiver of a call is unknown. So a field counts as used when the test or a fixture names both the
 * field and each of its parent fields.
 */
export function findMissing(
  test: JavaFile,
  fixtures: Fixture[],
  succession: Succession,
  model: ModelClasses,
): string[] {
  const named = model.namedIn(test);
  const missing: string[] = [];
  const compared = new Set<string>();

  function compare(oldName: string, newName: string, isBuiltByPosition: boolean): void {
    const [before, after] = [model.previous(oldName), model.file(newName)];
    const name = simpleName(oldName);
    if (!before || !after || (named.has(oldName) && simpleName(newName) !== name)) return void missing.push(name);
    if (isBuiltByPosition && layoutOf(before) !== layoutOf(after)) missing.push(`new ${name}(…)`);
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
        // Sundrio's `withNewSpec(a, b)` passes its arguments to the constructor.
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

const ACCESSOR = "(?:get|set|has|build|with|edit|end|add|remove)(?:All|Or|New|Matching|First|Last|To|From)*";
const PLURAL_ENDING = "(?:ie|[esy])*";

/** A builder also has methods for one item of a list, such as `addNewPolicy` for `policies`. */
function accessorCalls(test: JavaFile, { name }: JavaField): Call[] {
  const stem = capitalize(name.replace(/^_/, "")).replace(new RegExp(`${PLURAL_ENDING}$`), "");
  const accessor = new RegExp(`^${ACCESSOR}${stem.replaceAll("$", "\\$")}${PLURAL_ENDING}(?:Like)?$`);
  return test.usages.calls.filter((call) => accessor.test(call.name));
}

/** Whether the field is named in a string of the test, such as "spec.resource", or as a key in a fixture. */
function isNamedInText({ name, jsonName }: JavaField, test: JavaFile, fixtures: Fixture[]): boolean {
  const word = anyWord([name, jsonName]);
  const key = new RegExp(`${word.source}["']?\\s*:`);
  return test.usages.strings.some((text) => word.test(text)) || fixtures.some(({ text }) => key.test(text));
}

/** Splits `List<Condition>` into the shape `List<*>` and the generated class that the star stands for. */
function typeOf({ type }: JavaField, owner: JavaFile, model: ModelClasses): { shape: string; className?: string } {
  const [element = ""] = /[\w.$]+(?=[\s>]*$)/.exec(type) ?? [];
  const className = owner.resolve(element, model.exists) ?? "";
  if (!model.previous(className) && !model.file(className)) return { shape: unqualified(type) };
  return { shape: unqualified(type.replace(/[\w.$]+(?=[\s>]*$)/, "*")), className };
}

function layoutOf({ outline }: JavaFile): string {
  return outline.fields.map(({ jsonName, type }) => `${unqualified(type)} ${jsonName}`).join();
}

function isNamespaced({ outline }: JavaFile): boolean {
  return outline.supertypes.includes("Namespaced");
}
