import { expect, it } from "vitest";
import { movePins, readPinned } from "../src/editors/pins/pins.ts";

const pin = (match, all = false) => ({ file: "file", match, all });

it.each([
  ["<v>{version}</v>", "<v>1.35.0</v>", "1.35.0", "<v>1.36.2</v>"],
  ["k8s-{version}.json", "k8s-1.36.0-rc.1.json k8s-1.35.0xjson", "1.36.0-rc.1", "k8s-1.36.2.json k8s-1.35.0xjson"],
  ["release-{minor}", "release-1.35 release-1.34.2", "1.35", "release-1.36 release-1.34.2"],
  ["{minor}", "1.35 and 2.10.3", "1.35", "1.36 and 2.10.3"],
  ["$& ({version})", "$& (1.35.0)", "1.35.0", "$& (1.36.2)"],
  ["api\n  {version}", "\uFEFFé\r\napi\r\n  1.35.0\r\n", "1.35.0", "\uFEFFé\r\napi\r\n  1.36.2\r\n"],
  ["{minor}/v0.{minorNumber}", "1.35/v0.35", "1.35", "1.36/v0.36"],
])("reads and moves %j", (match, text, pinned, moved) => {
  expect(readPinned([pin(match)], () => text)).toBe(pinned);
  expect(movePins([pin(match)], "1.36.2", () => text)).toEqual([{ path: "file", content: moved }]);
});

it("moves several pins in one file, and every match when told to", () => {
  const pins = [pin("a={version}"), pin("b={minor}", true)];
  expect(movePins(pins, "1.36.0", () => "a=1.35.0 b=1.35 b=1.34")).toEqual([
    { path: "file", content: "a=1.36.0 b=1.36 b=1.36" },
  ]);
});

it.each([
  [[pin("v{version}")], undefined, 'The pinned file "file" does not exist'],
  [[pin("v{version}")], "v1.35", 'The pin "v{version}" matches nothing in "file"'],
  [[pin("v{version}")], "v1.35.0\n\nv1.35.0", 'matches lines 1, 3 of "file"'],
  [[pin("v{version}", true)], "v1.35.0 v1.34.0", "pins both 1.35.0 and 1.34.0"],
  [[pin("v{version}"), pin("w{minor}")], "v1.35.0", 'The pin "w{minor}" matches nothing'],
  [[pin("v{minorNumber}")], "v35", "needs {version} or {minor}"],
])("refuses %j in %j", (pins, text, message) => {
  expect(() => readPinned(pins, () => text)).toThrow(message);
});
