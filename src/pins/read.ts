import path from "node:path";
import { isDynamicPattern } from "tinyglobby";
import { ownPinOf, type Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import { compareVersions, majorOf } from "../model/version.ts";
import { asText, type PinFiles } from "./files.ts";
import { newestOf } from "./lists/entries.ts";
import { isEvident, listsIn } from "./lists/find.ts";
import { viewOf } from "./lists/view.ts";
import { type Followed, Minors } from "./minors.ts";
import {
  findMatches,
  type Match,
  majorIn,
  type PinnedFile,
  type Site,
  slotText,
  unknownPlaceholders,
  versionIn,
} from "./pattern.ts";

const LEGEND = "{version} stands for a version like 1.36.0, {minor} for one like 1.36; the rest is compared as written";
const PLACEHOLDERS = "{version}, {minor}, {major}, {minorNumber}, {patch}, {own} and {*}";

/** Where a pin matches. It is an error if that is nowhere, or in more places than the pin allows. */
export function locate(pin: Pin, files: PinFiles): PinnedFile[] {
  const names = namesOf(pin, files);
  if (names.length === 0)
    throw new UserError(`No file matches the pinned "${pin.file}". A glob sees tracked files only.`);
  const searched = names.map((file) => {
    const bytes = files.read(file);
    if (!bytes) throw new UserError(`The pinned file "${file}" does not exist.`);
    const text = asText(bytes);
    return { file, text, matches: findMatches(pin.match, text) };
  });
  const found = searched.filter(({ matches }) => matches.length > 0);
  if (found.length === 0)
    throw new UserError(`The pin "${pin.match}" matches nothing in "${pin.file}". ${whyNoMatch(pin, searched)}.`);
  if (!pin.all && !pin.list) for (const place of found) refuseAmbiguity(pin, place);
  return found;
}

/** The files in which a pin matches, each with the other pins that would edit it, or suggest an edit to it. */
export function sitesOf(pin: Pin, pins: Pin[], files: PinFiles): Site[] {
  const peers = pins
    .filter((other) => other !== pin && !other.suggest === !pin.suggest)
    .map((other) => ({ other, names: new Set(namesOf(other, files)) }));
  return locate(pin, files).map((place) => ({
    ...place,
    pin,
    isFirst: pin === pins[0],
    others: peers.flatMap(({ other, names }) => (names.has(place.file) ? other : [])),
  }));
}

function namesOf({ file }: Pin, files: PinFiles): string[] {
  // A name like [id].ts is a glob only where there is no such file.
  return isDynamicPattern(file) && !files.read(file) ? files.glob(file) : [path.posix.normalize(file)];
}

function whyNoMatch(pin: Pin, searched: PinnedFile[]): string {
  const [unknown] = unknownPlaceholders(pin.match);
  if (unknown) return `${unknown} is no placeholder; there are ${PLACEHOLDERS}`;
  return searched.every(({ text }) => text.includes("\0")) ? "It is not UTF-8 text. Save it as UTF-8" : LEGEND;
}

function refuseAmbiguity(pin: Pin, { file, text, matches }: PinnedFile): void {
  if (matches.length === 1) return;
  const lines = matches.map(({ start }) => lineAt(text, start)).join(", ");
  const advice = "Add text around it to single one out, or set `all: true` to move them all, or `list` if they are one";
  throw new UserError(`The pin "${pin.match}" is ambiguous: it matches lines ${lines} of "${file}". ${advice}.`);
}

/**
 * The pinned version, or just the minor if the first pin holds no patch. Also checks that the other pins match. If the
 * pin holds no major, the major comes from upstream's releases, or is 1 without them.
 */
export function readPinned(pins: Pin[], files: PinFiles, upstream: Followed = { name: "", releases: [] }): string {
  const [first, ...others] = pins;
  const minors = new Minors(upstream);
  const held = first ? locate(first, files).flatMap((place) => heldBy(first, place, minors)) : [];
  const [pinned, other] = first?.list ? held.sort(compareVersions).slice(-1) : new Set(held);
  if (!first || !pinned) {
    const needed = "{version}, {minor} or {minorNumber}";
    throw new UserError(`The first pin tells the current version, so "${first?.match}" needs ${needed}.`);
  }
  if (other)
    throw new UserError(`"${first.file}" pins both ${pinned} and ${other}. Make them agree, or narrow \`match\`.`);
  refuseForeignPin(first, pinned, upstream);
  for (const pin of others) if (!pin.suggest) locate(pin, files);
  return pinned;
}

function refuseForeignPin(pin: Pin, pinned: string, { name, releases, major }: Followed): void {
  const newest = releases.at(-1)?.version;
  const majors = newest ? releases.map(({ version }) => majorOf(version)) : [major ?? majorOf(pinned)];
  if (majors.includes(majorOf(pinned))) return;
  const problem = `The first pin reads "${pinned}", which is no ${name} version${newest ? `: the newest is ${newest}` : ""}`;
  throw new UserError(`${problem}. ${formThatFits(pin, majorOf(pinned))}`);
}

function heldBy(pin: Pin, place: PinnedFile, minors: Minors): string[] {
  const matches = pin.list ? newestEntries(pin, place, minors) : place.matches;
  return matches.flatMap((match) => versionIn(match, minors.majorFor(slotText(match, "minorNumber"))) ?? []);
}

function newestEntries(pin: Pin, place: PinnedFile, minors: Minors): Match[] {
  const lists = listsIn(place, { minors });
  const where = `On line ${lineAt(place.text, place.matches[0]?.start ?? 0)} of "${place.file}", the pin "${pin.match}"`;
  if (lists.length === 0)
    throw new UserError(`${where} matches two versions at once. Put {*} for the one that varies.`);
  const versions = new Set(viewOf(place).matches.flatMap((match) => versionIn(match, minors.majorFor()) ?? []));
  if (!lists.some(isEvident) && [...versions].filter((version) => majorOf(version) === minors.majorFor()).length > 1)
    throw new UserError(
      `${where} matches one of several places that are not alike. Narrow it to the entries of the list.`,
    );
  return lists.map(({ entries }) => newestOf(entries));
}

/** The files that an upgrade may edit. */
export function pinnedFiles(pins: Pin[], files: PinFiles): string[] {
  return [...new Set(pins.flatMap((pin) => (pin.suggest ? [] : locate(pin, files).map(({ file }) => file))))];
}

/** An in-memory snapshot of the files that `locate` reads for these pins. */
export function snapshotOf(pins: Pin[], files: PinFiles): PinFiles {
  const contents = new Map<string, Buffer | undefined>();
  const globs = new Map<string, string[]>();
  pinnedFiles(pins, {
    read: (file) => contents.set(file, files.read(file)).get(file),
    glob: (pattern) => globs.set(pattern, files.glob(pattern)).get(pattern) ?? [],
  });
  return { read: (file) => contents.get(file), glob: (pattern) => globs.get(pattern) ?? [] };
}

/** The repository's own version. Undefined when no pin holds it. */
export function readOwn(pins: Pin[], files: PinFiles): string | undefined {
  const pin = ownPinOf(pins);
  const match = pin && locate(pin, files)[0]?.matches[0];
  return match && slotText(match, "own");
}

/** Refuses a match with another major, since writing upstream's version there would turn v0.33.0 into v1.34.0. */
export function refuseOtherMajor(pin: Pin, place: PinnedFile, match: Match, name: string, expected: string[]): void {
  const major = majorIn(match);
  if (major === undefined || expected.some((version) => majorOf(version) === major)) return;
  const where = `on line ${lineAt(place.text, match.start)} of "${place.file}"`;
  const problem = `The pin "${pin.match}" reads ${versionIn(match, major) ?? major} ${where}`;
  throw new UserError(`${problem}, but the model is at ${name} ${expected[0]}. ${formThatFits(pin, major)}`);
}

function formThatFits(pin: Pin, major: string): string {
  const form = pin.match
    .replaceAll("{version}", `${major}.{minorNumber}.{patch}`)
    .replaceAll("{minor}", `${major}.{minorNumber}`)
    .replaceAll("{major}", major);
  return `If it follows under a major of its own, write "${form}". For the repository's own version, use {own}. Otherwise narrow its \`match\`.`;
}
