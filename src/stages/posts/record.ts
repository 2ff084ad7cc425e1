import { isPatchUpgrade } from "../../model/version.ts";
import type { PullRecord } from "../../records/records.ts";
import { pullRequestTitle } from "../../report/titles.ts";
import { namedVersion, type Upgrade } from "../values.ts";
import type { Run } from "../workspace.ts";

/** `own` is the repository's own version after the upgrade. */
export function titleOf({ config }: Run, upgrade: Upgrade, own?: string): string {
  const { from, to, release } = upgrade;
  const names = {
    version: namedVersion(upgrade),
    previousVersion: from,
    codeName: release?.announcement?.codeName,
    own,
  };
  return pullRequestTitle(config, isPatchUpgrade(from, to), names);
}

/** What the marker of the upgrade's pull request holds. */
export function recordOf(
  { config }: Run,
  upgrade: Upgrade,
  made: Pick<PullRecord, "commit" | "title" | "breaking">,
): PullRecord {
  const { from, to, firstPin, revision, base, patches, issue, release, digests, pull, wasRequested } = upgrade;
  const requested = wasRequested || (pull?.state === "open" && pull.record?.requested) || undefined;
  const codeName = release?.announcement?.codeName;
  return {
    kind: "pull",
    id: config.id,
    from,
    to,
    patches,
    issue,
    codeName,
    requested,
    firstPin,
    revision,
    base,
    ...made,
    ...digests,
  };
}
