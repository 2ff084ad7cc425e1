import type { Code } from "../../java/source/imports.ts";
import type { NewEntryPoint } from "./add.ts";
import { isCreateOnly } from "./code.ts";

const MODEL = "io.fabric8.kubernetes.api.model";
const MOCK = "io.fabric8.kubernetes.client.server.mock";

export interface MockTest {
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

export function mockTestCode({ name, entryPoint, client, fixture, field }: MockTest): Code {
  const { resource, className, chain } = entryPoint;
  const isNamespaced = resource.scope === "Namespaced";
  const prefix = resource.apiVersion.includes("/") ? "apis" : "api";
  const path = `/${prefix}/${resource.apiVersion}/${isNamespaced ? "namespaces/test/" : ""}${resource.plural}`;
  const calls = chain.map((method) => `.${method}()`).join("");
  const operation = `client${calls}${isNamespaced ? '\n        .inNamespace("test")' : ""}\n        `;
  const serves = (verb: string) => resource.verbs.includes(verb);

  return (type) => {
    const kind = type(className);
    const builder = type(`${className}Builder`);
    const expect = (method: string, target: string, response: string, status = "HTTP_OK") => `
    server.expect().${method}().withPath(${target})
        .andReturn(${status}, ${response})
        .once();`;
    const item = 'PATH + "/example"';
    const test = (title: string, given: string, when: string, then: string) => `
  @${type("org.junit.jupiter.api.Test")}
  void ${title}() {${given && `\n    // Given${given}\n`}
    // When
    ${when};

    // Then
    ${then};
  }
`;
    const isExample = 'assertThat(result).hasFieldOrPropertyWithValue("metadata.name", "example")';
    const cases = [
      test(
        "load",
        "",
        `List<${type(`${MODEL}.HasMetadata`)}> result = client
        .load(getClass().getResourceAsStream("/${fixture}"))
        .items()`,
        `assertThat(result).singleElement()
        .isInstanceOf(${kind}.class)
        .hasFieldOrPropertyWithValue("metadata.name", "example")${
          field ? `\n        .hasFieldOrPropertyWithValue("${field.join(".")}", "sample")` : ""
        }`,
      ),
      serves("get") &&
        test(
          "get",
          expect("get", item, "example()"),
          `${kind} result = ${operation}.withName("example").get()`,
          isExample,
        ),
      serves("list") &&
        test(
          "list",
          expect("get", "PATH", `new ${type(`${className}ListBuilder`)}().addToItems(example()).build()`),
          `${type(`${className}List`)} result = ${operation}.list()`,
          "assertThat(result.getItems()).containsExactly(example())",
        ),
      serves("create") &&
        test(
          "create",
          expect("post", "PATH", "example()", "HTTP_CREATED"),
          `${kind} result = ${operation}${isCreateOnly(resource) ? ".create(example())" : ".resource(example()).create()"}`,
          isExample,
        ),
      serves("get") &&
        serves("patch") &&
        test(
          "update",
          `
    ${kind} labelled = new ${builder}(example())
        .editMetadata().addToLabels("updated", "true").endMetadata()
        .build();${expect("get", item, "example()")}${expect("patch", item, "labelled")}`,
          `${kind} result = ${operation}.withName("example").edit(current -> labelled)`,
          'assertThat(result.getMetadata().getLabels()).containsEntry("updated", "true")',
        ),
      serves("delete") &&
        test(
          "delete",
          expect("delete", item, "example()"),
          `List<${type(`${MODEL}.StatusDetails`)}> result = ${operation}.withName("example").delete()`,
          "assertThat(result).hasSize(1)",
        ),
    ];
    const body = cases.filter(Boolean).join("");
    const statuses = ["HTTP_CREATED", "HTTP_OK"].filter((status) => body.includes(status));
    return `import java.util.List;

${statuses.map((status) => `import static java.net.HttpURLConnection.${status};\n`).join("")}\
import static org.assertj.core.api.Assertions.assertThat;

@${type(`${MOCK}.EnableKubernetesMockClient`)}(https = false)
class ${name} {

  private static final String PATH = "${path}";

  ${type(`${MOCK}.KubernetesMockServer`)} server;
  private ${type(client)} client;
${body}
  private static ${kind} example() {
    return new ${builder}()
        .withNewMetadata().withName("example").endMetadata()
        .build();
  }
}`;
  };
}
