import { DEFAULT_CONFIG } from "../../config/load.ts";
import { SUGGESTED_PIN } from "./config-file.ts";
import type { OtherRepository, Survey } from "./survey.ts";
import { WORKFLOW_FILE } from "./workflow-file.ts";

export const REPOSITORY_SETTINGS = [
  'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
  "Under Settings > General > Features, check that Issues is on. In a fork it starts off.",
];

export function describeSurvey(found: Survey): string {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const places = found.pins.map(({ file, holds }) => `${holds} in ${JSON.stringify(file)}`);
  const listed = places.slice(0, 5).join(", ") + (places.length > 5 ? ` and ${places.length - 5} more` : "");
  return `No preset fits this repository. Likely pins: ${listed || "none"}.`;
}

/** What a person has to fill in or confirm in a configuration that was written without a preset. */
export function configAdvice({ pins, isJava }: OtherRepository): string[] {
  return [
    pinAdvice(pins.length),
    isJava
      ? "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command."
      : "`generate` is empty, because the built-in generator writes only Java. Add the command that regenerates your model; until then only the pin moves.",
    `If your commands need tools, install them in ${WORKFLOW_FILE}, before the bot's step.`,
  ];
}

function pinAdvice(found: number): string {
  const pins = `\`pins\` in ${DEFAULT_CONFIG}`;
  if (found === 0) {
    return `Point ${pins} at the text that names your model's Kubernetes version. If there is none, write that version (such as 1.35.0) to ${SUGGESTED_PIN.file}.`;
  }
  if (found === 1) return `Check that ${pins} names the version that your model is generated from.`;
  return `Choose among the ${pins}. The first is in use and must be the version that your model is generated from. Uncomment those that move with it.`;
}
