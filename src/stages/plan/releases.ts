import { exclusionOf } from "../../decide/releases.ts";
import { difference, groupBy } from "../../lists.ts";
import { dayNumber, type Publication, type Release } from "../../model/release.ts";
import { isNewer, isPrerelease, minorOf } from "../../model/version.ts";
import type { Upstream } from "../../upstreams/upstream.ts";
import type { Run } from "../workspace.ts";

const DAYS_TO_WAIT_FOR_ASSETS = 3;

/** By version: why the bot does not propose that tag. */
export async function passOver(run: Run, tags: Release[], pinned: string): Promise<Map<string, string>> {
  const reasons = new Map<string, string>();
  for (const { version } of tags) {
    const reason = exclusionOf(version, pinned, run.config.versions);
    if (reason) reasons.set(version, reason);
  }
  const newer = tags.filter(({ version }) => isNewer(version, pinned) && !isPrerelease(version));
  const excluded = reasons.get(newer.at(-1)?.version ?? "");
  if (excluded) run.log.info(`Passing over a release, as ${excluded}.`);

  const allowed = newer.filter(({ version }) => !reasons.has(version));
  for (const patches of groupBy(allowed, ({ version }) => minorOf(version))) {
    // Only a minor's newest complete patch is ever proposed, so the older ones need no look.
    for (const { version, date } of patches.reverse()) {
      const reason = await whyAwaited(run, { version, date }, pinned);
      if (!reason) break;
      reasons.set(version, reason);
      run.log.warn(
        `Passing over a release, as ${reason}. If an asset has a new name, add that to \`upstream.assets\`.`,
      );
    }
  }
  return reasons;
}

/** A tag may precede its assets by hours, or never get any. An incomplete release of unknown age is not waited for. */
async function whyAwaited({ upstream, now }: Run, { version, date }: Release, pinned: string) {
  const missing = await missingAssets(upstream, version, pinned);
  if (missing.length === 0) return undefined;
  const reason = `v${version} has no ${missing.join(" or ")} yet`;
  if ((await upstream.assetsOf?.(version))?.length === 0) return reason;
  const day = date ?? (await upstream.dayOf?.(version));
  return day && dayNumber(now) - dayNumber(day) < DAYS_TO_WAIT_FOR_ASSETS ? reason : undefined;
}

export async function publicationOf(upstream: Upstream, version: string, pinned: string): Promise<Publication> {
  return {
    revision: await upstream.revisionOf?.(version),
    missingAssets: await missingAssets(upstream, version, pinned),
  };
}

async function missingAssets(upstream: Upstream, version: string, pinned: string): Promise<string[]> {
  const [expected = [], attached = []] = [await upstream.assetsOf?.(pinned), await upstream.assetsOf?.(version)];
  return difference(expected, attached).map((name) => name.replaceAll("{version}", version));
}
