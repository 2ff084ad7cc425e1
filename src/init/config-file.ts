import { Document, isMap, isScalar, visit } from "yaml";
import { javaStepSchema } from "../config/java-step.ts";
import type { ActionAddress } from "./action-address.ts";
import { isWorkflow } from "./file-kinds.ts";
import type { Lesson } from "./learn/learn.ts";
import type { PinSettings } from "./learn/replay.ts";
import type { OtherRepository, Search, Survey } from "./survey.ts";

/** Written when no pin is found. Creating that file is the shortest way to a working configuration. */
export const SUGGESTED_PIN: PinSettings = { file: ".kubernetes-version", match: "{version}" };

const MOST_ALTERNATIVES = 10;
const MOST_GENERATORS = 3;
const PINS_COMMENT =
  "# Where this repository names its Kubernetes version. {version} stands for 1.36.0, {minor} for 1.36.\n";

export function renderConfig(found: Survey, { repository, ref }: ActionAddress): string {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json`;
  if ("preset" in found) return `${header}\n\npreset: ${found.name}\n${authorSection(found.preset.requiredAuthor)}`;
  const pins = "upgrade" in found.pins ? learnedSections(found.pins) : searchedPins(found.pins);
  return `${header}\n\n${PINS_COMMENT}${pins}\n${stepsSection(found)}`;
}

function authorSection(required?: string): string {
  return required ? `\n# Name ${required}.\n# commit: { author: "Name <address>" }\n` : "";
}

function learnedSections({ pins, ownVersion, changelog }: Lesson): string {
  const pullRequest = editsWorkflows(pins) ? { workflowFiles: true } : undefined;
  return Object.entries({ pins, ownVersion, changelog, pullRequest })
    .flatMap(([key, value]) => (value ? asYaml({ [key]: value }) : []))
    .join("\n");
}

export function editsWorkflows(pins: PinSettings[]): boolean {
  return pins.some(({ file, suggest }) => isWorkflow(file) && !suggest);
}

function searchedPins({ live }: Search): string {
  const item = ({ file, match, all }: PinSettings, margin: string) =>
    asYaml([{ file, match, all: all || undefined }]).replace(/^(?=.)/gm, margin);
  const [first = SUGGESTED_PIN, ...others] = live;
  return ["pins:\n", item(first, "  "), ...others.slice(0, MOST_ALTERNATIVES).map((pin) => item(pin, "  # "))].join("");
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

function stepsSection({ wantsJavaGenerator, generators }: OtherRepository): string {
  const { output, package: name } = javaStepSchema.parse({});
  const java = wantsJavaGenerator ? `  - java:\n      output: ${output}\n      package: ${name}\n` : "";
  const offered = (generators.length > 0 ? generators : ["make generate"]).slice(0, MOST_GENERATORS);
  return `# What regenerates the model. A command finds the new spec at $KUBERNETES_SCHEMA.
generate:${java ? "" : " []"}
${java}${offered.map((command) => `  # - run: ${command}\n`).join("")}
# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
}
