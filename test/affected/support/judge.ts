import { once } from "node:events";
import { readFileSync } from "node:fs";
import https from "node:https";
import { text } from "node:stream/consumers";
import { vi } from "vitest";
import { findAffected } from "../../../src/affected/search.ts";
import { between, repository } from "./search.ts";

/**
 * Asks the search and an API server about the same objects. Of those that the older CRDs keep, it returns the ones
 * that the newer refuse or prune, and the ones that the search reports.
 */
export async function verdicts(server, label, before, after, objects) {
  const send = sender(server);
  const [older, newer] = [await install(send, before, `${label}.before`), await install(send, after, `${label}.after`)];
  const files = Object.fromEntries(objects.map((object, index) => [`${index}.json`, JSON.stringify(object)]));
  const { uses } = await findAffected(repository(files), await between(before, after));
  // These two are worth a note, though the server takes the object as it is.
  const isAdvice = ({ type, severity }) =>
    type === "deprecated" || (type === "field-removed" && severity === "warning");
  const named = new Set(uses.flatMap(({ change, places }) => (isAdvice(change) ? [] : places.map(({ file }) => file))));

  const result = { kept: 0, lost: [], reported: [] };
  for (const [index, object] of objects.entries()) {
    if (!holds(await older(object), object)) continue;
    result.kept++;
    if (!holds(await newer(object), object)) result.lost.push(object);
    if (named.has(`${index}.json`)) result.reported.push(object);
  }
  return result;
}

/** Installs the CRDs in a group of their own. Resolves to a function that tries an object, and gives what is stored. */
async function install(send, crds, label) {
  const group = `${label}.example.com`;
  const paths = new Map();
  for (const { spec } of crds) {
    const versions = JSON.parse(JSON.stringify(spec.versions, withoutCel));
    const created = await send("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
      metadata: { name: `${spec.names.plural}.${group}` },
      // With a status subresource, the server would drop the status unseen.
      spec: { ...spec, group, versions: versions.map(({ subresources, ...version }) => version) },
    });
    if (created.status !== 201) throw new Error(`${spec.names.kind} was refused: ${created.body.message}`);
    const namespace = spec.scope === "Namespaced" ? "namespaces/default/" : "";
    for (const { name } of versions.filter(({ served }) => served))
      paths.set(`${name} ${spec.names.kind}`, `/apis/${group}/${name}/${namespace}${spec.names.plural}`);
  }
  const isServed = async (path) => (await send(path)).status === 200;
  await Promise.all([...paths.values()].map((path) => vi.waitUntil(() => isServed(path), { timeout: 120_000 })));

  return async (object) => {
    const version = object.apiVersion.split("/")[1];
    const path = paths.get(`${version} ${object.kind}`);
    if (!path) return undefined;
    const copy = { ...object, apiVersion: `${group}/${version}`, metadata: { name: "sample" } };
    const { status, body } = await send(`${path}?dryRun=All`, copy);
    if (![201, 400, 422].includes(status)) throw new Error(`The server answered ${status}: ${body.message}`);
    return status === 201 ? { ...body, apiVersion: object.apiVersion, metadata: object.metadata } : undefined;
  };
}

const withoutCel = (key, value) => (key === "x-kubernetes-validations" ? undefined : value);

/** Whether all that was sent is stored. Defaults may have been added. */
function holds(stored, sent) {
  if (typeof sent !== "object" || sent === null) return stored === sent;
  return typeof stored === "object" && Object.keys(sent).every((key) => holds(stored?.[key], sent[key]));
}

function sender({ url, token, certificate }) {
  const ca = readFileSync(certificate);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return async (path, body) => {
    const request = https.request(url + path, { ca, headers, method: body ? "POST" : "GET" });
    const [response] = await once(request.end(body && JSON.stringify(body)), "response");
    const answer = await text(response);
    return { status: response.statusCode, body: answer.startsWith("{") ? JSON.parse(answer) : {} };
  };
}
