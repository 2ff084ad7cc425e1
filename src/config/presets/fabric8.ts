import type { Preset } from "./preset.ts";

const GENERATOR = "kubernetes-model-generator";
const WORKFLOWS = ".github/workflows";
const PACKAGE = "io/fabric8/kubernetes/client";
const API = `kubernetes-client-api/src/main/java/${PACKAGE}`;
const TEST = "mvn $MAVEN_ARGS --batch-mode test -Djacoco.skip=true";

export const fabric8: Preset = {
  title: "the Fabric8 Kubernetes Client",
  recognisedBy: ["Makefile", "kubernetes-client-api/pom.xml", `${GENERATOR}/openapi/generator/go.mod`],
  workflowSetup: `- name: Read the Go version that checks the generated model
  id: go
  run: grep -m1 'go-version:' ${WORKFLOWS}/generate-model.yml | sed -E 's/.*go-version:\\W*([a-z0-9.]+).*/version=\\1/' >> "$GITHUB_OUTPUT"
- uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
  with:
    go-version: \${{ steps.go.outputs.version }}
    cache-dependency-path: ${GENERATOR}/openapi/generator/go.sum
- uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
  with:
    java-version: "17"
    distribution: temurin
    cache: maven
- name: Give Maven's downloads a time limit
  run: echo "MAVEN_ARGS=$LIMITS $MAVEN_ARGS" >> "$GITHUB_ENV"
  env:
    LIMITS: >-
      -Daether.connector.connectTimeout=10000 -Daether.connector.requestTimeout=30000
      -Dsun.net.client.defaultConnectTimeout=10000 -Dsun.net.client.defaultReadTimeout=30000
`,
  config: {
    pins: [
      { file: `${GENERATOR}/pom.xml`, match: "/kubernetes-{version}.json</openapi.schema.kubernetes-latest>" },
      { file: `${WORKFLOWS}/e2e-tests.yml`, match: "v{version}", list: { keep: 8, patches: true }, suggest: true },
      {
        file: `${WORKFLOWS}/e2e-httpclient-tests.yml`,
        match: "v{version}",
        list: { keep: 5, patches: true },
        suggest: true,
      },
      { file: `${WORKFLOWS}/e2e-chaos-tests.yml`, match: "kubernetes: [v{version}]", suggest: true },
      { file: ".github/ISSUE_TEMPLATE/bug_report.yml", match: '- "{minor}"', list: true, suggest: true },
    ],
    schema: { path: `${GENERATOR}/openapi/schemas/kubernetes-{version}.json` },
    // The generator ignores `required`.
    severity: { "field-required": "info" },
    generate: [
      {
        name: "Generate the model",
        // The editor mends the tests after this step, so maven.test.skip keeps them from being compiled here.
        // The generator plugin's integration tests obey only skipTests.
        run: 'make generate-model MAVEN_ARGS="$MAVEN_ARGS -Dmaven.test.skip=true -DskipTests"',
      },
    ],
    format: [
      {
        name: "Update the Javadoc links",
        // Older branches lack the target.
        when: "grep -q ^generate-javadoc-links: Makefile",
        run: "make generate-javadoc-links",
      },
      // Spotless can hang while it downloads its formatter. Fabric8's maintainers use the same timeout.
      { name: "Format", run: "make format", timeoutMinutes: 5 },
    ],
    verify: [
      { name: "Build", run: "make quickly" },
      {
        name: "Test the modules that changed",
        when: '[ -n "$CHANGED_MODULES" ]',
        run: `${TEST} -pl "$CHANGED_MODULES"`,
      },
      {
        name: "Run the other tests that changed",
        when: '[ -n "$CHANGED_TESTS" ]',
        run: `${TEST} -pl "$CHANGED_TEST_MODULES" -Dtest="$CHANGED_TESTS"`,
      },
    ],
    dsl: {
      client: `${API}/KubernetesClient.java`,
      implementation: `kubernetes-client/src/main/java/${PACKAGE}/impl/KubernetesClientImpl.java`,
      delegates: [`${API}/NamespacedKubernetesClientAdapter.java`],
      mirrors: { "io.k8s.apimachinery.pkg.version.Info": `${API}/VersionInfo.java` },
      tests: {
        sources: `kubernetes-tests/src/test/java/${PACKAGE}/mock`,
        resources: "kubernetes-tests/src/test/resources",
      },
    },
    maven: { modules: [`${GENERATOR}/kubernetes-model-*`] },
    changelog: {
      section: "-SNAPSHOT",
      heading: "New Features",
      entry: "Fix #{issue}: Support for Kubernetes v{minor} ({codeName})",
      patchEntry: "Update the model to Kubernetes v{version}",
      breakingHeading: "_**Note**_: Breaking changes",
      breakingEntry: "Fix #{issue}: Kubernetes v{minor} removes:",
    },
    issue: {
      title: "Upgrade Fabric8 Kubernetes Model to Kubernetes v{minor}",
      labels: ["component/kubernetes-client", "component/kubernetes-model", "dependencies", "status/never-stale"],
    },
    pullRequest: {
      title: "feat(openapi): support for Kubernetes v{minor} ({codeName})",
      patchTitle: "feat(openapi): update the model to Kubernetes v{version}",
      signOff: true,
    },
  },
};
