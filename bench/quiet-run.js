import { importSources } from "../scripts/import-sources.js";

const SUPPORT = ["world", "projects", "fake/server", "clean-up"].map((name) => `test/support/${name}.ts`);

/** How many API requests the built action makes for this many upstreams on loopback that have nothing new. */
export async function requestsOfQuietRun(count, folder) {
  const { cleanUp, crd, createWorld, fakeProjects, publish, serve } = await importSources(SUPPORT, folder);
  try {
    const ids = Array.from({ length: count }, (_, index) => `project${index}x`);
    const models = ids.map((id) => ({
      id,
      upstream: { repository: `acme/${id}`, crds: "crds" },
      pins: [{ file: "versions.txt", match: `${id}={version}` }],
    }));
    const files = { "versions.txt": ids.map((id) => `${id}=1.0.0\n`).join("") };
    const world = await createWorld({ config: { models }, files });
    for (const id of ids) publish(world.kubernetes.folder, `acme/${id}`, "v1.0.0", { "crds/a.yaml": crd("Widget") });
    const server = await serve(fakeProjects(world.kubernetes.folder), world.traffic);
    const env = { KUBE_MODEL_BOT_UPSTREAM_SERVER: server.url };
    const { result, requests, log } = await world.run({ download: true, env });
    if (result !== "up-to-date") throw new Error(`The run was not quiet:\n${log}`);
    return requests.filter(({ isGit }) => !isGit).length;
  } finally {
    cleanUp();
  }
}
