import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { getInput } from "@actions/core";
import { DEFAULT_CONFIG } from "../config/load.ts";
import { UserError } from "../errors.ts";
import type { PullEvent } from "../stages/review/base.ts";
import type { PostedComment, Request } from "../stages/values.ts";
import { tokenFitForUpstream } from "../upstreams/upstream.ts";

const STAGES = ["all", "plan", "regenerate", "publish", "review"] as const;

export type ActionSettings = ReturnType<typeof readSettings>;

/** The action's inputs and the runner's environment, as one checked object. */
export function readSettings() {
  const { env } = process;
  const token = getInput("token");
  const stage = readStage();
  if (!token && stage !== "regenerate")
    throw new UserError("The `token` input is empty. Leave it out, or check the secret's name.");
  const [owner = "", repo = ""] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!(owner && repo) && stage !== "regenerate")
    throw new UserError("GITHUB_REPOSITORY is not set. Outside a workflow, use `kube-model-bot upgrade`.");

  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const url = `${server}/${owner}/${repo}`;
  const version = getInput("version") || undefined;
  const isManual = version !== undefined || env.GITHUB_EVENT_NAME?.endsWith("_dispatch");
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = env;
  const root = env.GITHUB_WORKSPACE || process.cwd();
  return {
    root,
    stage,
    handover: path.resolve(
      root,
      getInput("handover") || path.join(env.RUNNER_TEMP || tmpdir(), "kube-model-bot-handover"),
    ),
    address: { apiUrl: env.GITHUB_API_URL || "https://api.github.com", url, owner, repo, token },
    request: {
      version,
      force: flag("force"),
      trigger: isManual ? "manual" : "schedule",
      comment: stage === "regenerate" ? undefined : readComment(),
    } satisfies Request,
    configFile: getInput("config") || DEFAULT_CONFIG,
    model: getInput("model") || undefined,
    isDryRun: flag("dry-run"),
    upstreamToken: upstreamToken(token),
    upstreamDir: getInput("upstream-dir") || undefined,
    program: action && ref ? `npx --allow-git=all github:${action}#${ref}` : "kube-model-bot",
    runUrl: `${url}/actions${env.GITHUB_RUN_ID ? `/runs/${env.GITHUB_RUN_ID}` : ""}`,
  };
}

function readStage() {
  const given = getInput("stage") || "all";
  const stage = STAGES.find((name) => name === given);
  if (stage) return stage;
  throw new UserError(`The \`stage\` input must be one of ${STAGES.join(", ")}, not "${given}".`);
}

/** Taken from the event's file, so that its text passes through no workflow expression and no shell. */
function readComment(): PostedComment | undefined {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: file = "" } = process.env;
  if (event !== "issue_comment") return undefined;
  const { action, issue, comment } = JSON.parse(readFileSync(file, "utf8"));
  // Whoever edits a comment need not be its author.
  const body = action === "created" ? (comment.body ?? "") : "";
  return { id: comment.id, author: comment.user.login, body, pull: issue.pull_request ? issue.number : undefined };
}

/** Other events, `pull_request_target` among them, do not check the pull request out. */
export function readPullEvent(): PullEvent {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: file = "" } = process.env;
  if (event !== "pull_request")
    throw new UserError(`\`stage: review\` needs a \`pull_request\` event, not "${event}".`);
  const { number, pull_request: pull } = JSON.parse(readFileSync(file, "utf8"));
  return { number: pull?.number ?? number, head: pull?.head?.sha };
}

/** A scheduled run passes a workflow's inputs on as empty text, which `getBooleanInput` would refuse. */
function flag(name: string): boolean {
  const value = getInput(name);
  if (!/^(true|false|)$/i.test(value))
    throw new UserError(`The \`${name}\` input must be true or false, not "${value}".`);
  return value.toLowerCase() === "true";
}

/** Another server's token must never reach github.com, even when it is passed here by mistake. */
function upstreamToken(token: string): string | undefined {
  const given = getInput("upstream-token");
  return given && given !== token ? given : tokenFitForUpstream(token);
}
