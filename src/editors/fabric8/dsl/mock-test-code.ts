import type { Spec } from "../../../model/api.ts";
import type { Code } from "../java/imports.ts";
import { indent } from "../java/syntax.ts";
import type { NewEntryPoint } from "./add.ts";
import { isCreateOnly } from "./code.ts";
import { createCase, deleteCase, getCase, listCase, loadCase, updateCase } from "./mock-test-cases.ts";

const MOCK = "io.fabric8.kubernetes.client.server.mock";

interface MockTest {
  name: string;
  entryPoint: NewEntryPoint;
  /** The root client's qualified name. */
  client: string;
  fixture: string;
  /** A string field that the fixture sets. */
  field?: string[];
}

/** The text of a YAML file for the `load` case. */
export function fixtureText({ entryPoint: { resource }, field = [] }: MockTest): string {
  const nested = field.map((name, depth) => `\n${"  ".repeat(depth)}${name}:`).join("");
  return `apiVersion: ${resource.apiVersion}
kind: ${resource.kind}
metadata:
  name: example${nested && `${nested} sample`}
`;
}

/** One case for each verb that the resource serves, each expecting the REST path of the spec. */
export function mockTestCode({ name, entryPoint, client, fixture, field }: MockTest): Code {
  const { resource, className, chain } = entryPoint;
  const isNamespaced = resource.scope === "Namespaced";
  const prefix = resource.apiVersion.includes("/") ? "apis" : "api";
  const path = `/${prefix}/${resource.apiVersion}/${isNamespaced ? "namespaces/test/" : ""}${resource.plural}`;
  const calls = chain.map((method) => `.${method}()`);
  const operations = `client${calls.slice(0, -1).join("")}\n      ${calls.at(-1)}${isNamespaced ? '.inNamespace("test")' : ""}`;
  const serves = (...verbs: string[]) => verbs.every((verb) => resource.verbs.includes(verb));

  return (type) => {
    const test = type("org.junit.jupiter.api.Test");
    const subject = { kind: type(className), type, className, operations };
    const cases = [
      loadCase(subject, fixture, field),
      serves("get") && getCase(subject),
      serves("list") && listCase(subject),
      serves("create") && createCase(subject, isCreateOnly(resource)),
      serves("get", "patch") && updateCase(subject),
      serves("delete") && deleteCase(subject),
    ];
    return `import java.net.HttpURLConnection;
import java.util.List;

import static org.assertj.core.api.Assertions.assertThat;

@${type(`${MOCK}.EnableKubernetesMockClient`)}(https = false)
class ${name} {

  private static final String PATH = "${path}";

  ${type(`${MOCK}.KubernetesMockServer`)} server;
  private ${type(client)} client;

${indent(cases.flatMap((code) => (code ? `@${test}\n${code}` : [])).join("\n\n"))}

  private static ${subject.kind} example() {
    return new ${type(`${className}Builder`)}()
        .withNewMetadata().withName("example").endMetadata()
        .build();
  }
}`;
  };
}

const NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];
const MAX_DEPTH = 4;

/** The path to a string field of a resource, as near the top as there is one, for a test to set and expect. */
export function sampleField({ types }: Spec, key: string): string[] | undefined {
  let level = [{ key, path: [] as string[] }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const fields = level.flatMap(({ key, path }) =>
      [...(types.get(key)?.fields.values() ?? [])]
        .filter(({ name }) => isPlainName(name) && (depth > 0 || !NOT_CONTENT.includes(name)))
        .map(({ name, type }) => ({ type, path: [...path, name] })),
    );
    const text = fields.find(({ type }) => type.shape === "primitive" && type.type === "string" && !type.format);
    if (text) return text.path;
    level = fields.flatMap(({ type, path }) => (type.shape === "ref" ? { key: type.key, path } : []));
  }
  return undefined;
}

/** The same in JSON and as a bean property, and no word that YAML reads as a boolean or as null. */
function isPlainName(name: string): boolean {
  return /^[a-z]{2}[A-Za-z\d]*$/.test(name) && !/^(class|on|off|yes|no|true|false|null)$/.test(name);
}
