import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/** What `--repo` adds to a `diff`, beside a script that only reads the files and parses the manifests. */
export function affectedCases(folder, upstream) {
  const diff = [inProject("dist/cli.js"), "diff", "1.35.0", "1.36.0", "--format", "json", "--upstream-dir", upstream];
  const [small, large] = [10_000, 100_000].map((size) => repository(path.join(folder, `repo-${size}`), size));
  const floor = { name: "Read 10,000 files, parse 2,000", args: () => [inProject("bench/affected-floor.js"), small] };
  const plain = { name: "`diff` with no search", args: () => diff };
  const search = { name: "Search 10,000 files", args: () => [...diff, "--repo", small], less: plain };
  return [
    floor,
    plain,
    { ...search, baseline: floor, target: 2, mostMebibytes: 300 },
    { name: "Search 100,000 files", args: () => [...diff, "--repo", large], less: plain, baseline: search, target: 12 },
  ];
}

/** Every fifth file is a manifest, and every tenth of those uses a field that 1.36 removes. */
function repository(root, size) {
  const others = [
    ["go", goFile],
    ["go", goFile],
    ["ts", script],
    ["md", page],
  ];
  mkdirSync(root);
  for (let index = 0; index < size; index++) {
    const [extension, content] = others[index % 5] ?? ["yaml", manifest];
    const file = path.join(root, `part-${Math.floor(index / 100)}`, `file-${index}.${extension}`);
    if (index % 100 === 0) mkdirSync(path.dirname(file));
    writeFileSync(file, content(`app-${index}`, index % 50 === 4));
  }
  for (const args of [["init"], ["add", "--all"]]) execFileSync("git", args, { cwd: root, stdio: "ignore" });
  return root;
}

const manifest = (name, isAffected) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
  labels: { app: ${name}, tier: backend }
spec:
  replicas: 2
  selector:
    matchLabels: { app: ${name} }
  template:
    metadata:
      labels: { app: ${name} }
    spec:${isAffected ? "\n      workloadRef: { name: batch, podGroup: workers }" : ""}
      containers:
        - name: ${name}
          image: example.com/${name}:1.0.0
          args: [--port=8080, --verbose]
          env:
            - name: MODE
              value: production
          ports:
            - containerPort: 8080
          resources:
            limits: { cpu: 500m, memory: 128Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: ${name}
spec:
  selector: { app: ${name} }
  ports:
    - port: 80
      targetPort: 8080
`;

const goFile = (name) => `package sample

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
)
${`\n// Describe names a pod.\nfunc Describe(pod *corev1.Pod) string {\n\treturn fmt.Sprintf("${name}: %s", pod.Name)\n}\n`.repeat(30)}`;

const script = (name) => `export function describe(pod) {\n  return "${name}: " + pod.metadata.name;\n}\n\n`.repeat(40);

const page = (name) =>
  `# ${name}\n\n${"Run `kubectl apply` in this folder, and wait until the pods are ready.\n\n".repeat(40)}`;
