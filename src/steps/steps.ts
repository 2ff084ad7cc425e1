import type { JavaStep } from "../config/java-step.ts";
import type { Step } from "../config/schema.ts";
import { UserError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { ApiModel } from "../model/api.ts";
import type { Phase, StepResult } from "../model/regeneration.ts";
import { withoutSecrets } from "../secrets.ts";
import { StepOutput } from "./output.ts";
import { runCommand } from "./run-command.ts";

/** Runs a `java` step, and counts the classes by what became of them. */
export type BuiltInGenerator = (
  model: ApiModel,
  step: JavaStep,
  root: string,
) => Promise<{ written: number; unchanged: number; deleted: number }>;

export interface StepContext {
  root: string;
  /** Asked for when a `java` step starts, since an earlier step may write the schema. */
  model(): Promise<ApiModel>;
  generator: BuiltInGenerator;
  variables: Record<string, string>;
  secrets: string[];
  log: Log;
}

/** Runs steps in order. Once one has failed, the rest are only recorded as skipped. */
export class StepRunner {
  readonly results: StepResult[] = [];
  /** Of the last step that ran. */
  errorLines: string[] = [];

  constructor(private readonly context: StepContext) {}

  get failed(): boolean {
    return this.results.some(({ status }) => status === "failed");
  }

  /** Makes way for another try. */
  forget(): void {
    this.results.length = 0;
  }

  async run(phase: Phase, steps: Step[], variables?: Record<string, string>): Promise<void> {
    for (const step of steps) {
      const name = step.name ?? (step.run ? firstLine(step.run) : "built-in Java generator");
      if (this.failed) {
        this.results.push({ phase, name, status: "skipped" });
        continue;
      }
      const failure = await this.context.log.group(`Running ${phase} step: ${name}`, () =>
        this.runOne(step, variables),
      );
      this.results.push({ phase, name, status: failure ? "failed" : "passed", failure });
    }
  }

  private async runOne(
    { run, java, timeoutMinutes }: Step,
    more?: Record<string, string>,
  ): Promise<StepResult["failure"]> {
    const { root, model, generator, variables, secrets, log } = this.context;
    const output = new StepOutput(log, secrets);
    this.errorLines = output.errorLines;

    let cause: string | undefined;
    if (run) {
      const environment = { ...withoutSecrets(process.env, secrets), ...variables, ...more };
      cause = await runCommand({ script: run, folder: root, environment, timeoutMinutes, output });
    } else if (java) {
      try {
        const { written, unchanged, deleted } = await generator(await model(), java, root);
        output.print(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        output.print(error.message);
        cause = "stopped with an error";
      }
    }
    return cause ? { cause, log: output.tail } : undefined;
  }
}

function firstLine(script: string): string {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} …` : first;
}
