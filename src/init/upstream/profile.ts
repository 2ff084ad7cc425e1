import { KNOWN_PROJECTS } from "../../config/known-projects.ts";
import { upstreamSchema } from "../../config/upstream.ts";
import { UserError } from "../../errors.ts";
import { type NamePatterns, namePatterns } from "./patterns.ts";

/** How the files of other repositories name an upstream. This is all that the learner knows of it. */
export interface UpstreamProfile {
  /** The word that `upstream` takes or, for a project that has none, the name of its repository. */
  word: string;
  name: string;
  repository: string;
  patterns: NamePatterns;
  /** The versions that can be its own. The groups are the major, the minor's number and the patch. */
  versions: RegExp;
  /** Finds its Go modules in a line of go.mod. */
  goModules: RegExp;
  /** Kubernetes 1.36.2 is v0.36.2 in Go. Those of its modules that tell a repository's version. */
  zeroMajorModules?: RegExp;
  /** Text that shows a download of its schema, wherever the version stands. */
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

/** Many owners have a repository of such a name. */
const COMMON_NAME = /^(apis?|operator|controller|core|client|crds|charts?|server|pipelines?|serving|eventing)$/i;

function projectProfile(word: string, name: string, repository: string): UpstreamProfile {
  const names = [word, name, repository.replace(/.*\//, "")].filter((one) => !COMMON_NAME.test(one));
  // Any separator or none: cert-manager, CERT_MANAGER and certManager are one name. gke-gateway-api is another.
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

/** One profile for each repository. Of several words for one, the first stands for all until the files decide. */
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
