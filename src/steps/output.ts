import type { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import type { Log } from "../log.ts";
import { redact } from "../secrets.ts";

const TAIL_LINES = 50;
const TAIL_WIDTH = 300;
const ERROR_LINES = 1000;
/** A longer line is logged in pieces. */
const LONGEST_LINE = 2 ** 16;
/** More than the pipes hold, so any further output after a step has ended comes from a daemon. */
const LAST_OUTPUT_LENGTH = 2 ** 22;

/** Passes a step's output to the log, without secrets and colours, and remembers its end. Memory stays bounded. */
export class StepOutput {
  /** The first lines that speak of an error. */
  readonly errorLines: string[] = [];
  private lastLines: string[] = [];
  private readonly streams: Readable[] = [];
  /** How much more may be read without waiting for the log. */
  private allowance = 0;

  constructor(
    private readonly log: Log,
    private readonly secrets: string[],
  ) {}

  get tail(): string {
    return this.lastLines.join("\n");
  }

  /** Takes whole lines, many at a time: a call for each would be slower than the step. */
  print(text: string): void {
    const lines = this.clean(text).replace(/\r\n?/g, "\n");
    this.log.info(lines);
    if (this.errorLines.length < ERROR_LINES && /error/i.test(lines)) {
      this.errorLines.push(...lines.split("\n").filter((line) => /error/i.test(line)));
    }
    const last = lastLinesOf(lines).map((line) => line.slice(0, TAIL_WIDTH).toWellFormed());
    this.lastLines = [...this.lastLines, ...last].slice(-TAIL_LINES);
  }

  /** Prints the stream until it closes. While the log lags, the stream is not read, which makes the step wait. */
  follow(stream: Readable): Promise<void> {
    this.streams.push(stream);
    let unfinished = "";
    stream.setEncoding("utf8").on("data", (text: string) => {
      unfinished = this.printFinished(unfinished + text);
      this.allowance -= text.length;
      if (this.allowance > 0) return;
      const backlog = this.log.backlog?.();
      if (!backlog) return;
      stream.pause();
      void backlog.then(() => stream.resume());
    });
    return new Promise((resolve) => {
      stream.on("close", () => {
        if (unfinished) this.print(unfinished.replace(/\r$/, ""));
        resolve();
      });
    });
  }

  /** The step has ended. Reads what it left in the pipes, whether or not the log keeps up. */
  hurry(): void {
    this.allowance = LAST_OUTPUT_LENGTH;
    for (const stream of this.streams) stream.resume();
  }

  /** Prints the complete lines, and returns the unfinished rest. */
  private printFinished(text: string): string {
    // A carriage return at the very end may be the first half of a line break.
    const end = Math.max(text.lastIndexOf("\n"), text.slice(0, -1).lastIndexOf("\r"));
    if (end >= 0) this.print(text.slice(0, text[end] === "\n" && text[end - 1] === "\r" ? end - 1 : end));
    const rest = text.slice(end + 1);
    if (rest.length <= LONGEST_LINE) return rest;

    // The end of an overlong line may be the beginning of a secret, so it is held back.
    const cleaned = this.clean(rest);
    let cut = Math.max(0, cleaned.length - Math.max(1, ...this.secrets.map(({ length }) => length)));
    if ((cleaned.codePointAt(cut - 1) ?? 0) > 0xffff) cut--;
    this.print(cleaned.slice(0, cut));
    return cleaned.slice(cut);
  }

  private clean(text: string): string {
    return redact(stripVTControlCharacters(text), this.secrets);
  }
}

function lastLinesOf(text: string): string[] {
  let start = text.length;
  for (let found = 0; found < TAIL_LINES && start > 0; found++) start = text.lastIndexOf("\n", start - 1);
  return text.slice(Math.max(start, 0)).split("\n").slice(-TAIL_LINES);
}
