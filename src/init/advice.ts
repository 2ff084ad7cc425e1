import { DEFAULT_CONFIG } from "../config/load.ts";
import type { Preset } from "../config/presets/preset.ts";
import { editsWorkflows, SUGGESTED_PIN } from "./config-file.ts";
import { YEARS_UNTIL_STALE } from "./history/upgrades.ts";
import type { Lesson } from "./learn/learn.ts";
import type { LikelyPin } from "./likely-pins.ts";
import { versionText } from "./mentions.ts";
import type { OtherRepository, Search, Survey } from "./survey.ts";
import { WORKFLOW_FILE } from "./workflow-file.ts";

const PINS = `\`pins\` in ${DEFAULT_CONFIG}`;
const MOST_PLACES = 5;
const MOST_LINES = 20;
const WIDEST_LINE = 160;

const WHY_SEARCHED = {
  "no history": "There is no git history to learn from, so the files were searched.",
  shallow:
    "This is a shallow clone, so the files were searched. To learn from past upgrades, run `git fetch --unshallow`, delete the configuration and run this again.",
  partial:
    "This is a partial clone, which lacks old contents, so the files were searched. To learn from past upgrades, run this in a full clone.",
  "no upgrade": `The history shows no upgrade in its last ${YEARS_UNTIL_STALE} years, so the files were searched.`,
  unconfirmed: "No pin repeats the last upgrade in the history, so the files were searched.",
};

export function describeSurvey(found: Survey): string {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const lines = "upgrade" in found.pins ? describeLesson(found.pins) : describeSearch(found.pins);
  // File names, subjects and lines come from the repository, and must not steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

function describeLesson({ upgrade, reproduced, remaining, otherLines }: Lesson): string[] {
  const total = reproduced + remaining.length;
  const share = `${reproduced} of the ${total} changed lines that name a version (${Math.floor((100 * reproduced) / total)}%)`;
  return [
    `Learned from the last upgrade, ${versionText(upgrade.from)} to ${versionText(upgrade.to)}:`,
    ...upgrade.commits.map(({ id, date, subject }) => `  ${id.slice(0, 9)} ${date} ${subject}`),
    `Replayed, what was learned reproduces ${share} outside generated code.${remaining.length > 0 ? " These remain:" : ""}`,
    ...remaining.slice(0, MOST_LINES).map(({ file, line }) => `  ${file}: ${line}`.slice(0, WIDEST_LINE)),
    ...(remaining.length > MOST_LINES ? [`  and ${remaining.length - MOST_LINES} more`] : []),
    ...(otherLines > 0 ? [`Changed lines that name no version, which no pin can write: ${otherLines}.`] : []),
  ];
}

function describeSearch({ why, live, stale }: Search): string[] {
  return [
    typeof why === "string"
      ? WHY_SEARCHED[why]
      : `The history could not be read, so the files were searched. ${why.gitSaid}`,
    live.length > 0 ? `Likely pins: ${listPlaces(live)}.` : "Found no live pin.",
    ...(stale.length > 0
      ? [`Left out, since they have not moved for ${YEARS_UNTIL_STALE} years: ${listPlaces(stale)}.`]
      : []),
  ];
}

function listPlaces(pins: LikelyPin[]): string {
  const places = pins.slice(0, MOST_PLACES).map(({ file, holds }) => `${holds} in ${JSON.stringify(file)}`);
  return places.join(", ") + (pins.length > MOST_PLACES ? ` and ${pins.length - MOST_PLACES} more` : "");
}

/** What a person has to fill in or confirm in a configuration that was written without a preset. */
export function configAdvice(found: OtherRepository): string[] {
  return [
    ...("upgrade" in found.pins ? learnedPinAdvice(found.pins) : [searchedPinAdvice(found.pins)]),
    generatorAdvice(found),
    `If your commands need tools, install them in ${WORKFLOW_FILE}, where its comment says so.`,
  ];
}

function learnedPinAdvice({ pins }: Lesson): string[] {
  const advice = [`Look over the ${PINS}. \`kube-model-bot check\` shows what they would change for the next minor.`];
  if (editsWorkflows(pins))
    advice.push("The pins edit workflows, which GITHUB_TOKEN cannot push. Give the bot a `token` that may write them.");
  if (pins.some(({ file }) => /(^|\/)go\.mod$/.test(file)))
    advice.push("A pin edits go.mod. Add `- run: go mod tidy` to `generate`, so that go.sum follows.");
  return advice;
}

function searchedPinAdvice({ live }: Search): string {
  if (live.length === 0) {
    return `Point ${PINS} at the text that names your model's Kubernetes version. If there is none, write that version (such as 1.35.0) to ${SUGGESTED_PIN.file}.`;
  }
  if (live.length === 1) return `Check that ${PINS} names the version that your model is generated from.`;
  return `Choose among the ${PINS}. The first is in use and must be the version that your model is generated from. Uncomment those that move with it.`;
}

function generatorAdvice({ wantsJavaGenerator, generators: [own] }: OtherRepository): string {
  if (wantsJavaGenerator)
    return "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command.";
  if (own)
    return `\`generate\` is empty, so only the pins move. If \`${own}\` regenerates your model, uncomment it and delete the \`[]\`.`;
  return "`generate` is empty, so only the pins move. Add the command that regenerates your model, if there is one, or `- java: {}` for the built-in Java generator.";
}

export function presetAdvice({ requiredAuthor }: Preset): string[] {
  return requiredAuthor ? [`In ${DEFAULT_CONFIG}, set \`commit.author\` to ${requiredAuthor}.`] : [];
}

export function settingsAdvice(found: Survey): string[] {
  const onlyPushes = "preset" in found && found.preset.config.pullRequest?.create === false;
  return [
    onlyPushes
      ? "Watch the repository's issues. The bot only pushes a branch, and the issue links to where you open its pull request."
      : 'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
    "Under Settings > General > Features, check that Issues is on. In a fork it starts off.",
  ];
}
