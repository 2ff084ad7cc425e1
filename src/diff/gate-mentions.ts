import { union } from "../lists.ts";
import type { ApiModel } from "../model/api.ts";
import type { Evidence } from "../model/change.ts";
import { nameOf } from "../model/definitions.ts";
import { maturityOf, withoutEnumValues } from "../model/description.ts";
import type { GateList } from "../model/gates.ts";

/** A place where the API names a feature gate. */
export interface GateMention {
  gate: string;
  /** A type, `Type.field` or a query parameter. */
  subject: string;
  apiVersion?: string;
  /** The gate enables the subject itself, rather than one of its values or something that it refers to. */
  isGuard: boolean;
  evidence: Evidence;
}

const SPEAKS_OF_GATES = /[Ff]eature|[Ee]nabl/;
const CAPITALISED = /\b[A-Z]\w+/g;
/** "Enable Foo" need not speak of a gate, so a match counts only if upstream's list has that name. */
const ENABLED = /\b[Ee]nabl(?:e|ing) (?:the )?([A-Z]\w+)|\b([A-Z]\w+) is enabled\b/g;

function gatesDescribed(description: string, list: GateList): string[] {
  if (!description.match(CAPITALISED)?.some((word) => list.has(word))) return [];
  const enabled = [...withoutEnumValues(description).matchAll(ENABLED)].map(([, a, b]) => a ?? b ?? "");
  return union(maturityOf(description).gates, enabled).filter((gate) => list.has(gate));
}

/** The gates that a field needs: its markers, or else the gates that its description requires for the field itself. */
export function guardsOf(description: string, markers: string[] | undefined, list: GateList): string[] {
  if (markers?.length) return markers;
  const gates = gatesDescribed(description, list);
  if (gates.length === 0) return [];
  const { stage, isPartial } = maturityOf(description);
  const sentence = description
    .split(/(?<=\.)\s+/)
    .filter((text) => (stage && !isPartial) || /\b(?:this|the) (?:field|type)\b|\bAPI enablement\b/i.test(text))
    .find((text) => gates.some((gate) => text.includes(gate)));
  return gates.filter((gate) => sentence?.includes(gate));
}

/** Every place where a marker or a description names one of the list's gates. */
export function gateMentionsIn(model: ApiModel, list: GateList): GateMention[] {
  const { spec, source } = model;
  const mentions: GateMention[] = [];
  const add = (subject: string, apiVersion: string | undefined, description: string, markers: string[] = []) => {
    for (const gate of markers) mentions.push({ gate, subject, apiVersion, isGuard: true, evidence: "source" });
    const described = gatesDescribed(description, list);
    if (described.length === 0) return;
    const guards = guardsOf(description, markers, list);
    for (const gate of described) {
      mentions.push({ gate, subject, apiVersion, isGuard: guards.includes(gate), evidence: "openapi" });
    }
  };

  for (const { key, name, apiVersion, description, fields } of spec.types.values()) {
    if (SPEAKS_OF_GATES.test(description)) add(name, apiVersion, description);
    const marked = source?.types.get(key)?.fields;
    fields.forEach((field) => {
      const markers = marked?.get(field.name)?.featureGates;
      if (!markers?.length && !SPEAKS_OF_GATES.test(field.description)) return;
      add(`${name}.${field.name}`, apiVersion, field.description, markers);
    });
  }
  const ofParameters = markersOfParameters(model);
  for (const [name, description] of spec.parameters ?? []) add(name, undefined, description, ofParameters.get(name));

  // A marker can also survive in a version that is no longer served.
  const served = new Set(mentions.map(({ gate }) => gate));
  for (const [key, type] of source?.types ?? []) {
    if (!type.hasGates || spec.types.has(key)) continue;
    for (const [name, { featureGates }] of type.fields) {
      for (const gate of featureGates) if (!served.has(gate)) add(`${nameOf(key)}.${name}`, undefined, "", [gate]);
    }
  }
  return mentions;
}

/** In Go, query parameters are the fields of a type such as PodLogOptions, for which the spec has no definition. */
export function markersOfParameters({ spec, source }: ApiModel): Map<string, string[]> {
  const options = [...(source?.types ?? [])].filter(([key]) => key.endsWith("Options") && !spec.types.has(key));
  const marked = options.flatMap(([, { fields }]) => [...fields]).filter(([, field]) => field.featureGates.length > 0);
  return new Map(marked.map(([name, { featureGates }]) => [name, featureGates]));
}
