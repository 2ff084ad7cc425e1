import type { JavaStep } from "../config/java-step.ts";
import type { Step } from "../config/schema.ts";
import { UserError } from "../errors.ts";
import { listed } from "../git/git.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import { ifAny } from "../lists.ts";
import type { Log } from "../log.ts";
import type { ApiModel } from "../model/api.ts";
import type { Phase, StepResult } from "../model/regeneration.ts";
import type { Removals } from "../model/removals.ts";
import { withoutSecrets } from "../secrets.ts";
import { filesNamedIn } from "./named-files.ts";
import { StepOutput } from "./output.ts";
import { type Failure, runCommand } from "./run-command.ts";

/** Runs a `java` step. It counts the classes by what became of them, and tells what left their API. */
export type BuiltInGenerator = (
  model: ApiModel,
  step: JavaStep,
) => Promise<{ written: number; unchanged: number; deleted: number; removals: Removals }>;

export interface StepContext {
  tree: WorkingTree;
  /** The commit whose files the steps start from. */
  start: string;
  /** Called when a `java` step starts, since an earlier step may write the schema. */
  model(): Promise<ApiModel>;
  generator: BuiltInGenerator;
  /** Runs a command with the checkout's uncommitted edits in place. */
  asFound<T>(command: () => Promise<T>): Promise<T>;
  variables: Record<string, string>;
  secrets: string[];
  log: Log;
}

type Variables = StepContext["variables"];

/** Runs steps in order. Once one has failed, the rest are only recorded as skipped. */
export class StepRunner {
  results: StepResult[] = [];
  /** What each `java` step took out of its classes' API. */
  removals: Removals[] = [];
  /** The output of the last step that ran. */
  output: StepOutput;

  constructor(private readonly context: StepContext) {
    this.output = new StepOutput(context.log, context.secrets);
  }

  get failed(): boolean {
    return this.results.some(({ status }) => status === "failed");
  }

  /** Makes way for another try. */
  forget(): void {
    this.results = [];
    this.removals = [];
  }

  async run(phase: Phase, steps: Step[], variables?: Variables): Promise<void> {
    for (const step of steps) {
      const name = nameOfStep(step);
      const ending = this.failed
        ? { status: "skipped" as const }
        : await this.context.log.group(`Running ${phase} step: ${name}`, () => this.runOne(step, variables));
      this.results.push({ phase, name, ...ending });
    }
  }

  private async runOne(step: Step, variables?: Variables): Promise<Pick<StepResult, "status" | "failure">> {
    const { log, secrets } = this.context;
    const { when, run, java } = step;
    this.output = new StepOutput(log, secrets);

    let failure = when ? await this.runScript(when, step, variables) : undefined;
    // As with `test`, any other status than 0 and 1 is a mistake in the condition.
    if (failure?.exitStatus === 1) return { status: "idle" };
    if (run) failure ??= await this.runScript(run, step, variables);
    if (java) failure ??= await this.generateJava(java);
    if (!failure) return { status: "passed" };
    return { status: "failed", failure: { cause: failure.cause, files: await this.filesInErrors() } };
  }

  private runScript(script: string, { timeoutMinutes }: Step, more?: Variables): Promise<Failure | undefined> {
    const { tree, asFound, variables, secrets } = this.context;
    const environment = { ...withoutSecrets(process.env, secrets), ...variables, ...more };
    return asFound(() => runCommand({ script, folder: tree.root, environment, timeoutMinutes, output: this.output }));
  }

  private async generateJava(step: JavaStep): Promise<Failure | undefined> {
    const { model, generator } = this.context;
    try {
      const { written, unchanged, deleted, removals } = await generator(await model(), step);
      this.output.print(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      this.removals.push(removals);
      return undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.output.print(error.message);
      return { cause: "stopped with an error" };
    }
  }

  /** Some compilers, such as Go's, never print the word "error", so the end of the log is searched next. */
  private async filesInErrors(): Promise<string[]> {
    const { tree, start } = this.context;
    const tracked = new Set(await listed(tree.git, ["ls-tree", "-r", "--name-only", start]));
    const named = filesNamedIn(this.output.errorLines, tree.root, tracked);
    return ifAny(named) ?? filesNamedIn(this.output.tail.split("\n"), tree.root, tracked);
  }
}

function nameOfStep({ name, run }: Step): string {
  return name ?? (run ? firstLine(run) : "built-in Java generator");
}

function firstLine(script: string): string {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} …` : first;
}
