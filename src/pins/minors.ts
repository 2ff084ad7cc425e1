import { compareVersions, isNewer, isPrerelease, majorOf, minorOf, nextMinor } from "../model/version.ts";

/** What pins need to know about the upstream project. */
export interface Followed {
  name: string;
  /** Oldest first. */
  releases: { version: string }[];
  /** The expected major, for when no releases are at hand. */
  major?: string;
}

/** The versions that an upgrade moves the pins from and to. */
export interface Move {
  from: string;
  to: string;
  /** What the first pin held: `from`, unless someone has moved it ahead of the others. */
  pinned: string;
  own?: string;
  previousOwn?: string;
  /** The upstream's name. */
  name: string;
  minors: Minors;
}

/** An upstream's minors in order. Releases may skip a number or start a new major. Beyond them, minors rise by one. */
export class Minors {
  readonly #stable: string[];
  readonly #minors: string[];
  readonly #places: Map<string, number>;

  constructor({ releases }: Followed) {
    const versions = releases.map(({ version }) => version);
    this.#stable = versions.filter((version) => !isPrerelease(version)).sort(compareVersions);
    this.#minors = [...new Set(this.#stable.map(minorOf))];
    this.#places = new Map(this.#minors.map((minor, index) => [minor, index]));
  }

  /** The minor `steps` before this version's, or undefined if there is none. Negative steps count forward. */
  before(version: string, steps = 1): string | undefined {
    const minor = minorOf(version);
    if (steps === 0) return minor;
    if (steps < 0) return this.before(nextMinor(minor), steps + 1);
    const known = this.#minors[(this.#places.get(minor) ?? -1) - steps];
    if (known) return known;
    const number = Number(minor.split(".")[1]);
    const counted = number > 0 ? `${majorOf(minor)}.${number - 1}` : undefined;
    const isBeyond = isNewer(minor, this.#minors.at(-1) ?? minor);
    const previous = (isBeyond ? counted : undefined) ?? this.#minors.findLast((it) => isNewer(minor, it)) ?? counted;
    return previous && this.before(previous, steps - 1);
  }

  /** The reverse of `before`. */
  after(version: string, steps: number): string {
    const minor = minorOf(version);
    if (steps <= 0) return this.before(minor, -steps) ?? minor;
    const next = this.#minors[(this.#places.get(minor) ?? Infinity) + 1] ?? nextMinor(minor);
    return this.after(next, steps - 1);
  }

  /** Whether the version has the same major as `pinned` or as any release. */
  hasMajorOf(version: string, pinned: string): boolean {
    return [pinned, ...this.#minors].some((it) => majorOf(it) === majorOf(version));
  }

  /** The minors after `from`, up to and including `to`, oldest first. */
  between(from: string, to: string): string[] {
    const minors: string[] = [];
    let minor: string | undefined = minorOf(to);
    for (; minor && isNewer(minor, minorOf(from)); minor = this.before(minor)) minors.push(minor);
    return minors.reverse();
  }

  newestPatch(minor: string): string {
    return this.#stable.findLast((version) => minorOf(version) === minor) ?? `${minor}.0`;
  }

  /** The major to assume for a pin that has none. It is taken from the newest minor with this number. */
  majorFor(minorNumber?: string): string {
    return majorOf(this.#minors.findLast((minor) => minor.endsWith(`.${minorNumber}`)) ?? this.#minors.at(-1) ?? "1");
  }
}
