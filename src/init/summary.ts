import { count } from "../markdown.ts";
import { YEARS_UNTIL_STALE } from "./history/upgrades.ts";
import type { Lesson } from "./learn/learn.ts";
import type { FoundModel, Search } from "./models.ts";
import type { Guess } from "./search.ts";
import type { Survey } from "./survey.ts";

const MOST_PLACES = 5;
const MOST_LINES = 20;
const WIDEST_LINE = 200;

const WHY_SEARCHED = {
  "no history": "There is no git history to learn from, so the files were searched.",
  shallow:
    "This is a shallow clone, so the files were searched. To learn from past upgrades, run `git fetch --unshallow`, delete the configuration and run this again.",
  partial:
    "This is a partial clone, which lacks old contents, so the files were searched. To learn from past upgrades, run this in a full clone.",
  "no upgrade": `The history shows no upgrade in its last ${YEARS_UNTIL_STALE} years, so the files were searched.`,
  unconfirmed: "No pin repeats the last upgrade in the history, so the files were searched.",
};

/** What was found, and how well it is proved. */
export function describeSurvey(found: Survey): string {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const others = found.passedOver.map(({ word }) => word).join(", ");
  const lines = [
    ...found.models.flatMap((model) => describeModel(model, found.models.length > 1)),
    ...(others ? [`Also named here, and left out: ${others}. To learn one of them, use --upstream.`] : []),
  ];
  // File names, subjects and lines come from the repository, and must not steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

function describeModel(model: FoundModel, hasSiblings: boolean): string[] {
  const { id, upstream, basis, unproved } = model;
  const lines = [
    ...("upgrade" in basis ? describeLesson(basis, upstream.name) : describeSearch(basis, model)),
    ...(unproved.length > 0 ? [`Not proved, and written as comments: ${count(unproved.length, "pin")}.`] : []),
    ...listed(unproved.map(({ pin, reason }) => `${pin.file}: ${reason}`)),
  ];
  return hasSiblings ? [`${id}:`, ...lines.map((line) => `  ${line}`)] : lines;
}

function describeLesson({ upgrade, reproduced, remaining, otherLines }: Lesson, name: string): string[] {
  const total = reproduced + remaining.length;
  const share = `${reproduced} of the ${total} changed lines that name a version and added files (${Math.floor((100 * reproduced) / total)}%)`;
  return [
    `Learned from the last upgrade of ${name}, ${upgrade.from} to ${upgrade.to}:`,
    ...upgrade.commits.map(({ id, date, subject }) => `  ${id.slice(0, 9)} ${date} ${subject}`),
    `Replayed, what was learned reproduces ${share} outside generated code.${remaining.length > 0 ? " These remain:" : ""}`,
    ...listed(remaining.map(({ file, change }) => `${file}: ${change}`)),
    ...(otherLines > 0 ? [`Changed lines that name no version, which no pin can write: ${otherLines}.`] : []),
  ];
}

function describeSearch({ why, live, stale }: Search, { upstream, pins }: FoundModel): string[] {
  const first = live.filter(({ pin }) => pins.includes(pin));
  return [
    typeof why === "string"
      ? WHY_SEARCHED[why]
      : `The history could not be read, so the files were searched. ${why.gitSaid}`,
    first.length > 0
      ? `The first pin is ${upstream.name} ${listPlaces(first)}.`
      : `Found no live pin of ${upstream.name}.`,
    ...(stale.length > 0
      ? [`Left out, since they have not moved for ${YEARS_UNTIL_STALE} years: ${listPlaces(stale)}.`]
      : []),
  ];
}

function listed(lines: string[]): string[] {
  const distinct = [...new Set(lines)];
  const shown = distinct.slice(0, MOST_LINES).map((line) => `  ${line}`.slice(0, WIDEST_LINE));
  return distinct.length > MOST_LINES ? [...shown, `  and ${distinct.length - MOST_LINES} more`] : shown;
}

function listPlaces(guesses: Guess[]): string {
  const places = guesses
    .slice(0, MOST_PLACES)
    .map(({ pin, holds }) => `${holds.version} in ${JSON.stringify(pin.file)}`);
  return places.join(", ") + (guesses.length > MOST_PLACES ? ` and ${guesses.length - MOST_PLACES} more` : "");
}
