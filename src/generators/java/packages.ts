import { compareText, groupBy } from "../../lists.ts";
import { isKubernetesKey, nameOf } from "../../model/definitions.ts";
import { camelCase, escapeIdentifier, pascalCase, UniqueNames } from "../../syntax/java-identifiers.ts";

/** A key's parts. For io.k8s.api.apps.v1.Deployment, `group` is [io, k8s, api, apps] and `version` is [v1]. */
interface KeyParts {
  key: string;
  group: string[];
  version: string[];
}

/**
 * A definition's class when nothing clashes, relative to the configured package: io.k8s.api.apps.v1.Deployment becomes
 * apps.v1.Deployment, and io.k8s.apimachinery.pkg.version.Info becomes version.Info.
 */
export function plainClassName(key: string): string {
  const { group, version } = partsOf(key);
  const packages = [...group.slice(-1), ...version].map(packageWord);
  return [...packages, escapeIdentifier(pascalCase(nameOf(key)))].join(".");
}

/** The qualified package of each definition, by key. A group with `existing` classes keeps its package. */
export function choosePackages(
  keys: string[],
  rootPackage: string,
  existing: Map<string, string>,
): Map<string, string> {
  const packages = new Map<string, string>();
  const plainWord = ({ group }: KeyParts) => group.slice(-1).map(packageWord).join();
  const existingWord = (members: KeyParts[]) =>
    members
      .map(
        ({ key }) =>
          existing
            .get(key)
            ?.slice(rootPackage.length + 1)
            .split(".")[0],
      )
      .find(Boolean);

  // `resource` and `resource.v1` are different packages, so a versioned and an unversioned group do not clash.
  const all = keys.map(partsOf).sort(byPrecedence);
  for (const rivals of groupBy(all, (parts) => `${plainWord(parts)} ${parts.version.length}`)) {
    const plain = plainWord(rivals[0]);
    const groups = groupBy(rivals, ({ group }) => group.join("."));
    const words = new UniqueNames(groups.flatMap((members) => existingWord(members) ?? []));
    for (const members of groups) {
      const others = groups.filter((other) => other !== members).flatMap(([{ group }]) => group);
      const wanted = words.has(plain) ? lengthened(plain, members[0].group, others) : plain;
      const word = plain ? [existingWord(members) ?? words.claim(wanted)] : [];
      for (const { key, version } of members)
        packages.set(key, [rootPackage, ...word, ...version.map(packageWord)].join("."));
    }
  }
  return packages;
}

/** Appends a word that tells a group from clashing ones: `shop_m` for shop.m.example.com and shop.example.com. */
function lengthened(plain: string, group: string[], wordsOfRivals: string[]): string {
  const words = group.slice(0, -1).reverse();
  const telling = words.find((word) => !wordsOfRivals.includes(word)) ?? words[0];
  return telling ? `${plain}_${camelCase(telling).toLowerCase()}` : plain;
}

function partsOf(key: string): KeyParts {
  const group = key.split(".").slice(0, -1);
  const version = /^v\d/.test(group.at(-1) ?? "") ? group.splice(-1) : [];
  return { key, group, version };
}

/** Among new groups that clash, a Kubernetes group gets the plain package name, or else the shortest group does. */
function byPrecedence(a: KeyParts, b: KeyParts): number {
  const isOwn = ({ key }: KeyParts) => Number(isKubernetesKey(key));
  return isOwn(b) - isOwn(a) || a.group.join().length - b.group.join().length || compareText(a.key, b.key);
}

function packageWord(segment: string): string {
  return escapeIdentifier(camelCase(segment).toLowerCase());
}
