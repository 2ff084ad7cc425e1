import { stripVTControlCharacters } from "node:util";
import colors from "picocolors";
import type { Log } from "../log.ts";

const write = (text: string) => void process.stderr.write(`${text}\n`);

/** Progress goes to standard error, so that standard output holds only the result. */
export const terminalLog: Log = {
  info: (text) => write(stripVTControlCharacters(text)),
  warn: (text) => write(`${colors.yellow("warning:")} ${stripVTControlCharacters(text)}`),
  group(title, work) {
    write(colors.bold(`${stripVTControlCharacters(title)}…`));
    return work();
  },
};
