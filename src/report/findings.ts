import { code, prose } from "../markdown.ts";
import type { Finding } from "../model/finding.ts";

/** A finding on one line. With `filesUrl`, the address of the branch's files, its place is a link. */
export function findingText({ text, file, line }: Finding, filesUrl?: string): string {
  return file ? `${prose(text)} (${fileLink(file, line, filesUrl)})` : prose(text);
}

export function fileLink(file: string, line: number | undefined, filesUrl: string | undefined): string {
  if (!filesUrl) return code(line ? `${file}:${line}` : file);
  const name = file.slice(file.lastIndexOf("/") + 1);
  const address = file.split("/").map(encodeURIComponent).join("/");
  return `[${code(line ? `${name}:${line}` : name)}](<${filesUrl}/${address}${line ? `#L${line}` : ""}>)`;
}
