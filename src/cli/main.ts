import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { BAD_INPUT, reportError } from "./exit.ts";

/** Runs the command line and returns its exit status. Each command loads only when it is asked for. */
export async function main(argv: string[]): Promise<number> {
  let status = 0;
  const program = new Command("kube-model-bot")
    .description("Keeps a Kubernetes client's model up to date.")
    .version(version)
    .exitOverride();
  const upstreamDir = ["--upstream-dir <dir>", "read releases from this folder and download nothing"] as const;
  const repo = ["--repo <dir>", "the model's repository", "."] as const;
  const config = [
    "--config <file>",
    "the configuration (default: .github/kube-model-bot.yml in the repository)",
  ] as const;

  program
    .command("diff")
    .description("show what changed in the API between two releases")
    .argument("<from>", "a version, such as 1.35, or a file or folder of CRDs or OpenAPI")
    .argument("<to>", "the same, for the newer side")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "markdown", "json"]).default("text"))
    .addOption(
      new Option(
        "--fail-on <what>",
        "exit with 1 on a change of that severity or worse, or when a file is affected",
      ).choices(["breaking", "warning", "affected"]),
    )
    .option("--repo <dir>", "also search this repository for the files that the changes affect")
    .option("--full", "do not cut Markdown to the size of a GitHub comment")
    .option("--config <file>", "take the upstream and the severities from this configuration")
    .option("--model <id>", "which of its models")
    .option(...upstreamDir)
    .action(async (from, to, options) => {
      status = await (await import("./diff.ts")).diff(from, to, options);
    });

  program
    .command("upgrade")
    .description("upgrade the working tree and write what the bot would post; never writes to GitHub")
    .argument("[version]", "such as 1.36 or 1.37.0-rc.1; by default, the release the bot would take")
    .option(...repo)
    .option(...config)
    .option("--model <id>", "only this one of the configuration's models")
    .option("--out <dir>", "where to write the reports (default: a temporary folder)")
    .option("--issue <number>", "the tracking issue, for the changelog and the pull request", parseIssueNumber)
    .option(...upstreamDir)
    .action(async (typed, options) => {
      status = await (await import("./upgrade.ts")).upgrade(typed, options);
    });

  program
    .command("check")
    .description("validate the configuration, and show what each pin matches and what the next minor would change")
    .option(...repo)
    .option(...config)
    .action(async (options) => (await import("./check.ts")).check(options));

  program
    .command("init")
    .description("write the configuration and the workflow; overwrites nothing")
    .option(...repo)
    .option("--action <owner/repo@ref>", "where the workflow gets the bot from (default: where this copy came from)")
    .option("--upstream <project>", "the project to follow: a known one's word, or owner/repo")
    .option("--review", "write a workflow that only comments on pull requests that move the pin")
    .option("--one-job", "write one job instead of three, so the build runs beside the write token")
    .option(
      "--keep-alive",
      "add a job that enables the workflow daily, against GitHub's 60-day limit on quiet repositories",
    )
    .action(async (options) => (await import("../init/command.ts")).init(options));

  // A reader such as `head` may stop listening.
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    await program.parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    return reportError(error);
  }
}

function parseIssueNumber(text: string): number {
  if (/^#?[1-9]\d{0,9}$/.test(text.trim())) return Number(text.replace("#", ""));
  throw new InvalidArgumentError("It must be an issue number.");
}
