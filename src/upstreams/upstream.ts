import type { ApiModel } from "../model/api.ts";
import type { Kep } from "../model/gates.ts";
import type { Release, ReleaseFacts } from "../model/release.ts";

/** The project whose API a repository models. */
export interface Upstream {
  /** The name to use in sentences, such as Kubernetes. */
  name: string;
  /** Prefetches what `releases` needs, so that several upstreams can be fetched in parallel. */
  lookAhead?(): Promise<void>;
  /** At least every release from the minor of `since` on, oldest version first. */
  releases(since: string): Promise<Release[]>;
  /** The minor that follows this version's, whether it is out yet or not. */
  minorAfter(version: string, releases: Release[]): string;
  /** The version that a person's input means. */
  resolve(typed: string): Promise<string>;
  /** The paths of the files and folders that make up the release's schema, as it was published. */
  schema(version: string): Promise<string[]>;
  model(version: string): Promise<ApiModel>;
  /** Copies what `schema` and `model` read of a release into another upstream folder. */
  copyTo(folder: string, version: string): Promise<void>;
  /** A minor's date, code name and links. `known` comes from an earlier run, and fills in what cannot be fetched. */
  about(minor: string, releases: Release[], known?: Pick<ReleaseFacts, "day" | "announcement">): Promise<ReleaseFacts>;
  /** The entries of `upstream.assets` that the release has. */
  assetsOf?(version: string): Promise<string[]>;
  /** The day on which the release was tagged, where the list of releases does not say. */
  dayOf?(version: string): Promise<string | undefined>;
  /** Changes when upstream moves the release's tag or attaches another asset. */
  revisionOf?(version: string): Promise<string | undefined>;
  /** The KEPs that name any of these feature gates. */
  keps?(gates: string[]): Promise<Kep[]>;
  /** The environment variables that tell a step about the upgrade. */
  stepVariables(facts: StepFacts): Record<string, string>;
}

export interface StepFacts {
  from: string;
  to: string;
  /** The file or folder of the newer release's schema. */
  schema: string;
}

/** The variables that every upstream gives to steps. */
export function upstreamVariables({ from, to, schema }: StepFacts, tag: string): Record<string, string> {
  return { UPSTREAM_VERSION: to, UPSTREAM_PREVIOUS_VERSION: from, UPSTREAM_TAG: tag, UPSTREAM_SCHEMA: schema };
}

const AT_ONCE = 8;

/** Lists several upstreams' tags at once. A failure is reported later, when its model runs. */
export async function lookAhead(upstreams: Upstream[]): Promise<void> {
  const queue = upstreams.values();
  const work = async () => {
    for (const upstream of queue) await upstream.lookAhead?.().catch(() => {});
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** Where an upstream's files come from. */
export interface UpstreamSource {
  /** A ready upstream folder. With it, nothing is downloaded. */
  directory?: string;
  /** Where downloads go. By default, the user's cache folder. */
  cache?: string;
  /** A token for github.com, which raises the rate limit and spares git from being throttled. */
  token?: string;
}

/** The workflow's or the shell's token may go upstream only if it is for github.com and no mirror is set. */
export function tokenFitForUpstream(token: string | undefined): string | undefined {
  const { GITHUB_SERVER_URL: server, KUBE_MODEL_BOT_UPSTREAM_API: mirror } = process.env;
  return mirror || (server && server !== "https://github.com") ? undefined : token;
}
