import { minorOf } from "../../model/version.ts";
import type { UpstreamProfile } from "../upstream/profile.ts";
import type { Commit, History } from "./history.ts";

/** A file with CRDs or OpenAPI that an upgrade added or rewrote. */
export interface KeptSchema {
  file: string;
  format: "crds" | "openapi";
  isAdded: boolean;
}

/** Kubernetes' spec has about 4 MB. */
const LARGEST_SCHEMA = 20_000_000;
const MOST_READ = 60;

/** Finds schemas that were saved as upstream publishes them. Helm templates and reworked specs do not count. */
export async function keptSchemas(
  history: History,
  commits: Commit[],
  version: string,
  upstream: UpstreamProfile,
): Promise<KeptSchema[]> {
  const added = commits.flatMap((commit) => commit.added);
  const likely = [...added, ...commits.flatMap(({ modified }) => modified)]
    .filter(
      ({ file }) =>
        /\.(json|ya?ml)$/.test(file) && (file.includes(minorOf(version)) || /crd|swagger|openapi/i.test(file)),
    )
    .slice(0, MOST_READ);
  const texts = await history.read(
    likely.map(({ after }) => after),
    LARGEST_SCHEMA,
  );
  return likely.flatMap((change) => {
    const text = texts.get(change.after) ?? "";
    // An upgrade also regenerates the repository's own CRDs.
    const isUpstreams = change.file.includes(minorOf(version)) || upstream.patterns.name.test(text);
    const format = isUpstreams && formatOf(text);
    return format ? { file: change.file, format, isAdded: added.includes(change) } : [];
  });
}

function formatOf(text: string): KeptSchema["format"] | undefined {
  if (/^kind: "?CustomResourceDefinition/m.test(text)) return /^\s*\{\{/m.test(text) ? undefined : "crds";
  return /"(swagger|openapi)":\s*"\d/.test(text) && text.includes('"paths"') && text.includes('"io.k8s.')
    ? "openapi"
    : undefined;
}
