import { fabric8 } from "./fabric8.ts";
import { fabric8OtherModels, fabric8Project } from "./fabric8-projects.ts";
import { kubernetesClientJavascript } from "./kubernetes-client-javascript.ts";
import { kubernetesClientPython } from "./kubernetes-client-python.ts";
import type { Preset } from "./preset.ts";

export const PRESETS: Record<string, Preset> = {
  fabric8: { ...fabric8, forProject: fabric8Project, otherModels: fabric8OtherModels },
  "kubernetes-client-javascript": kubernetesClientJavascript,
  "kubernetes-client-python": kubernetesClientPython,
};
