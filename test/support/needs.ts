import { describe, it } from "vitest";

/** The real releases, which are not in the repository. Every other variable names a tool. */
const DATA = ["TEST_DATA", "TEST_UPSTREAM"];

/**
 * A suite that needs data or tools, each named by an environment variable that .ci/run sets. Without them the suite is
 * skipped and says why. TEST_FORBID_SKIPS makes that a failure: for "all" variables, or only for "tools".
 */
export function describeWith(variables, title, body) {
  const missing = variables.filter((variable) => !process.env[variable]);
  if (missing.length === 0) return describe(title, () => body(process.env));

  const forbidden = process.env.TEST_FORBID_SKIPS;
  const maySkip = !forbidden || (forbidden === "tools" && missing.every((variable) => DATA.includes(variable)));
  const reason = `needs ${missing.join(" and ")}, which .ci/run provides`;
  return it(title, ({ skip }) => {
    if (!maySkip) throw new Error(reason);
    console.warn(`Skipped "${title}": ${reason}`);
    skip(reason);
  });
}
