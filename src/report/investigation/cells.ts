import { compareText } from "../../lists.ts";
import { splitApiVersion } from "../../model/api-version.ts";
import type { Change } from "../../model/change.ts";
import { packageOf } from "../../model/definitions.ts";
import type { Row } from "./rows.ts";
import type { Markup, ReportStyle } from "./table.ts";

export function subjectOf({ name, field }: Pick<Change, "name" | "field">): string {
  return field === undefined ? name : `${name}.${field}`;
}

/** The distinct items, or the first few and how many more there are. */
export function commaList(items: string[], limit = Number.POSITIVE_INFINITY): string {
  const distinct = [...new Set(items)];
  if (distinct.length <= limit + 1) return distinct.join(", ");
  return `${distinct.slice(0, limit).join(", ")} and ${distinct.length - limit} more`;
}

export function codeList(items: string[] = [], { code }: Markup, limit?: number): string {
  return commaList(items.map(code), limit);
}

export function nameList(named: { name: string }[], markup: Markup, limit?: number): string {
  const names = named.map(({ name }) => name);
  return codeList(names, markup, limit);
}

/** Names each group only once: `resource.k8s.io/v1`, `v1beta2`. */
export function apiVersionsOf(changes: Change[], markup: Markup): string {
  const apiVersions = [...new Set(changes.map(apiVersionOf).filter(Boolean))].map((apiVersion) => ({
    apiVersion,
    ...splitApiVersion(apiVersion),
  }));
  // The core group has no name, so it goes first, where its bare version cannot be taken for another group's.
  apiVersions.sort((a, b) => compareText(a.group, b.group));
  return apiVersions
    .map(({ apiVersion, group, version }, index) => (apiVersions[index - 1]?.group === group ? version : apiVersion))
    .map(markup.code)
    .join(", ");
}

/** A type outside any API group is labelled with its Go package, such as meta/v1. */
function apiVersionOf({ apiVersion, definition = "" }: Change): string {
  return (
    apiVersion ??
    packageOf(definition)
      .replace(/^.*\.pkg\.(?:apis\.)?/, "")
      .replaceAll(".", "/")
  );
}

/** Shows a replacement briefly: another version of the same kind is shown without the kind's name. */
export function replacementCell(
  replacement: string | undefined,
  apiVersion: string,
  kind: string,
  { code }: Markup,
): string {
  if (!replacement) return "";
  const [newApiVersion = "", newKind] = replacement.split(" ");
  if (newKind === undefined) return code(replacement);
  if (newKind !== kind) return `${code(newKind)} in ${code(newApiVersion)}`;
  return code(besides(newApiVersion, apiVersion));
}

/** Shortens `apiVersion` to its version if `other` has the same group. */
export function besides(apiVersion: string, other: string): string {
  const { group, version } = splitApiVersion(apiVersion);
  return group === splitApiVersion(other).group ? version : apiVersion;
}

/** The columns with the client's class or field name and its module. Empty if the editor does not know those names. */
export function clientCells(row: Row, style: ReportStyle): Record<string, string> {
  const { clientNames } = style;
  return clientNames ? { [clientNames.language]: clientNameOf(row, style), Module: modulesOf(row, style) } : {};
}

export function clientNameOf(row: Row, { clientNames, code }: ReportStyle): string {
  const [name] = row.flatMap(
    ({ definition = "", field }) =>
      (field === undefined ? clientNames?.className(definition) : clientNames?.field(definition, field)) ?? [],
  );
  return name ? code(name) : "";
}

export function modulesOf(row: Row, style: ReportStyle): string {
  const modules = row.flatMap(({ definition = "" }) => style.clientNames?.module(definition) ?? []);
  return codeList(modules, style);
}

const NOTE_LENGTH = 160;

export function shorten(note = ""): string {
  if (note.length <= NOTE_LENGTH) return note;
  return `${note.slice(0, NOTE_LENGTH).replace(/\s+\S*$|\p{Surrogate}$/u, "")} …`;
}
