import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { lacksOwnPin } from "./pins.ts";
import type { Problem } from "./problems.ts";
import type { Config } from "./schema.ts";

/** Settings that are each valid, but contradict one another or those of an earlier model. */
export function conflictsIn(config: Config, earlier: Config[]): Problem[] {
  const { id, upstream, schema, generate, dsl, changelog, pullRequest } = config;
  const isGenerated = upstream !== "kubernetes" && upstream.source === "generated";
  const needsPublished = "needs a schema that upstream publishes, and `upstream.generated` names one that steps write";
  // Branches are named after ids, and some file systems ignore case.
  const namesake = earlier.find((other) => other.id.toLowerCase() === id.toLowerCase());
  const rival = earlier.find(
    (other) => !isDeepStrictEqual(other.upstream, upstream) && overlap(other.schema.path, schema.path),
  );
  const rules: [isBroken: unknown, key: string, message: string][] = [
    [namesake, "id", `another model is called "${id}"; give each its own id`],
    [rival, "schema.path", `overlaps that of the model "${rival?.id}", and one could overwrite the other's files`],
    [
      lacksOwnPin(config, [changelog, pullRequest]),
      "pins",
      "the repository's own version is used, so a pin that is no list must hold {own}",
    ],
    [isGenerated && !generate[0]?.run, "generate", "must begin with a `run` step that writes `upstream.generated`"],
    [isGenerated && schema.path, "schema.path", needsPublished],
    [isGenerated && dsl, "dsl", needsPublished],
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, key, message]) => ({ path: key.split("."), message }));
}

function overlap(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  const [one, other] = [path.posix.join(a, "/"), path.posix.join(b, "/")];
  return one.startsWith(other) || other.startsWith(one);
}
