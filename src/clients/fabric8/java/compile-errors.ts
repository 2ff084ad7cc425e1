import { realpathSync } from "node:fs";
import path from "node:path";

export interface CompileError {
  /** From the repository's root, or else as the compiler wrote it. */
  file: string;
  line: number;
  message: string;
}

const FORMATS = [
  /\[ERROR\] +(?<file>.+?\.java):\[(?<line>\d+)(?:,\d+)?\] *(?:error: )?(?<message>.*)/, // Maven
  /^ *(?<file>.+?\.java):(?<line>\d+): error: (?<message>.*)/, // javac and Gradle
];

/** The first error of each file that a build's log names. */
export function readCompileErrors(log: string[], root: string): CompileError[] {
  const folder = realpathSync(root);
  const errors = new Map<string, CompileError>();
  for (const text of log) {
    const {
      file: written,
      line,
      message = "",
    } = FORMATS.map((format) => format.exec(text)).find(Boolean)?.groups ?? {};
    if (!written) continue;
    const file = path.isAbsolute(written) ? path.relative(folder, written) : path.normalize(written);
    if (!errors.has(file)) errors.set(file, { file, line: Number(line), message });
  }
  return [...errors.values()];
}
