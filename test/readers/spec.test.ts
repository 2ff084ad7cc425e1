import { truncateSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { UserError } from "../../src/errors.ts";
import { readSpec } from "../../src/readers/load.ts";
import { MAX_DEPTH } from "../../src/syntax/json.ts";
import { openApi3 } from "../support/models.ts";
import { scratch } from "../support/scratch.ts";
import { definitionKey, swagger } from "../support/spec.ts";

const document = swagger({
  "apps/v1 Deployment": { scope: "Namespaced", fields: { spec: "DeploymentSpec" } },
  "apps/v1 DeploymentSpec": { fields: { replicas: "integer", args: "string[]" }, required: ["replicas"] },
});
const text = JSON.stringify(document, null, 2);
const saved = (content) => path.join(scratch({ "spec.json": content }), "spec.json");
const read = (json) => readSpec(saved(JSON.stringify(json)));
const withDefinition = (schema) => JSON.stringify({ ...document, definitions: { "io.k8s.api.apps.v1.Odd": schema } });

/** A spec that nests too deeply only far from its start. */
const nestedAt = (members) =>
  `{"swagger": "2.0", ${" ".repeat(1e4)}${members.replace("DEEP", "[".repeat(1e4) + "]".repeat(1e4))}}`;

describe("reading a spec", () => {
  it("finds resources with their scope, plural and verbs", () => {
    const { resources } = read(swagger({ "v1 Namespace": { scope: "Cluster", verbs: ["create", "get"] } }));
    expect(resources).toEqual([
      {
        apiVersion: "v1",
        kind: "Namespace",
        plural: "namespaces",
        scope: "Cluster",
        subresources: [],
        verbs: ["create", "get"],
        key: definitionKey("v1 Namespace"),
      },
    ]);
  });

  it("takes neither subresources nor the list across namespaces for resources of their own", () => {
    const both = swagger({ "apps/v1 Deployment": { scope: "Namespaced" }, "apps/v1 Scale": { scope: "Namespaced" } });
    const { paths } = both;
    const base = "/apis/apps/v1/namespaces/{namespace}";
    both.paths = {
      [`${base}/deployments`]: paths[`${base}/deployments`],
      "/apis/apps/v1/deployments": paths[`${base}/deployments`],
      [`${base}/deployments/{name}/scale`]: paths[`${base}/scales/{name}`],
    };
    expect(read(both).resources).toMatchObject([{ kind: "Deployment", scope: "Namespaced" }]);
  });

  it("gives a type the apiVersion of its package, and none outside the API groups", () => {
    const { types } = read(document);
    expect(types.get(definitionKey("apps/v1 DeploymentSpec")).apiVersion).toBe("apps/v1");
    expect(types.get("io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta").apiVersion).toBeUndefined();
  });

  it("reads OpenAPI 3 to the same types and resources", () => {
    expect(read(openApi3(document, "apps/v1"))).toEqual({
      ...read(document),
      format: "openapi3",
      limitedTo: "apps/v1",
    });
  });

  it("reads a file with a byte-order mark and CRLF like a clean one", () => {
    expect(readSpec(saved(`\ufeff${text.replaceAll("\n", "\r\n")}`))).toEqual(read(document));
  });

  it("does not count brackets or escaped quotes inside strings as nesting", () => {
    const description = `\\"${"[{".repeat(MAX_DEPTH)}\\`;
    expect([...readSpec(saved(withDefinition({ description }))).types.values()]).toMatchObject([{ description }]);
  });
});

describe("a file that is no spec", () => {
  it.each([
    ["is empty", " \n", "it is empty"],
    ["is cut off", text.slice(0, text.length / 2), "it is cut off"],
    ["is cut off inside a string", '{"swagger": "2.', "it is cut off"],
    ["is a web page", "<!DOCTYPE html>", "it is not JSON"],
    ["is a list", "[]", "it is not a JSON object"],
    ["is other JSON", '{"name": "left-pad"}', 'neither "swagger"'],
    ["is an API server's refusal", '{"kind": "Status", "message": "Unauthorized"}', '"Unauthorized"'],
    ["has no definitions", '{"swagger": "2.0", "paths": {}}', 'no "definitions"'],
    ["has no schemas", '{"openapi": "3.0.0", "paths": {}}', 'no "components.schemas"'],
    ["has a null definition", withDefinition(null), '"io.k8s.api.apps.v1.Odd" is not an object'],
    ["has a malformed field", withDefinition({ properties: { a: { $ref: 1 } } }), 'Odd.a" has a malformed "$ref"'],
    ["nests without end", "[".repeat(1e5) + "]".repeat(1e5), `limit of ${MAX_DEPTH} levels`],
    ["nests deeply in a definition", nestedAt('"definitions": {"A": {"default": DEEP}}'), "levels"],
    ["nests deeply in a path", nestedAt('"definitions": {}, "paths": {"/logs": DEEP}'), "levels"],
  ])("is refused by name when it %s", (_, content, cause) => {
    const attempt = () => readSpec(saved(content), "cluster.json");
    expect(attempt).toThrow(UserError);
    expect(attempt).toThrow('"cluster.json"');
    expect(attempt).toThrow(cause);
  });

  it("is refused unread when it is too large", () => {
    const file = saved("");
    truncateSync(file, 128 * 2 ** 20 + 1);
    expect(() => readSpec(file)).toThrow("limit of 128 MiB");
  });

  it("is named when it is missing", () => {
    expect(() => readSpec("absent.json")).toThrow('"absent.json": there is no such file');
  });
});
