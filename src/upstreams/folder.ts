import { cpSync, existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import type { Release } from "../model/release.ts";
import { readUtf8 } from "../readers/files.ts";
import { toReleases } from "./releases.ts";
import type { UpstreamSource } from "./upstream.ts";

/** Where every upstream's files are read: a folder that a person names, or the cache that downloads fill. */
export class UpstreamFolder {
  readonly root: string;

  constructor({ directory, cache }: UpstreamSource) {
    const userCache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "kube-model-bot");
    this.root = path.resolve(directory ?? cache ?? userCache);
  }

  pathOf(file: string): string {
    return path.join(this.root, file);
  }

  has(file: string): boolean {
    return existsSync(this.pathOf(file));
  }

  required(file: string): string {
    if (!this.has(file)) throw new UserError(`The upstream folder "${this.root}" has no ${file}.`);
    return this.pathOf(file);
  }

  /** Copies a file or folder, if it is here, to the same place in another upstream folder. */
  copyTo(other: string, file: string): void {
    if (this.has(file)) cpSync(this.pathOf(file), path.join(other, file), { recursive: true, dereference: true });
  }

  text(file: string): string {
    return readUtf8(this.required(file));
  }

  /** The releases that a file lists, of those whose tag has this form. */
  releases(file: string, tag?: string): Release[] {
    const text = this.text(file);
    try {
      return toReleases(JSON.parse(text), tag);
    } catch (error) {
      throw new UserError(`"${this.pathOf(file)}" is not a list of releases as GitHub gives it: ${messageOf(error)}`);
    }
  }
}
