import type { Code } from "../java/imports.ts";
import { indent } from "../java/syntax.ts";
import type { NewEntryPoint } from "./add.ts";
import { isCreateOnly } from "./code.ts";
import { createCase, deleteCase, getCase, listCase, loadCase, updateCase } from "./mock-test-cases.ts";
import type { SampleField } from "./sample-field.ts";

const MOCK = "io.fabric8.kubernetes.client.server.mock";

interface MockTest {
  name: string;
  entryPoint: NewEntryPoint;
  /** The root client's qualified name. */
  client: string;
  fixture: string;
  /** The field that the fixture sets besides `metadata.name`. */
  field?: SampleField;
}

/** The text of a YAML file for the `load` case. */
export function fixtureText({ entryPoint: { resource }, field }: MockTest): string {
  const nested = field?.path.map((name, depth) => `\n${"  ".repeat(depth)}${name}:`).join("");
  return `apiVersion: ${resource.apiVersion}
kind: ${resource.kind}
metadata:
  name: example${field ? `${nested} ${field.value}` : ""}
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
