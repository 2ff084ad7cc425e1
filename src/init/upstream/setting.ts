import path from "node:path";
import { KNOWN_PROJECTS } from "../../config/known-projects.ts";
import { upstreamSchema } from "../../config/upstream.ts";
import { groupBy, union } from "../../lists.ts";
import { VERSION_PATTERN } from "../../model/version.ts";
import { addressOf } from "./patterns.ts";
import { KUBERNETES, type UpstreamProfile } from "./profile.ts";

type Project = Record<string, string | string[]>;

/** What the configuration says under `upstream`. */
export interface UpstreamSetting {
  /** Absent for Kubernetes, which is the default. */
  value?: string | Project;
  /** No file shows where the project keeps its schema. */
  isGuessed?: boolean;
}

/** Where Kubebuilder puts a project's CRDs. */
const USUAL_FOLDER = "config/crd/bases";
const VARIABLE = String.raw`\$\{\{.*?\}\}|\$?[{(]\w+[})]|\$\w+|%(?:\(\w+\))?s`;
const VERSION_OR_VARIABLE = new RegExp(`${VERSION_PATTERN}|${VARIABLE}`, "g");

/** `texts` are the files that may download the schema, likeliest first. `line` holds the pinned version. */
export function settingFor(upstream: UpstreamProfile, texts: string[], line = ""): UpstreamSetting {
  if (upstream === KUBERNETES) return {};
  const { repository } = upstream;
  if (KNOWN_PROJECTS[upstream.word]?.repository === repository) return { value: wordFor(upstream, texts[0] ?? "") };
  const learned = texts.map((text) => downloadsIn(text, upstream, line));
  const value = learned.find((setting) => setting && upstreamSchema.safeParse(setting).success);
  return value ? { value } : { value: { repository, crds: USUAL_FOLDER }, isGuessed: true };
}

/** The project's short name. If the project has several channels, picks the first whose folder the text mentions. */
function wordFor({ word, repository }: UpstreamProfile, text: string): string {
  const channels = Object.entries(KNOWN_PROJECTS).filter(([, project]) => project.repository === repository);
  if (channels[0]?.[0] !== word) return word;
  return channels.find(([, { crds = "" }]) => text.includes(path.posix.basename(crds)))?.[0] ?? word;
}

/** The tag and the schema's place, as the file's download addresses show them. */
function downloadsIn(text: string, upstream: UpstreamProfile, line: string): Project | undefined {
  const address = new RegExp(
    `(${addressOf(upstream.repository)})([\\w-]*)(?:(${VERSION_PATTERN})|${VARIABLE})/((?:${VARIABLE}|[\\w./-])+)`,
    "gi",
  );
  const downloads = [...text.matchAll(address)].flatMap(([, start = "", prefix = "", version, rest = ""]) => {
    const isAsset = start.endsWith("download/");
    // If the variable is the whole tag, its value includes the "v".
    const v = !version && !prefix && /\bv\d/.test(line) ? "v" : "";
    const place = isAsset
      ? rest.replace(VERSION_OR_VARIABLE, `${v}{version}`)
      : rest.replace(/\/?[^/]*[$%{].*|\/$/, "");
    const key = isAsset ? "assets" : /swagger|openapi/i.test(place) ? "openapi" : "crds";
    const isSchema = /\.(ya?ml|json)$/.test(place) || (!isAsset && /crd/i.test(place));
    return isSchema ? { tag: `${prefix}${v}{version}`, key, place } : [];
  });
  const [alike] = groupBy(downloads, ({ tag, key }) => tag + key).slice(-1);
  if (!alike) return undefined;
  const [{ tag, key }] = alike;
  const places = union(alike.map(({ place }) => place));
  return {
    repository: upstream.repository,
    ...(tag !== "v{version}" && { tag }),
    [key]: places.length > 1 ? places : (places[0] ?? ""),
  };
}
