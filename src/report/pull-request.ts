import { DEFAULT_CONFIG } from "../config/load.ts";
import { withoutBrackets } from "../config/template.ts";
import { commandList } from "../decide/commands.ts";
import { code, codeBlock, count, figure, plain, prose, tableHead, tableRow } from "../markdown.ts";
import type { Part, Regeneration } from "../model/regeneration.ts";
import type { Announcement } from "../model/release.ts";
import { affectedBlocks } from "./affected.ts";
import { fileLink, findingText } from "./findings.ts";
import { type Block, type Budget, fit } from "./fit.ts";
import { breakingBlocks } from "./investigation/breaking.ts";
import { investigationBlocks } from "./investigation/markdown.ts";
import { MARKDOWN } from "./investigation/markup.ts";
import { operationNotes } from "./investigation/operations.ts";
import { headline, type Reported } from "./investigation/summary.ts";
import { hasOpenTasks } from "./issue.ts";

export interface PullRequestFacts {
  /** Upstream's name. */
  upstream: string;
  investigation: Reported;
  result: Regeneration;
  /** The patch versions that the upgrade adds to lists of versions. */
  patches?: string[];
  announcement?: Announcement;
  /** `closes` is true when nothing is left for a person, so that merging may close the issue. */
  issue?: { number: number; closes: boolean };
  investigationUrl?: string;
  filesUrl?: string;
  /** The address of the steps' log. Absent on the command line, where the terminal shows their output. */
  logUrl?: string;
  /** The command line that gives the same edits. */
  command: string;
  /** Whether to list the comment commands. False where nobody can comment, as on the command line. */
  takesCommands: boolean;
  /** The previous description, if the steps ran on top of people's commits. Its notes are carried over. */
  builtOn?: string;
  footer?: string;
}

const FOLD_ABOVE = 12;
const NOTES = "The bot's edits:";
const EARLIER_NOTES = "The edits of earlier runs, which later commits may have undone:";

export function isDraft({ failed, followUps }: Regeneration): boolean {
  return failed || followUps.length > 0;
}

/** Whether merging may close the tracking issue. */
export function mayClose(issueBody: string, hasFailed: boolean): boolean {
  return !hasFailed && !hasOpenTasks(issueBody);
}

/** Updates the issue reference and the investigation's link in a description, and leaves the rest unchanged. */
export function withLinks(body: string, issue: PullRequestFacts["issue"], investigationUrl?: string): string {
  const text = issue
    ? body.replace(issueReference(issue.number, !issue.closes), issueReference(issue.number, issue.closes))
    : body;
  return investigationUrl ? text.replace(/(?<=\[Read the investigation\]\()[^)]*/, () => investigationUrl) : text;
}

function issueReference(issue: number, closes: boolean): string {
  return `${closes ? "Fixes" : "Part of"} #${issue}.`;
}

export function renderPullRequest(facts: PullRequestFacts, budget?: Budget): string {
  const { investigation, result, filesUrl, investigationUrl } = facts;
  const breaking = investigationUrl ? ["## What breaks", ...breakingBlocks(investigation)] : [];
  // With no issue to hold the investigation, all of it is here. The affected files have their own place, with links.
  const whole = investigationUrl ? [] : investigationBlocks({ ...investigation, affected: undefined }, {});
  const items = (findings: Regeneration["notes"], bullet: string) =>
    findings.map((finding) => `${bullet} ${findingText(finding, filesUrl)}`);
  const notes = [...new Set(items(result.notes, "-"))];
  return fit(
    [
      introduction(facts),
      draftNotice(result),
      ...(result.affected ? affectedBlocks(result.affected, filesUrl) : []),
      ...breaking,
      { head: "## Left for a person\n", rows: items(result.followUps, "- [ ]"), rank: 90 },
      ...suggestionBlocks(result),
      ...whole,
      "## What to review",
      facts.builtOn === undefined
        ? ""
        : "The steps last ran on top of people's commits. The tables count only what that added.",
      commitGuide(result),
      {
        head: "Deleted, since the new release no longer has them:\n",
        rows: (result.deletedSchemas ?? []).map((file) => `- ${code(file)}`),
        rank: 85,
      },
      { head: `${NOTES}\n`, rows: notes, rank: 70 },
      { head: `${EARLIER_NOTES}\n`, rows: notesIn(facts.builtOn).filter((note) => !notes.includes(note)), rank: 65 },
      result.editor ? operationNotes(investigation.changes, MARKDOWN) : "",
      folded(
        "Edited files",
        { head: "", rows: filesOf(result, "edits").map(({ path }) => `- ${code(path)}`), rank: 20 },
        0,
      ),
      folded("Gaps from before this release", { head: "", rows: items(result.olderGaps, "-"), rank: 10 }, 0),
      result.files.length > 0 ? "## Changes by module" : "",
      folded("Modules", moduleTable(result), FOLD_ABOVE),
      "## Steps",
      ...stepBlocks(facts),
      `To reproduce ${facts.builtOn === undefined ? "this" : "the bot's first commits"}, run in a clean checkout:\n\n\`\`\`sh\n${facts.command}\n\`\`\``,
      facts.takesCommands ? `With write access, you can comment:\n\n${commandList()}` : "",
      facts.footer?.trim() ?? "",
    ],
    budget,
  );
}

function notesIn(description = ""): string[] {
  return [EARLIER_NOTES, NOTES].flatMap((heading) => {
    const [, list = ""] = description.replaceAll("\r\n", "\n").split(`\n${heading}\n\n`);
    return list.split("\n\n", 1).flatMap((block) => block.match(/^- .*/gm) ?? []);
  });
}

/** A description short enough to fit in a URL. The bot replaces it once the steps have run for the pull request. */
export function placeholderText(facts: {
  upstream: string;
  from: string;
  to: string;
  issue?: number;
  footer?: string;
}): string {
  const { upstream, from, to, issue, footer } = facts;
  const moves = `Moves the model from ${plain(upstream)} v${from} to **v${to}**.${issue ? ` ${issueReference(issue, false)}` : ""}`;
  return [moves, "The bot fills in the rest on its next run.", footer?.trim()].filter(Boolean).join("\n\n");
}

function introduction({
  upstream,
  investigation,
  announcement,
  issue,
  investigationUrl,
  patches,
}: PullRequestFacts): string {
  const { from, to } = investigation;
  if (patches && from.version === to.version)
    return `Moves the listed versions of ${plain(upstream)} to **v${patches.join("**, **v")}**. The model stays at v${to.version}.`;
  const name = announcement
    ? ` ([${plain(withoutBrackets(announcement.codeName ?? "announcement"))}](${announcement.url}))`
    : "";
  const reference = issue ? ` ${issueReference(issue.number, issue.closes)}` : "";
  const summary = investigationUrl
    ? `\n\n${headline(investigation)} [Read the investigation](${investigationUrl}).`
    : "";
  return `Moves the model from ${plain(upstream)} v${from.version} to **v${to.version}**${name}.${reference}${summary}`;
}

function draftNotice({ steps, followUps }: Regeneration): string {
  const failed = steps.find(({ failure }) => failure);
  if (failed)
    return `> [!CAUTION]\n> The step ${code(failed.name)} failed, so this is a draft. "Steps" says where its log is.`;
  if (followUps.length === 0) return "";
  return `> [!IMPORTANT]\n> This is a draft, with ${count(followUps.length, "item")} left for a person.`;
}

function suggestionBlocks({ suggestions }: Regeneration): Block[] {
  if (!suggestions) return [];
  const rows = suggestions.split(/^(?=--- a\/)/m).map((diff) => codeBlock(diff.trimEnd(), "diff"));
  return [{ head: "## Suggested edits\n\nThese are not in the branch, and hold nothing back.\n", rows, rank: 60 }];
}

function filesOf({ files }: Regeneration, part: Part) {
  return files.filter((file) => file.part === part);
}

function commitGuide(result: Regeneration): Block {
  const parts: [Part, string, string][] = [
    ["pin", "Pin and spec", "Check the version."],
    ["generated", "Generated code", "The steps wrote it. A skim will do."],
    ["edits", "Edits", "**Read these.**"],
  ];
  const rows = parts
    .filter(([part]) => filesOf(result, part).length > 0)
    .map(([part, name, advice]) => tableRow([name, ...totals(filesOf(result, part)), advice]));
  return { head: tableHead(["Commit", "Files", "Lines", "Review"]), rows, rank: 80 };
}

function moduleTable({ files }: Regeneration) {
  const modules = [...new Set(files.map(({ module }) => module))].sort();
  const rows = modules.map((name) =>
    tableRow([name === "." ? "top level" : code(name), ...totals(files.filter(({ module }) => module === name))]),
  );
  return { head: tableHead(["Module", "Files", "Lines"]), rows, rank: 30 };
}

function totals(files: Regeneration["files"]): string[] {
  const sum = (key: "linesAdded" | "linesDeleted") => figure(files.reduce((total, file) => total + file[key], 0));
  return [figure(files.length), `+${sum("linesAdded")} −${sum("linesDeleted")}`];
}

function stepBlocks({ result: { steps }, logUrl, filesUrl }: PullRequestFacts): Block[] {
  if (steps.length === 0) return ["No step is configured."];
  const results = { passed: "✅ passed", failed: "❌ failed", skipped: "skipped", idle: "➖ nothing to run" };
  const rows = steps.map(({ phase, name, status }) => tableRow([phase, code(name), results[status]]));
  const table = { head: tableHead(["Stage", "Step", "Result"]), rows, rank: 80 };
  const { name = "", failure } = steps.find((step) => step.failure) ?? {};
  if (!failure) return [table];
  const log = logUrl ? `[The run's log](${logUrl}) has its output.` : "The terminal has its output.";
  const files = failure.files.map((file) => `- ${fileLink(file, undefined, filesUrl)}`);
  return [
    table,
    `${code(name)} ${prose(failure.cause)}. ${log}`,
    { head: "Its errors name:\n", rows: files, rank: 75 },
  ];
}

function folded(name: string, listing: Exclude<Block, string>, above: number): Block {
  return listing.rows.length > above ? { ...listing, folded: `${name} (${listing.rows.length})` } : listing;
}

interface Invocation {
  /** How the command line is started. */
  program: string;
  configFile: string;
  /** Set only if the configuration file has several models. */
  model?: string;
  version: string;
  issue?: number;
}

/** The command that repeats an upgrade in a local checkout. */
export function upgradeCommand({ program, configFile, model, version, issue }: Invocation): string {
  const config = configFile === DEFAULT_CONFIG ? [] : ["--config", quoted(configFile)];
  return [
    program,
    "upgrade",
    version,
    ...config,
    ...(model ? ["--model", model] : []),
    ...(issue ? ["--issue", issue] : []),
  ].join(" ");
}

function quoted(argument: string): string {
  return /^[\w./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}
