import { digest } from "../digest.ts";
import { sectionIdentity } from "../editors/changelog/document.ts";
import { readChangelog } from "../editors/changelog/entries.ts";
import { readPinned } from "../editors/pins/pins.ts";
import { UserError } from "../errors.ts";
import { readText } from "../files.ts";
import { type Release, stableReleasesOf } from "../model/release.ts";
import { isNewer, majorOf, minorOf, nextMinor } from "../model/version.ts";
import type { Facts } from "../plan/decision.ts";
import { parseRequest, refuseDowngrade, resolveRequest } from "../upstreams/releases.ts";
import type { Upstream } from "../upstreams/upstream.ts";
import type { Run } from "./project.ts";
import type { Request } from "./values.ts";

/** Reads the checkout and upstream. Mistakes in the pins and the changelog's settings show here, on every run. */
export async function watch(run: Run, { version, trigger, force }: Request): Promise<Facts> {
  const { tree, config, upstream, now } = run;
  const { id, strategy, changelog } = config;
  const pin = readPinned(config.pins, (file) => readText(tree.root, file));
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version?.trim() ? parseRequest(version, upstream.name) : undefined;
  if (request) refuseDowngrade(request, pin);

  const releases = await upstream.releases(pin);
  refuseForeignPin(pin, releases, upstream);
  const pinsOnlyMinor = pin === minorOf(pin);
  return {
    id,
    strategy,
    pinned: pinsOnlyMinor ? (stableReleasesOf(pin, releases)[0]?.version ?? `${pin}.0`) : pin,
    pinsOnlyMinor,
    hasIssues: config.issue !== false,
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
