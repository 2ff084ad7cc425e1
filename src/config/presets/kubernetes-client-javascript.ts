import { CLA_AUTHOR, OPENED_BY_A_PERSON } from "./kubernetes-client-organisation.ts";
import type { Preset } from "./preset.ts";

export const kubernetesClientJavascript: Preset = {
  title: "the official Kubernetes JavaScript client",
  recognisedBy: ["generate-client.sh", "package.json"],
  workflowSetup: `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    node-version: "24"
`,
  requiredAuthor: CLA_AUTHOR,
  config: {
    pins: [{ file: "settings", match: 'KUBERNETES_BRANCH="v{version}"' }],
    generate: [{ name: "Generate the client", run: "npm run generate" }],
    verify: [
      // The package's own install script would point git at the repository's hooks.
      { name: "Build", run: "npm ci --ignore-scripts && npm run build" },
    ],
    pullRequest: { ...OPENED_BY_A_PERSON, signOff: true },
  },
};
