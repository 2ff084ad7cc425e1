import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { gitIn } from "../workspace/git.ts";
import { SOURCE_IN_TAG, SPEC_IN_TAG, tagFolder } from "./layout.ts";

const WANTED = [
  `/${SPEC_IN_TAG}`,
  `/${SOURCE_IN_TAG}/*/*/types*.go`,
  `/${SOURCE_IN_TAG}/*/*/register.go`,
  "!*_swagger_doc_generated.go",
  "!*_test.go",
];

/** One shallow, blobless, sparse fetch. It costs no API quota, and git verifies what arrives. */
export async function fetchTag(version: string, folder: string): Promise<void> {
  const remote = process.env.KUBE_MODEL_BOT_UPSTREAM_GIT || "https://github.com/kubernetes/kubernetes";
  const target = path.join(folder, tagFolder(version));
  await mkdir(path.dirname(target), { recursive: true });
  // The folder gets its name only when it is complete, so an interrupted download is never read.
  const partial = await mkdtemp(`${target}.partial-`);
  const git = gitIn(partial, { config: [["core.autocrlf", "false"]] });
  try {
    await git(["init", "--quiet"]);
    await git(["remote", "add", "origin", remote]);
    await git(["sparse-checkout", "set", "--no-cone", ...WANTED]);
    await git(["fetch", "--quiet", "--depth=1", "--filter=blob:none", "--no-tags", "origin", `refs/tags/v${version}`]);
    await git(["checkout", "--quiet", "FETCH_HEAD"]);
    await rm(path.join(partial, ".git"), { recursive: true });
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { recursive: true, force: true });
    throw new UserError(`Could not download Kubernetes v${version} from ${remote}: ${messageOf(error)}`);
  }
}
