import * as z from "zod";
import { minorOf } from "../model/version.ts";

export interface TemplateValues {
  version: string;
  codeName?: string;
  issue?: number;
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

/** Fills a configured text. A value that is not known takes its brackets, or its "Fix #…:" prefix, with it. */
export function fillTemplate(template: string, { version, codeName, issue }: TemplateValues): string {
  const values: Record<string, string | number | undefined> = {
    version,
    minor: minorOf(version),
    minorNumber: version.split(".")[1],
    codeName,
    issue,
  };
  const ifKnown = (text: string, name: string) => (values[name] === undefined ? "" : text);
  return template
    .replace(/ ?\([^(){}]*\{(codeName|issue)\}\)/g, ifKnown)
    .replace(/(?:\w+ )?#\{(issue)\}:? ?/g, ifKnown)
    .replace(/(?<!\$)\{(\w+)\}/g, (placeholder, name: string) =>
      name in values ? String(values[name] ?? "") : placeholder,
    );
}
