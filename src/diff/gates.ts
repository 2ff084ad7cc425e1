import { groupBy, union } from "../lists.ts";
import type { ApiModel } from "../model/api.ts";
import { compareStability } from "../model/api-version.ts";
import { evidenceOf } from "../model/change.ts";
import { type GateState, stateIn } from "../model/gates.ts";
import { isNewer, isVersion, minorOf } from "../model/version.ts";
import { isKubernetes } from "./caveats.ts";
import { type GateMention, gateMentionsIn } from "./gate-mentions.ts";
import type { UnratedChange } from "./severity.ts";

/** Compares upstream's lists of feature gates, for the gates that either release's API names. */
export function compareGates(from: ApiModel, to: ApiModel): { changes: UnratedChange[]; caveats: string[] } {
  if (!to.gates || !isVersion(from.version)) return { changes: [], caveats: missingLists(from, to) };
  const known = new Map([...(from.gates ?? []), ...to.gates]);
  const [older, newer] = [gateMentionsIn(from, known), gateMentionsIn(to, known)];
  const namedBefore = new Set(older.map(({ gate }) => gate));
  const gates = groupBy([...newer, ...older], ({ gate }) => gate).map((mentions) => {
    const name = mentions[0].gate;
    const after = stateIn(to.gates?.get(name), to.version);
    return { name, mentions, before: stateBefore(name, namedBefore.has(name), from, to), after };
  });

  const remains = subjectsOf(to, newer);
  const changes = gates.flatMap(({ name, mentions, before, after }): UnratedChange[] => {
    if (!after || (before?.stage === after.stage && before.enabledByDefault === after.enabledByDefault)) return [];
    const has = (wanted: string) => mentions.some(({ evidence }) => evidence === wanted);
    return [
      {
        type: "gate-changed",
        name,
        before: before?.stage,
        after: after.stage,
        enabledByDefault: after.enabledByDefault,
        wasEnabledByDefault: before?.enabledByDefault,
        covers: coveredBy(mentions, remains),
        keps: [],
        evidence: evidenceOf(has("openapi"), has("source")),
      },
    ];
  });
  const wasUnfinished = (state?: GateState) => state?.stage === "alpha" || state?.stage === "beta";
  const isUpgrade = isNewer(to.version, from.version);
  const vanished = gates.filter(({ before, after }) => isUpgrade && !after && wasUnfinished(before));
  const names = union(vanished.map(({ name }) => name)).join(", ");
  const unknownEnd = `${to.version} no longer lists ${names}, and does not say whether that followed GA or a withdrawal.`;
  return { changes, caveats: [...missingLists(from, to), ...(names ? [unknownEnd] : [])] };
}

/**
 * The older release's own list is preferred, since later lists rewrite history when a patch turns a gate off. Where
 * that list is absent or lacks the gate, the history in the newer list stands in.
 */
function stateBefore(name: string, wasNamed: boolean, from: ApiModel, to: ApiModel): GateState | undefined {
  const own = from.gates?.get(name);
  if (own) return stateIn(own, from.version);
  const history = to.gates?.get(name);
  // A gate that slipped to a later release may still be listed under the release that it missed.
  const cameLate = from.gates && !wasNamed && history?.[0]?.since === minorOf(from.version);
  return cameLate ? undefined : stateIn(history, from.version);
}

/**
 * Returns a test for whether the newer API has a subject. Mentions are not enough, since a field that goes GA often
 * stops naming its gate.
 */
function subjectsOf({ spec }: ApiModel, mentions: GateMention[]): (subject: string) => boolean {
  const mentioned = new Set(mentions.map(({ subject }) => subject));
  const named = new Map(groupBy([...spec.types.values()], ({ name }) => name).map((types) => [types[0].name, types]));
  return (subject) => {
    if (mentioned.has(subject)) return true;
    const [name = "", field] = subject.split(".");
    return named.get(name)?.some(({ fields }) => !field || fields.has(field)) ?? false;
  };
}

/** The subjects that the gate guards, or else those that mention it. Stable APIs come first, and spec before status. */
function coveredBy(mentions: GateMention[], remains: (subject: string) => boolean): string[] {
  const present = mentions.filter(({ subject }) => remains(subject));
  const [best = []] = [present.filter(({ isGuard }) => isGuard), present, mentions].filter(({ length }) => length > 0);
  const setByPeople = ({ subject }: GateMention) =>
    Number(/Spec\./.test(subject)) - Number(/Status|Result/.test(subject));
  const ordered = best.toSorted(
    (a, b) => compareStability(b.apiVersion ?? "", a.apiVersion ?? "") || setByPeople(b) - setByPeople(a),
  );
  return [...new Set(ordered.map(({ subject }) => subject))];
}

function missingLists(from: ApiModel, to: ApiModel): string[] {
  // Only Kubernetes publishes a list of gates, so other projects get no caveat.
  if (!isKubernetes(to.spec)) return [];
  const problems = [from, to].flatMap(({ version, gatesProblem }) =>
    gatesProblem ? `The list of feature gates of ${version} is unusable: ${gatesProblem}.` : [],
  );
  const guessing = "so maturity is what descriptions say, which can be out of date";
  if (!to.gates) return [...problems, `There is no list of feature gates for ${to.version}, ${guessing}.`];
  if (from.gates) return [];
  const effect = isVersion(from.version) ? `gates that ${to.version} no longer lists cannot be seen` : "";
  return [...problems, `There is no list of feature gates for ${from.version}, ${effect ? `so ${effect}` : guessing}.`];
}
