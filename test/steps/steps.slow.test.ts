import { describe, expect, it } from "vitest";
import { createWorld } from "../support/world.ts";

describe("a failed step", () => {
  it("is reported by its status, a link and the tracked files in its errors, and its output stays in the log and summary", async () => {
    const run = 'echo "compiling src/fine.c"; echo "$PWD/src/broken.c:7: error: $PASSWORD in $PASSWORD.txt"; exit 3';
    const files = { "src/fine.c": "", "src/broken.c": "" };
    const world = await createWorld({ config: { generate: [{ name: "Compile", run }] }, files });
    const { log, summary } = await world.run({ env: { PASSWORD: "hunter2" } });

    const [{ body }] = world.github.pulls;
    expect(body).toContain("`Compile` ended with exit status 3. [The run's log](");
    expect(body).toMatch(/Its errors name:\n\n- \[`broken\.c`\]\(<\S+\/src\/broken\.c>\)\n\n/);
    expect(JSON.stringify(world.github.items)).not.toMatch(/hunter2|compiling/);
    expect([log, summary]).toEqual(Array(2).fill(expect.stringContaining("error: hunter2")));
  });
});

describe("a step with `when`", () => {
  it.each([
    ["true", "✅ passed", "opened"],
    ['[ -n "" ]', "➖ nothing to run", "opened"],
    ["no-such-command", "❌ failed", "failed"],
  ])("%s is shown as %s", async (when, shown, result) => {
    const world = await createWorld({ config: { verify: [{ name: "Test", when, run: "echo ran $((6 * 7))" }] } });
    const run = await world.run();
    expect(run.result).toBe(result);
    expect(world.github.pulls[0].body).toContain(`| verify | \`Test\` | ${shown} |`);
    expect(run.log.includes("ran 42")).toBe(when === "true");
    expect(run.writes.some((write) => write.includes("/statuses/"))).toBe(!shown.includes("nothing"));
  });
});
