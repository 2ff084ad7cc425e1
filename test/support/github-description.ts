import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

/** Checks exchanges against GitHub's published OpenAPI description. Each check gives a list of what is wrong. */
export function githubDescription(packages) {
  const require = createRequire(path.join(packages, "package.json"));
  const file = path.join(packages, "node_modules/@octokit/openapi/generated/api.github.com.json");
  const description = JSON.parse(readFileSync(file, "utf8"), asJsonSchema);
  const ajv = require("ajv-formats")(new (require("ajv"))({ strict: false, logger: false }));
  ajv.addSchema({ components: description.components }, "github");
  const resolve = (node) =>
    node?.$ref
      ? node.$ref
          .split("/")
          .slice(1)
          .reduce((parent, key) => parent[key], description)
      : node;
  const problems = (what, schema, value) => (ajv.validate(schema, value) ? [] : [`${what}: ${ajv.errorsText()}`]);
  // Literal segments win over parameters: /issues/comments/{id} is no /issues/{number}/....
  const routes = Object.keys(description.paths).sort((a, b) => a.split("{").length - b.split("{").length);

  return function check({ method, url, json, reply }) {
    const route = routes.find(
      (template) =>
        description.paths[template][method.toLowerCase()] &&
        new RegExp(`^${template.replace(/\{[^}]+\}/g, "[^/]+")}$`).test(url.pathname),
    );
    if (!route) return { problems: [`${method} ${url.pathname} is not described`] };
    const operation = description.paths[route][method.toLowerCase()];
    const parameters = new Map(operation.parameters.map(resolve).map(({ name, schema }) => [name, schema]));
    const body = operation.requestBody?.content["application/json"].schema;
    const fields = Object.keys((body?.oneOf?.[0] ?? body)?.properties ?? {});
    const response = resolve(operation.responses[reply.status]);
    const found = [
      ...[...url.searchParams].flatMap(([name, value]) =>
        parameters.has(name)
          ? problems(name, parameters.get(name), /^\d+$/.test(value) ? Number(value) : value)
          : [`unknown parameter ${name}`],
      ),
      // The description itself allows any further field, which would hide a misspelt one.
      ...Object.keys(json ?? {}).flatMap((name) => (fields.includes(name) ? [] : [`unknown field ${name}`])),
      ...(body ? problems("request", body, json) : []),
      ...(response
        ? problems("reply", response.content["application/json"].schema, JSON.parse(JSON.stringify(reply.json)))
        : [`status ${reply.status} is not described`]),
    ];
    return {
      operation: operation.operationId,
      problems: found.map((problem) => `${operation.operationId}: ${problem}`),
    };
  };
}

/** OpenAPI 3.0 has its own way to allow null, and references that must name the document. */
function asJsonSchema(key, value) {
  if (key === "$ref" && typeof value === "string") return `github${value}`;
  if (value?.nullable !== true) return value;
  const { nullable: _, ...schema } = value;
  return { anyOf: [schema, { type: "null" }] };
}
