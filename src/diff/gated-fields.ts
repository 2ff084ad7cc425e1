import { ifAny, union } from "../lists.ts";
import type { ApiModel } from "../model/api.ts";
import { stabilityOf } from "../model/api-version.ts";
import { type GateList, type GateState, stateIn } from "../model/gates.ts";
import { guardsOf, markersOfParameters } from "./gate-mentions.ts";
import type { UnratedChange } from "./severity.ts";

/** Adds the feature gates, and their state, to added, removed and alpha fields and to added parameters. */
export function withGateFacts(changes: UnratedChange[], from: ApiModel, to: ApiModel): UnratedChange[] {
  if (!to.gates) return changes;
  const list = new Map([...(from.gates ?? []), ...to.gates]);
  return changes.map((change) => {
    const isNew = change.type === "field-added" || change.type === "parameter-added";
    if (!isNew && change.type !== "field-removed" && !change.isAlphaField) return change;
    const model = isNew ? to : from;
    const guards = guardsIn(model, change, list);
    const states = guards.map((gate) => stateIn(model.gates?.get(gate), model.version));
    // A description can go on saying "alpha" for years.
    const isPastAlpha = states.length > 0 && states.every((state) => state && state.stage !== "alpha");
    const known = { ...change, isAlphaField: change.isAlphaField && !isPastAlpha };
    const featureGates = ifAny(union(change.featureGates ?? [], guards));
    if (isNew) return { ...known, featureGates, enabledByDefault: isInDefaultCluster(change, states) };
    if (change.type !== "field-removed") return known;
    return { ...known, featureGates, replacement: successorOf(change, changes, from, to, list) };
  });
}

function guardsIn(model: ApiModel, change: UnratedChange, list: GateList): string[] {
  const { spec, source } = model;
  const { name, definition = "", field } = change;
  if (field === undefined) {
    return guardsOf(spec.parameters?.get(name) ?? "", markersOfParameters(model).get(name), list);
  }
  const description = spec.types.get(definition)?.fields.get(field)?.description ?? "";
  return guardsOf(description, source?.types.get(definition)?.fields.get(field)?.featureGates, list);
}

/**
 * Whether a default cluster has the field. Undefined for a stable field without a known gate, since its parent or its
 * children may be gated.
 */
function isInDefaultCluster({ apiVersion = "" }: UnratedChange, states: (GateState | undefined)[]) {
  // Alpha APIs have always been off by default, and new beta APIs since 1.24.
  if (stabilityOf(apiVersion) !== "ga" || states.some((state) => state?.enabledByDefault === false)) return false;
  return states.length > 0 && !states.includes(undefined) ? true : undefined;
}

/** When a type loses exactly one field behind a gate and gains exactly one behind that gate, the new field's name. */
function successorOf(removal: UnratedChange, changes: UnratedChange[], from: ApiModel, to: ApiModel, list: GateList) {
  const guards = guardsIn(from, removal, list);
  const sharingAGate = (type: string, model: ApiModel) =>
    changes
      .filter((change) => change.type === type && change.definition === removal.definition)
      .filter((change) => guardsIn(model, change, list).some((gate) => guards.includes(gate)));
  const [added, removed] = [sharingAGate("field-added", to), sharingAGate("field-removed", from)];
  return added.length === 1 && removed.length === 1 ? added[0]?.field : undefined;
}
