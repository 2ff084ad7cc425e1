import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { KNOWN_PROJECTS } from "../../src/config/known-projects.ts";
import { PROJECT } from "../support/cli.ts";
import { EXAMPLE, SAMPLE_UPSTREAM } from "../support/example.ts";
import { serve } from "../support/fake/server.ts";
import { fakeUpstream } from "../support/fake/upstream.ts";
import { releaseDay } from "../support/kubernetes.ts";
import { crd, fakeProjects, publish } from "../support/projects.ts";
import { MAIN } from "../support/runner.ts";
import { scratch, writeFiles } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

const read = (file) => readFileSync(PROJECT + file, "utf8");
const { jobs } = parse(read(".github/workflows/live.yml"));

/** Kubernetes and every known project. Each project's release adds a field, and its newest tag is a candidate. */
function upstreams() {
  const { folder } = releaseDay().release("1.37.0-rc.0");
  for (const { repository, tag = "v{version}", crds, assets } of Object.values(KNOWN_PROJECTS)) {
    const file = assets ? `.assets/${assets}` : crds.endsWith(".yaml") ? crds : `${crds}/widgets.yaml`;
    const fields = {};
    for (const [index, version] of ["1.8.0", "1.9.0", "1.10.0", "1.11.0-rc.1"].entries()) {
      const name = tag.replace("{version}", version);
      fields[`field${index}`] = "string";
      publishOnce(folder, repository, name);
      writeFiles(`${folder}/${repository}/${name}`, { [file]: crd("Widget", fields) });
    }
  }
  return folder;
}

/** Two known projects may share a repository. */
function publishOnce(folder, repository, tag) {
  if (!existsSync(`${folder}/${repository}/${tag}`)) publish(folder, repository, tag);
}

it("the script compares the newest two minors of each upstream, and goes on after a failure", async () => {
  const folder = upstreams();
  rmSync(`${folder}/cert-manager/cert-manager/v1.10.0/deploy`, { recursive: true });
  rmSync(`${folder}/knative/serving/knative-v1.10.0/.assets`, { recursive: true });
  const [kubernetes, projects] = [fakeUpstream(folder), fakeProjects(folder)];
  const mirror = (request) => (request.path.includes("/kubernetes/") ? kubernetes : projects)(request);
  const { url } = await serve(mirror, { requests: [] });
  const summary = `${scratch()}/summary`;

  const { exitCode, stderr } = await execa("bash", ["-e", "-c", jobs.upstreams.steps.at(-1).run], {
    cwd: PROJECT,
    env: { KUBE_MODEL_BOT_UPSTREAM_API: url, KUBE_MODEL_BOT_UPSTREAM_SERVER: url, GITHUB_STEP_SUMMARY: summary },
    reject: false,
  });

  const unusual = {
    "cert-manager": "| **failed**",
    "knative-serving": "1.8.0 to 1.9.0 | changes: 1",
  };
  expect(readFileSync(summary, "utf8").trimEnd().split("\n").slice(2), stderr).toEqual([
    expect.stringMatching(/^\| kubernetes \| 1\.35\.0 to 1\.36\.0 \| changes: [1-9]/),
    ...Object.keys(KNOWN_PROJECTS).map((name) => `| ${name} | ${unusual[name] ?? "1.9.0 to 1.10.0 | changes: 1"} |`),
  ]);
  expect(stderr).toContain("cert-manager v1.10.0 has no deploy/crds");
  expect(exitCode).toBe(1);
});

it("the dry run upgrades the example where it lies, with a token that only reads", async () => {
  const [{ with: inputs }, check] = jobs.example.steps.slice(-2);
  const folder = scratch({ [inputs.config]: read(inputs.config) });
  cpSync(EXAMPLE, `${folder}/examples/model-repository`, { recursive: true });
  const world = await createWorld({ folder, kubernetes: { folder: SAMPLE_UPSTREAM } });
  world.github.permissions = {};

  const run = await world.run({ inputs, download: true, main: MAIN });

  expect(run).toMatchObject({ exitCode: 0, error: "", writes: [] });
  expect(run.log).toContain("volumeAttributesClasses()");
  await execa("bash", ["-e", "-c", check.run], { env: { RESULT: run.result } });
  const fromItsOwnRoot = read(inputs.config).replaceAll("examples/model-repository/", "");
  expect(parse(fromItsOwnRoot)).toMatchObject(parse(read("examples/model-repository/.github/kube-model-bot.yml")));
});
