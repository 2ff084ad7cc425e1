import { dueForRemoval, replacementOf } from "../diff/lifecycle.ts";
import { code, plain } from "../markdown.ts";
import type { Affected } from "../model/affected.ts";
import type { ApiModel } from "../model/api.ts";
import type { Finding, Task } from "../model/finding.ts";
import type { Regeneration } from "../model/regeneration.ts";
import type { ReleaseFacts } from "../model/release.ts";
import { outlineOf } from "../syntax/markdown-outline.ts";
import { filesUsing } from "./affected.ts";
import { findingText } from "./findings.ts";

/** Lines by section. Each section is updated by itself, so that what people wrote between them stays. */
export type IssueSections = Partial<Record<string, string[]>>;

const LONGEST_LIST = 30;
const INVESTIGATE = { id: "investigate", title: "Investigate the type changes" };
const MODEL = { id: "model", title: "Update the model" };
const NEXT = { id: "next", title: "Open the next release's issue" };

/** The sections of a tracking issue, in order. `tasks` are those of the client's editor. */
export function sectionsOf(tasks: Task[]): string[] {
  const boxes = [INVESTIGATE, MODEL, ...tasks].map(({ id }) => id);
  return ["status", "waiting", "links", "tasks", ...boxes, "followUps", NEXT.id, "olderGaps", "due"];
}

function boxes(tasks: Task[], isDone = false, remark?: string): IssueSections {
  return Object.fromEntries(
    tasks.map(({ id, title }) => [id, [`- [${isDone ? "x" : " "}] ${title}${remark ? `: ${remark}` : ""}`]]),
  );
}

/** The checklist before anything is done. */
export function openTasks(tasks: Task[]): IssueSections {
  return { tasks: ["### Subtasks"], ...boxes([INVESTIGATE, NEXT]), ...notProposed(tasks) };
}

export function notProposed(tasks: Task[]): IssueSections {
  return { ...boxes([MODEL]), ...boxes(tasks), followUps: [], olderGaps: [] };
}

/** Ignores a task that is struck through, since a person has marked it as not applicable. */
export function hasOpenTasks(body: string): boolean {
  return outlineOf(body).tasks.some(({ isTicked, text }) => !isTicked && !text.startsWith("~~"));
}

export function aboutRelease(upstream: string, release: ReleaseFacts): IssueSections {
  const { minor, isReleased, day, announcement } = release;
  const name = `${plain(upstream)} **v${minor}**${announcement?.codeName ? `, ${plain(announcement.codeName)},` : ""}`;
  const released = day ? `was released on ${day}` : "has been released";
  const upcoming = day ? `is scheduled for ${day}` : "has no release date yet";
  const addresses = Object.entries({ ...release.links, ...(announcement && { Announcement: announcement.url }) });
  const links = addresses.map(([label, url]) => `[${label}](${url})`);
  return { status: [`${name} ${isReleased ? released : upcoming}.`], links: [links.join(" · ")] };
}

export function waitingFor(upgrade?: { minor: string; issue?: number }): IssueSections {
  if (!upgrade) return { waiting: [] };
  const ahead = `v${upgrade.minor}${upgrade.issue ? ` (#${upgrade.issue})` : ""}`;
  return { waiting: [`This waits for the upgrade to ${ahead}: one pull request is open at a time.`] };
}

export function investigated(version: string, url: string, isPreview: boolean): IssueSections {
  return boxes([INVESTIGATE], !isPreview, `[${isPreview ? "preview" : "report"} for v${version}](${url})`);
}

export function nextIssueOpened(reference: string): IssueSections {
  return boxes([NEXT], true, reference);
}

/** `reference` names the pull request. */
export function proposed(result: Regeneration, reference: string, tasks: Task[], filesUrl?: string): IssueSections {
  const { failed, editor, followUps, olderGaps } = result;
  const remark = editor?.changed || editor?.followUps.length ? reference : "no change was needed";
  const texts = (findings: Finding[]) => shortened(findings, reference, filesUrl);
  return {
    ...boxes([MODEL], !failed, failed ? `a step failed in ${reference}` : reference),
    ...(editor ? boxes(tasks, !failed && editor.followUps.length === 0, remark) : boxes(tasks)),
    followUps: texts(followUps).map((text) => `  - [ ] ${text}`),
    olderGaps: list("Gaps from before this release", texts(olderGaps)),
  };
}

export function linkToOpen(compareUrl: string): string {
  return `[a pull request for you to open](${compareUrl})`;
}

export function branchPushed(compareUrl: string): IssueSections {
  return boxes([MODEL], false, linkToOpen(compareUrl));
}

export function upgradedByPeople(): IssueSections {
  return { ...boxes([MODEL], true, "the pin has moved"), waiting: [] };
}

export function passedOver(): IssueSections {
  return { waiting: ["The model has moved past this release."] };
}

/** Lists the resources that the previous release schedules for removal in this minor, and the files that use them. */
export function due(previous: ApiModel, minor: string, affected?: Affected, filesUrl?: string): IssueSections {
  const items = dueForRemoval(previous, minor).map((resource) => {
    const replacement = replacementOf(resource);
    const successor = replacement ? `, replaced by ${code(replacement)}` : "";
    const files = filesUsing(affected, resource, filesUrl);
    return `${code(`${resource.apiVersion} ${resource.kind}`)}${successor}${files && `. Used in ${files}`}`;
  });
  return { due: list(`Due for removal in v${minor}`, items) };
}

function list(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`### ${heading}`, ...items.map((item) => `- ${item}`)] : [];
}

function shortened(findings: Finding[], reference: string, filesUrl?: string): string[] {
  const items = findings.map((finding) => findingText(finding, filesUrl));
  const hidden = items.length - LONGEST_LIST;
  return hidden > 1 ? [...items.slice(0, LONGEST_LIST), `${hidden} more, listed in ${reference}`] : items;
}
