/** Replies with every field that GitHub's published description requires. */

const each = (names, value) => Object.fromEntries(names.split(" ").map((name) => [name, value]));
const addresses = (base, names) =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}_url`, `${base}/${name}`]));
const LONG_AGO = "2020-01-01T00:00:00Z";

export function userShape(server, { login, type = "User" }) {
  const url = `${server}/users/${encodeURIComponent(login)}`;
  const links = addresses(
    url,
    "avatar events followers following gists html organizations received_events repos starred subscriptions",
  );
  return { ...links, url, login, type, id: 1, node_id: "U_1", gravatar_id: null, site_admin: false };
}

export function repositoryShape(server, fullName, { id = 1, ...settings } = {}) {
  const [login, name] = fullName.split("/");
  const url = `${server}/repos/${fullName}`;
  return {
    ...addresses(
      url,
      "archive assignees blobs branches collaborators comments commits compare contents contributors deployments",
    ),
    ...addresses(
      url,
      "downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels",
    ),
    ...addresses(
      url,
      "languages merges milestones notifications pulls releases stargazers statuses subscribers subscription",
    ),
    ...addresses(url, "tags teams trees clone git ssh svn"),
    ...each("forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count", 0),
    ...each("network_count subscribers_count", 0),
    ...each("fork private has_downloads has_projects has_wiki has_pages has_discussions archived disabled", false),
    ...each("description homepage language mirror_url license", null),
    ...each("pushed_at created_at updated_at", LONG_AGO),
    id,
    url,
    name,
    node_id: `R_${id}`,
    full_name: fullName,
    html_url: `${server}/${fullName}`,
    owner: userShape(server, { login, type: "Organization" }),
    default_branch: "main",
    has_issues: true,
    has_pull_requests: true,
    ...settings,
  };
}

export function labelShape(server, name) {
  const url = `${server}/labels/${encodeURIComponent(name)}`;
  return {
    ...each("archived_at archived_by", null),
    description: "",
    id: 1,
    node_id: "L_1",
    url,
    name,
    color: "ededed",
    default: false,
  };
}

function threadShape(server, fullName, item, kind) {
  return {
    id: item.number,
    node_id: `N_${item.number}`,
    number: item.number,
    html_url: `${server}/${fullName}/${kind}/${item.number}`,
    title: item.title,
    body: item.body,
    state: item.state,
    locked: Boolean(item.locked),
    labels: item.labels.map((name) => labelShape(server, name)),
    user: userShape(server, item.author),
    author_association: item.author.association,
    assignee: null,
    milestone: null,
    comments: item.comments.length,
    created_at: item.createdAt,
    updated_at: item.createdAt,
    closed_at: item.state === "closed" ? item.createdAt : null,
  };
}

export function issueShape(server, fullName, item) {
  const url = `${server}/repos/${fullName}/issues/${item.number}`;
  return {
    ...threadShape(server, fullName, item, "issues"),
    ...addresses(url, "comments events labels repository"),
    url,
    closed_by: item.closedBy ? userShape(server, item.closedBy) : null,
    state_reason: item.stateReason ?? null,
    pull_request: item.branch && { ...addresses(url, "diff html patch"), url },
  };
}

export function pullShape(server, fullName, item, head) {
  const url = `${server}/repos/${fullName}/pulls/${item.number}`;
  const side = (ref, sha, name, id) => {
    const repo = repositoryShape(server, name, { id });
    return { label: `${repo.owner.login}:${ref}`, ref, sha, repo, user: repo.owner };
  };
  return {
    ...threadShape(server, fullName, item, "pull"),
    ...addresses(url, "comments commits diff issue patch review_comment review_comments statuses"),
    _links: each("comments commits statuses html issue review_comments review_comment self", { href: url }),
    url,
    head: item.fork ? side(item.branch, head, item.fork, 2) : side(item.branch, head, fullName, 1),
    base: side(item.base, head, fullName, 1),
    draft: item.draft,
    merged_at: item.merged ? item.createdAt : null,
    merge_commit_sha: null,
    auto_merge: null,
  };
}

/** What a single pull request has beyond its entry in a list. */
export function pullDetails(item, mergeable) {
  return {
    ...each("additions deletions changed_files commits review_comments", 0),
    mergeable,
    mergeable_state: mergeable ? "clean" : "dirty",
    merged: Boolean(item.merged),
    merged_by: null,
    maintainer_can_modify: false,
  };
}

export function commentShape(server, fullName, item, { id, body, author }) {
  return {
    id,
    body,
    node_id: `C_${id}`,
    url: `${server}/repos/${fullName}/issues/comments/${id}`,
    html_url: `${server}/${fullName}/issues/${item.number}#issuecomment-${id}`,
    issue_url: `${server}/repos/${fullName}/issues/${item.number}`,
    user: userShape(server, author),
    author_association: author.association,
    ...each("created_at updated_at", item.createdAt),
  };
}

export function reactionShape(server, content, author) {
  return { id: 1, node_id: "RE_1", user: userShape(server, author), content, created_at: LONG_AGO };
}

export function statusShape(server, { state, context, description, target_url = null }, author) {
  return {
    ...each("created_at updated_at", LONG_AGO),
    ...{ state, context, description, target_url },
    id: 1,
    node_id: "S_1",
    url: `${server}/statuses/1`,
    avatar_url: null,
    creator: userShape(server, author),
  };
}

export function commitShape(server, sha, { tree, parents, message }, verified) {
  const link = (id) => ({ sha: id, url: `${server}/git/${id}`, html_url: `${server}/commit/${id}` });
  return {
    ...link(sha),
    ...each("author committer", { name: "GitHub", email: "noreply@github.com", date: LONG_AGO }),
    node_id: "CO_1",
    message,
    tree: link(tree),
    parents: parents.map(link),
    verification: { ...each("signature payload verified_at", null), verified, reason: verified ? "valid" : "unsigned" },
  };
}

export function comparisonShape(server, mergeBase) {
  const { sha, node_id, parents, ...details } = commitShape(
    server,
    mergeBase,
    { tree: "0", parents: [], message: "" },
    false,
  );
  const links = { url: server, ...addresses(server, "html comments permalink diff patch") };
  const commit = {
    ...links,
    ...each("author committer", null),
    sha,
    node_id,
    parents,
    commit: { ...details, comment_count: 0 },
  };
  return {
    ...links,
    ...each("base_commit merge_base_commit", commit),
    ...each("ahead_by behind_by total_commits", 0),
    status: "diverged",
    commits: [],
  };
}

export function releaseShape(server, release) {
  const url = `${server}/repos/kubernetes/kubernetes/releases/1`;
  return {
    ...addresses(url, "assets upload tarball zipball html"),
    url,
    id: 1,
    node_id: "RE_1",
    name: release.tag_name,
    author: userShape(server, { login: "release-robot" }),
    target_commitish: "master",
    assets: [],
    created_at: release.published_at,
    ...release,
  };
}

export function contentShape(server, path, type) {
  const url = `${server}/contents/${encodeURI(path)}`;
  return {
    ...addresses(url, "git html download"),
    _links: each("self git html", url),
    url,
    type,
    path,
    name: path.split("/").at(-1),
    sha: "0",
    size: 0,
  };
}
