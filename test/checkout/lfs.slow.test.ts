import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { contentsOf, shell } from "../support/checkouts.ts";
import { send } from "../support/fake/server.ts";
import { describeWith } from "../support/needs.ts";
import { BRANCH, createWorld, TOKEN } from "../support/world.ts";

const CONTENT = '{"version":"1.36.0"}\n';
const ID = createHash("sha256").update(CONTENT).digest("hex");

/** A world whose GitHub also speaks the batch API of Git LFS. `stored` gets what is uploaded. */
async function worldWithLfs({ status = 200, commit } = {}) {
  const generate = [
    { run: `printf '{"version":"%s"}\\n' $KUBERNETES_VERSION | tee schemas/api.json schemas/copy.json` },
  ];
  const files = { ".gitattributes": "schemas/*.json filter=lfs -text\n", "schemas/README": "" };
  const world = await createWorld({ files, config: { generate, commit } });
  const stored = {};
  world.traffic.fault = ({ method, path, json, bytes }) => {
    if (!path.includes("/info/lfs/")) return undefined;
    if (method === "PUT") stored[path.split("/").at(-1)] = bytes.toString();
    const upload = (object) => ({
      ...object,
      actions: { upload: { href: world.url + path.replace("batch", object.oid) } },
    });
    const headers = { "content-type": "application/vnd.git-lfs+json" };
    return (response) => send(response, { status, headers, json: { objects: json?.objects?.map(upload) } });
  };
  return { world, stored };
}

describeWith(["TEST_GIT_TOOLS"], "Git LFS", ({ TEST_GIT_TOOLS }) => {
  const env = { PATH: `${process.env.PATH}:${TEST_GIT_TOOLS}` };
  function checkoutOf(world, script = "") {
    const workspace = world.checkout();
    shell(workspace, `git lfs install --local; ${script}`, env);
    return workspace;
  }

  it("gets the content, with the token and no other, and the branch a pointer", async () => {
    const { world, stored } = await worldWithLfs();
    const workspace = checkoutOf(world, `git config http.${world.url}/.extraheader "Authorization: Basic b2xk"`);
    const { result, requests } = await world.run({ workspace, env });
    expect([result, stored]).toEqual(["opened", { [ID]: CONTENT }]);
    expect(world.fileOn(BRANCH, "schemas/api.json")).toContain(`oid sha256:${ID}`);
    const sent = requests
      .filter(({ path }) => path.includes("/lfs/"))
      .map(({ authorizations }) => authorizations.join());
    expect(new Set(sent)).toEqual(new Set([`Basic ${btoa(`x-access-token:${TOKEN}`)}`]));
  });

  it("gets the content of commits that GitHub signs", async () => {
    const { world, stored } = await worldWithLfs({ commit: { sign: true } });
    const { result } = await world.run({ workspace: checkoutOf(world), env });
    expect([result, stored]).toEqual(["opened", { [ID]: CONTENT }]);
  });

  it("that refuses the content gets no pointer either", async () => {
    const { world } = await worldWithLfs({ status: 403 });
    expect(await world.run({ workspace: checkoutOf(world), env })).toMatchObject({ result: "failed", pushed: false });
  });

  it.each([
    ["its content", ""],
    ["a pointer", "rm -r .git/lfs/objects schemas/api.json; GIT_LFS_SKIP_SMUDGE=1 git checkout -q schemas"],
  ])("has a file put back that was checked out as %s", async (_, script) => {
    const { world } = await worldWithLfs();
    const workspace = checkoutOf(world, `echo '"old"' > schemas/api.json; git add -A; git commit -qm Add; ${script}`);
    const before = contentsOf(workspace);
    const { error } = await world.run({ workspace, env, inputs: { "dry-run": true } });
    expect([error, contentsOf(workspace), shell(workspace, "git status --porcelain", env)]).toEqual(["", before, ""]);
  });

  it("that is not set up leaves its files out of a pull request that is not ready", async () => {
    const { world } = await worldWithLfs();
    await world.run();
    expect(world.github.git("diff", "--name-only", "main", BRANCH)).toBe("version.txt");
    expect(world.github.pulls).toMatchObject([{ draft: true, body: expect.stringContaining("`git lfs install`") }]);
  });
});
