const VERSION = /(?<![\w.])v?\.? ?(\d+\.\d+)(?:\.(?:\d+|x))?(?!\d)/i;
/** A code name or a remark, set off by punctuation. Plain words after the version would change the subject. */
const ASIDE = /\s*[([:,"“–—-].*/su;

/**
 * The minor that a maintainer's issue is about, if its title is the configured one. The version may be spelled in any
 * way, "Kubernetes" may come and go, and an aside may follow.
 */
export function minorInTitle(title: string, template: string): string | undefined {
  const [prefix = "", suffix] = template.replace("{codeName}", "").split(/v?\{(?:minor|version)\}/i);
  const version = VERSION.exec(title);
  if (suffix === undefined || !version) return undefined;
  const [before, after] = [title.slice(0, version.index), title.slice(version.index + version[0].length)];
  const endings = [after, after.replace(/\(.*\)|\[.*\]/g, ""), ...(words(prefix) ? [after.replace(ASIDE, "")] : [])];
  return words(before) === words(prefix) && endings.map(words).includes(words(suffix)) ? version[1] : undefined;
}

function words(text: string): string {
  return text.toLowerCase().replace(/\b(kubernetes|k8s|version|release)\b|[^\p{L}\d]/gu, "");
}
