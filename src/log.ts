/** Where progress goes. Every text may come from outside; an implementation keeps it from acting as a command. */
export interface Log {
  info(text: string): void;
  warn(text: string): void;
  /** Announces long work, and folds what it logs where that is possible. */
  group<T>(title: string, work: () => Promise<T>): Promise<T>;
}
