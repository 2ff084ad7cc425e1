import { readPinned } from "./editors/pins/pins.ts";
import { UserError } from "./errors.ts";
import { readText } from "./files.ts";
import { isNewer, minorOf, nextMinor } from "./model/version.ts";
import type { Project } from "./project.ts";
import { parseRequest, type Release, refuseDowngrade, resolveRequest, stableReleasesOf } from "./upstreams/releases.ts";

/** Where the model is, what upstream has, and what was asked for. */
export interface Watched {
  /** For a pin that holds only a minor, that minor's first release. */
  pinned: string;
  /** Such a pin cannot follow patches. */
  pinsOnlyMinor: boolean;
  releases: Release[];
  requested?: string;
}

export async function watch({ root, config, upstream }: Project, typed: string | undefined): Promise<Watched> {
  const pin = readPinned(config.pins, (file) => readText(root, file));
  const request = typed?.trim() ? parseRequest(typed) : undefined;
  if (request) refuseDowngrade(request, pin);

  const releases = await upstream.releases(pin);
  refuseForeignPin(pin, releases);
  const pinsOnlyMinor = pin === minorOf(pin);
  return {
    pinned: pinsOnlyMinor ? (stableReleasesOf(pin, releases)[0]?.version ?? `${pin}.0`) : pin,
    pinsOnlyMinor,
    releases,
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, releases),
  };
}

/** A pin that matches the project's own version would otherwise be up to date for ever. */
function refuseForeignPin(pin: string, releases: Release[]): void {
  const newest = releases.at(-1)?.version ?? pin;
  if (pin.split(".")[0] === newest.split(".")[0] && !isNewer(minorOf(pin), nextMinor(newest))) return;
  throw new UserError(
    `The first pin reads "${pin}", which is no Kubernetes version: the newest is ${newest}. Check its \`match\`.`,
  );
}
