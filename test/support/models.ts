import path from "node:path";
import { investigate } from "../../src/diff/investigate.ts";
import { loadModel } from "../../src/readers/load.ts";
import { scratch } from "./scratch.ts";
import { swagger } from "./spec.ts";

/** Loads a release from the types of `swagger()`, or a whole document, and Go files by their path in k8s.io/api. */
export function model(version, spec, goFiles) {
  const folder = scratch({ "swagger.json": JSON.stringify(spec.paths ? spec : swagger(spec)) });
  return loadModel({ version, specFile: path.join(folder, "swagger.json"), sourceFolder: goFiles && scratch(goFiles) });
}

/** The investigation from 1.35.0 to 1.36.0. */
export async function compare(before, after, sources = {}) {
  return investigate(await model("1.35.0", before, sources.before), await model("1.36.0", after, sources.after));
}

/** The two files of a Go package such as "apps/v1". Every struct with a `+genclient` marker is registered. */
export function goPackage(apiVersion, types, alsoRegistered = []) {
  const [version, group = ""] = apiVersion.split("/").reverse();
  const folder = `${group.split(".")[0] || "core"}/${version}`;
  const kinds = [...types.matchAll(/\+genclient\b[\s\S]*?^type (\w+)/gm)].map(([, kind]) => kind);
  const register = `package ${version}

const GroupName = "${group}"

func addKnownTypes(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(SchemeGroupVersion,
${[...kinds, ...alsoRegistered].map((kind) => `\t\t&${kind}{},\n`).join("")}	)
	return nil
}
`;
  return { [`${folder}/types.go`]: `package ${version}\n\n${types}\n`, [`${folder}/register.go`]: register };
}

/** A resource's Go declaration, with any further markers. */
export function goKind(kind, ...markers) {
  const comments = ["genclient", ...markers].map((marker) => `// +${marker}\n`).join("");
  return `${comments}\n// ${kind} is a sample.\ntype ${kind} struct {\n\tmetav1.ObjectMeta \`json:"metadata"\`\n}\n`;
}

/** Changes of the given types as "apiVersion Type.field". */
export function named(changes, ...types) {
  return changes
    .filter(({ type }) => types.includes(type))
    .map(({ apiVersion, name, field }) => `${apiVersion} ${name}${field ? `.${field}` : ""}`);
}

/** The document as a cluster serves it in OpenAPI 3 for one apiVersion. */
export function openApi3(document, apiVersion) {
  const { definitions, paths } = JSON.parse(JSON.stringify(document), (_, value) => {
    if (typeof value?.$ref !== "string") return value;
    const { $ref, ...rest } = value;
    return { allOf: [{ $ref: $ref.replace("definitions", "components/schemas") }], ...rest };
  });
  return { openapi: "3.0.0", paths: { [`/apis/${apiVersion}/`]: {}, ...paths }, components: { schemas: definitions } };
}
