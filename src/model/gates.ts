import { isNewer, isVersion, minorOf } from "./version.ts";

export type GateStage = "alpha" | "beta" | "stable" | "deprecated";

/** The stage and default of a feature gate, starting with the minor `since`. */
export interface GateState {
  since: string;
  stage: GateStage;
  enabledByDefault: boolean;
}

/** The history of each feature gate that a release has, oldest state first. */
export type GateList = Map<string, GateState[]>;

/** Undefined before the gate existed, and for a spec file, which has no version. */
export function stateIn(history: GateState[] | undefined, version: string): GateState | undefined {
  if (!isVersion(version)) return undefined;
  return history?.findLast(({ since }) => !isNewer(since, minorOf(version)));
}

/** A Kubernetes Enhancement Proposal. */
export interface Kep {
  number: number;
  title: string;
  gates: string[];
  /** The KEP was withdrawn, rejected or replaced. */
  isAbandoned: boolean;
}

export function kepUrl(number: number): string {
  return `https://kep.k8s.io/${number}`;
}
