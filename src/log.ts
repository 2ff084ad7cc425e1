import type { Writable } from "node:stream";

/** Where progress goes. Every text may come from outside; an implementation keeps it from acting as a command. */
export interface Log {
  info(text: string): void;
  warn(text: string): void;
  /** While the log's reader lags behind: a promise that it has caught up. Whoever logs a lot waits for it. */
  backlog?(): Promise<void> | undefined;
  /** Shows the end of a failed step's output once more, where the log has a place for that. */
  showFailure?(step: string, tail: string): void;
  /** Announces long work, and folds what it logs where that is possible. */
  group<T>(title: string, work: () => Promise<T>): Promise<T>;
}

/** The backlog of a log that writes to this stream. A reader that has gone away is not waited for. */
export function backlogOf(stream: Writable): Promise<void> | undefined {
  if (!stream.writableNeedDrain) return undefined;
  return new Promise((resolve) => {
    const done = () => {
      stream.off("drain", done).off("close", done);
      resolve();
    };
    stream.on("drain", done).on("close", done);
  });
}
