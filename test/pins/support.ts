import { pinsSchema } from "../../src/config/pins.ts";
import { movePins } from "../../src/pins/pins.ts";

export const upstreamOf = (versions, name = "Kubernetes") => ({
  name,
  releases: versions.split(" ").map((version) => ({ version })),
});

export const KUBERNETES = upstreamOf(
  "1.29.15 1.30.14 1.31.14 1.32.13 1.33.11 1.34.0 1.34.7 1.35.0 1.35.4 1.36.0-rc.1 1.36.0 1.36.2",
);

export const filesOf = (texts) => ({
  read: (file) => (texts[file] === undefined ? undefined : Buffer.from(texts[file])),
  glob: () => [],
});

/** The findings of an upgrade, and in `texts` every file as it stands afterwards. */
export function upgrade(pins, texts, to = "1.36.2", { upstream = KUBERNETES, ownVersion } = {}) {
  const moved = movePins({ pins: pinsSchema.parse(pins), ownVersion }, filesOf(texts), to, upstream);
  const edited = Object.fromEntries(moved.edits.map(({ path, content }) => [path, content.toString()]));
  return { ...moved, texts: { ...texts, ...edited } };
}
