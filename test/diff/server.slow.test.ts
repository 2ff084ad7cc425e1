import { readFileSync } from "node:fs";
import https from "node:https";
import { json } from "node:stream/consumers";
import { expect, it, vi } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { startApiServer } from "../support/api-server.ts";
import { crd, load, object } from "../support/crds.ts";
import { describeWith } from "../support/needs.ts";
import { chooser, mutated, schemaAt, valueFor } from "./random-schemas.ts";

/** For a longer search: TEST_SEEDS=200. */
const SEEDS = Number(process.env.TEST_SEEDS ?? 2);
const FIELDS = Array.from({ length: 40 }, (_, index) => `f${index}`);
const VALUES_PER_FIELD = 8;

const specOf = (choose, spell) =>
  object(Object.fromEntries(FIELDS.map((name) => [name, schemaAt(name, choose, spell)])));

async function warningsBetween(before, after) {
  const { changes } = investigate(await load(crd("Widget", { v1: before })), await load(crd("Widget", { v1: after })));
  return changes.filter(({ severity }) => severity !== "info");
}

function clientOf({ url, token, certificate }) {
  const agent = new https.Agent({ ca: readFileSync(certificate), keepAlive: true });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const request = https.request(url + path, { method, agent, headers }, (response) => resolve(json(response)));
      request.on("error", reject).end(JSON.stringify(body));
    });
}

/** Installs the schema under a kind of its own. Resolves to a function that asks what the server makes of a `spec`. */
async function install(send, kind, spec) {
  const definition = crd(kind, { v1: spec });
  const created = await send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition);
  expect(created.message).toBeUndefined();
  const path = `/apis/shop.example.com/v1/namespaces/default/${definition.spec.names.plural}?dryRun=All`;
  const ask = (spec) => send("POST", path, { apiVersion: "shop.example.com/v1", kind, metadata: { name: "x" }, spec });
  await vi.waitFor(async () => expect((await ask({})).kind).toBe(kind), { timeout: 60_000, interval: 200 });
  return ask;
}

/** The paths of `kept` that `other` lacks, as the report writes them. */
function lostIn(other, kept, path) {
  if (other === undefined) return [path];
  if (typeof kept !== "object" || kept === null) return [];
  return Object.entries(kept).flatMap(([key, part]) => lostIn(other?.[key], part, `${path}.${key}`));
}

/** Where the server's answer refuses or prunes what was sent. */
function harmIn(answer, sent) {
  return answer.kind === "Status" ? [answer.details?.causes?.[0].field ?? ""] : lostIn(answer.spec, sent, "spec");
}

/** A rule of an object can refuse one of its fields, and a rule of a field can refuse its object. */
function concerns({ field }, path) {
  const [own, other] = [field, path.replace(/\[.*?\]|\.(?:\d+|key\d)\b/g, "")].map((name) => `${name}.`);
  return own.startsWith(other) || other.startsWith(own);
}

describeWith(["TEST_KUBERNETES"], "with a real API server as the judge", (env) => {
  it("all that a new CRD refuses or prunes has a warning, and another spelling has none", {
    timeout: SEEDS * 120_000,
  }, async () => {
    const send = clientOf(await startApiServer(env.TEST_KUBERNETES));
    const tally = { objects: 0, harmed: 0, missed: [], falseAlarms: [] };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const meaning = chooser(`meaning ${seed}`);
      const before = specOf(meaning, chooser(`spelling ${seed}`));
      const respelled = specOf(meaning, chooser(`other spelling ${seed}`));
      const after = specOf(mutated(meaning, `mutation ${seed}`), chooser(`third spelling ${seed}`));
      const [askOlder, askRespelled, askNewer] = await Promise.all(
        Object.entries({ before, respelled, after }).map(([name, spec]) => install(send, `Seed${seed}${name}`, spec)),
      );
      const warnings = await warningsBetween(before, after);
      tally.falseAlarms.push(...(await warningsBetween(before, respelled)).map((change) => ({ seed, ...change })));

      for (const field of FIELDS) {
        const schemas = { before: before.properties[field], after: after.properties[field] };
        const values = Array.from({ length: VALUES_PER_FIELD }, (_, index) =>
          JSON.stringify({ [field]: valueFor(schemas.before, field, chooser(`value ${seed} ${index}`)) }),
        );
        for (const sent of [...new Set(values)].map((text) => JSON.parse(text))) {
          const [{ spec: kept }, same] = await Promise.all([askOlder(sent), askRespelled(sent)]);
          expect(same.spec, `the respelled ${field} of seed ${seed}`).toEqual(kept);
          if (!kept) continue;
          const harm = harmIn(await askNewer(kept), kept);
          // A refusal by `oneOf` or `not` names no field.
          const paths = harm.map((path) => (path.startsWith("spec") ? path : `spec.${field}`));
          const missed = paths.filter((path) => !warnings.some((change) => concerns(change, path)));
          if (missed.length > 0) tally.missed.push(JSON.stringify({ seed, missed, kept, ...schemas }));
          tally.objects++;
          if (paths.length > 0) tally.harmed++;
        }
      }
    }
    console.info(`Of ${tally.objects} objects that the old CRDs keep, the new ones refuse or prune ${tally.harmed}.`);
    expect(tally).toMatchObject({ missed: [], falseAlarms: [] });
    expect(tally.harmed).toBeGreaterThan(SEEDS * 5);
  });
});
