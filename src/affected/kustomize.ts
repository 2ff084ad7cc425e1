import path from "node:path";
import { UserError } from "../errors.ts";
import { parseYaml } from "../readers/yaml.ts";
import type { ReadTracked } from "./tracked-files.ts";

const KUSTOMIZATION = /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/;

/** The files that a kustomization names as patches. A patch looks like an object, but may leave any field out. */
export function patchesAmong(files: string[], read: ReadTracked): Set<string> {
  const patchesOf = (file: string): string[] => {
    try {
      const { patches, patchesStrategicMerge } = Object(parseYaml(read(file) ?? "")[0]);
      return [patches, patchesStrategicMerge]
        .flat()
        .map((patch) => patch?.path ?? patch)
        .filter((name) => typeof name === "string")
        .map((name) => path.posix.join(file, "..", name));
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  };
  return new Set(files.filter((file) => KUSTOMIZATION.test(file)).flatMap(patchesOf));
}
