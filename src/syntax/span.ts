/** Offsets into a text, as `String.slice` takes them, so that an edit can leave everything else as it was typed. */
export interface Span {
  start: number;
  end: number;
}
