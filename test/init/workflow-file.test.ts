import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { renderWorkflow } from "../../src/init/workflow-file.ts";

const ADDRESS = { repository: "example/bot", ref: "1234567890".repeat(4), label: "v1.2.0" };

const botStep = ({ steps }) => steps.find(({ uses }) => uses?.startsWith(ADDRESS.repository));
const canWrite = ({ permissions }) => Object.values(permissions).includes("write");

describe.each([
  ["three jobs", false],
  ["one job", true],
])("a workflow of %s", (_, oneJob) => {
  const text = renderWorkflow(ADDRESS, { oneJob });
  const { jobs, concurrency } = parse(text);

  it("reads a comment's text only to decide whether its first job runs", () => {
    expect(text.match(/comment\.body/g)).toHaveLength(1);
    expect(Object.values(jobs)[0].if).toContain("startsWith(github.event.comment.body, '/kube-model-bot')");
  });

  it("lets nothing share a concurrency group with a comment's run, where GitHub would cancel whichever waits", () => {
    const groups = (comment) =>
      [{ concurrency }, ...Object.values(jobs)].flatMap(
        (holder) =>
          (holder.concurrency?.group ?? holder.concurrency)?.replace(/\$\{\{ github.event.comment.id }}/, comment) ??
          [],
      );
    expect(["", "1", "2"].flatMap(groups)).toEqual(["kube-model-bot", "kube-model-bot1", "kube-model-bot2"]);
    expect(concurrency["cancel-in-progress"]).toBe(false);
  });

  it("keeps the schedule alive only when asked", () => {
    expect(text).not.toContain("actions: write");
    const asked = parse(renderWorkflow(ADDRESS, { oneJob, keepAlive: true })).jobs;
    expect(asked).toEqual({ ...jobs, "keep-schedule": expect.objectContaining({ permissions: { actions: "write" } }) });
  });

  it.each(Object.keys(PRESETS))("names every action by commit with the preset %s", (name) => {
    const used = renderWorkflow(ADDRESS, { oneJob, setup: PRESETS[name].workflowSetup }).match(/ uses: .*/g);
    expect(used.filter((line) => !/@[\da-f]{40} # v[\d.]+$/.test(line))).toEqual([]);
  });
});

describe("of the three jobs", () => {
  const { plan, regenerate, publish } = parse(renderWorkflow(ADDRESS, { setup: "- run: install-tools\n" })).jobs;

  it("the one that installs tools is the one that cannot write", () => {
    const installs = ({ steps }) => steps.some(({ run }) => run);
    expect([plan, regenerate, publish].map(installs)).toEqual([false, true, false]);
    expect([plan, regenerate, publish].map(canWrite)).toEqual([true, false, true]);
    expect(botStep(regenerate).with.token).toBe("");
  });

  it("publish runs the bot, which answers a command, after any failure before it", () => {
    for (const condition of [publish.if, botStep(publish).if]) expect(condition).toContain("!cancelled()");
  });

  it("publish is asked what plan was asked", () => {
    expect(botStep(publish).with).toEqual({ ...botStep(plan).with, stage: "publish" });
  });
});
