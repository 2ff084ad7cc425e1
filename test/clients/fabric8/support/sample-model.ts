import { definitionKey, swagger } from "../../../support/spec.ts";

/** The release that the sample client is at. */
export const TYPES = {
  "v1 Pod": { scope: "Namespaced", fields: { spec: "PodSpec" } },
  "v1 PodSpec": { fields: { nodeName: "string", workloadRef: "WorkloadReference" } },
  "v1 WorkloadReference": { fields: { name: "string" } },
  "v1 PodTemplate": { scope: "Namespaced" },
  "apps/v1 Deployment": { scope: "Namespaced" },
  "authentication.k8s.io/v1 TokenReview": { scope: "Cluster", verbs: ["create"] },
  "authentication.k8s.io/v1beta1 SelfSubjectReview": { scope: "Cluster", verbs: ["create"] },
  "batch/v1 Job": { scope: "Namespaced", fields: { spec: "JobSpec" } },
  "batch/v1 JobSpec": { fields: { name: "string", parallelism: "integer" } },
  "coordination.k8s.io/v1 Lease": { scope: "Namespaced", fields: { spec: "LeaseSpec" } },
  "coordination.k8s.io/v1 LeaseSpec": { fields: { holderIdentity: "string", leaseTransitions: "integer" } },
  "resource.k8s.io/v1alpha2 ResourceClaim": { scope: "Namespaced" },
  "storage.k8s.io/v1 StorageClass": { scope: "Cluster", plural: "storageclasses" },
  "storage.k8s.io/v1beta1 CSIDriver": { scope: "Cluster" },
  "storage.k8s.io/v1beta1 CSINode": { scope: "Cluster" },
};

/** Modules are not groups, and some packages leave out the version. */
const MODULES = {
  core: { groups: ["core"], packages: { "io.k8s.api.core.v1": "org.sample.model" } },
  apps: { groups: ["apps"], packages: { "io.k8s.api.apps.v1": "org.sample.model.apps" } },
  batch: { groups: ["batch"] },
  coordination: { groups: ["coordination"] },
  resource: { groups: ["resource", "authentication", "project"] },
  storage: {
    groups: ["storage", "storagemigration"],
    packages: { "io.k8s.api.storage.v1": "org.sample.model.storage" },
  },
};

const HAND_WRITTEN = ["coordination.k8s.io/v1 LeaseSpec"];

function locate(id) {
  const key = definitionKey(id);
  const source = key.slice(0, key.lastIndexOf("."));
  const [module, settings] = Object.entries(MODULES).find(([, { groups }]) => groups.includes(key.split(".")[3])) ?? [];
  return { module, packageName: settings?.packages?.[source] ?? source.replace("io.k8s.api", "org.sample.model") };
}

/** What a Fabric8-style generator makes of these types. */
export function generatedClasses(types) {
  const { definitions } = swagger(types);
  const ids = Object.keys(types).flatMap((id) => (definitions[`${definitionKey(id)}List`] ? [id, `${id}List`] : id));
  return Object.fromEntries(
    ids
      .filter((id) => locate(id).module && !HAND_WRITTEN.includes(id))
      .map((id) => {
        const { module, packageName } = locate(id);
        const name = id.split(" ")[1];
        const file = `model/model-${module}/src/generated/java/${packageName.replaceAll(".", "/")}/${name}.java`;
        return [file, generatedClass(packageName, name, definitions[definitionKey(id)], types[id])];
      }),
  );
}

function generatedClass(packageName, name, definition, type) {
  const [kind] = definition["x-kubernetes-group-version-kind"] ?? [];
  const javaType = (field) =>
    ({ string: "String", integer: "Integer" })[field] ??
    `${field.includes(" ") ? `${locate(field).packageName}.` : ""}${field.split(" ").at(-1)}`;
  const fields = Object.entries(type?.fields ?? {}).map(([field, fieldType]) => `${javaType(fieldType)} ${field}`);
  return `package ${packageName};

import org.sample.api.*;

${kind ? `@Version("${kind.version}")\n@Group("${kind.group}")` : ""}
public class ${name} implements ${type?.scope ? "HasMetadata" : "KubernetesResource"} {
${fields.map((field) => `    private ${field};\n`).join("")}
    public ${name}(${fields.join(", ")}) {
${Object.keys(type?.fields ?? {})
  .map((field) => `        this.${field} = ${field};\n`)
  .join("")}    }
}
`;
}

const plugin = (settings) => `<build>
    <plugins>
      <plugin>
        <artifactId>openapi-model-generator-maven-plugin</artifactId>
        <configuration>
          <settings>
            ${settings}
          </settings>
        </configuration>
      </plugin>
    </plugins>
  </build>`;

const mappings = (packages) =>
  `<packageMappings>${Object.entries(packages)
    .map(([from, to]) => `<${from}>${to}</${from}>`)
    .join("")}</packageMappings>`;

function modulePom(name, { groups, packages = {} }) {
  const includes = groups.map(
    (group) => `<includeGenerationRegex>^io\\.k8s\\.api\\.${group}\\..*$</includeGenerationRegex>`,
  );
  if (name === "core") includes.push("<includeGenerationRegex>io\\.k8s\\.apimachinery\\..*</includeGenerationRegex>");
  return `<?xml version="1.0" encoding="UTF-8"?>
<!-- Offsets must survive text like this: ハル 🌸 -->
<project>
  <parent>
    <artifactId>model</artifactId>
  </parent>
  <artifactId>model-${name}</artifactId>
  <dependencies>
    <dependency>
      <groupId>org.sample</groupId>
      <artifactId>model-${name === "core" ? "common" : "core"}</artifactId>
    </dependency>
  </dependencies>
  ${plugin(`<schemas>
              <schema>\${project.basedir}/../schemas/older.json</schema>
              <schema>\${openapi.schema.kubernetes-latest}</schema>
            </schemas>
            ${mappings(packages)}
            <includeGenerationRegexes>${includes.join("")}</includeGenerationRegexes>`)}
</project>
`;
}

/** The Maven side. Every module lists an older schema that is not in the repository. */
export const MODEL_FILES = {
  "model/pom.xml": `<project>
  <artifactId>model</artifactId>
  <modules/>
  <properties>
    <openapi.schema.kubernetes-latest>schemas/kubernetes-1.1.0.json</openapi.schema.kubernetes-latest>
  </properties>
  ${plugin(mappings({ "io.k8s.api": "org.sample.model", "io.k8s.apimachinery.pkg.apis.meta.v1": "org.sample.model" }))}
</project>
`,
  "model/model-common/pom.xml": "<project><artifactId>model-common</artifactId></project>\n",
  ...Object.fromEntries(
    Object.entries(MODULES).map(([name, module]) => [`model/model-${name}/pom.xml`, modulePom(name, module)]),
  ),
  "model/model-coordination/src/main/java/org/sample/model/coordination/v1/LeaseSpec.java": `package org.sample.model.coordination.v1;

public class LeaseSpec {
  @JsonProperty("holderIdentity")
  private String holder;
  private Integer leaseTransitions;
}
`,
};
