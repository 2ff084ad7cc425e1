import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import https from "node:https";
import path from "node:path";
import { execa } from "execa";
import { onTestFinished, vi } from "vitest";
import { freePorts } from "./ports.ts";
import { scratch } from "./scratch.ts";

/** Starts etcd and kube-apiserver on loopback, from the folder that holds both, until the current test ends. */
export async function startApiServer(binaries) {
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const folder = scratch({
    "tokens.csv": `${token},admin,admin,system:masters\n`,
    "service-account.key": privateKey.export({ type: "pkcs1", format: "pem" }),
  });
  const start = (program, flags) => {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const server = execa(path.join(binaries, program), args, { cwd: folder, reject: false, killSignal: "SIGKILL" });
    onTestFinished(async () => {
      server.kill();
      await server;
    });
    return server;
  };

  const [etcdPort, peerPort, port] = await freePorts(3);
  const [etcdUrl, url] = [`http://127.0.0.1:${etcdPort}`, `https://127.0.0.1:${port}`];
  const servers = [
    start("etcd", {
      "listen-client-urls": etcdUrl,
      "advertise-client-urls": etcdUrl,
      "listen-peer-urls": `http://127.0.0.1:${peerPort}`,
    }),
    start("kube-apiserver", {
      "etcd-servers": etcdUrl,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": port,
      "endpoint-reconciler-type": "none",
      "cert-dir": ".",
      "token-auth-file": "tokens.csv",
      "service-account-key-file": "service-account.key",
      "service-account-signing-key-file": "service-account.key",
      "service-account-issuer": url,
      "service-cluster-ip-range": "10.0.0.0/24",
      // It adds finalizers that only a controller manager would remove.
      "disable-admission-plugins": "StorageObjectInUseProtection",
    }),
  ];

  const server = { url, token, certificate: path.join(folder, "apiserver.crt") };
  const ready = vi.waitFor(() => checkReady(server), { timeout: 120_000, interval: 250 });
  const stopped = await Promise.race([ready, ...servers]);
  if (stopped) throw new Error(`${stopped.command} stopped:\n${stopped.stderr}`);
  return server;
}

async function checkReady({ url, token, certificate }) {
  const options = { ca: readFileSync(certificate), headers: { authorization: `Bearer ${token}` } };
  const [response] = await once(https.get(`${url}/readyz`, options), "response");
  response.resume();
  if (response.statusCode !== 200) throw new Error(`/readyz answered ${response.statusCode}`);
}
