import path from "node:path";
import { parse as parseToml } from "smol-toml";
import { parseAllDocuments } from "yaml";
import type { Pin } from "../config/pins.ts";
import { messageOf, UserError } from "../errors.ts";
import { asBytes } from "./files.ts";

type Parser = (text: string) => unknown;

/** JSON.parse lets a key stand twice, so JSON is read as YAML too. */
const PARSERS: Record<string, Parser[]> = {
  ".json": [JSON.parse, parseYaml],
  ".toml": [parseToml],
  ".yaml": [parseYaml],
  ".yml": [parseYaml],
};

/** A pin that matches only a part of each entry leaves a key twice in one map, or a bracket open. */
export function refuseBrokenSyntax(pin: Pin, file: string, before: string, after: string): void {
  if (before === after) return;
  for (const parse of PARSERS[path.extname(file).toLowerCase()] ?? []) {
    const problem = problemIn(after, parse);
    if (!problem || problemIn(before, parse)) continue;
    const advice = "Make it match whole entries and nothing else; it may span lines, with {*} for what varies";
    throw new UserError(`As a list, the pin "${pin.match}" would break "${file}": ${problem}. ${advice}.`);
  }
}

function problemIn(text: string, parse: Parser): string | undefined {
  try {
    parse(new TextDecoder().decode(asBytes(text)));
    return undefined;
  } catch (error) {
    return messageOf(error).split(/:?\n/, 1).join();
  }
}

function parseYaml(text: string): void {
  const [error] = parseAllDocuments(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}
