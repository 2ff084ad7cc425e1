import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { UserError } from "../errors.ts";

/** Where a workflow gets the bot from. */
export interface ActionAddress {
  repository: string;
  ref: string;
  /** When `ref` is a commit: the tag or branch that it was found under. */
  label?: string;
}

export const PLACEHOLDER_ADDRESS: ActionAddress = { repository: "OWNER/kube-model-bot", ref: "v1" };

const REPOSITORY = String.raw`\w[\w-]*/[\w.-]+?`;
const GIT_TIMEOUT_MS = 10_000;

const server = () => process.env.GITHUB_SERVER_URL || "https://github.com";

export function isPinned({ ref }: ActionAddress): boolean {
  return /^[\da-f]{40}$/.test(ref);
}

/** The typed address, or else that of the bot installed in `home`. Pinned to a commit if one can be found. */
export async function findActionAddress(typed: string | undefined, home: string): Promise<ActionAddress> {
  if (typed === undefined) return installedFrom(home) ?? (await clonedFrom(home)) ?? PLACEHOLDER_ADDRESS;
  const [, repository, ref] = new RegExp(String.raw`^(${REPOSITORY})@(\w[\w./-]*)$`).exec(typed.trim()) ?? [];
  if (!repository || !ref)
    throw new UserError(
      `--action must have the form OWNER/REPO@REF, as after \`uses:\`, not ${JSON.stringify(typed)}.`,
    );
  return isPinned({ repository, ref }) ? { repository, ref } : lookUp({ repository, ref });
}

/** The tasks that are left when `files` were written with an address that names no commit. */
export function addressAdvice(address: ActionAddress, files: string[]): string[] {
  if (isPinned(address) || files.length === 0) return [];
  const { repository, ref } = address;
  const where = `In ${files.join(" and ")}`;
  const pin = `Pin the bot, as some organisations require: replace ${ref} with the commit on the last line of \`git ls-remote ${server()}/${repository} ${ref} '${ref}^{}'\`.`;
  return address === PLACEHOLDER_ADDRESS
    ? [`${where}, replace ${repository} with the repository you got the bot from.`, pin]
    : [`${server()}/${repository} could not be read, so check that name. ${pin}`];
}

/** Offline, the address stays as it was typed. */
async function lookUp({ repository, ref }: ActionAddress): Promise<ActionAddress> {
  const listing = await tryGit("ls-remote", "--tags", "--heads", `${server()}/${repository}`);
  if (listing === undefined) return { repository, ref };
  // Git lists branches, then tags, each annotated tag followed by its commit. The last line with a name counts.
  const lines = listing.matchAll(/^(\w+)\trefs\/(?:heads|tags)\/([\w./-]+)(?:\^\{\})?$/gm);
  const commits = new Map([...lines].map(([, commit, name = ""]) => [name, commit]));
  const commit = commits.get(ref);
  if (!commit) throw new UserError(`${repository} has no tag or branch "${ref}". A commit must be given in full.`);
  // The label v1.2.0 stays true after the tag v1 has moved.
  const exact = [...commits.keys()].findLast((name) => name.startsWith(`${ref}.`) && commits.get(name) === commit);
  return { repository, ref: commit, label: exact ?? ref };
}

/** Reads the commit that npx records in a lock file when it installs from git. A global install records none. */
function installedFrom(home: string): ActionAddress | undefined {
  const lockFile = path.join(home, "../.package-lock.json");
  if (!existsSync(lockFile)) return undefined;
  const { packages } = JSON.parse(readFileSync(lockFile, "utf8"));
  const [url, commit] = packages?.[`node_modules/${path.basename(home)}`]?.resolved?.split("#") ?? [];
  return addressOf(url, commit);
}

async function clonedFrom(home: string): Promise<ActionAddress | undefined> {
  // In a folder without .git and action.yml, git would describe whichever repository the bot was copied into.
  if (![".git", "action.yml"].every((file) => existsSync(path.join(home, file)))) return undefined;
  const git = (...args: string[]) => tryGit("-C", home, ...args);
  const isPushed = await git("for-each-ref", "--contains=HEAD", "refs/remotes/origin");
  if (!isPushed) return undefined;
  return addressOf(await git("config", "remote.origin.url"), await git("rev-parse", "HEAD"));
}

function addressOf(gitUrl = "", ref = ""): ActionAddress | undefined {
  const [, host, repository] = new RegExp(String.raw`([\w.-]+)[:/](${REPOSITORY})(?:\.git)?/?$`).exec(gitUrl) ?? [];
  if (!repository || host !== new URL(server()).hostname) return undefined;
  return isPinned({ repository, ref }) ? { repository, ref } : undefined;
}

async function tryGit(...args: string[]): Promise<string | undefined> {
  const env = { GIT_TERMINAL_PROMPT: "0" };
  const { failed, stdout } = await execa("git", args, {
    env,
    stderr: "ignore",
    timeout: GIT_TIMEOUT_MS,
    reject: false,
  });
  return failed ? undefined : stdout;
}
