import { KNOWN_PROJECTS } from "../../config/known-projects.ts";
import { upstreamSchema } from "../../config/upstream.ts";
import { UserError } from "../../errors.ts";
import { type NamePatterns, namePatterns } from "./patterns.ts";

/** The ways in which repositories refer to an upstream. `init` knows nothing else about the upstream. */
export interface UpstreamProfile {
  /** The short name that the `upstream` setting accepts. For an unknown project, the name of its repository. */
  word: string;
  name: string;
  repository: string;
  patterns: NamePatterns;
  /** Matches a possible version of the upstream. The groups are the major, the minor's number and the patch. */
  versions: RegExp;
  /** Matches the upstream's Go modules in a line of go.mod. */
  goModules: RegExp;
  /** Matches the Go modules that are versioned with major 0, as Kubernetes 1.36.2 is v0.36.2 in client-go. */
  zeroMajorModules?: RegExp;
  /** Matches a download of the upstream's schema, even if the address holds no version. */
  schemaAddress?: RegExp;
}

const NUMBER = String.raw`(?:0|[1-9]\d{0,3})`;

function versionPattern(minor: string): RegExp {
  return new RegExp(String.raw`(?<![\d.])${minor}(?:\.(${NUMBER}(?:-(?:alpha|beta|rc)\.?${NUMBER})?))?(?!\.?\d)`, "g");
}

export const KUBERNETES: UpstreamProfile = {
  word: "kubernetes",
  name: "Kubernetes",
  repository: "kubernetes/kubernetes",
  // Not the "kube" of minikube or JKube, which have versions of their own.
  patterns: namePatterns("kubernetes/kubernetes", {
    spelled: "kubernetes|k8s|(?<![a-z])kube",
    others: ["kindest/node", "rancher/k3s", "openapi-spec"],
  }),
  // Two digits of minor tell Kubernetes from most other software whose version starts with 1.
  versions: versionPattern(String.raw`([01])[._]([1-9]\d)`),
  goModules: /(?<![\w.])k8s\.io\//,
  zeroMajorModules: /(?<![\w.])k8s\.io\/(?:api|apimachinery|client-go)[ @]v$/,

  schemaAddress: /kubernetes\/kubernetes\/.*swagger|openapi-spec/,
};

/** Names that are too common to identify a project. */
const COMMON_NAME = /^(apis?|operator|controller|core|client|crds|charts?|server|pipelines?|serving|eventing)$/i;

function projectProfile(word: string, name: string, repository: string): UpstreamProfile {
  const names = [word, name, repository.replace(/.*\//, "")].filter((one) => !COMMON_NAME.test(one));
  // Allow any separator or none, so that cert-manager, CERT_MANAGER and certManager match, but not gke-gateway-api.
  const loose = [...names, repository].map((one) => [...one.replace(/[^a-z\d]/gi, "")].join("[-_./ ]?"));
  const patterns = namePatterns(repository, {
    spelled: [...new Set(loose)].join("|"),
    start: String.raw`(?<![a-z\d]-?)`,
  });
  const versions = versionPattern(String.raw`(${NUMBER})\.(${NUMBER})`);
  return { word, name, repository, patterns, versions, goModules: patterns.wholeName };
}

const KNOWN = Object.entries(KNOWN_PROJECTS).map(([word, { name = word, repository = "" }]) =>
  projectProfile(word, name, repository),
);

/** One profile for each repository. If several short names share one, `settingFor` chooses among them later. */
export const RECOGNISED = KNOWN.filter(
  (profile) => profile === KNOWN.find(({ repository }) => repository === profile.repository),
);

/** The upstream that a person typed: a word, or OWNER/REPO. */
export function profileOf(typed: string): UpstreamProfile {
  const all = [KUBERNETES, ...KNOWN];
  const known = all.find(({ word, repository }) => [word, repository].includes(typed.toLowerCase()));
  if (known) return known;
  const project = upstreamSchema.safeParse({ repository: typed, crds: "crds" }).data;
  if (typeof project === "object") return projectProfile(project.name, project.name, project.repository);
  const words = all.map(({ word }) => word).join(", ");
  throw new UserError(
    `--upstream takes OWNER/REPO, as on GitHub, or one of: ${words}. It got ${JSON.stringify(typed)}.`,
  );
}
