import { renderMarker, splitAtMarker } from "../plan/markers.ts";
import type { PullRecord } from "../plan/records.ts";
import { BODY_LIMIT } from "./fit.ts";

const END = "<!-- kube-model-bot:end -->";

/** A pull request's body, with the bot's part written anew. What people put around it stays, as do their ticks. */
export function composePullBody(old: string, record: PullRecord, render: (limit: number) => string): string {
  const [before, rest] = splitAtMarker(old);
  const end = rest.indexOf(END);
  const after = end < 0 ? "" : rest.slice(end + END.length);
  const compose = (text: string) => `${before}${renderMarker(record)}\n\n${text}\n\n${END}${after}`;
  const ticked = new Set([...rest.matchAll(/^- \[[xX]\] (.*)$/gm)].map(([, item]) => item));
  const text = render(BODY_LIMIT - compose("").length);
  return compose(text.replace(/^- \[ \] (.*)$/gm, (line, item) => (ticked.has(item) ? `- [x] ${item}` : line)));
}

export function withRecord(body: string, record: PullRecord): string {
  return splitAtMarker(body).join(renderMarker(record));
}
