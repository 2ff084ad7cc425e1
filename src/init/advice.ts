import { DEFAULT_CONFIG } from "../config/load.ts";
import { editsWorkflows, placeholderPin, tidyCommands } from "./config-file.ts";
import type { FoundModel } from "./models.ts";
import type { KnownClient, OtherRepository, Survey } from "./survey.ts";
import { KUBERNETES } from "./upstream/profile.ts";
import { WORKFLOW_FILE } from "./workflow-file.ts";

const PINS = `\`pins\` in ${DEFAULT_CONFIG}`;

/** What a person has to fill in or confirm before the configuration tells the current version. */
export function pinAdvice(found: Survey): string[] {
  if ("preset" in found) return [];
  const { models } = found;
  const guessed = models.filter(({ setting }) => setting.isGuessed);
  const hasComments = models.some(({ pins, unproved }) => pins.length > 0 && unproved.length > 0);
  return [
    ...guessed.map(
      ({ upstream }) =>
        `Under \`upstream\`, say where ${upstream.repository} keeps its schema. No file here shows that.`,
    ),
    ...new Set(models.map(firstPinAdvice)),
    ...(hasComments
      ? ["Uncomment the other pins that should move with the first. Each says why it is not proved."]
      : []),
  ];
}

function firstPinAdvice(model: FoundModel): string {
  const { upstream, pins, basis } = model;
  if ("upgrade" in basis)
    return `Look over the ${PINS}. \`kube-model-bot check\` shows what they would change for the next minor.`;
  if (pins.length > 0) return `Check that the first of the ${PINS} is the version that your model is generated from.`;
  const otherwise =
    upstream === KUBERNETES
      ? " If the model is another project's, delete the configuration and run this again with --upstream."
      : "";
  return `Point ${PINS} at the text that names your model's ${upstream.name} version. If there is none, write that version (all three numbers) to ${placeholderPin(model).file}.${otherwise}`;
}

/** What a person has to fill in or confirm before the bot can make an upgrade. */
export function upgradeAdvice(found: Survey): string[] {
  if ("preset" in found) return presetAdvice(found);
  const tidy = tidyCommands(found.models).map((command) => `\`${command}\``);
  return [
    ...(found.models.some(({ pins }) => editsWorkflows(pins))
      ? ["The pins edit workflows, which GITHUB_TOKEN cannot push. Give the bot a `token` that may write them."]
      : []),
    ...(tidy.length > 0
      ? [
          `A pin edits go.mod. Under \`generate\`, uncomment ${tidy.join(" and ")} and delete the \`[]\`, so that go.sum follows.`,
        ]
      : []),
    generatorAdvice(found),
    `If your commands need tools, install them in ${WORKFLOW_FILE}, where its comment says so.`,
  ];
}

function generatorAdvice({ wantsJavaGenerator, generators: [own] }: OtherRepository): string {
  if (wantsJavaGenerator)
    return "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command.";
  if (own)
    return `\`generate\` is empty, so only the pins move. If \`${own}\` regenerates your model, uncomment it and delete the \`[]\`.`;
  return "`generate` is empty, so only the pins move. Add the command that regenerates your model, if there is one, or `- java: {}` for the built-in Java generator.";
}

function presetAdvice({ preset: { requiredAuthor }, otherModels }: KnownClient): string[] {
  const modules = otherModels.map(({ module }) => module).join(", ");
  return [
    ...(requiredAuthor ? [`In ${DEFAULT_CONFIG}, set \`commit.author\` to ${requiredAuthor}.`] : []),
    ...(otherModels.length > 0
      ? [
          `Under \`models\` in ${DEFAULT_CONFIG}, uncomment the projects that the bot should upgrade too. Each takes a full build for each release.`,
          `If Dependabot updates ${otherModels[0]?.file}, list the module of each such project under its \`ignore\`, or two pull requests will move one line. The modules are ${modules}.`,
        ]
      : []),
  ];
}

export function settingsAdvice(found: Survey): string[] {
  const onlyPushes = "preset" in found && found.preset.config.pullRequest?.create === false;
  return [
    ...(onlyPushes
      ? [
          "Watch the repository's issues. The bot only pushes a branch, and the issue links to where you open its pull request.",
        ]
      : [
          'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
          "Your checks on the bot's pull requests wait for a maintainer's approval. For them to start alone, give the bot an App's `token`.",
        ]),
    "Under Settings > General > Features, check that Issues is on. In a fork it starts off.",
  ];
}
