import type { Log } from "../log.ts";
import type { Forge, Issue, Pull } from "./forge.ts";

/** The number given to an issue or pull request that a dry run only pretended to create. */
const NOT_CREATED = 0;

/**
 * A forge that writes nothing. Given `real`, it reads from that forge and logs each write. Without, as on the command
 * line, the repository looks empty, and posts link to each other as files of the report folder.
 */
export function dryRunForge(log: Log, real?: Forge): Forge {
  const show = async (what: string, text: string) => {
    if (real) await log.group(`Dry run: would ${what}`, async () => log.info(text));
  };
  const pretended = { number: NOT_CREATED, reference: "(to be opened)" };
  let opened: Pull | undefined;
  const behind = () => {
    if (real) return real;
    throw new Error("Asked for a pull request or branch that was never listed.");
  };

  return {
    filesUrl: (revision) => real?.filesUrl(revision),
    compareUrl: async (branch, post) => real?.compareUrl(branch, post) ?? "pull-request.md",
    openIssues: async () => real?.openIssues() ?? [],
    async *closedIssues() {
      yield* real?.closedIssues() ?? [];
    },
    recentlyClosed: async () => real?.recentlyClosed() ?? [],
    issue: async (number) => (number === NOT_CREATED ? undefined : real?.issue(number)),
    pull: async (number) => (number === NOT_CREATED && opened) || behind().pull(number),
    pullWithConflicts: (number) => behind().pullWithConflicts(number),
    pullsOn: async (branch) => real?.pullsOn(branch) ?? [],
    comments: async (number) => (real && number !== NOT_CREATED ? real.comments(number) : []),
    hasWriteAccess: async (login) => real?.hasWriteAccess(login) ?? false,
    tipOf: async (branch) => real?.tipOf(branch),
    fetchBranch: (branch) => behind().fetchBranch(branch),
    mergeBase: (pull) => behind().mergeBase(pull),
    base: async () => real?.base() ?? "",

    checkCanPropose: async () => {},
    async createIssue(post): Promise<Issue> {
      await show(`open the issue "${post.title}"`, post.body);
      return {
        ...post,
        ...pretended,
        state: "open",
        createdAt: "",
        isPull: false,
        isLocked: false,
        wasClosedByBot: false,
      };
    },
    updateIssue: (_issue, { title, body, state }) =>
      show(`update the issue "${title}"${state ? `, as ${state}` : ""}`, body),
    async createComment(number, body) {
      await show(`comment on ${number === NOT_CREATED ? pretended.reference : `#${number}`}`, body);
      return "investigation.md";
    },
    updateComment: (id, body) => show(`update the comment ${id}`, body),
    async push(branch, { commits }) {
      await show(`push to ${branch}`, commits.map(({ message }) => message.split("\n")[0]).join("\n"));
      return "";
    },
    deleteBranch: (branch, expected) => show(`delete the branch ${branch}`, `It is at ${expected}.`),
    async createPull(post, branch, isDraft): Promise<Pull> {
      await show(`open the ${isDraft ? "draft " : ""}pull request "${post.title}"`, post.body);
      const reference = real ? pretended.reference : "[the pull request](pull-request.md)";
      const flags = { isDraft, isFromFork: false, hasConflicts: false };
      opened = {
        ...post,
        ...pretended,
        ...flags,
        reference,
        id: "",
        branch,
        head: "",
        base: "",
        labels: [],
        state: "open",
      };
      return opened;
    },
    updatePull: (_pull, { title, body, state }) =>
      show(`${state ? "close" : "update"} the pull request "${title}"`, body),
    setDraft: (pull, isDraft) => show(`mark ${pull.reference} as ${isDraft ? "a draft" : "ready"}`, pull.title),
    addLabels: (pull, labels) => show(`label ${pull.reference}`, labels.join(", ")),
    acknowledge: async () => {},
    setStatus: (_commit, { name, description }) => show(`set the status ${name}`, description),
  };
}
