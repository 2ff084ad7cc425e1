import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

const ANY_VERSION = /\{(version|minor|minorNumber|major|patch|own)\}/;
const OWN = /(?<!\$)\{own\}/;
const A_MINOR = /\{(version|minor|minorNumber)\}/;
const A_PATCH = /\{(version|patch)\}/;

const listSchema = z.strictObject({
  keep: z.int().min(1).optional().describe("How many consecutive minors to keep, counted from the newest."),
  patches: z.boolean().optional().describe("Holds each of those minors at its newest patch."),
});

export const pinSchema = z
  .strictObject({
    file: repositoryPath.describe("The file that holds the version, or a glob."),
    match: z
      .string()
      .regex(ANY_VERSION, { error: ({ input }) => `"${input}" needs {version} or {minor} in it` })
      .describe(
        "The text around the version, as written. For 1.36.2, `{minor}` is 1.36, `{major}` 1, `{minorNumber}` 36 and `{patch}` 2; `{version}` is all of it. `{own}` is the repository's own version, `{*}` any text within the line.",
      ),
    all: z.boolean().default(false).describe("Move every match. Otherwise more than one in a file is an error."),
    list: z
      .union([listSchema, z.boolean()])
      .optional()
      .describe("Every match is an entry, and each new minor gets one. `true` only adds."),
    behind: z
      .int()
      .min(-100)
      .max(100)
      .optional()
      .describe("Holds the minor this many before the model's. `-1` holds the one after it."),
    suggest: z.boolean().optional().describe("Shows the edit as a diff in the pull request, and does not make it."),
  })
  .refine(({ match, list, behind }) => !(list || behind) || A_MINOR.test(match), {
    path: ["match"],
    error: "`list` and `behind` count minors, so it needs {version}, {minor} or {minorNumber}",
  })
  .refine((pin) => !listOf(pin)?.patches || A_PATCH.test(pin.match), {
    path: ["match"],
    error: "`patches` needs {version} or {patch} in it",
  });

export const pinsSchema = z
  .array(pinSchema)
  .min(1)
  .refine(([first]) => !first?.behind && !first?.suggest, {
    path: [0],
    error: "the first pin tells the current version, so it takes neither `behind` nor `suggest`",
  });

export const ownVersionSchema = z.strictObject({
  bump: z
    .enum(["major", "minor", "patch"])
    .describe("The part of `{own}` that a new minor raises. A patch release raises the last part."),
});

export type Pin = z.output<typeof pinSchema>;
export type ListSettings = z.output<typeof listSchema>;
export type OwnVersion = z.output<typeof ownVersionSchema>;

export function listOf({ list }: { list?: ListSettings | boolean }): ListSettings | undefined {
  return list === true ? {} : list || undefined;
}

/** The pin that `{own}` is read from. */
export function ownPinOf(pins: Pin[]): Pin | undefined {
  return pins.find((pin) => !pin.list && !pin.suggest && OWN.test(pin.match));
}

/** Whether the settings use the repository's own version, though no pin says what it is. */
export function lacksOwnPin(settings: { pins: Pin[]; ownVersion?: OwnVersion }, templates: unknown): boolean {
  const texts = JSON.stringify([templates, settings.pins.map(({ match }) => match)]);
  return !ownPinOf(settings.pins) && (settings.ownVersion !== undefined || OWN.test(texts));
}
