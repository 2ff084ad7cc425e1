import { union } from "../lists.ts";
import type { Change, Investigation } from "../model/change.ts";
import type { Kep } from "../model/gates.ts";

export interface KepSource {
  /** The KEPs that name any of these feature gates, as far as they can be had. */
  keps?(gates: string[]): Promise<Kep[]>;
}

/** Adds the KEPs behind the changes. The source is asked only when there is a gate to look up. */
export async function withKeps(investigation: Investigation, source: KepSource): Promise<Investigation> {
  const gates = investigation.to.gates ? union(investigation.changes.flatMap(gatesBehind)) : [];
  const keps = gates.length > 0 ? await source.keps?.(gates) : undefined;
  if (!keps) return investigation;
  const changes = investigation.changes.map((change) => {
    const behind = gatesBehind(change).flatMap((gate) => kepsOf(gate, keps));
    return behind.length > 0 ? { ...change, keps: [...new Set(behind.map(({ number }) => number))] } : change;
  });
  return { ...investigation, changes, keps };
}

function gatesBehind({ type, name, featureGates = [] }: Change): string[] {
  if (type === "gate-changed") return [name];
  return type === "field-removed" ? featureGates : [];
}

/** The gate's own KEP comes first. One that merely builds on the gate is later, and tends to bring gates of its own. */
function kepsOf(gate: string, keps: Kep[]): Kep[] {
  const unrelatedGates = ({ gates }: Kep) => gates.filter((other) => !other.startsWith(gate)).length;
  return keps
    .filter(({ gates }) => gates.includes(gate))
    .sort(
      (a, b) =>
        Number(a.isAbandoned) - Number(b.isAbandoned) || unrelatedGates(a) - unrelatedGates(b) || a.number - b.number,
    );
}
