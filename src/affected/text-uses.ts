import { type Hit, namedIn, withoutComment } from "./hit.ts";
import { codeBlocks, typedMappings } from "./passages.ts";
import type { Watchlist } from "./watchlist.ts";

/** An apiVersion that stands alone or in a request's path. In other paths, such text names a package or folder. */
const API_VERSION = /(?:(?<![\w./-])|(?<=(?<!pkg)\/apis\/))[a-z][a-z\d.-]{0,252}\/v\d\w*(?![\w-])/g;

/** Finds uses without parsing: an apiVersion beside a kind, or an apiVersion that is no longer served. */
export function textUses(text: string, isPage: boolean, { ofKind, ofVersion }: Watchlist): Hit[] {
  const changes = [...ofKind.values()].flat();
  const lines = text.split("\n");
  const hits: Hit[] = [];
  const judged = new Set<number>();
  for (const { apiVersions, kinds } of typedMappings(lines)) {
    for (const { name, line } of apiVersions) {
      judged.add(line);
      const used = changes.filter((change) => change.apiVersion === name && kinds.has(change.name));
      for (const change of used) hits.push({ change, line, through: "object" });
    }
  }

  const removals = new Map([...ofVersion].map(([apiVersion, all]) => [apiVersion, namedIn(text, all)]));
  // In documentation only code blocks count, since prose may mention a version without using it.
  for (const { start, end } of isPage ? codeBlocks(lines) : [{ start: 0, end: lines.length }]) {
    for (let line = start + 1; line <= end; line++) {
      const spelled = judged.has(line) ? [] : (withoutComment(lines[line - 1] ?? "").match(API_VERSION) ?? []);
      for (const apiVersion of new Set(spelled))
        for (const change of removals.get(apiVersion) ?? []) hits.push({ change, line, through: "apiVersion" });
    }
  }
  return hits;
}
