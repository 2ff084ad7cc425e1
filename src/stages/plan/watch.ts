import { sectionIdentity } from "../../changelog/document.ts";
import { readChangelog } from "../../changelog/entries.ts";
import { reportLeftCopies } from "../../checkout/uncommitted.ts";
import type { Command } from "../../decide/commands.ts";
import type { Facts } from "../../decide/decision.ts";
import { digest } from "../../digest.ts";
import { UserError } from "../../errors.ts";
import { type Release, stableReleasesOf } from "../../model/release.ts";
import { isNewer, majorOf, minorOf, nextMinor } from "../../model/version.ts";
import { pinFilesOf } from "../../pins/files.ts";
import { missingPatches, oldestFollowed } from "../../pins/patches.ts";
import { readPinned } from "../../pins/read.ts";
import { parseRequest, refuseDowngrade, resolveRequest } from "../../upstreams/releases.ts";
import type { Upstream } from "../../upstreams/upstream.ts";
import type { Request } from "../values.ts";
import type { Run } from "../workspace.ts";

/** Reads the checkout and upstream. Mistakes in the pins and the changelog's settings show here, on every run. */
export async function watch(run: Run, { version, trigger, force }: Request, command?: Command): Promise<Facts> {
  const { tree, config, upstream, now } = run;
  const { id, strategy, pins, changelog } = config;
  const files = await pinFilesOf(tree);
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version?.trim() ? parseRequest(version, upstream.name) : undefined;
  const releases = await upstream.releases(oldestFollowed(pins, files, readPinned(pins, files)));
  // Only the releases tell the major of a pin that spells none.
  const followed = { name: upstream.name, releases };
  await reportLeftCopies(tree, run.log);
  const pinIn = (read: typeof files.read) => readPinned(pins.slice(0, 1), { ...files, read }, followed);
  const pin = await run.place.trustedPin({ read: files.read, pinIn }, id);
  refuseForeignPin(pin, releases, upstream);
  if (request) refuseDowngrade(request, pin);

  const pinsOnlyMinor = pin === minorOf(pin);
  return {
    id,
    strategy,
    pinned: pinsOnlyMinor ? (stableReleasesOf(pin, releases)[0]?.version ?? `${pin}.0`) : pin,
    pinsOnlyMinor,
    command,
    opensPulls: config.pullRequest.create,
    hasIssues: config.issue !== false,
    missingPatches: missingPatches(pins, files, followed),
    releases,
    minorAfter: (after) => upstream.minorAfter(after, releases),
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, releases, upstream.name),
    trigger,
    force,
    now,
    digests: { config: config.digest, changelog: changelog ? digest(section || "") : undefined },
  };
}

/** A pin that matches the project's own version would otherwise be up to date for ever. */
function refuseForeignPin(pin: string, releases: Release[], upstream: Upstream): void {
  const newest = releases.findLast(({ version }) => majorOf(version) === majorOf(pin))?.version;
  if (releases.length === 0 || (newest && !isNewer(minorOf(pin), nextMinor(newest)))) return;
  const advice = `the newest is ${releases.at(-1)?.version}. Check its \`match\`.`;
  throw new UserError(`The first pin reads "${pin}", which is no ${upstream.name} version: ${advice}`);
}
