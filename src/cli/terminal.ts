import { stripVTControlCharacters } from "node:util";
import colors from "picocolors";
import { backlogOf, type Log } from "../log.ts";
import { oneLine } from "../markdown.ts";
import type { Finding } from "../model/finding.ts";

// A closed terminal, or a reader such as `head`, must not end an upgrade halfway.
process.stderr.on("error", () => {});

const write = (text: string) => void process.stderr.write(`${text}\n`);

/** Progress goes to standard error, so that standard output holds only the result. */
export const terminalLog: Log = {
  info: (text) => write(stripVTControlCharacters(text)),
  warn: (text) => write(`${colors.yellow("warning:")} ${stripVTControlCharacters(text)}`),
  backlog: () => backlogOf(process.stderr),
  group(title, work) {
    write(colors.bold(`${stripVTControlCharacters(title)}…`));
    return work();
  },
};

export function findingList(heading: string, findings: Finding[]): string[] {
  const items = findings.map(
    ({ text, file, line }) =>
      `  - ${oneLine(text)}${file ? colors.dim(` ${oneLine(file)}${line ? `:${line}` : ""}`) : ""}`,
  );
  return items.length > 0 ? [heading, ...items] : [];
}

export function colouredDiff(diff: string): string {
  return stripVTControlCharacters(diff).trimEnd().replace(/^\+.*/gm, colors.green).replace(/^-.*/gm, colors.red);
}
