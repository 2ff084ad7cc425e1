export interface Comments {
  /** The prose directly above a declaration, on one line. */
  doc: string;
  /** Lines such as `+featureGate=A`, without their plus sign. */
  markers: string[];
}

/**
 * Reads the text between two declarations. Like upstream's generators, it takes a type's markers from the comment
 * that touches it and from the one a blank line above that.
 */
export function readComments(gap: string, markerBlocks: 1 | 2 = 1): Comments {
  // The first line is the rest of the previous declaration's, and the last is the next one's indentation.
  const lines = gap.split("\n").slice(1, -1);
  const blocks: string[][] = [[]];
  for (const line of lines.map((text) => text.trim())) {
    if (line.startsWith("//")) blocks.at(-1)?.push(line.slice(2).trim());
    else blocks.push([]);
  }
  const doc = blocks.at(-1) ?? [];
  const end = doc.indexOf("---");
  return {
    doc: (end < 0 ? doc : doc.slice(0, end)).filter((line) => line && !/^(?:\+|TODO)/.test(line)).join(" "),
    markers: blocks.slice(-markerBlocks).flatMap((block) => block.filter(isMarker).map((line) => line.slice(1))),
  };
}

function isMarker(line: string): boolean {
  return line.startsWith("+");
}

/** The values of every `+name=value`. */
export function markerValues({ markers }: Comments, name: string): string[] {
  return markers
    .filter((marker) => marker.startsWith(`${name}=`))
    .map((marker) => marker.slice(name.length + 1).replace(/\s+(?:\+|\/\/).*/, ""));
}

/** True of `+name` and `+name=true`, also inside a stage such as `+k8s:alpha(since: "1.36")=+name`. */
export function hasMarker({ markers }: Comments, name: string): boolean {
  return markers.some((marker) => marker.replace(/^k8s:(?:alpha|beta)(?:\(.*?\))?=\+|=true$|\s+\/\/.*/g, "") === name);
}
