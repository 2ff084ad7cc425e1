import type { OwnVersion, Pin } from "../config/pins.ts";
import type { Config } from "../config/schema.ts";
import { UserError, unlessUserError } from "../errors.ts";
import type { Finding } from "../model/finding.ts";
import { minorOf } from "../model/version.ts";
import { staleDigests } from "./digests.ts";
import { Draft, type PinEdit, type PinFiles } from "./files.ts";
import { outOfStep } from "./lagging.ts";
import { leftovers } from "./lists/leftovers.ts";
import { type Followed, Minors, type Move } from "./minors.ts";
import { lackingEdits, moveSite, shifted } from "./move.ts";
import { locate, readOwn, readPinned, sitesOf } from "./read.ts";

type PinConfig = Pick<Config, "pins" | "ownVersion">;

/** Where an upgrade starts. */
interface Start {
  /** The files before the upgrade, from which the pinned version and the repository's own version are read. */
  base: PinFiles;
  /** The model's version, where someone has moved the first pin ahead of the others. */
  from?: string;
}

interface MovedPins {
  /** Only the files that change. */
  edits: PinEdit[];
  /** What the `suggest` pins would change, on top of the edits. */
  suggestions: PinEdit[];
  /** The repository's own version after the upgrade. */
  own?: string;
  /** The work that is left for a person, unless a later step does it. */
  followUps: Finding[];
  /** Why a suggestion could not be made. */
  notes: Finding[];
}

/** Works out the edits that `files` lack for an upgrade to `to`. It writes nothing. */
export function movePins(
  config: PinConfig,
  files: PinFiles,
  to: string,
  upstream: Followed,
  { base = files, from }: Partial<Start> = {},
): MovedPins {
  const move = planMove(config, files, to, upstream, { base, from });
  const made = config.pins.filter((pin) => !pin.suggest);
  const edited = new Draft(files);
  for (const pin of made) {
    const edit = () => movePin(pin, config.pins, edited, move);
    // A pin that fails on the base is a configuration error. On a branch that people have edited, it is a follow-up.
    if (files === base) edit();
    else orProblem(edit);
  }

  const suggesting = config.pins.filter((pin) => pin.suggest);
  const suggested = new Draft(edited);
  const notes = suggesting
    .flatMap((pin) => orProblem(() => movePin(pin, config.pins, suggested, move)))
    .map((finding) => ({ ...finding, text: `No edit could be suggested. ${finding.text}` }));
  const followUps = followUpsOf(made, base, edited, move);
  return { edits: edited.edits(), suggestions: suggested.edits(), own: move.own, followUps, notes };
}

/** What is left for a person in the final files, after the steps and people's commits. */
export function pinFollowUps(
  config: PinConfig,
  final: PinFiles,
  to: string,
  upstream: Followed,
  start: Start,
): Finding[] {
  const made = config.pins.filter((pin) => !pin.suggest);
  return followUpsOf(made, start.base, final, planMove(config, final, to, upstream, start));
}

function planMove(config: PinConfig, files: PinFiles, to: string, upstream: Followed, start: Start): Move {
  const { pins, ownVersion } = config;
  const pinned = readPinned(pins, start.base, upstream);
  const previousOwn = readOwn(pins, start.base);
  const { from = pinned } = start;
  const move = { from, pinned, to, previousOwn, own: previousOwn, name: upstream.name, minors: new Minors(upstream) };
  if (!previousOwn) return move;

  const held = ownIfReadable(pins, files);
  if (held && held.localeCompare(previousOwn, "en", { numeric: true }) > 0) return { ...move, own: held };
  const made = pins.filter((pin) => !pin.suggest);
  const hasWork = (pin: Pin) => sitesOf(pin, pins, start.base).some((site) => lackingEdits(site, move).length > 0);
  if (!ownVersion || !made.some(hasWork)) return move;
  return { ...move, own: bump(previousOwn, minorOf(from) === minorOf(to) ? undefined : ownVersion.bump) };
}

function ownIfReadable(pins: Pin[], files: PinFiles): string | undefined {
  return unlessUserError(() => readOwn(pins, files));
}

/** Raises the named part of a version. If no part is named, or the version is too short, raises the last part. */
function bump(own: string, part: OwnVersion["bump"] | undefined): string {
  const numbers = own.split(".").map(Number);
  const raised = Math.min(part ? ["major", "minor", "patch"].indexOf(part) : Infinity, numbers.length - 1);
  return numbers.map((number, index) => (index < raised ? number : index === raised ? number + 1 : 0)).join(".");
}

/** Edits the draft, and returns follow-ups for the edits that are left to a person. */
function movePin(pin: Pin, pins: Pin[], draft: Draft, move: Move): Finding[] {
  return sitesOf(pin, pins, draft).flatMap((site) => {
    const { text, handedOver } = moveSite(site, move);
    draft.write(site.file, text);
    return handedOver;
  });
}

function followUpsOf(pins: Pin[], base: PinFiles, final: PinFiles, move: Move): Finding[] {
  const findings = pins.flatMap((pin) => {
    const before = locate(pin, base);
    const inspect = () =>
      sitesOf(pin, pins, final).flatMap((place) => {
        const lacking = lackingEdits(place, move);
        const original = before.find(({ file }) => file === place.file);
        if (!original) return lacking;
        return [
          ...(lacking.length > 0 ? lacking : outOfStep(pin, original, place, move)),
          ...staleDigests(pin, original, place),
          ...(pin.list ? leftovers(original, place, shifted(pin, move)) : []),
        ];
      });
    return orProblem(inspect);
  });
  // Remove duplicates, since two pins beside one digest would both report it.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

function orProblem(work: () => Finding[]): Finding[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return [{ text: error.message }];
    throw error;
  }
}
