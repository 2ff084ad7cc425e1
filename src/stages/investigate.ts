import { withKeps } from "../diff/keps.ts";
import type { Investigation } from "../model/change.ts";
import type { Workspace } from "./workspace.ts";

/** The changes between two releases, as the client's users meet them. Undefined when the steps write the schema. */
export async function investigateUpgrade(
  { tree, schema, upstream, editor }: Workspace,
  from: string,
  to: string,
): Promise<Investigation | undefined> {
  const compared = await schema.compare(from, to);
  if (!compared) return undefined;
  const investigation = await withKeps(compared, (gates) => upstream.keps?.(gates));
  return (await editor?.inspect(tree.root, investigation))?.investigation ?? investigation;
}
