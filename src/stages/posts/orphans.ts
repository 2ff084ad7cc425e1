import { minorInTitle } from "../../decide/adoption.ts";
import type { Facts } from "../../decide/decision.ts";
import { firstTrusted, type Issue } from "../../forge/forge.ts";
import { groupBy } from "../../lists.ts";
import { readMarker } from "../../records/markers.ts";
import { issueRecord, pullRecord } from "../../records/records.ts";
import type { Run } from "../workspace.ts";

/** Open posts that fit this model, under an id that no model of the file has, suggest that its `id` was changed. */
export async function warnOfOrphans(
  { forge, config, log }: Run,
  open: Issue[],
  { pinned, tags }: Facts,
): Promise<void> {
  const fittingId = ({ title, body }: Issue) => {
    const [pull, issue] = [readMarker(body, pullRecord), readMarker(body, issueRecord)];
    if (pull) return pull.from === pinned && tags.some(({ version }) => version === pull.to) ? pull.id : undefined;
    return issue && config.issue && minorInTitle(title, config.issue.title) === issue.minor ? issue.id : undefined;
  };
  const orphans = open.flatMap((post) => {
    const id = fittingId(post);
    return id && id !== config.id && !config.siblings?.includes(id) ? { ...post, id } : [];
  });
  for (const posts of groupBy(orphans.reverse(), ({ id }) => id)) {
    if (!(await firstTrusted(forge, posts))) continue;
    log.warn(
      `${posts.map(({ reference }) => reference).join(", ")} came from a model with \`id: ${posts[0].id}\`. ` +
        "If that was this model, restore the id or close them: the bot no longer looks after them.",
    );
  }
}
