import { expect, it } from "vitest";
import { parseCommand } from "../../src/decide/commands.ts";

it.each([
  ["/kube-model-bot refresh", "refresh"],
  ["  /Kube-Model-Bot\tRecreate\r\n\r\nThe base has moved.", "recreate"],
  ["/kube-model-bot", "unknown"],
  ["/kube-model-bot rebase", "unknown"],
  ["/kube-model-bot refresh;id", "unknown"],
  ["/kube-model-bot constructor", "unknown"],
  ["> /kube-model-bot refresh", undefined],
  ["Try `/kube-model-bot refresh`.", undefined],
  ["/kube-model-bots refresh", undefined],
  ["", undefined],
])("reads %j as %s", (comment, command) => {
  expect(parseCommand(comment)).toBe(command);
});
