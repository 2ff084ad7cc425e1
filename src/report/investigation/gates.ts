import { stabilityOf } from "../../model/api-version.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { type Kep, kepUrl } from "../../model/gates.ts";
import { isVersion } from "../../model/version.ts";
import { codeList, commaList } from "./cells.ts";
import { ofType } from "./rows.ts";
import type { Markup, Table } from "./table.ts";

const SUBJECTS_SHOWN = 5;
const KEPS_SHOWN = 4;

/** Whether the report takes maturity from upstream's lists of feature gates rather than from descriptions. */
export function usesGateLists({ from, to }: Investigation): boolean {
  return to.gates !== undefined && isVersion(from.version);
}

/** Leaves out the changes that name a gate in upstream's list, since descriptions lag behind that list by years. */
export function withoutListedGates(investigation: Investigation): Change[] {
  const { changes, from, to } = investigation;
  if (!usesGateLists(investigation)) return changes;
  const isListed = (gate: string) => from.gates?.has(gate) || to.gates?.has(gate);
  return changes.filter(({ featureGates }) => !featureGates?.some(isListed));
}

/** Splits the changed gates into four groups that do not overlap. */
export function sortOutGates(changes: Change[]) {
  const gates = ofType(changes, "gate-changed");
  const stable = gates.filter(({ before, after }) => after === "stable" && before !== "stable");
  const rest = gates.filter((gate) => !stable.includes(gate));
  const turnedOn = rest.filter((gate) => gate.enabledByDefault && !gate.wasEnabledByDefault);
  const turnedOff = rest.filter((gate) => !gate.enabledByDefault && gate.wasEnabledByDefault);
  const others = rest.filter((gate) => !turnedOn.includes(gate) && !turnedOff.includes(gate));
  return { stable, turnedOn, turnedOff, others };
}

export function gatesTable({ changes, keps = [] }: Investigation, markup: Markup): Table {
  const rows = Object.values(sortOutGates(changes))
    .flat()
    .map((gate) => ({
      "Feature gate": markup.code(gate.name),
      Stage: stageOf(gate),
      "By default": defaultOf(gate),
      Covers: codeList(gate.covers, markup, SUBJECTS_SHOWN),
      KEP: kepLinks(gate, markup, keps),
    }));
  return { title: "Feature gates and their KEPs", rows, rank: 55 };
}

function stageOf({ before, after }: Change): string {
  const [older, newer] = [before, after].map((stage) => (stage === "stable" ? "GA" : stage));
  if (!older) return `new, ${newer}`;
  return older === newer ? `still ${newer}` : `${older} → ${newer}`;
}

function defaultOf({ enabledByDefault, wasEnabledByDefault = enabledByDefault }: Change): string {
  const [older, newer] = [wasEnabledByDefault, enabledByDefault].map((isOn) => (isOn ? "on" : "off"));
  return older === newer ? `${newer}` : `${older} → ${newer}`;
}

/** "replaced by `schedulingGroup`; was behind `GenericWorkload` (KEP-4671)" */
export function fateOfField(removal: Change, markup: Markup): string {
  const { replacement, featureGates } = removal;
  const fate = replacement ? `replaced by ${markup.code(replacement)}` : "removed";
  const links = kepLinks(removal, markup);
  return featureGates ? `${fate}; was behind ${codeList(featureGates, markup)}${links && ` (${links})`}` : fate;
}

/** Links to the change's KEPs. The first link includes the title if `keps` has it. */
function kepLinks({ keps: numbers = [] }: Change, markup: Markup, keps: Kep[] = []): string {
  return commaList(
    numbers.map((number, index) => kepLink(number, markup, index === 0 ? keps : [])),
    KEPS_SHOWN,
  );
}

function kepLink(number: number, { link }: Markup, keps: Kep[]): string {
  const title = keps.find((kep) => kep.number === number)?.title;
  return link(title ? `KEP-${number}: ${title}` : `KEP-${number}`, kepUrl(number));
}

/** Whether a cluster with default settings has a new field or parameter. Empty if that is unknown. */
export function inDefaultCluster({ enabledByDefault, apiVersion = "" }: Change): string {
  if (enabledByDefault === undefined) return "";
  const stability = stabilityOf(apiVersion);
  if (stability !== "ga") return `no (${stability} API)`;
  return enabledByDefault ? "yes" : "no";
}
