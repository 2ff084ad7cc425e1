import path from "node:path";
import { isExample, isProse } from "../file-kinds.ts";
import { changedLines, type EditedFile } from "../lines.ts";

export const VERSION_PARTS = ["major", "minor", "patch"] as const;

/** A rise of the repository's own version. */
export interface OwnBump {
  file: string;
  /** The line, up to the version. */
  key: string;
  from: string;
  to: string;
  bump: (typeof VERSION_PARTS)[number];
}

const NUMBER = /^(.*?)(\d+\.\d+(?:\.\d+)?)(?!\.?\d)/;
// Not KIND_VERSION and the like: tools are often bumped along with Kubernetes.
const OWN_KEY = /(?:(?<![\w.-])_*|(?:client|package|project|base|sdk|library|crate|gem)[-_.]?)version_*\W+v?$/i;

export function ownBumpsIn(edits: EditedFile[]): OwnBump[] {
  return edits.flatMap(bumpsIn);
}

function bumpsIn({ file, before, after }: EditedFile): OwnBump[] {
  if (isProse(file) || isExample(file)) return [];
  const isOwn = (key: string) =>
    OWN_KEY.test(key) || (/^v?$/.test(key) && /^\.?version(\.txt)?$/i.test(path.posix.basename(file)));
  const { added, removed } = changedLines(before, after);
  const old = removed.map(keyAndVersion);
  return added.flatMap((line) => {
    const fresh = keyAndVersion(line);
    if (!fresh || !isOwn(fresh.key)) return [];
    const from = old.find((other) => other?.key === fresh.key)?.number;
    const bump = from && raisedPart(from, fresh.number);
    return from && bump ? { file, key: fresh.key, from, to: fresh.number, bump } : [];
  });
}

/** The part of the version that rose by one while the later parts were reset to 0, if there is such a part. */
function raisedPart(from: string, to: string): OwnBump["bump"] | undefined {
  const [old = [], fresh = []] = [from, to].map((version) => version.split(".").map(Number));
  const index = fresh.findIndex((number, at) => number !== old[at]);
  const isBump = fresh[index] === Number(old[index]) + 1 && fresh.slice(index + 1).every((number) => number === 0);
  return isBump ? VERSION_PARTS[index] : undefined;
}

export function keyAndVersion(line: string): { key: string; number: string } | undefined {
  const [, key = "", number] = NUMBER.exec(line) ?? [];
  return number ? { key, number } : undefined;
}
