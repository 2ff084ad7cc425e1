import { describe, expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { movePins } from "../../src/pins/pins.ts";
import { readPinned } from "../../src/pins/read.ts";
import { filesOf, KUBERNETES } from "../pins/support.ts";
import { CLIENTS } from "../support/clients.ts";

describe.each(Object.keys(PRESETS))("the preset %s", (name) => {
  const [{ pins }] = parseModels(`preset: ${name}`, "config.yml");

  it("reads the version from a client's files", () => {
    const files = CLIENTS[name]("1.33.0");
    expect(readPinned(pins, filesOf(files))).toMatch(/^1\.33(\.0)?$/);
  });

  it.each([
    ["clean files", (text) => text],
    ["files with CRLF and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ])("moves every pin in %s, and nothing else", (_, saved) => {
    const [before, after] = ["1.33.0", "1.34.2"].map(CLIENTS[name]);
    const differing = Object.keys(after).filter((file) => after[file] !== before[file]);

    const files = filesOf(Object.fromEntries(Object.entries(before).map(([file, text]) => [file, saved(text)])));
    const { edits } = movePins({ pins }, files, "1.34.2", KUBERNETES);

    expect(edits).toMatchObject(differing.map((path) => ({ path, content: Buffer.from(saved(after[path])) })));
  });

  it("keeps its pins when its steps are switched off", () => {
    const [config] = parseModels(`preset: ${name}\ngenerate: []\nformat: []\nverify: []`, "config.yml");
    expect(config).toMatchObject({ pins, generate: [], format: [], verify: [] });
  });
});
