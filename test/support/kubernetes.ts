import { scratch, writeFiles } from "./scratch.ts";
import { swagger } from "./spec.ts";

/** A made-up API in which each minor adds a resource and trades one field for another. */
export function sampleTypes(version, extraFields = {}) {
  const minor = Number(version.split(".")[1]);
  return {
    "v1 Pod": { scope: "Namespaced", fields: { spec: "PodSpec" } },
    "v1 PodSpec": { fields: { hostname: "string", [`only${minor}`]: "string", ...extraFields } },
    [`apps/v1 Gadget${minor}`]: { scope: "Cluster", fields: { size: "integer" } },
  };
}

/** An upstream folder that grows release by release. */
export class Kubernetes {
  folder = scratch({ "kubernetes/kubernetes/releases.json": "[]" });
  releases = [];

  release(version, { day = "2026-04-22", types = sampleTypes(version) } = {}) {
    this.releases.unshift({
      tag_name: `v${version}`,
      draft: false,
      prerelease: version.includes("-"),
      published_at: `${day}T12:00:00Z`,
    });
    this.write("kubernetes/releases.json", JSON.stringify(this.releases));
    this.write(`kubernetes/v${version}/api/openapi-spec/swagger.json`, JSON.stringify(swagger(types), null, 2));
    return this;
  }

  /** A patch that makes its minor's structure differ from that of all its other patches. */
  structuralPatch(version, options) {
    return this.release(version, {
      ...options,
      types: sampleTypes(version, { [`patch${version.split(".")[2]}`]: "string" }),
    });
  }

  rewordingPatch(version, options) {
    const hostname = { type: "string", description: `The host name, as ${version} puts it.` };
    return this.release(version, { ...options, types: sampleTypes(version, { hostname }) });
  }

  schedule(minor, spelledOutDay) {
    this.write(
      `sig-release/master/releases/release-${minor}/README.md`,
      `- **${spelledOutDay}**: Kubernetes v${minor}.0 released\n`,
    );
    return this;
  }

  announce(minor, codeName, day = "2026-04-22") {
    const slug = `kubernetes-v${minor.replace(".", "-")}-release`;
    const title = JSON.stringify(`Kubernetes v${minor}: ${codeName}`);
    this.write(
      `website/main/content/en/blog/_posts/${day.slice(0, 4)}/${slug}/index.md`,
      `---\ntitle: ${title}\ndate: ${day}\nslug: ${slug}\n---\n`,
    );
    return this;
  }

  write(file, content) {
    writeFiles(this.folder, { [`kubernetes/${file}`]: content });
  }
}

/** 1.35 is out, 1.36 has just followed, and 1.37 is scheduled. */
export function releaseDay() {
  return new Kubernetes()
    .release("1.35.0", { day: "2025-12-17" })
    .release("1.36.0")
    .announce("1.36", "Sample Name")
    .schedule("1.37", "Wednesday 26th August 2026");
}
