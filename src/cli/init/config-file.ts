import { stringify } from "yaml";
import { javaStepSchema } from "../../config/java-step.ts";
import type { Pin } from "../../config/pins.ts";
import type { OtherRepository, Survey } from "./survey.ts";
import type { ActionAddress } from "./workflow-file.ts";

/** Written when no pin is found. Creating that file is the shortest way to a working configuration. */
export const SUGGESTED_PIN: Pin = { file: ".kubernetes-version", match: "{version}", all: false };

const MOST_ALTERNATIVES = 10;

export function renderConfig(found: Survey, { repository, ref }: ActionAddress): string {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json`;
  const settings = "preset" in found ? `preset: ${found.name}\n` : `${pinsSection(found.pins)}\n${stepsSection(found)}`;
  return `${header}\n\n${settings}`;
}

function pinsSection([first = SUGGESTED_PIN, ...others]: Pin[]): string {
  const item = ({ file, match, all }: Pin, margin: string) =>
    stringify([{ file, match, all: all || undefined }], { lineWidth: 0 }).replace(/^(?=.)/gm, margin);
  return [
    "# Where this repository names its Kubernetes version. {version} stands for 1.36.0, {minor} for 1.36.\n",
    "pins:\n",
    item(first, "  "),
    ...others.slice(0, MOST_ALTERNATIVES).map((pin) => item(pin, "  # ")),
  ].join("");
}

function stepsSection({ isJava }: OtherRepository): string {
  const { output, package: name } = javaStepSchema.parse({});
  const generate = isJava ? `\n  - java:\n      output: ${output}\n      package: ${name}` : " []";
  return `# What regenerates the model. A command finds the new spec at $KUBERNETES_SCHEMA.
generate:${generate}
  # - run: make generate

# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
}
