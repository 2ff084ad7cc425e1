import { groupBy } from "../lists.ts";
import { compareVersions, minorOf } from "../model/version.ts";
import { agrees, findMatches } from "../pins/pattern.ts";
import { isBoundOrTestCluster, isExample, isProse, isTestPath, pathDepth } from "./file-kinds.ts";
import { goReplacementOf, isGoMod, REPLACED } from "./go-modules.ts";
import { excerpts } from "./learn/candidates.ts";
import type { PinSettings } from "./learn/replay.ts";
import { withPlaceholders } from "./learn/spelling.ts";
import { isComment, type NamedVersion, namedVersionsIn } from "./upstream/named-versions.ts";
import type { UpstreamProfile } from "./upstream/profile.ts";

/** A place that looks like a pin, and that no upgrade has confirmed. */
export interface Guess {
  pin: PinSettings;
  holds: NamedVersion;
  /** Why this cannot be switched on, even as the first pin. */
  doubt?: string;
}

export const NEEDS_OTHER_MODULES = "Other modules must move with this one, and no upgrade in the history shows which.";

const UNKNOWN_LIST = "A list gains every minor, and no upgrade in the history shows that this one should.";
const DEEPEST_SEARCHED = 4;

/** Likeliest first: a plain setting, then the newest, then the nearest to the root. */
export function searchPins(files: Map<string, string>, upstream: UpstreamProfile): Guess[] {
  const guesses = [...files]
    .filter(([file]) => pathDepth(file) <= DEEPEST_SEARCHED && !isAside(file))
    .flatMap(([file, text]) => {
      const named = namedVersionsIn(file, text, upstream).filter(
        ({ isLowerBound, line }) => !isLowerBound && !isComment(line),
      );
      return groupBy(named, ({ label }) => label).flatMap((alike) => {
        const [holds] = alike.sort((a, b) => compareVersions(b.version, a.version));
        const isList = alike.some(({ version }) => version !== holds.version);
        const pin = pinFor(file, text, holds, isList, upstream);
        return pin ? { pin, holds, doubt: isList ? UNKNOWN_LIST : doubtOf(file, text, holds) } : [];
      });
    });
  const isDoubted = ({ doubt }: Guess) => Number(doubt !== undefined);
  return groupBy(guesses, ({ pin }) => JSON.stringify(pin))
    .map(([guess]) => guess)
    .sort(
      (a, b) =>
        isDoubted(a) - isDoubted(b) ||
        compareVersions(b.holds.version, a.holds.version) ||
        pathDepth(a.pin.file) - pathDepth(b.pin.file),
    );
}

/** Docs, examples and tests name versions without pinning the model. The bot's token cannot push workflows. */
function isAside(file: string): boolean {
  return isProse(file) || isExample(file) || (isTestPath(file) && pathDepth(file) > 1) || file.startsWith(".github/");
}

/** The pin with the shortest match that finds this version. Only a list's pin may match other versions too. */
function pinFor(
  file: string,
  text: string,
  { line, version }: NamedVersion,
  isList: boolean,
  upstream: UpstreamProfile,
): PinSettings | undefined {
  const minor = minorOf(version);
  const spelled = withPlaceholders(line, { upstream, minor, fixedPatch: false });
  for (const match of spelled === line ? [] : excerpts(spelled)) {
    const matches = findMatches(match, text);
    if (isList && matches.length > 1) return { file, match, list: true };
    if (matches.length > 0 && matches.every((found) => agrees(found, { version: minor })))
      return { file, match, ...(matches.length > 1 && { all: true }) };
  }
  return undefined;
}

function doubtOf(file: string, text: string, { line, label, isPlain }: NamedVersion): string | undefined {
  if (isGoMod(file)) return goReplacementOf(line, text) ? REPLACED : NEEDS_OTHER_MODULES;
  if (isBoundOrTestCluster(label)) return "This looks like a limit or a test cluster's version.";
  return isPlain ? undefined : "This mentions the version, and may not set it.";
}
