import { onceForEach } from "../../model/once.ts";

/* Each function here takes the text above a declaration: comments and blank lines. */

/** The doc comment directly above the declaration, on one line. As upstream does, it drops what follows `---`. */
export const docOf = onceForEach((above) => {
  const lines = blocksOf(above).at(-1) ?? [];
  const end = lines.indexOf("---");
  return (end < 0 ? lines : lines.slice(0, end)).filter((line) => line && !/^(?:\+|TODO)/.test(line)).join(" ");
});

/** Like upstream's generators, a type takes markers from its own comment and from the one a blank line above. */
export const typeMarkers = onceForEach((above) => markersIn(blocksOf(above).slice(-2).flat()));

export function featureGatesOf(above: string): string[] {
  if (!above.includes("+featureGate")) return [];
  const markers = markersIn(blocksOf(above).at(-1) ?? []);
  return markerValues(markers, "featureGate").flatMap((gates) => gates.split(/\s*,\s*/));
}

/** The values of every `+name=value`. */
export function markerValues(markers: string[], name: string): string[] {
  return markers.filter((marker) => marker.startsWith(`${name}=`)).map((marker) => marker.slice(name.length + 1));
}

/** `+k8s:alpha(since: "1.36")=+k8s:enum // why` and `+k8s:enum=true` both give `k8s:enum`. */
function markersIn(lines: string[]): string[] {
  return lines
    .filter((line) => line.startsWith("+"))
    .map((line) => line.replace(/^\+(?:k8s:(?:alpha|beta)(?:\(.*?\))?=\+)?|=true$|\s+(?:\+|\/\/).*/g, ""));
}

function blocksOf(above: string): string[][] {
  const blocks: string[][] = [[]];
  for (const line of above.split("\n").slice(0, -1)) {
    const start = line.indexOf("//");
    if (start < 0) blocks.push([]);
    else blocks.at(-1)?.push(line.slice(start + 2).trim());
  }
  return blocks;
}
