import { existsSync } from "node:fs";
import path from "node:path";
import { javaStepSchema } from "./java-step.ts";
import type { Problem } from "./problems.ts";

const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

const CHOICES = `must be given, since this is no Maven or Gradle project. Choose one:
    generate: [{ run: make generate }]   # your own command
    generate: []                         # only move the pins
    generate: [{ java: {} }]             # the built-in Java generator`;

/** Omitting `generate` selects the Java generator. That is an error unless the repository looks like a Java project. */
export function problemsWithDefaultGenerator(root: string): Problem[] {
  const defaults = javaStepSchema.parse({});
  const classes = path.join(defaults.output, ...defaults.package.split("."));
  const expectsJava = [...BUILD_FILES, classes].some((sign) => existsSync(path.join(root, sign)));
  return expectsJava ? [] : [{ path: ["generate"], message: CHOICES }];
}
