import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { javaStepSchema } from "../../src/config/java-step.ts";
import { generateJava } from "../../src/generators/java/generate.ts";
import { parseSpec } from "../../src/readers/openapi/spec.ts";
import { PROJECT } from "./cli.ts";
import { EXAMPLE } from "./example.ts";
import { scratch } from "./scratch.ts";

/** A release of each major version that the generator supports. Fabric8 built the first from Kubernetes 1.36.0. */
export const FABRIC8_RELEASES = ["7.8.0", "8.0.0"];

const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const classpaths = new Map();

export function maven(folder, ...args) {
  return execa(process.env.TEST_MAVEN, ["--batch-mode", "--quiet", ...args], { cwd: folder });
}

/** The jars of a Fabric8 client from Maven Central: by default, the one that the example uses. */
export function fabric8Classpath(release) {
  if (!classpaths.has(release)) classpaths.set(release, resolveClasspath(release));
  return classpaths.get(release);
}

async function resolveClasspath(release) {
  const file = path.join(scratch(), "classpath");
  const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";
  await maven(EXAMPLE, goal, `-Dmdep.outputFile=${file}`, ...(release ? [`-Dfabric8.version=${release}`] : []));
  return readFileSync(file, "utf8");
}

/** Runs one of the programs in test/fixtures/java, and resolves to the lines it prints. */
export async function runJava(program, classpath, { args = [], input = "" } = {}) {
  const source = `${PROJECT}test/fixtures/java/${program}.java`;
  const { stdout } = await execa("java", [...QUICK_START, "-Dfile.encoding=UTF-8", "-cp", classpath, source, ...args], {
    input,
  });
  return stdout.split("\n");
}

/** Generates the spec's classes into the package `model` and compiles them. Warnings and bad Javadoc are errors. */
export async function compileModel(specOrText, release) {
  const root = scratch();
  const options = javaStepSchema.parse({ output: "src", package: "model", fabric8: Number.parseInt(release, 10) });
  const spec = typeof specOrText === "string" ? parseSpec(specOrText) : specOrText;
  await generateJava({ version: "test", spec }, options, root);

  const classpath = [path.join(root, "classes"), await fabric8Classpath(release)].join(path.delimiter);
  const sources = globSync("**/*.java", { cwd: root });
  const strictly = ["-encoding", "US-ASCII", "-Werror", "-Xlint:all,-path,-classfile", "-Xdoclint:all,-missing"];
  await execa(
    "javac",
    [
      ...QUICK_START.map((flag) => `-J${flag}`),
      ...strictly,
      "-proc:none",
      "-cp",
      classpath,
      "-d",
      "classes",
      ...sources,
    ],
    { cwd: root },
  );

  const run = (program, options) => runJava(program, classpath, options);
  return {
    classes: sources.map((file) => file.slice("src/".length, -".java".length).replaceAll("/", ".")),
    sourceOf: (className) => readFileSync(`${root}/src/${className.replaceAll(".", "/")}.java`, "utf8"),
    run,
    /** Takes pairs of class name and JSON text, and resolves to the texts that the client writes back. */
    roundTrip: (pairs) => run("RoundTrip", { input: pairs.map((pair) => pair.join(" ")).join("\n") }),
  };
}
