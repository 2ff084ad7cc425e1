import { realpathSync } from "node:fs";
import path from "node:path";

export interface CompileError {
  /** Relative to the repository's root. A path that the compiler gave as relative is kept. */
  file: string;
  line: number;
}

const FORMATS = [
  /\[ERROR\] +(?<file>.+?\.java):\[(?<line>\d+)(?:,\d+)?\]/, // Maven
  /^ *(?<file>.+?\.java):(?<line>\d+): error: /, // javac and Gradle
];

/** The place of the first error in each file. The messages are left out, since no text of a log may reach a post. */
export function readCompileErrors(log: string[], root: string): CompileError[] {
  const folder = realpathSync(root);
  const errors = new Map<string, CompileError>();
  for (const text of log) {
    const { file: written, line } = FORMATS.map((format) => format.exec(text)).find(Boolean)?.groups ?? {};
    if (!written) continue;
    const file = path.isAbsolute(written) ? path.relative(folder, written) : path.normalize(written);
    if (!errors.has(file)) errors.set(file, { file, line: Number(line) });
  }
  return [...errors.values()];
}
