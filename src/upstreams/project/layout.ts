/* Where a project's files lie in the upstream folder. The configuration's rules keep each path inside it. */

import path from "node:path";
import type { ProjectSettings } from "../../config/upstream.ts";

export function releaseList({ repository }: ProjectSettings): string {
  return `${repository}/releases.json`;
}

export function tagOf({ tag }: ProjectSettings, version: string): string {
  return tag.replace("{version}", version);
}

/** The folder that holds the release's tree, or its assets. */
export function releaseFolder(project: ProjectSettings, version: string): string {
  return `${project.repository}/${tagOf(project, version)}${project.source === "assets" ? "/.assets" : ""}`;
}

/** The configured files and folders, within the release's folder. */
export function pathsOf({ paths }: ProjectSettings, version: string): string[] {
  return paths.map((file) => path.posix.normalize(file.replaceAll("{version}", version)).replace(/\/$/, ""));
}
