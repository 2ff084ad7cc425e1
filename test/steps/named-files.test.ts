import { expect, it } from "vitest";
import { filesNamedIn } from "../../src/steps/named-files.ts";
import { scratch } from "../support/scratch.ts";

const tracked = new Set(["src/A.java", "pkg/a.go", "lib/a.py"]);

it.each([
  ["[ERROR] ROOT/src/A.java:[7,3] cannot find symbol", ["src/A.java"]],
  ["./pkg/a.go:3:2: undefined: x", ["pkg/a.go"]],
  ['  File "lib/a.py", line 3, in <module>', ["lib/a.py"]],
  ["error: cannot read src/A.java.", ["src/A.java"]],
  ["error: untracked.txt and /elsewhere/src/A.java", []],
])("%s", (line, files) => {
  const root = scratch();
  expect(filesNamedIn([line.replace("ROOT", root)], root, tracked)).toEqual(files);
});
