import * as z from "zod";
import { versionParts } from "../model/version.ts";

export interface TemplateValues {
  version: string;
  previousVersion?: string;
  codeName?: string;
  issue?: number;
  /** The repository's own version. */
  own?: string;
}

/** The schema of a configured text that takes these placeholders. */
export function template(...placeholders: string[]) {
  const unknownIn = (text: string) =>
    [...text.matchAll(/(?<!\$)\{(\w+)\}/g)].find(([, name]) => !placeholders.includes(name ?? ""))?.[0];
  const allowed = placeholders.map((name) => `{${name}}`).join(", ");
  return z
    .string()
    .min(1)
    .refine((text) => !unknownIn(text), {
      error: ({ input }) => `unknown placeholder ${unknownIn(String(input))} in "${input}"; use ${allowed}`,
    });
}

/** Fills in a configured text. An unknown code name or issue is dropped with its brackets or "Fix #…:" prefix. */
export function fillTemplate(template: string, given: TemplateValues): string {
  const { version, previousVersion, codeName, issue, own } = given;
  const values: Record<string, unknown> = { ...versionParts(version), previousVersion, codeName, issue, own };
  const ifKnown = (text: string, name: string) => (values[name] === undefined ? "" : text);
  return template
    .replace(/ ?\([^(){}]*\{(codeName|issue)\}\)/g, ifKnown)
    .replace(/(?:\w+ )?#\{(issue)\}:? ?/g, ifKnown)
    .replace(/(?<!\$)\{(\w+)\}/g, (placeholder, name: string, offset: number, text: string) => {
      if (!Object.hasOwn(values, name)) return placeholder;
      const value = String(values[name] ?? "");
      return /\([^)]*$/.test(text.slice(0, offset)) ? withoutBrackets(value) : value;
    });
}

/** Within brackets, the code name "ハル (Haru)" reads "ハル / Haru". */
export function withoutBrackets(name: string): string {
  return name
    .split(/\s*[()（）]\s*/)
    .filter(Boolean)
    .join(" / ");
}
