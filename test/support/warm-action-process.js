// Runs the built action once for each message. The libraries' chunks load once, and the entry file anew for each run.
import { pathToFileURL } from "node:url";

let runs = 0;

process.on("message", async ({ main, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.exitCode = 0;
  await import(`${pathToFileURL(main)}?run=${++runs}`);
  process.send({ exitCode: process.exitCode });
});
