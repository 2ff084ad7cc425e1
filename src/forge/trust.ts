import type { Author, Forge } from "./forge.ts";

/**
 * The first item whose marker or title counts: one by an installed app, the workflow's token among them, or by a person
 * with a part in the repository. Going by role rather than by name lets the bot's token change without losing its issues.
 */
export async function firstTrusted<T extends { author?: Author }>(forge: Forge, items: T[]): Promise<T | undefined> {
  const evident = items.find(({ author }) => author?.isBot || author?.isMember);
  if (evident) return evident;
  for (const item of items) if (item.author && (await forge.hasWriteAccess(item.author.login))) return item;
  return undefined;
}
