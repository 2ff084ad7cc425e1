import { union } from "../lists.ts";
import type { Change, Investigation } from "../model/change.ts";
import type { Kep } from "../model/gates.ts";

/** Finds the KEPs that name any of these feature gates. Undefined for an upstream without KEPs. */
type KepLookup = (gates: string[]) => Promise<Kep[]> | undefined;

/** Adds the KEPs behind the changes. `lookUp` is called only when there is a gate. */
export async function withKeps(investigation: Investigation, lookUp: KepLookup): Promise<Investigation> {
  const gates = investigation.to.gates ? union(investigation.changes.flatMap(gatesBehind)) : [];
  const keps = gates.length > 0 ? await lookUp(gates) : undefined;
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

/** The gate's own KEP comes first. KEPs that only build on the gate tend to have higher numbers and further gates. */
function kepsOf(gate: string, keps: Kep[]): Kep[] {
  const unrelatedGates = ({ gates }: Kep) => gates.filter((other) => !other.startsWith(gate)).length;
  return keps
    .filter(({ gates }) => gates.includes(gate))
    .sort(
      (a, b) =>
        Number(a.isAbandoned) - Number(b.isAbandoned) || unrelatedGates(a) - unrelatedGates(b) || a.number - b.number,
    );
}
