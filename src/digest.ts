/** A short fingerprint, for noticing that a text has changed. */
export function digest(text: string): string {
  // An import would load node:crypto for every `diff`, which seldom needs a digest.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
