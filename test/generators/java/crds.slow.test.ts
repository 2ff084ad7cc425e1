import { readFileSync } from "node:fs";
import { loadAll } from "js-yaml";
import { globSync } from "tinyglobby";
import { Agent, fetch } from "undici";
import { expect, it, vi } from "vitest";
import { loadModel } from "../../../src/readers/load.ts";
import { startApiServer } from "../../support/api-server.ts";
import { compileModel } from "../../support/java.ts";
import { describeWith } from "../../support/needs.ts";

describeWith(["TEST_UPSTREAM", "TEST_MAVEN", "TEST_KUBERNETES"], "Java generated from real CRDs", (env) => {
  const gatewayApi = `${env.TEST_UPSTREAM}/kubernetes-sigs/gateway-api/v1.5.0/config/crd/standard`;
  const prometheus = `${env.TEST_UPSTREAM}/prometheus-operator/prometheus-operator/v0.93.0/example/prometheus-operator-crd`;
  const compile = async (specFile, release) => compileModel((await loadModel({ version: "", specFile })).spec, release);

  it("creates an HTTPRoute of Gateway API 1.5.0 on an API server, and reads it back whole", async () => {
    const model = await compile(gatewayApi, "8.0.0");
    const server = await startApiServer(env.TEST_KUBERNETES);
    const manifests = globSync(`${gatewayApi}/*.yaml`, { absolute: true }).flatMap((file) =>
      loadAll(readFileSync(file, "utf8")),
    );
    for (const crd of manifests.filter((manifest) => manifest?.kind === "CustomResourceDefinition")) {
      await request(server, "apiextensions.k8s.io/v1/customresourcedefinitions", crd);
    }
    const routes = "gateway.networking.k8s.io/v1/namespaces/default/httproutes";
    await vi.waitFor(() => request(server, routes), { timeout: 60_000, interval: 250 });

    const lines = await model.run("UseHttpRoute", { args: [server.url, server.token, server.certificate] });

    const [sent, read, listed, defaultWeight] = lines.map((line) => JSON.parse(line));
    const stored = await request(server, `${routes}/shop`);
    expect(stored).toMatchObject(sent);
    expect(sent.spec.rules[0].matches).toEqual([{ method: "POST", path: { type: "PathPrefix", value: "/cart" } }]);
    expect([read, listed, defaultWeight]).toEqual([stored, stored, 1]);
  });

  it("compiles for prometheus-operator 0.93.0, and keeps values that the CRDs do not list", async () => {
    const model = await compile(prometheus, "7.8.0");
    const monitor = {
      apiVersion: "monitoring.coreos.com/v1",
      kind: "ServiceMonitor",
      metadata: { name: "web" },
      spec: {
        selector: { matchLabels: { app: "web" } },
        endpoints: [
          { targetPort: 8080, relabelings: [{ action: "Shuffle", modulus: 2 ** 40 }] },
          { targetPort: "http" },
        ],
        future: [{}],
      },
    };

    const [written] = await model.roundTrip([["model.monitoring.v1.ServiceMonitor", JSON.stringify(monitor)]]);

    expect(JSON.parse(written)).toEqual(monitor);
  });
});

/** Gets the path, or posts the object to it. */
async function request({ url, token, certificate }, path, object) {
  const response = await fetch(`${url}/apis/${path}`, {
    method: object ? "POST" : "GET",
    body: object && JSON.stringify(object),
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    dispatcher: new Agent({ connect: { ca: readFileSync(certificate) } }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
