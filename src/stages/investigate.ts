import type { ClientUpgrade } from "../clients/editor.ts";
import { investigate } from "../diff/investigate.ts";
import { withKeps } from "../diff/keps.ts";
import type { Investigation } from "../model/change.ts";
import { GeneratedSchema, type Written } from "../upstreams/generated.ts";
import type { Workspace } from "./workspace.ts";

export interface Investigated {
  investigation: Investigation;
  client?: ClientUpgrade;
}

/** Compares releases. Each stage asks for what it needs, and in one process the work is done once. */
export class Investigator {
  private readonly done = new Map<string, Investigated>();

  constructor(private readonly workspace: Pick<Workspace, "tree" | "config" | "upstream" | "editor" | "log">) {}

  async compare(from: string, to: string): Promise<Investigation> {
    const { upstream, config, log } = this.workspace;
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  }

  /** The comparison, and the editor's look at the client. The first call must come before any file is changed. */
  async withClient(from: string, to: string): Promise<Investigated> {
    const { tree, editor, upstream } = this.workspace;
    const key = `${from}..${to}`;
    const known = this.done.get(key);
    if (known) return known;
    const investigation = await withKeps(await this.compare(from, to), upstream);
    const client = await editor?.inspect(tree.root, investigation);
    const investigated = { investigation: client?.investigation ?? investigation, client };
    this.done.set(key, investigated);
    return investigated;
  }

  /** A schema that the steps write can be compared only once they have run. `withClient` then gives that comparison. */
  async afterSteps(from: string, to: string, written: () => Promise<Written>): Promise<Investigation> {
    const { tree, upstream, config } = this.workspace;
    if (!upstream.generated) return (await this.withClient(from, to)).investigation;
    const investigation = await new GeneratedSchema(tree, upstream.generated).compare(
      from,
      to,
      await written(),
      config.severity,
    );
    this.done.set(`${from}..${to}`, { investigation });
    return investigation;
  }
}
