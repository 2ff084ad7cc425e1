import type { Preset } from "../preset.ts";
import { fabric8 } from "./fabric8.ts";

export const PRESETS: Record<string, Preset> = { fabric8 };
