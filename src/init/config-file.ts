import path from "node:path";
import { Document, isMap, isScalar, visit } from "yaml";
import { javaStepSchema } from "../config/java-step.ts";
import type { ActionAddress } from "./action-address.ts";
import { isWorkflow } from "./file-kinds.ts";
import { isGoMod } from "./go-modules.ts";
import type { PinSettings } from "./learn/replay.ts";
import type { SchemaHabit } from "./learn/schema-path.ts";
import type { FoundModel } from "./models.ts";
import type { KnownClient, OtherRepository, Survey } from "./survey.ts";
import { KUBERNETES } from "./upstream/profile.ts";

const MOST_GENERATORS = 3;
const LEGEND =
  "# A pin is text that names the upstream's version. {version} stands for one like 1.36.0, {minor} for 1.36.\n";
const NO_STEPS = "# A review runs no step.\ngenerate: []\n";

export function renderConfig(found: Survey, { repository, ref }: ActionAddress, review = false): string {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json\n`;
  if ("preset" in found) return [header, ...presetSections(found)].join("\n");
  const { models } = found;
  const settings = models.length > 1 ? modelList(models) : modelSections(models[0]).join("\n");
  return [header, LEGEND + settings, review ? NO_STEPS : stepsSection(found)].join("\n");
}

/** For a configuration that exists already. */
export function renderModelsToAdd(found: Survey): string {
  if ("models" in found) return modelList(found.models);
  return `models:\n${found.otherModels
    .filter(({ isWanted }) => isWanted)
    .map(presetModel)
    .join("")}`;
}

function presetSections({ name, preset: { requiredAuthor }, otherModels }: KnownClient): string[] {
  const models = otherModels.map(presetModel);
  return [
    `preset: ${name}\n`,
    ...(requiredAuthor ? [`# Name ${requiredAuthor}.\n# commit: { author: "Name <address>" }\n`] : []),
    ...(models.length > 0 ? [`models:\n  - id: model # Kubernetes\n${models.join("")}`] : []),
  ];
}

function presetModel({ upstream, isWanted }: KnownClient["otherModels"][number]): string {
  return `  ${isWanted ? "" : "# "}- { id: ${upstream}, upstream: ${upstream} }\n`;
}

function modelList(models: FoundModel[]): string {
  const items = models.map(
    (model) => `  - ${asYaml({ id: model.id })}${indent(modelSections(model).join(""), "    ")}`,
  );
  return `models:\n${items.join("\n")}`;
}

function modelSections(model: FoundModel): string[] {
  const { setting, pins, unproved, basis } = model;
  const { ownVersion, changelog, schema } =
    "upgrade" in basis ? basis : { ownVersion: undefined, changelog: undefined, schema: undefined };
  const pullRequest = editsWorkflows(pins) ? { workflowFiles: true } : undefined;
  const guess = setting.isGuessed
    ? comment("A guess. Name the project's `crds`, `assets` or `openapi`, and its `tag`.")
    : "";
  const offered = unproved.map(({ pin, reason }) => comment(reason) + indent(asYaml([pin]), "# "));
  return [
    setting.value ? guess + asYaml({ upstream: setting.value }) : "",
    asYaml({ pins: pins.length > 0 ? pins : [placeholderPin(model)] }) + indent(offered.join(""), "  "),
    schema ? schemaSection(schema) : "",
    ...Object.entries({ ownVersion, changelog, pullRequest }).map(([key, value]) =>
      value ? asYaml({ [key]: value }) : "",
    ),
  ].filter((section) => section !== "");
}

function schemaSection({ path, doubt }: SchemaHabit): string {
  const section = asYaml({ schema: { path } });
  return doubt ? comment(doubt) + indent(section, "# ") : section;
}

/** Written when no pin is found. Creating that file is the shortest way to a working configuration. */
export function placeholderPin({ upstream, id }: FoundModel): PinSettings {
  return { file: `.${upstream === KUBERNETES ? upstream.word : id}-version`, match: "{version}" };
}

export function editsWorkflows(pins: PinSettings[]): boolean {
  return pins.some(({ file, suggest }) => isWorkflow(file) && !suggest);
}

/** The commands after which go.sum agrees with each pinned go.mod. */
export function tidyCommands(models: FoundModel[]): string[] {
  const files = new Set(models.flatMap(({ pins }) => pins.map(({ file }) => file)).filter(isGoMod));
  const folders = [...files].map((file) => path.posix.dirname(file)).filter((folder) => /^[\w./-]+$/.test(folder));
  return folders.map((folder) => (folder === "." ? "go mod tidy" : `go -C ${folder} mod tidy`));
}

function stepsSection({ models, wantsJavaGenerator, generators }: OtherRepository): string {
  const { output, package: name } = javaStepSchema.parse({});
  const java = wantsJavaGenerator ? `  - java:\n      output: ${output}\n      package: ${name}\n` : "";
  const offered = [
    ...tidyCommands(models),
    ...(generators.length > 0 ? generators : ["make generate"]).slice(0, MOST_GENERATORS),
  ];
  return `# What regenerates the model. A command finds the new schema at $UPSTREAM_SCHEMA.
generate:${java ? "" : " []"}
${java}${offered.map((command) => `  # - run: ${command}\n`).join("")}
# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
}

/** A match stays on one line, so that its white space can be seen. */
function asYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "list" && isMap(value)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true });
}

/** Makes a one-line YAML comment. Line breaks are replaced, since the text may quote the repository's files. */
function comment(text: string): string {
  return `# ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}\n`;
}

function indent(text: string, margin: string): string {
  return text.replace(/[^\n]+/g, (line) => margin + line);
}
