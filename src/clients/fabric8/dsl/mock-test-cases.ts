import type { SampleField } from "./sample-field.ts";

/** The names that a test's cases are written with. */
export interface TestedResource {
  kind: string;
  type: (qualified: string) => string;
  className: string;
  /** The Java expression for the resource's operations, starting at `client`. */
  operations: string;
}

const MODEL = "io.fabric8.kubernetes.api.model";
const ITEM = 'PATH + "/example"';

export function loadCase({ kind, type }: TestedResource, fixture: string, field: SampleField | undefined): string {
  const sample = field ? `\n      .hasFieldOrPropertyWithValue("${field.path.join(".")}", "${field.value}")` : "";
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

export function getCase({ kind, operations }: TestedResource): string {
  return `void get() {
  // Given
  ${expectation("get", ITEM, "example()")}

  // When
  ${kind} found = ${operations}.withName("example").get();

  // Then
  assertThat(found).isEqualTo(example());
}`;
}

export function listCase({ type, className, operations }: TestedResource): string {
  return `void list() {
  // Given
  ${expectation("get", "PATH", `new ${type(`${className}ListBuilder`)}()\n          .addToItems(example()).build()`)}

  // When
  ${type(`${className}List`)} list = ${operations}.list();

  // Then
  assertThat(list.getItems()).containsExactly(example());
}`;
}

export function createCase({ kind, operations }: TestedResource, isCreateOnly: boolean): string {
  return `void create() {
  // Given
  ${expectation("post", "PATH", "example()", "HTTP_CREATED")}

  // When
  ${kind} created = ${operations}${isCreateOnly ? ".create(example())" : ".resource(example()).create()"};

  // Then
  assertThat(created).isEqualTo(example());
}`;
}

export function updateCase({ kind, operations }: TestedResource): string {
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

export function deleteCase({ type, operations }: TestedResource): string {
  return `void delete() {
  // Given
  ${expectation("delete", ITEM, "example()")}

  // When
  List<${type(`${MODEL}.StatusDetails`)}> deleted = ${operations}.withName("example").delete();

  // Then
  assertThat(deleted).hasSize(1);
}`;
}

function expectation(method: string, path: string, response: string, status = "HTTP_OK"): string {
  return `server.expect().${method}().withPath(${path})
      .andReturn(HttpURLConnection.${status}, ${response})
      .once();`;
}
