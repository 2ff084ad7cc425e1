import { minorOf } from "../../src/model/version.ts";

/** For each preset, the least that makes a repository that client, pinned at a version. Near misses are on purpose. */
export const CLIENTS = {
  fabric8: (version) => ({
    Makefile: "",
    "kubernetes-client-api/pom.xml": "<project/>\n",
    "kubernetes-model-generator/openapi/generator/go.mod": "",
    "kubernetes-model-generator/pom.xml": `<project><properties>
  <openapi.schema.kubernetes-1.30>schemas/kubernetes-1.30.0.json</openapi.schema.kubernetes-1.30>
  <openapi.schema.kubernetes-latest>schemas/kubernetes-${version}.json</openapi.schema.kubernetes-latest>
</properties></project>
`,
  }),
  "kubernetes-client-javascript": (version) => ({
    "generate-client.sh": "",
    "package.json": "{}\n",
    settings: `export KUBERNETES_BRANCH="v${version}"\nexport CLIENT_VERSION="0.8-SNAPSHOT"\n`,
  }),
  "kubernetes-client-python": (version) => ({
    "kubernetes/__init__.py": "",
    "scripts/update-client.sh": "",
    "scripts/constants.py": `KUBERNETES_BRANCH = "release-${minorOf(version)}"
CLIENT_VERSION = "${version.split(".")[1]}.0.0+snapshot"
`,
  }),
};
