import colors from "picocolors";
import { count, oneLine } from "../markdown.ts";
import type { Finding } from "../model/finding.ts";
import type { Job } from "../regenerate/job.ts";
import type { Regeneration } from "../regenerate/regenerate.ts";
import { headline } from "../report/investigation/summary.ts";

/** What a local upgrade did, for the terminal. */
export function upgradeSummary({ investigation }: Job, result: Regeneration, reportFolder: string): string {
  const { from, to } = investigation;
  const marks = { passed: colors.green("✓"), failed: colors.red("✗"), skipped: colors.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    colors.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(({ stage, name, status }) => `  ${marks[status]} ${stage}: ${name}`),
    ...list("Edits to read:", result.notes),
    ...list(colors.yellow("Left for a person:"), result.followUps),
    `Reports: ${reportFolder}`,
  ].join("\n");
}

function list(heading: string, findings: Finding[]): string[] {
  const items = findings.map(
    ({ text, file, line }) =>
      `  - ${oneLine(text)}${file ? colors.dim(` ${oneLine(file)}${line ? `:${line}` : ""}`) : ""}`,
  );
  return items.length > 0 ? [heading, ...items] : [];
}
