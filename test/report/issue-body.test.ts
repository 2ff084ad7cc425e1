import fc from "fast-check";
import { expect, it } from "vitest";
import { sectionsOf } from "../../src/report/issue.ts";
import { mergeIssueBody as merge } from "../../src/report/issue-body.ts";

const mergeIssueBody = (body, written, wanted) => merge(body, written, wanted, sectionsOf([]));
const FIRST = { status: ["Upcoming."], tasks: ["### Tasks"], model: ["- [ ] Model"], next: ["- [ ] Next"] };

/** Each step is what the bot wants, or a person's edit of the text. */
function play(...steps) {
  let state = { body: "", written: {} };
  for (const step of steps) {
    state =
      typeof step === "function"
        ? { ...state, body: step(state.body) }
        : mergeIssueBody(state.body, state.written, step);
  }
  return state.body;
}

it("updates its own lines in place, and adds and removes them in order", () => {
  const busy = {
    status: ["Released."],
    waiting: ["Waiting."],
    followUps: ["  - [ ] A", "  - [ ] B"],
    due: ["### Due", "- C"],
  };
  expect(play(FIRST, busy)).toBe(
    "Released.\n\nWaiting.\n\n### Tasks\n\n- [ ] Model\n  - [ ] A\n  - [ ] B\n- [ ] Next\n\n### Due\n\n- C",
  );
  expect(play(FIRST, busy, { ...FIRST, waiting: [], followUps: [], due: [] })).toBe(play(FIRST));
});

it("keeps a person's tick, however often the bot changes its mind", () => {
  const tick = (body) => body.replace("[ ] Model", "[X] Model");
  expect(play(FIRST, tick, { model: ["- [x] Model: done"] }, { model: ["- [ ] Model: failed"] })).toContain(
    "- [X] Model: failed",
  );
});

it("keeps a box that a person unticked", () => {
  const untick = (body) => body.replace("[x]", "[ ]");
  expect(play(FIRST, { model: ["- [x] Model: one"] }, untick, { model: ["- [x] Model: two"] })).toContain(
    "- [ ] Model: two",
  );
});

it("keeps what a person appended to a line", () => {
  expect(play(FIRST, (body) => body.replace("Model", "Model (mine)"), { model: ["- [x] Model: done"] })).toContain(
    "- [x] Model: done (mine)",
  );
});

it("keeps a follow-up that a person ticked, and drops one that is no longer needed", () => {
  const body = play(FIRST, { followUps: ["  - [ ] A", "  - [ ] B"] }, (text) => text.replace("[ ] A", "[x] A"), {
    followUps: [],
  });
  expect(body).toContain("- [ ] Model\n  - [x] A\n- [ ] Next");
});

it("leaves a deleted line deleted until there is news in it", () => {
  const remove = (body) => body.replace("Upcoming.\n\n", "");
  expect(play(FIRST, remove, FIRST)).not.toContain("Upcoming");
  expect(play(FIRST, remove, { status: ["Released."] })).toMatch(/^Released\.\n\n### Tasks/);
});

it("never loses or reorders people's lines, and settles at once", () => {
  const wanted = fc.record(
    {
      status: fc.constantFrom(["Upcoming."], ["Released."]),
      waiting: fc.constantFrom([], ["Waiting."]),
      model: fc.constantFrom(["- [ ] Model"], ["- [x] Model: done"]),
      followUps: fc.subarray(["  - [ ] A", "  - [ ] AB", "  - [ ] C"]),
      due: fc.constantFrom([], ["### Due", "- D"], ["### Due", "- D", "- E"]),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(15), wanted), { maxLength: 8 }), (rounds) => {
    let { body, written } = mergeIssueBody("", {}, FIRST);
    const theirs = (text) => text.match(/^Note \d+$/gm);
    for (const [round, [place, sections]] of rounds.entries()) {
      const edited = body.split("\n").toSpliced(place, 0, `Note ${round}`).join("\n");
      ({ body, written } = mergeIssueBody(edited, written, sections));
      expect(theirs(body)).toEqual(theirs(edited));
      expect(body.split("\n")).toEqual(expect.arrayContaining(Object.values(sections).flat()));
      expect(mergeIssueBody(body, written, sections)).toEqual({ body, written });
    }
  });
  fc.assert(property, { seed: 136, numRuns: 300 });
});

it.each(["```\n- [ ] Model\n```", "<!--\n- [ ] Model\n-->"])("leaves a copy of its line alone in %j", (copy) => {
  const done = { model: ["- [x] Model: done"] };
  expect(play(FIRST, (body) => `${copy}\n\n${body}`, done)).toBe(`${copy}\n\n${play(FIRST, done)}`);
});
