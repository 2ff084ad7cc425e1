import path from "node:path";
import { KNOWN_PROJECTS } from "../../config/known-projects.ts";
import { fillTemplate } from "../../config/template.ts";
import { groupBy } from "../../lists.ts";
import { minorOf } from "../../model/version.ts";
import type { KeptSchema } from "../history/schemas.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { KUBERNETES } from "../upstream/profile.ts";

/** Where the repository keeps the upstream's schema. */
export interface SchemaHabit {
  path: string;
  /** The files that the last upgrade wrote there. */
  files: string[];
  /** Why `schema.path` is not proved. */
  doubt?: string;
}

/** `paths` names every file that the repository has today. */
export function learnSchemaPath(upgrades: PastUpgrades, paths: string[]): SchemaHabit | undefined {
  const { upstream, last } = upgrades;
  const schemas = last.schemas.filter(({ format }) => upstream !== KUBERNETES || format === "openapi");
  const [kept] = groupBy(schemas, (schema) => placeOf(schema, last.to)).sort(
    (a, b) => Number(b[0].isAdded) - Number(a[0].isAdded),
  );
  if (!kept) return undefined;
  const place = placeOf(kept[0], last.to);
  const template = place.replace(/\d+(\.\d+)+/g, (number) => {
    if (minorOf(number) !== minorOf(last.to)) return number;
    return number === minorOf(number) ? "{minor}" : "{version}";
  });
  const habit = { path: template, files: kept.map(({ file }) => file) };
  return { ...habit, doubt: doubtOf(habit, place, upgrades, paths) };
}

/** The place for `schema.path`: the file if it is OpenAPI or has the version in its name, and otherwise its folder. */
function placeOf({ file, format }: KeptSchema, version: string): string {
  return format === "openapi" || path.posix.basename(file).includes(minorOf(version)) ? file : path.posix.dirname(file);
}

function doubtOf(habit: SchemaHabit, place: string, upgrades: PastUpgrades, paths: string[]): string | undefined {
  const { upstream, last, previous } = upgrades;
  const isAt = (location: string) => (file: string) => file === location || file.startsWith(`${location}/`);
  if (habit.path === place)
    return "Upgrades rewrite this, but only you can tell whether it is a plain copy of upstream's.";
  if (!paths.some(isAt(place))) return "What the last upgrade added here is gone.";
  if (
    last.commits.some(({ deleted }) =>
      deleted.some(({ file }) => isAt(fillTemplate(habit.path, { version: last.from }))(file)),
    )
  )
    return "The last upgrade also deleted the older copy, and the bot leaves that.";
  if (previous && !previous.schemas.some(({ file }) => isAt(fillTemplate(habit.path, { version: previous.to }))(file)))
    return `The upgrade to ${previous.to} added no such copy.`;
  const { crds } = KNOWN_PROJECTS[upstream.word] ?? {};
  if (habit.files.includes(place) && crds && !path.posix.extname(crds))
    return `This is one file, and \`upstream: ${upstream.word}\` reads a folder. Name the file under \`upstream.assets\`.`;
  return undefined;
}
