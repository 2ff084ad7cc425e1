import { sectionIdentity } from "../../changelog/document.ts";
import { readChangelog } from "../../changelog/entries.ts";
import { reportLeftCopies } from "../../checkout/uncommitted.ts";
import type { Pin } from "../../config/pins.ts";
import type { Command } from "../../decide/commands.ts";
import type { Facts } from "../../decide/decision.ts";
import { releasesAmong } from "../../decide/releases.ts";
import { digest } from "../../digest.ts";
import { UserError } from "../../errors.ts";
import { type Release, stableReleasesOf } from "../../model/release.ts";
import { isNewer, isPrerelease, majorOf, minorOf, nextMinor } from "../../model/version.ts";
import { type PinFiles, pinFilesOf } from "../../pins/files.ts";
import { laggingPins } from "../../pins/lagging.ts";
import { missingPatches, oldestFollowed } from "../../pins/patches.ts";
import { movePins } from "../../pins/pins.ts";
import { readOwn, readPinned } from "../../pins/read.ts";
import { parseRequest, refuseDowngrade, resolveRequest } from "../../upstreams/releases.ts";
import type { Upstream } from "../../upstreams/upstream.ts";
import type { Request } from "../values.ts";
import type { Run } from "../workspace.ts";
import { passOver } from "./releases.ts";

export interface Watched {
  facts: Facts;
  /** The release at which other pins stand, if somebody has moved only the first. */
  lagsAt?: string;
}

/** Reads the checkout and upstream. Mistakes in the pins and the changelog's settings show here, on every run. */
export async function watch(run: Run, { version, trigger, force }: Request, command?: Command): Promise<Watched> {
  const { tree, config, upstream, now } = run;
  const { id, strategy, versions, pins, changelog } = config;
  const files = await pinFilesOf(tree);
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version?.trim() ? parseRequest(version, upstream.name) : undefined;
  const tags = await upstream.releases(oldestNeeded(pins, files));
  // Only the releases tell the major of a pin that spells none.
  const followed = { name: upstream.name, releases: tags };
  await reportLeftCopies(tree, run.log);
  const pin = await run.place.trustedPin({ pins, files, upstream: followed }, id);
  refuseForeignPin(pin, tags, upstream);
  if (request) refuseDowngrade(request, pin);

  const pinned = releaseFor(pin, tags);
  const pinsOnlyMinor = pin === minorOf(pin);
  const passedOver = await passOver(run, tags, pinned);
  const releases = releasesAmong({ tags, passedOver });
  // A minor means its newest patch that counts, if it has one.
  const choice = request && stableReleasesOf(request, releases).length > 0 ? releases : tags;
  const facts: Facts = {
    id,
    strategy,
    versions,
    pinned,
    pinsOnlyMinor,
    command,
    opensPulls: config.pullRequest.create,
    hasIssues: config.issue !== false,
    missingPatches: versions.patches === "none" ? [] : missingPatches(pins, files, { ...followed, releases }),
    tags,
    passedOver,
    releases,
    minorAfter: (after) => upstream.minorAfter(after, releases),
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, choice, upstream.name),
    trigger,
    force,
    now,
    digests: {
      config: config.digest,
      changelog: changelog ? digest(section || "") : undefined,
      own: config.ownVersion && readOwn(pins, files),
    },
  };
  return { facts, lagsAt: findLag(run, files, facts) };
}

/** How far back the list of releases must reach. */
function oldestNeeded(pins: Pin[], files: PinFiles): string {
  const followed = oldestFollowed(pins, files, readPinned(pins, files));
  const lagging = laggingPins(pins, files, { name: "", releases: [] })[0]?.version ?? followed;
  return isNewer(followed, lagging) ? lagging : followed;
}

/** A pin that holds only a minor stands for that minor's first release. */
function releaseFor(pin: string, tags: Release[]): string {
  return pin === minorOf(pin) ? (stableReleasesOf(pin, tags)[0]?.version ?? `${pin}.0`) : pin;
}

/** Catching up takes two releases to compare, and a lagging pin that the bot can move. */
function findLag({ config, upstream, log }: Run, files: PinFiles, { pinned, tags }: Facts): string | undefined {
  const followed = { name: upstream.name, releases: tags };
  const lagging = laggingPins(config.pins, files, followed);
  for (const { file, line, version } of lagging)
    log.info(`${file}:${line} stands for v${version}, and the first pin for v${pinned}.`);
  const [oldest] = lagging.map(({ version }) => version);
  if (!oldest || isPrerelease(pinned)) return undefined;
  const exact = lagging.find(({ version }) => version.startsWith(`${minorOf(oldest)}.`))?.version;
  const from = exact ?? releaseFor(oldest, tags);
  if (![from, pinned].every((needed) => tags.some(({ version }) => version === needed))) return undefined;
  return movePins(config, files, pinned, followed, { from }).edits.length > 0 ? from : undefined;
}

/** A pin that matches the repository's own version would otherwise be up to date for ever. */
function refuseForeignPin(pin: string, releases: Release[], upstream: Upstream): void {
  const newest = releases.findLast(({ version }) => majorOf(version) === majorOf(pin))?.version;
  if (releases.length === 0 || (newest && !isNewer(minorOf(pin), nextMinor(newest)))) return;
  const advice = `the newest is ${releases.at(-1)?.version}. Check its \`match\`.`;
  throw new UserError(`The first pin reads "${pin}", which is no ${upstream.name} version: ${advice}`);
}
