import { dueForRemoval, replacementOf } from "../diff/lifecycle.ts";
import { code, plain } from "../markdown.ts";
import type { ApiModel } from "../model/api.ts";
import type { Regeneration } from "../regenerate/regenerate.ts";
import type { ReleaseFacts } from "../upstreams/kubernetes/facts.ts";
import { findingText } from "./findings.ts";

/** The parts of a tracking issue, in order. Each is updated by itself, so that what people wrote between them stays. */
export const SECTIONS = [
  "status",
  "waiting",
  "links",
  "tasks",
  "investigate",
  "model",
  "dsl",
  "followUps",
  "next",
  "olderGaps",
  "due",
] as const;

export type Section = (typeof SECTIONS)[number];
export type IssueSections = Partial<Record<Section, string[]>>;

const LONGEST_LIST = 30;
const TASKS = {
  investigate: "Investigate the type changes",
  model: "Update the model",
  dsl: "Update the client DSL",
  next: "Open the next release's issue",
};

function task(name: keyof typeof TASKS, isDone = false, remark?: string): string[] {
  return [`- [${isDone ? "x" : " "}] ${TASKS[name]}${remark ? `: ${remark}` : ""}`];
}

/** The checklist before anything is done. */
export function openTasks(hasDsl: boolean): IssueSections {
  return { tasks: ["### Subtasks"], investigate: task("investigate"), ...notProposed(hasDsl), next: task("next") };
}

export function notProposed(hasDsl: boolean): IssueSections {
  const dsl = hasDsl ? task("dsl") : [`- [ ] ~~${TASKS.dsl}~~: does not apply, as no DSL is configured`];
  return { model: task("model"), dsl, followUps: [], olderGaps: [] };
}

/** A box that is struck through does not apply, so it is not waited for. */
export function hasOpenTasks(body: string): boolean {
  return /^[ \t>]*(?:[*+-]|\d+\.) +\[ \] +(?!~~)/m.test(body);
}

export function aboutRelease({ minor, isReleased, day, announcement }: ReleaseFacts): IssueSections {
  const name = `Kubernetes **v${minor}**${announcement?.codeName ? `, ${plain(announcement.codeName)},` : ""}`;
  const released = day ? `was released on ${day}` : "has been released";
  const upcoming = day ? `is scheduled for ${day}` : "has no release date yet";
  const links = [
    `[Release page](https://kubernetes.io/releases/#release-v${minor.replace(".", "-")})`,
    `[Schedule](https://github.com/kubernetes/sig-release/tree/master/releases/release-${minor})`,
    `[Changelog](https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-${minor}.md)`,
    `[Tag](https://github.com/kubernetes/kubernetes/releases/tag/v${minor}.0)`,
    ...(announcement ? [`[Announcement](${announcement.url})`] : []),
  ];
  return { status: [`${name} ${isReleased ? released : upcoming}.`], links: [links.join(" · ")] };
}

export function waitingFor(upgrade?: { minor: string; issue?: number }): IssueSections {
  if (!upgrade) return { waiting: [] };
  const reference = upgrade.issue ? ` (#${upgrade.issue})` : "";
  return {
    waiting: [`This waits for the upgrade to v${upgrade.minor}${reference}: one pull request is open at a time.`],
  };
}

export function investigated(version: string, url: string, isPreview: boolean): IssueSections {
  return {
    investigate: task("investigate", !isPreview, `[${isPreview ? "preview" : "report"} for v${version}](${url})`),
  };
}

export function nextIssueOpened(reference: string): IssueSections {
  return { next: task("next", true, reference) };
}

/** `reference` names the pull request. */
export function proposed(result: Regeneration, reference: string, hasDsl: boolean, filesUrl?: string): IssueSections {
  const { failed, dsl, followUps, olderGaps } = result;
  const dslRemark = dsl?.changed || dsl?.followUps.length ? reference : "no change was needed";
  return {
    model: task("model", !failed, failed ? `a step failed in ${reference}` : reference),
    dsl: dsl ? task("dsl", !failed && dsl.followUps.length === 0, dslRemark) : notProposed(hasDsl).dsl,
    followUps: shortened(
      followUps.map((finding) => findingText(finding, filesUrl)),
      reference,
    ).map((text) => `  - [ ] ${text}`),
    olderGaps: list(
      "Gaps from before this release",
      shortened(
        olderGaps.map((finding) => findingText(finding, filesUrl)),
        reference,
      ),
    ),
  };
}

export function upgradedByPeople(): IssueSections {
  return { model: task("model", true, "the pin has moved"), waiting: [] };
}

export function passedOver(): IssueSections {
  return { waiting: ["The model has moved past this release."] };
}

/** What the previous release's source says will go in this minor. */
export function due(previous: ApiModel, minor: string): IssueSections {
  const items = dueForRemoval(previous, minor).map((resource) => {
    const replacement = replacementOf(resource);
    const successor = replacement ? `, replaced by ${code(replacement)}` : "";
    return `${code(`${resource.apiVersion} ${resource.kind}`)}${successor}`;
  });
  return { due: list(`Due for removal in v${minor}`, items) };
}

function list(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`### ${heading}`, ...items.map((item) => `- ${item}`)] : [];
}

function shortened(items: string[], reference: string): string[] {
  const hidden = items.length - LONGEST_LIST;
  return hidden > 1 ? [...items.slice(0, LONGEST_LIST), `${hidden} more, listed in ${reference}`] : items;
}
