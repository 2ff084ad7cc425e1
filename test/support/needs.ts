import { describe, it } from "vitest";

/**
 * A suite that needs data or tools, each named by an environment variable that .ci/run sets. Without them the suite
 * is skipped and says why, except under .ci/run, where that is a failure.
 */
export function describeWith(variables, title, body) {
  const missing = variables.filter((variable) => !process.env[variable]);
  if (missing.length === 0) return describe(title, () => body(process.env));
  const reason = `needs ${missing.join(" and ")}, which .ci/run provides`;
  return it(title, ({ skip }) => {
    if (process.env.TEST_FORBID_SKIPS) throw new Error(reason);
    console.warn(`Skipped "${title}": ${reason}`);
    skip(reason);
  });
}
