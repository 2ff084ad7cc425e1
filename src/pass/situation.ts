import { digest } from "../digest.ts";
import { sectionIdentity } from "../editors/changelog/document.ts";
import { readChangelog } from "../editors/changelog/entries.ts";
import type { Situation } from "../plan/plan.ts";
import type { Project } from "../project.ts";
import { watch } from "../watch.ts";
import type { Request } from "./run.ts";

/** Reads the checkout and upstream. Mistakes in the pins and the changelog's settings show here, on every run. */
export async function readSituation(project: Project, { version, force, isManual, now }: Request): Promise<Situation> {
  const { root, config } = project;
  const { id, strategy, changelog } = config;
  return {
    ...(await watch(project, version)),
    id,
    strategy,
    force,
    isManual,
    now,
    config: digest(JSON.stringify(config)),
    changelog: changelog ? digest(sectionIdentity(readChangelog(root, changelog), changelog.section)) : undefined,
  };
}
