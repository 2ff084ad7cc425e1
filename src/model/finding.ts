/** One sentence for a person. Plain text, with code between backticks. */
export interface Finding {
  text: string;
  file?: string;
  line?: number;
}

/** A box on the tracking issue. */
export interface Task {
  /** Stored in the marker, so it must never change. */
  id: string;
  title: string;
}
