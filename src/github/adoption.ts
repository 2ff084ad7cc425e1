/**
 * The minor that a maintainer's issue is about, if its title is the configured one. The version may be spelled in any
 * way, "Kubernetes" may come and go, and anything may follow.
 */
export function minorInTitle(title: string, template: string): string | undefined {
  const [prefix = "", ...rest] = template.split(/v?\{(?:minor|version)\}/i);
  const version = /(?<![\w.])v?\.? ?(\d+\.\d+)(?:\.(?:\d+|x))?(?!\d)/i.exec(title);
  if (rest.length === 0 || !version) return undefined;
  const suffix = words(rest.join(" ").replace(/\{\w+\}/g, ""));
  const fits =
    words(title.slice(0, version.index)) === words(prefix) &&
    words(title.slice(version.index + version[0].length)).includes(suffix);
  return fits && words(prefix) + suffix !== "" ? version[1] : undefined;
}

function words(text: string): string {
  return text.toLowerCase().replace(/\b(kubernetes|k8s|version)\b|[^\p{L}\d]/gu, "");
}
