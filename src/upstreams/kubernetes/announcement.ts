import { parseDocument } from "yaml";
import type { Announcement } from "../../model/release.ts";

const PLACEHOLDER = /^\W*(release name|title|tb[ad])\W*$/i;
const LONGEST_NAME = 80;

/** Whether a file or folder under the blog's posts is named like the minor's announcement. */
export function namesAnnouncement(name: string, minor: string): boolean {
  const number = minor.replace(".", "[.-]");
  return new RegExp(
    `^(\\d{4}-\\d\\d-\\d\\d-)?kubernetes-v?${number}(-release)?(-announcement|-blog)?(\\.md)?$`,
    "i",
  ).test(name);
}

/** Reads a post's front matter. Undefined for a draft, which is merged before release day with placeholders in it. */
export function readAnnouncement(post: string, minor: string): Announcement | undefined {
  const frontMatter = parseDocument(post.match(/^---\s*\n(.*?)\r?\n---/s)?.[1] ?? "", { schema: "failsafe" });
  const value = (key: string) => String(frontMatter.get(key) ?? "");
  const day = value("date").match(/^\d{4}-\d\d-\d\d/)?.[0];
  const slug = value("slug").match(/^[\w.-]+$/)?.[0];
  const prefix = `Kubernetes v${minor}:`;
  const name = value("title").startsWith(prefix) ? value("title").slice(prefix.length).trim() : "";
  if (!day || !slug || value("draft") === "true" || PLACEHOLDER.test(name)) return undefined;
  return {
    url: `https://kubernetes.io/blog/${day.replaceAll("-", "/")}/${slug}/`,
    codeName: name && name.length <= LONGEST_NAME ? name : undefined,
  };
}
