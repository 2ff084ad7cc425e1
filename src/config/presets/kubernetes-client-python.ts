import { CLA_AUTHOR, OPENED_BY_A_PERSON } from "./kubernetes-client-organisation.ts";
import type { Preset } from "./preset.ts";

const CONSTANTS = "scripts/constants.py";
// The generator reads USERNAME as the owner of the Kubernetes fork, and some shells set it to the login name.
const UPSTREAM = "USERNAME=kubernetes";

export const kubernetesClientPython: Preset = {
  title: "the official Kubernetes Python client",
  recognisedBy: ["scripts/update-client.sh", "kubernetes/__init__.py"],
  workflowSetup: `- uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
  with:
    python-version: "3.13"
- run: pip install sphinx -r requirements.txt -r requirements-asyncio.txt
`,
  requiredAuthor: CLA_AUTHOR,
  config: {
    pins: [
      { file: CONSTANTS, match: 'KUBERNETES_BRANCH = "release-{minor}"' },
      { file: CONSTANTS, match: 'CLIENT_VERSION = "{minorNumber}.0.0+snapshot"' },
    ],
    generate: [
      { name: "Generate the client", run: `${UPSTREAM} scripts/update-client.sh` },
      { name: "Generate the asyncio client", run: `${UPSTREAM} scripts/update-client-asyncio.sh` },
    ],
    verify: [
      // The packages load their classes lazily, so a plain import would read none of them.
      {
        name: "Import both clients",
        run: 'python -c "from kubernetes.client import *; from kubernetes.aio.client import *"',
      },
    ],
    pullRequest: {
      ...OPENED_BY_A_PERSON,
      // Prow holds back a pull request that has no such block.
      footer: "```release-note\nThe client is regenerated for a new release of Kubernetes.\n```",
    },
  },
};
