import { gitBackend, page, Refusal } from "./server.ts";
import {
  commentShape,
  commitShape,
  comparisonShape,
  issueShape,
  labelShape,
  pullDetails,
  pullShape,
  reactionShape,
  repositoryShape,
  statusShape,
  userShape,
} from "./shapes.ts";
import { REPOSITORY } from "./state.ts";

const NOT_ACCESSIBLE = "Resource not accessible by integration";

/** The request handler of a GitHub that hosts one repository. */
export function fakeGitHub(state) {
  return (request) => {
    if (request.authorizations.length > 1) throw new Refusal(400, 'Duplicate header: "Authorization"');
    const [scheme, credentials = ""] = request.authorizations[0]?.split(" ") ?? [];
    const token = /basic/i.test(scheme) ? Buffer.from(credentials, "base64").toString().split(":")[1] : credentials;
    const author = state.tokens.get(token);
    if (!author) throw new Refusal(401, "Bad credentials");
    if (request.isGit) {
      if (request.url.href.includes("git-receive-pack") && !state.permissions.contents)
        throw new Refusal(403, "Permission denied");
      if (request.isWrite) state.beforePush?.();
      return gitBackend(state.gitRoot, request);
    }
    const route = `${request.method} ${request.path.replace(`/repos/${REPOSITORY}`, "")}`;
    for (const [pattern, handler] of Object.entries(routes(state, request, author))) {
      const match = new RegExp(`^${pattern.replace(/\{\w+\}/g, "([^/]+)")}$`).exec(route);
      if (match) return handler(match[1]);
    }
    throw new Refusal(404, "Not Found");
  };
}

function routes(state, request, author) {
  const { json, url } = request;
  const query = Object.fromEntries(url.searchParams);
  const asIssue = (item) => issueShape(url.origin, REPOSITORY, item);
  const asListedPull = (item) => pullShape(url.origin, REPOSITORY, item, state.headOf(item));
  const asPull = (item) => ({ ...asListedPull(item), ...pullDetails(item, state.mergedTree(item) !== undefined) });
  const asComment = (item, comment) => commentShape(url.origin, REPOSITORY, item, comment);
  const inState = (items) =>
    items.filter((item) => !item.isDeleted && ["all", item.state].includes(query.state ?? "open")).toReversed();
  const find = (number, items = state.items) => {
    const found = items.find((item) => item.number === Number(number)) ?? refuse(404, "Not Found");
    return found.isDeleted ? refuse(410, "This issue was deleted") : found;
  };
  const write = (item = {}) => {
    if (!state.permissions[item.branch ? "pull-requests" : "issues"]) refuse(403, NOT_ACCESSIBLE);
    if (json.title?.length > 256) invalid("title is too long (maximum is 256 characters)");
    if (json.body?.length > 65_536) invalid("body is too long (maximum is 65536 characters)");
    if (json.labels?.length && !state.allows.newLabels)
      invalid("You do not have permission to create labels on this repository.");
    return item;
  };
  const edit = (item) => state.edit(write(item), { ...json, reason: json.state_reason }, author);

  return {
    "GET ": () => ({ json: repositoryShape(url.origin, REPOSITORY, state.repository) }),
    "GET /collaborators/{login}/permission": (login) => {
      const user = state.user(login) ?? refuse(404, "Not Found");
      const role_name = user.permission;
      return { json: { permission: user.permission, role_name, user: { ...userShape(url.origin, user), role_name } } };
    },
    "GET /issues": () => page(request, inState(state.items), asIssue),
    "GET /issues/{number}": (number) => ({ json: asIssue(find(number)) }),
    "POST /issues": () => {
      if (state.repository.has_issues === false) refuse(410, "Issues are disabled for this repo");
      write();
      return {
        status: 201,
        json: asIssue(state.add({ title: json.title, body: json.body, labels: json.labels ?? [], author })),
      };
    },
    "PATCH /issues/{number}": (number) => ({ json: asIssue(edit(find(number))) }),
    "GET /issues/{number}/comments": (number) =>
      page(request, find(number).comments, (comment) => asComment(find(number), comment)),
    "POST /issues/{number}/comments": (number) => {
      const item = write(find(number));
      if (item.locked) refuse(403, "Unable to create comment because issue is locked.");
      return { status: 201, json: asComment(item, state.addComment(item, json.body, author)) };
    },
    "PATCH /issues/comments/{id}": (id) => {
      const isWanted = (comment) => comment.id === Number(id);
      const item = write(state.items.find(({ comments }) => comments.some(isWanted)) ?? refuse(404, "Not Found"));
      return { json: asComment(item, Object.assign(item.comments.find(isWanted), { body: json.body })) };
    },
    "POST /issues/{number}/labels": (number) => {
      const item = write(find(number));
      state.addLabels(item, json.labels);
      return { json: item.labels.map((name) => labelShape(url.origin, name)) };
    },
    "POST /issues/comments/{id}/reactions": (id) => {
      write();
      (state.commentWithId(id) ?? refuse(404, "Not Found")).reactions = [json.content];
      return { status: 201, json: reactionShape(url.origin, json.content, author) };
    },
    "POST /statuses/{commit}": (commit) => {
      if (!state.permissions.statuses) refuse(403, NOT_ACCESSIBLE);
      if (!state.has(commit)) invalid(`No commit found for SHA: ${commit}`);
      state.statuses.push({ commit, context: json.context, state: json.state, description: json.description });
      return { status: 201, json: statusShape(url.origin, json, author) };
    },
    "POST /git/commits": () => {
      if (!state.permissions.contents) refuse(403, NOT_ACCESSIBLE);
      if (![json.tree, ...json.parents].every((object) => state.has(object))) invalid("Tree or parent does not exist");
      const isSigned = author.type === "Bot" && !json.author && !json.committer && !json.signature;
      const commit = state.writeCommit(json, author.login, isSigned);
      return { status: 201, json: commitShape(url.origin, commit, json, isSigned) };
    },
    "GET /compare/(.+)": (range) => ({
      json: comparisonShape(url.origin, state.git("merge-base", ...range.split("..."))),
    }),
    "GET /rules/branches/.+": () =>
      page(request, state.rules ?? refuse(404, "Not Found"), (type) => ({ type, ruleset_id: 1 })),
    "GET /pulls": () => {
      const headOf = (pull) => `${(pull.fork ?? REPOSITORY).split("/")[0]}:${pull.branch}`;
      return page(
        request,
        inState(state.pulls).filter((pull) => !query.head || headOf(pull) === query.head),
        asListedPull,
      );
    },
    "GET /pulls/{number}": (number) => {
      const unknown = state.isCheckingMerge && { mergeable: null, mergeable_state: "unknown" };
      state.isCheckingMerge = false;
      return { json: { ...asPull(find(number, state.pulls)), ...unknown } };
    },
    "POST /pulls": () => {
      const { title, body, head: branch, base, draft = false } = json;
      write({ branch });
      if (!state.allows.pullRequests)
        refuse(403, "GitHub Actions is not permitted to create or approve pull requests.");
      if (draft && !state.allows.drafts) invalid("Draft pull requests are not supported in this repository.");
      const obstacle = state.obstacleToPull(branch, base);
      if (obstacle) invalid(obstacle);
      return { status: 201, json: asPull(state.add({ title, body, branch, base, draft, author })) };
    },
    "PATCH /pulls/{number}": (number) => ({ json: asPull(edit(find(number, state.pulls))) }),
    "POST /graphql": () => {
      const [mutation] = /convertPullRequestToDraft|markPullRequestReadyForReview/.exec(json.query);
      if (!state.allows.draftChanges)
        return { json: { data: null, errors: [{ type: "FORBIDDEN", message: NOT_ACCESSIBLE }] } };
      find(json.variables.id.replace("N_", ""), state.pulls).draft = mutation === "convertPullRequestToDraft";
      return { json: { data: { [mutation]: { clientMutationId: null } } } };
    },
  };
}

function refuse(status, message) {
  throw new Refusal(status, message);
}

function invalid(message) {
  throw new Refusal(422, "Validation Failed", [{ resource: "Issue", code: "custom", message }]);
}
