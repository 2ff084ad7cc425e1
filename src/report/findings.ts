import { code, prose } from "../markdown.ts";
import type { Finding } from "../model/finding.ts";

/** A finding on one line. With `filesUrl`, the address of the branch's files, its place is a link. */
export function findingText({ text, file, line }: Finding, filesUrl?: string): string {
  if (!file) return prose(text);
  if (!filesUrl) return `${prose(text)} (${code(line ? `${file}:${line}` : file)})`;
  const name = file.slice(file.lastIndexOf("/") + 1);
  const address = file.split("/").map(encodeURIComponent).join("/");
  return `${prose(text)} ([${code(line ? `${name}:${line}` : name)}](<${filesUrl}/${address}${line ? `#L${line}` : ""}>))`;
}
