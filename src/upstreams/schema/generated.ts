import { mkdir } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { asListed } from "../../config/repository-path.ts";
import { investigate } from "../../diff/investigate.ts";
import { messageOf, UserError } from "../../errors.ts";
import { inTemporaryFolder, resolveInside } from "../../files.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import type { ApiModel } from "../../model/api.ts";
import type { Investigation, SeverityOverrides } from "../../model/change.ts";
import type { FileChange } from "../../model/regeneration.ts";
import { loadModel } from "../../readers/load.ts";
import { commonFolder, loneFile, SCHEMA_FILE } from "./files.ts";
import type { SavedSchema, SchemaSource, Written } from "./source.ts";

/** Git's object ids by path. */
type Blobs = Map<string, string>;

const NO_BLOB = /^0+$/;

/** A schema that the repository's steps write. Both sides come from git's objects, so any stage can compare them. */
export class GeneratedSchema implements SchemaSource {
  private readonly paths: string[];

  constructor(
    private readonly tree: WorkingTree,
    paths: string[],
    private readonly severity: SeverityOverrides,
  ) {
    this.paths = paths.map(asListed);
  }

  async check(): Promise<void> {
    await this.read("", await this.blobsOf(this.tree.head), "before the steps");
  }

  model = async () => undefined;
  compare = async () => undefined;
  copyTo = async () => {};

  async forSteps(): Promise<SavedSchema> {
    const places = this.paths.map((place) => resolveInside(this.tree.root, place));
    return { location: loneFile(places) ?? commonFolder(places), edits: [] };
  }

  async compareAfterSteps(from: string, to: string, { start, files, failed }: Written): Promise<Investigation> {
    const [committed, written] = [await this.blobsOf(this.tree.head), await this.blobsOf(start, files)];
    const before = await this.read(from, committed, "before the steps");
    const named = this.paths.join(", ");
    const compared = (after: ApiModel, ...caveats: string[]) => {
      const found = investigate(before, after, this.severity);
      return { ...found, caveats: [...caveats, ...found.caveats] };
    };
    const unchanged = { ...before, version: to };
    const unknown = (cause: string) => ({ ...compared(unchanged, `A step failed and ${cause}.`), isUnknown: true });

    if (isDeepStrictEqual(committed, written))
      return failed ? unknown(`did not rewrite ${named}`) : compared(unchanged, `The steps left ${named} as it was.`);
    try {
      const after = await this.read(to, written, "after the steps");
      return failed ? compared(after, `A step failed, so ${named} may be incomplete.`) : compared(after);
    } catch (error) {
      // The failed step caused this error, and the draft pull request already reports that failure.
      if (failed && error instanceof UserError) return unknown(`left ${named} unreadable`);
      throw error;
    }
  }

  /** Compares the schema that is committed in `base` with HEAD's. Undefined when they are the same files. */
  async compareSince(base: string, from: string, to: string): Promise<Investigation | undefined> {
    const [older, newer] = [await this.blobsOf(base), await this.blobsOf(this.tree.head)];
    if (isDeepStrictEqual(older, newer)) return undefined;
    const before = await this.read(from, older, "on the base");
    return investigate(before, await this.read(to, newer, "in the pull request"), this.severity);
  }

  private holds(file: string): boolean {
    const isInFolder = (place: string) => (place === "." || file.startsWith(`${place}/`)) && SCHEMA_FILE.test(file);
    return !file.split("/").includes("..") && this.paths.some((place) => file === place || isInFolder(place));
  }

  private async blobsOf(commit: string, changes: FileChange[] = []): Promise<Blobs> {
    const listing = await this.tree.git(["ls-tree", "-r", "-z", "--end-of-options", commit, ...this.paths]);
    const committed = [...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)];
    const blobs = new Map(committed.map(([, blob = "", file = ""]) => [file, blob]));
    for (const change of changes) blobs.set(change.path, change.blob);
    return new Map([...blobs].filter(([file, blob]) => this.holds(file) && !NO_BLOB.test(blob)));
  }

  private async read(version: string, blobs: Blobs, when: string): Promise<ApiModel> {
    const has = (place: string) => [...blobs.keys()].some((file) => !path.relative(place, file).startsWith(".."));
    const present = this.paths.filter(has);
    if (present.length === 0) {
      const advice = "It must be committed, since each upgrade is compared with it.";
      throw new UserError(
        `\`upstream.generated\`: git tracks no schema at ${this.paths.join(" or ")} ${when}. ${advice}`,
      );
    }
    return inTemporaryFolder(async (folder) => {
      for (const [file, blob] of blobs) {
        const outputFile = path.join(folder, file);
        await mkdir(path.dirname(outputFile), { recursive: true });
        await this.tree.git(["cat-file", "blob", "--end-of-options", blob], { outputFile });
      }
      try {
        return await loadModel({ version, specFile: present.map((place) => path.join(folder, place)) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        throw new UserError(`\`upstream.generated\`, ${when}: ${messageOf(error).replaceAll(folder + path.sep, "")}`);
      }
    });
  }
}
