import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import type { Kep } from "../../model/gates.ts";
import { isObject } from "../../syntax/json.ts";
import { KEP_FILE } from "./layout.ts";

const ABANDONED = /^(?:withdrawn|rejected|replaced|superseded|removed)\b/;

const DAY = 24 * 60 * 60 * 1000;

/** Unlike a tag, the KEPs keep changing, so a downloaded copy is used for only a day. */
export function isFresh(folder: string): boolean {
  return existsSync(folder) && Date.now() - statSync(folder).mtimeMs < DAY;
}

/** The KEPs below the folder that name one of the gates. A text search first avoids parsing hundreds of files. */
export function readKeps(folder: string, gates: string[]): Kep[] {
  if (!existsSync(folder)) return [];
  const wanted = new Set(gates);
  const namesOne = (text: string) => [...text.matchAll(/name: +["']?(\w+)/g)].some(([, name = ""]) => wanted.has(name));
  return kepTextsIn(folder)
    .filter(namesOne)
    .flatMap((text) => parseKep(text) ?? [])
    .filter((kep) => kep.gates.some((gate) => wanted.has(gate)));
}

/** A KEP's folder starts with its number. It is inside a SIG's folder, either directly or in a subproject's folder. */
function kepTextsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [];
    if (!/^\d/.test(entry.name)) return kepTextsIn(`${folder}/${entry.name}`);
    try {
      return readFileSync(`${folder}/${entry.name}/${KEP_FILE}`, "utf8");
    } catch {
      return [];
    }
  });
}

/** Undefined for a file that does not parse or has no number. */
function parseKep(text: string): Kep | undefined {
  let document: unknown;
  try {
    // Every value stays text, so an impossible date does no harm. `json` allows duplicate keys.
    document = load(text, { schema: FAILSAFE_SCHEMA, json: true });
  } catch {
    return undefined;
  }
  if (!isObject(document)) return undefined;
  const { "kep-number": number, title, status, "feature-gates": gates } = document;
  if (!/^0*[1-9]\d{0,8}$/.test(String(number)) || typeof title !== "string" || !Array.isArray(gates)) return undefined;
  return {
    number: Number(number),
    title,
    gates: gates.flatMap((gate) => (isObject(gate) && typeof gate.name === "string" ? gate.name : [])),
    isAbandoned: ABANDONED.test(String(status)),
  };
}
