/* A model's settings come in layers: its upstream's defaults, a preset, the keys beside `models`, and its own. */

import { isObject } from "../syntax/json.ts";

export type Settings = Record<string, unknown>;

/** Merges two layers. Keys in `above` win, and mappings are merged one level deep. */
export function overlay(below: Settings, above: Settings): Settings {
  const entries = Object.entries(above).map(([key, value]) => {
    const lower = below[key];
    // An `upstream` with its own `repository` replaces the lower one whole, so that it inherits no name, tag or source.
    const merges = isObject(lower) && isObject(value) && !(key === "upstream" && "repository" in value);
    return [key, merges ? { ...lower, ...value } : value];
  });
  return { ...below, ...Object.fromEntries(entries) };
}

/** Adds the defaults for a project other than Kubernetes. The schema's own defaults are for Kubernetes. */
export function withProjectDefaults(written: Settings): Settings {
  const defaults: Settings = {
    strategy: "latest",
    issue: written.issue ? { title: "Upgrade model to {upstream} v{minor}" } : false,
    pullRequest: {
      title: "Upgrade model to {upstream} v{version}",
      patchTitle: "Update model to {upstream} v{version}",
    },
  };
  if (written.changelog) {
    defaults.changelog = {
      entry: "Support for {upstream} v{version}",
      patchEntry: "Update the model to {upstream} v{version}",
      breakingEntry: "{upstream} v{version} removes:",
    };
  }
  return overlay(defaults, written);
}

const SECTIONS_WITH_TEXTS = ["issue", "pullRequest", "changelog"];

/** Fills in `{upstream}`, which lets several models share one title or changelog entry. */
export function withUpstreamName(settings: Settings, name: string): Settings {
  const fill = (value: unknown) => (typeof value === "string" ? value.replaceAll("{upstream}", name) : value);
  const sections = SECTIONS_WITH_TEXTS.flatMap((key) => {
    const section = settings[key];
    if (!isObject(section)) return [];
    return [[key, Object.fromEntries(Object.entries(section).map(([inner, value]) => [inner, fill(value)]))]];
  });
  return { ...settings, ...Object.fromEntries(sections) };
}
