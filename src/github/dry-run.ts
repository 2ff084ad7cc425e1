import type { Log } from "../log.ts";
import { NOT_CREATED, referenceTo, type Writer } from "./writer.ts";

/** Shows each write instead of making it. */
export function dryRunWriter(log: Log): Writer {
  const show = (what: string, text: string) => log.group(`Dry run: would ${what}`, async () => log.info(text));
  return {
    checkCanPropose: async () => {},
    rereadIssue: async (issue) => issue,
    rereadPull: async (pull) => pull,
    async createIssue(post) {
      await show(`open the issue "${post.title}"`, post.body);
      return { ...post, number: NOT_CREATED, state: "open" };
    },
    updateIssue: (_issue, { title, body, state }) =>
      show(`update the issue "${title}"${state ? `, as ${state}` : ""}`, body),
    async createComment(number, body) {
      await show(`comment on ${referenceTo({ number })}`, body);
      return "investigation.md";
    },
    updateComment: (id, body) => show(`update the comment ${id}`, body),
    push: (branch, commit) => show(`push to ${branch}`, commit),
    async createPull(post, branch, isDraft) {
      await show(`open the ${isDraft ? "draft " : ""}pull request "${post.title}"`, post.body);
      return {
        ...post,
        number: NOT_CREATED,
        nodeId: "",
        branch,
        head: "",
        state: "open",
        isDraft,
        hasConflicts: false,
        isTakenOver: false,
      };
    },
    updatePull: (_pull, { title, body, state }) =>
      show(`${state ? "close" : "update"} the pull request "${title}"`, body),
    setDraft: (pull, isDraft) => show(`mark ${referenceTo(pull)} as ${isDraft ? "a draft" : "ready"}`, pull.title),
    addLabels: (pull, labels) => show(`label ${referenceTo(pull)}`, labels.join(", ")),
  };
}
