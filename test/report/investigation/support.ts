import { investigate } from "../../../src/diff/investigate.ts";
import { parseGateList } from "../../../src/readers/gates.ts";
import { toHtml } from "../../support/html.ts";
import { model } from "../../support/models.ts";

/** The text of each table row that mentions the subject, as GitHub would show it. */
export function rowsAbout(subject, markdown) {
  const rows = toHtml(markdown).match(/<tr>.*?<\/tr>/gs) ?? [];
  return rows
    .map((row) => [...row.matchAll(/<td>(.*?)<\/td>/gs)].map(([, cell]) => cell.replace(/<.*?>/g, "")))
    .filter(([first]) => first?.includes(subject));
}

export const text = (description, more) => ({ type: "string", description, ...more });

/** A list as upstream writes it, from histories such as `{ WarpDrive: "1.34 Alpha off, 1.35 Beta on" }`. */
export function gateList(histories) {
  const entry = (state) => {
    const [version, stage, isOn] = state.split(" ");
    return `  - default: ${isOn === "on"}\n    lockToDefault: false\n    preRelease: ${stage}\n    version: "${version}"\n`;
  };
  const gates = Object.entries(histories).map(
    ([name, history]) => `- name: ${name}\n  versionedSpecs:\n${history.split(", ").map(entry).join("")}`,
  );
  return `# This file is generated.\n\n${gates.join("")}`;
}

export function kepFile(number, title, gates, more = "") {
  return `title: ${title}\nkep-number: ${number}\n${more}feature-gates:\n${gates.map((gate) => `  - name: ${gate}\n`).join("")}`;
}

/** The investigation from 1.35.0 to 1.36.0. Each side has `types`, and perhaps `gates`, `go` and another `version`. */
export async function compareWithGates(before, after) {
  const release = async ({ version, types, go, gates }) => ({
    ...(await model(version, types, go)),
    gates: gates && parseGateList(gateList(gates)),
  });
  return investigate(await release({ version: "1.35.0", ...before }), await release({ version: "1.36.0", ...after }));
}
