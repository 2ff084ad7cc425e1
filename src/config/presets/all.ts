import type { Preset } from "../preset.ts";
import { fabric8 } from "./fabric8.ts";
import { kubernetesClientJavascript } from "./kubernetes-client-javascript.ts";
import { kubernetesClientPython } from "./kubernetes-client-python.ts";

export const PRESETS: Record<string, Preset> = {
  fabric8,
  "kubernetes-client-javascript": kubernetesClientJavascript,
  "kubernetes-client-python": kubernetesClientPython,
};
