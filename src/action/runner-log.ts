import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import { backlogOf, type Log } from "../log.ts";
import { code, codeBlock } from "../markdown.ts";
import { redact } from "../secrets.ts";

/** One line of printable ASCII that starts with a word and has no bracket. Pausing for it would only clutter the log. */
const HARMLESS = /^\w[ -Z\\-~]*$/;

/**
 * The runner acts on `::command::` at the start of a line and on `##[command]` anywhere in one. So its processing of
 * commands is paused for text, and resumed only for the bot's own.
 */
export class RunnerLog implements Log {
  /** Markdown for the job's summary, in which GitHub masks secrets as it does in the log. */
  readonly failures: string[] = [];
  private readonly resumeToken = randomUUID();
  private isPaused = false;
  private secrets: string[] = [];

  hide(secrets: string[]): void {
    this.secrets = secrets;
    for (const secret of secrets) this.command(() => core.setSecret(secret));
  }

  info(text: string): void {
    if (!this.isPaused && !HARMLESS.test(text)) {
      core.info(`::stop-commands::${this.resumeToken}`);
      this.isPaused = true;
    }
    core.info(redact(text, this.secrets));
  }

  backlog(): Promise<void> | undefined {
    return backlogOf(process.stdout);
  }

  warn(text: string): void {
    this.command(() => core.warning(redact(text, this.secrets)));
  }

  showFailure(step: string, tail: string): void {
    this.failures.push(`## The end of the log of ${code(step)}\n\n${codeBlock(tail || "(no output)")}`);
  }

  fail(text: string): void {
    this.command(() => core.setFailed(redact(text, this.secrets)));
  }

  async group<T>(title: string, work: () => Promise<T>): Promise<T> {
    this.command(() => core.startGroup(redact(title, this.secrets)));
    try {
      return await work();
    } finally {
      this.command(core.endGroup);
    }
  }

  command(issue: () => void): void {
    if (this.isPaused) core.info(`::${this.resumeToken}::`);
    this.isPaused = false;
    issue();
  }
}
