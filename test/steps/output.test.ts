import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { StepOutput } from "../../src/steps/output.ts";

const SECRET = "ghs_secretToken";

async function follow(chunks) {
  const logged = [];
  const output = new StepOutput({ info: (text) => logged.push(text) }, [SECRET]);
  const stream = new PassThrough();
  const printed = output.follow(stream);
  for (const chunk of chunks) stream.write(chunk);
  stream.end();
  await printed;
  return { logged, tail: output.tail };
}

it("logs the same lines, without secrets and colours, however the bytes arrive", async () => {
  const bytes = Buffer.from(`one\r\n\n\x1b[31mtwo\x1b[0m ${SECRET}\r50 %\r\r\nハル\nlast`);
  const property = fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (places) => {
    const cuts = [0, ...places.sort((a, b) => a - b)];
    const { logged, tail } = await follow(cuts.map((start, index) => bytes.subarray(start, cuts[index + 1])));
    expect([logged.join("\n"), tail]).toEqual(Array(2).fill("one\n\ntwo ***\n50 %\n\nハル\nlast"));
  });
  await fc.assert(property, { seed: 136 });
});

it("logs an endless line in pieces, and never cuts a secret or a character in two", async () => {
  for (let cut = 0; cut <= SECRET.length; cut++) {
    const start = "😀".repeat(40_000);
    const { logged } = await follow([start + SECRET.slice(0, cut), `${SECRET.slice(cut)}!`]);
    expect([logged.length, logged.every((piece) => piece.isWellFormed())]).toEqual([2, true]);
    expect(logged.join("") === `${start}***!`).toBe(true);
  }
});

it("remembers the beginnings of the last 50 lines", async () => {
  const lines = Array.from({ length: 200 }, (_, index) => `${index}`.padEnd(400, "."));
  const { tail } = await follow([`${lines.slice(0, 190).join("\n")}\n`, lines.slice(190).join("\n")]);
  expect(tail.split("\n")).toEqual(lines.slice(-50).map((line) => line.slice(0, 300)));
});

it("reads nothing while the log lags, but for what an ended step has left", async () => {
  const output = new StepOutput({ info() {}, backlog: () => new Promise(() => {}) }, []);
  const stream = new PassThrough();
  void output.follow(stream);
  for (const line of ["first\n", "second\n", "third\n"]) stream.write(line);
  await nextTurn();
  expect(output.tail).toBe("first");
  output.hurry();
  await nextTurn();
  expect(output.tail).toBe("first\nsecond\nthird");
});
