import { isDeepStrictEqual } from "node:util";
import type { Investigation } from "../../../model/change.ts";
import { type Findings, namesInSentence } from "../findings.ts";
import type { JavaFile } from "../java/java-file.ts";
import type { IsRewritten } from "./rewritten.ts";

/** A hand-written copy of a type compiles whatever upstream does to the original, so it goes stale unnoticed. */
export function checkMirror(
  mirror: JavaFile,
  key: string,
  { from, to }: Investigation,
  isRewritten: IsRewritten,
  findings: Findings,
): void {
  const before = from.spec.types.get(key)?.fields;
  const after = to.spec.types.get(key)?.fields;
  const place = { java: mirror.path };
  const subject = `the hand-written \`${mirror.outline.name}\``;
  if (!after) {
    if (before && !isRewritten(mirror, mirror.text))
      findings.followUp(`Decide whether ${subject} stays: \`${key}\` is gone upstream.`, place);
    return;
  }

  const mirrored = new Set(mirror.outline.fields.map(({ jsonName }) => jsonName));
  const missing = [...after.keys()].filter((name) => !mirrored.has(name));
  const kept = [...(before?.values() ?? [])].filter(({ name }) => mirrored.has(name));
  const untouched = mirror.outline.fields.filter(
    ({ span }) => !isRewritten(mirror, mirror.text.slice(span.start, span.end)),
  );
  const retyped = kept
    .filter(({ name }) => untouched.some(({ jsonName }) => jsonName === name))
    .filter(({ name, type }) => after.has(name) && !isDeepStrictEqual(after.get(name)?.type, type));
  const tasks = [
    { verb: "add", names: missing.filter((name) => !before?.has(name)) },
    { verb: "remove", names: kept.map(({ name }) => name).filter((name) => !after.has(name)) },
    { verb: "change the type of", names: retyped.map(({ name }) => name) },
  ].flatMap(({ verb, names }) => (names.length > 0 ? `${verb} ${namesInSentence(names)}` : []));
  if (tasks.length > 0) findings.followUp(`Bring ${subject} in line with upstream: ${tasks.join("; ")}.`, place);

  const missedEarlier = missing.filter((name) => before?.has(name));
  if (missedEarlier.length > 0) findings.olderGap(`${namesInSentence(missedEarlier)}: missing from ${subject}.`, place);
}
