import path from "node:path";
import { minorOf } from "../../model/version.ts";
import { isExample, isProse, pathDepth } from "../file-kinds.ts";
import type { EditedFile, PastUpgrade } from "../history/upgrades.ts";
import { changedLines, splitLines } from "./lines.ts";

const PARTS = ["major", "minor", "patch"] as const;

/** How the repository's own version moved with an upgrade. */
export interface OwnBump {
  file: string;
  /** Its line, up to the version. */
  key: string;
  from: string;
  to: string;
  today: string;
  bump: (typeof PARTS)[number];
}

const NUMBER = /^(.*?)(\d+\.\d+(?:\.\d+)?)(?!\.?\d)/;
// Not KIND_VERSION and the like: tools are often bumped along with Kubernetes.
const OWN_KEY = /(?:(?<![\w.-])_*|(?:client|package|project|base|sdk|library|crate|gem)[-_.]?)version_*\W+v?$/i;

/**
 * The repository's own version, if upgrades are what moves it. A project that also bumps the same part for other
 * reasons decides each release for itself, and the bot should not.
 */
export function findOwnBump(
  last: PastUpgrade,
  previous: PastUpgrade | undefined,
  today: Map<string, string>,
): OwnBump | undefined {
  const earlier = previous?.edited.flatMap(bumpsIn);
  return (
    last.edited
      .toSorted((a, b) => pathDepth(a.file) - pathDepth(b.file))
      .flatMap(bumpsIn)
      // One that copies Kubernetes' version is a pin like any other.
      .filter(({ to }) => minorOf(to) !== `1.${last.to.minorNumber}`)
      .flatMap((moved) => {
        const { file, key, from, to, bump } = moved;
        const agree = (a: string, b: string) => leadingParts(a, bump) === leadingParts(b, bump);
        const now = splitLines(today.get(file) ?? "")
          .map(split)
          .find((line) => line?.key === key && agree(line.number, to));
        const isHabit = earlier?.some((other) => other.bump === bump && agree(other.to, from)) ?? true;
        return now && isHabit ? { ...moved, today: now.number } : [];
      })
      .at(0)
  );
}

function bumpsIn({ file, before, after }: EditedFile): Omit<OwnBump, "today">[] {
  if (isProse(file) || isExample(file)) return [];
  const isOwn = (key: string) =>
    OWN_KEY.test(key) || (/^v?$/.test(key) && /^\.?version(\.txt)?$/i.test(path.posix.basename(file)));
  const { added, removed } = changedLines(before, after);
  const old = removed.map(split);
  return added.flatMap((line) => {
    const fresh = split(line);
    if (!fresh || !isOwn(fresh.key)) return [];
    const from = old.find((other) => other?.key === fresh.key)?.number;
    const bump = from && raisedPart(from, fresh.number);
    return from && bump ? { file, key: fresh.key, from, to: fresh.number, bump } : [];
  });
}

/** The part that went up by one, with those after it starting again. */
function raisedPart(from: string, to: string): OwnBump["bump"] | undefined {
  const [old = [], fresh = []] = [from, to].map((version) => version.split(".").map(Number));
  const index = fresh.findIndex((number, at) => number !== old[at]);
  const isBump = fresh[index] === Number(old[index]) + 1 && fresh.slice(index + 1).every((number) => number === 0);
  return isBump ? PARTS[index] : undefined;
}

function split(line: string): { key: string; number: string } | undefined {
  const [, key = "", number] = NUMBER.exec(line) ?? [];
  return number ? { key, number } : undefined;
}

function leadingParts(version: string, bump: OwnBump["bump"]): string {
  return version.split(".", PARTS.indexOf(bump) + 1).join(".");
}
